import { expect, test } from "vitest";
import { reelIn } from "../../../src/engine/shared/common-moves.ts";

test("reeling in two says that the way was blocked only for the one that stuck", () => {
  const creature = (id: string) => ({ id, stats: {}, conditions: [] });
  const holds = ["b", "c"].map((held) => ({
    id: held,
    holder: "a",
    held,
    stage: "holding",
    length: 15,
    data: {},
  }));
  const run = reelIn.run({ by: [creature("a")], on: ["b", "c"].map(creature), holds, creature });
  const offset = { x: 0, y: 0 };
  run.next();
  run.next([{ feet: 10, blocked: false, offset }]);
  const { texts } = run.next([{ feet: 0, blocked: true, offset }]).value;
  expect(texts.map((each) => [each.key, each.with.on])).toEqual([
    ["said.reeled", ["b"]],
    ["said.reeledShort", ["c"]],
  ]);
});
