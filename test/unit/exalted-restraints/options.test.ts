import { expect, test } from "vitest";
import * as engine from "../../../src/engine/index.ts";
import { exaltedRestraints as ruleset } from "../../../src/rulesets/exalted-restraints/exalted-restraints.ts";
import { FIGHTER, holding } from "./bout.ts";

const memo = (kind: string, on: string, data: object) => ({ kind, by: on, on, data });
const at = (x: number) => ({ place: { x, y: 0, elevation: 0, width: 5, space: 5, allies: 0, foes: 1 } });
const EXPOSED = memo("exposure", "b", { flurry: 1, action: 1, smash: 1, onslaught: 1 });
const PRONE = { conditions: ["prone"] };

/** Between them these reach every rule. `c` stands by. */
const SCENES = [
  {
    a: { stats: { initiative: 11 } },
    b: { stats: { soak: 30, initiative: 1 } },
    memos: [memo("crash", "a", {})],
  },
  {
    a: { stats: { initiative: 1 } },
    b: { stats: { initiative: 0, parry: 9 } },
    memos: [EXPOSED, memo("crash", "b", { turns: 3 })],
  },
  { a: { stats: { initiative: 9 } }, b: PRONE, holds: [holding("controlled")] },
  { holds: [holding("controlled", { rounds: 5 }, "b", "c")] },
  { b: { ...PRONE, stats: { evasion: 9 } }, holds: [holding("bound", { bind: "legs", penalty: 3 })] },
  { b: { stats: { parry: 9 } }, holds: [holding("bound", { bind: "arms" })] },
  { holds: [holding("lassoed", { bind: "arm", slack: true, penalty: 3 })] },
  { holds: [holding("lassoed", { bind: "leg", haul: 10 })] },
  ...["light", "medium", "heavy"].map((weight) => ({ holds: [holding("netted", { weight, hooked: true })] })),
  ...[10, 35, 105, 305].map((feet) => ({ a: at(0), b: at(feet) })),
];

const ATTEMPTS = Object.entries(ruleset.moves).flatMap(([move, { switches }]) => {
  const changed = Object.entries(switches).flatMap(([name, { type, of = [] }]) =>
    (type === "switch" ? [true] : of).map((value) => ({ [name]: value })),
  );
  return [{}, ...changed].flatMap((given) =>
    ["ab", "ba"].map(([by, on]) => ({ move, by: [by], on: [on], with: given })),
  );
});

/** Everything that is asked and done in a scene, with every die a 7 and then a 2. */
function transcript({ holds = [], memos = [], ...given }, changed = {}) {
  const creatures = ["a", "b", "c"].map((id) => {
    const stats = engine.readFields(ruleset.stats, { ...FIGHTER, ...given[id]?.stats }).values;
    return { id, conditions: [], ...given[id], stats };
  });
  const snapshot = { holds, memos, creatures, options: engine.filledOptions(ruleset, changed) };
  const starts = [
    ...ATTEMPTS.filter((attempt) => !engine.refusalOf(ruleset, snapshot, attempt)).map(
      (attempt) => () => engine.startMove(ruleset, snapshot, attempt),
    ),
    ...["turnStart", "turnEnd"].map(
      (event) => () => engine.startReaction(ruleset, snapshot, event, ["a", "b"]),
    ),
  ];
  const throwing =
    (face: number) =>
    ({ prompt }) =>
      prompt.type === "roll"
        ? { type: "roll", faces: prompt.dice.map(() => face) }
        : engine.unhindered(prompt);
  return JSON.stringify(
    starts.flatMap((start) => [7, 2].map((face) => engine.play(start(), throwing(face)))),
  );
}

test("every option of the rules changes play", () => {
  const usual = SCENES.map((scene) => transcript(scene));
  const idle = Object.entries(ruleset.options).filter(([id, field]) => {
    const changed = { [id]: field.type === "switch" ? !field.default : field.default + 5 };
    return SCENES.every((scene, index) => transcript(scene, changed) === usual[index]);
  });
  // That one is read with the sheet, and is tested there.
  expect(idle.map(([id]) => id)).toEqual(["joinBattleBonus"]);
});
