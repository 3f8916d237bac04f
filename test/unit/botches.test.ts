import { expect, test, vi } from "vitest";
import { diceView } from "../../src/ui/card/dice-view.ts";

vi.mock("../../src/foundry/core/i18n.ts", () => ({
  t: (key) => key,
  localize: ({ key }) => key,
  signed: String,
}));

test.each([
  ["a failed check", "lose", "dice.botch"],
  ["damage, which cannot fail,", null, null],
])("a 1 with no successes on %s gets the remark that fits", (_what, standing, remark) => {
  const roll = {
    by: "a",
    label: { key: "" },
    dice: [10],
    modifiers: [],
    pool: { successFrom: 7, doubleFrom: null },
  };
  const dice = [{ standing, rolls: [{ roll, thrown: { faces: [1] }, total: 0 }] }];
  const viewer = {
    card: { id: "", report: { dice }, attempt: { by: ["a"], on: [] } },
    seesNumbers: true,
    nameOf: String,
    distinctNameOf: String,
    seen: (ids) => ids,
    owns: () => true,
  };
  expect(diceView(viewer)[0].sides[0].pool.remark).toBe(remark);
});
