import { expect, test, vi } from "vitest";
import { filledOptions, readFields } from "../../../src/engine/index.ts";
import { reachWarnings } from "../../../src/foundry/referee/exchanges/reach.ts";
import { BUILT_IN_RULESETS } from "../../../src/rulesets/index.ts";
import { gridOf, SIZE } from "./boards.ts";

vi.stubGlobal("game", { release: { generation: 13 } });
const ruleset = await BUILT_IN_RULESETS.find(({ id }) => id === "exalted-restraints").load();

const tokenAt = (id: string, column: number) => ({
  id,
  _source: { x: column * SIZE, y: 0, elevation: 0, width: 1, height: 1 },
  getSize: () => ({ width: SIZE, height: SIZE }),
});

test.each([
  ["grapple", "a", "b", 4, ["card.outOfReach"]],
  ["grapple", "a", "b", 1, []],
  ["escape", "b", "a", 4, []],
])("after a net has landed, a %s by %s on %s from %i squares warns of %j", (move, by, on, column, keys) => {
  const tokens = new Map([tokenAt("a", 0), tokenAt("b", column)].map((each) => [each.id, each]));
  const snapshot = {
    creatures: ["a", "b"].map((id) => ({ id, stats: readFields(ruleset.stats, {}).values, conditions: [] })),
    holds: [{ id: "net", holder: "a", held: "b", ruleset: ruleset.id, stage: "netted", data: {} }],
    memos: [],
    options: filledOptions(ruleset),
  };
  const scene = { grid: gridOf(), walls: { contents: [] }, tokens };
  const warnings = reachWarnings(scene, { ruleset, snapshot }, { move, by: [by], on: [on], with: {} });
  expect(warnings.map(({ key }) => key)).toEqual(keys);
});
