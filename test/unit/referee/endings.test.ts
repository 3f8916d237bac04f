import { describe, expect, test } from "vitest";
import { filledOptions, readFields } from "../../../src/engine/index.ts";
import {
  endingsIn,
  endingWithout,
  holdsGiving,
  oneForEachHold,
  summarise,
  whyNoReturn,
} from "../../../src/foundry/referee/upkeep/endings.ts";
import { BUILT_IN_RULESETS } from "../../../src/rulesets/index.ts";

const RULESETS = await Promise.all(BUILT_IN_RULESETS.map((entry) => entry.load()));
const STAGES = RULESETS.flatMap((ruleset) =>
  Object.keys(ruleset.stages).map((stage) => ({ ruleset, id: ruleset.id, stage })),
);
const WELL = { hasSheet: true, isDefeated: false, hp: 10, isMarkedDeadAtZero: false };

/** Each holder has a hold on `victim`. A creature is given by how it differs from a healthy one. */
function tangle(ruleset, stage, creatures, terms = {}) {
  const all = Object.entries({ holder: {}, victim: {}, ...creatures });
  const vitalsOf = (id) => ({ ...WELL, ...creatures[id] });
  const snapshot = {
    options: filledOptions(ruleset),
    creatures: all.map(([id, { conditions = [], stats }]) => ({
      id,
      conditions,
      stats: {
        ...readFields(ruleset.stats, {}).values,
        ...("hp" in ruleset.stats ? { hp: vitalsOf(id).hp } : {}),
        ...stats,
      },
    })),
    holds: all
      .filter(([id]) => id !== "victim")
      .map(([id]) => ({ id, holder: id, held: "victim", ruleset: ruleset.id, stage, data: {}, ...terms })),
  };
  return { snapshot, endings: endingsIn(ruleset, snapshot, vitalsOf) };
}

describe.each(STAGES)("$id at $stage", ({ ruleset, id, stage }) => {
  const causes = (creatures, terms) =>
    tangle(ruleset, stage, creatures, terms).endings.map(({ why }) => `${why.key} ${why.with.who}`);
  const isBinding = id === "exalted-restraints" && !["controlled", "slipping"].includes(stage);
  const isGullet = id === "pf2e-remaster" && stage === "swallowed";
  const lostGrip = isBinding || isGullet ? [] : ["said.lostGrip holder"];

  test("a hold between the well stands, even with no hit points to track", () => {
    expect(causes({})).toEqual([]);
    expect(causes({ holder: { hp: null }, victim: { hp: null } })).toEqual([]);
  });

  test("a holder that is dead, defeated or unconscious lets go, but a binding stays on", () => {
    for (const holder of [{ conditions: ["dead"] }, { isDefeated: true }, { conditions: ["unconscious"] }])
      expect(causes({ holder, other: {} })).toEqual(lostGrip);
  });

  test("a holder at 0 hit points lets go unless it is subdued, whatever the system marks it", () => {
    const marked = { hp: 0, conditions: ["dead"], isDefeated: true, isMarkedDeadAtZero: true };
    for (const holder of [{ hp: 0 }, marked])
      expect(causes({ holder })).toEqual(id === "goblins-greatswords" ? [] : lostGrip);
  });

  test("a dead victim is freed, and a subdued one stays held", () => {
    expect(causes({ victim: { conditions: ["dead"] } })).toEqual(["said.fell victim"]);
    expect(causes({ victim: { hp: 0, conditions: ["unconscious"] } })).toEqual([]);
    expect(causes({ victim: { hp: 0, conditions: ["dead"], isMarkedDeadAtZero: true } })).toEqual([]);
  });

  test("an immune victim is freed, unless the GM allowed the hold", () => {
    const victim = { stats: { immuneGrappled: true } };
    expect(causes({ victim })).toEqual(["said.becameImmune victim"]);
    expect(causes({ victim }, { despiteImmunityOf: "victim" })).toEqual([]);
  });

  test("no hold is played without a sheet", () => {
    expect(causes({ holder: { hasSheet: false } })).toEqual(["said.sheetGone holder"]);
  });
});

describe("holds that end together", () => {
  const ruleset = RULESETS.find(({ id }) => id === "srd-2014");
  const dead = { conditions: ["dead"] };
  const { snapshot, endings } = tangle(ruleset, "grappled", { holder: dead, second: dead, third: {} });

  test("share a sentence where it has a plural, and have one each where it has none", () => {
    expect(summarise(endings, () => true)).toEqual([
      { key: "said.lostGripSeveral", with: { who: ["holder", "second"] } },
    ]);
    expect(summarise(endings, () => false)).toEqual(endings.map(({ why }) => why));
  });

  test("name a creature once, however many of its holds end", () => {
    const freed = tangle(ruleset, "grappled", { victim: dead, second: {} }).endings;
    expect(freed).toHaveLength(2);
    expect(summarise(freed, () => true)).toEqual([{ key: "said.fell", with: { who: ["victim"] } }]);
  });

  test("cannot be undone, for a reason that names whoever has fallen", () => {
    const gullet = { grab: { kind: "swallow", statuses: [], inside: {} } };
    const reasons = (...given) => tangle(ruleset, ...given).endings.map(whyNoReturn);
    const fallen = (id) => [{ key: "notices.undoFallen", with: { who: [id] } }];
    expect(reasons("swallowed-whole", { holder: dead }, gullet)).toEqual(fallen("holder"));
    expect(reasons("grappled", { victim: dead })).toEqual(fallen("victim"));
    expect(reasons("prisoner-carried", {})).toEqual([{ key: "said.cameRound", with: { who: ["victim"] } }]);
  });

  test("end once each, for the first reason found", () => {
    expect(oneForEachHold([...endings, { ...endings[0], why: { key: "said.gone" } }])).toEqual(endings);
  });

  test("are all those that give a status which is taken off", () => {
    expect(holdsGiving(ruleset, snapshot, "victim", "grappled")).toHaveLength(3);
    expect(holdsGiving(ruleset, snapshot, "third", "grappling").map(({ id }) => id)).toEqual(["third"]);
    expect(holdsGiving(ruleset, snapshot, "victim", "pinned")).toEqual([]);
  });
});

test("a deleted monster leaves the creature inside it Prone, and one in its grip standing", () => {
  const hold = { id: "h", holder: "monster", held: "victim", ruleset: "any", stage: "any", data: {} };
  const gullet = { ...hold, grab: { kind: "swallow", statuses: [], inside: {} } };
  expect(endingWithout("monster", gullet).outcomes).toEqual([
    { type: "condition", creature: "victim", condition: "prone", on: true },
  ]);
  expect([endingWithout("victim", gullet).outcomes, endingWithout("monster", hold).outcomes]).toEqual([
    [],
    [],
  ]);
});

test("no hold reaches into or out of a monster, but one may join two who are both inside", () => {
  const becmi = RULESETS.find(({ id }) => id === "becmi-force");
  const { snapshot } = tangle(becmi, "grappled", { worm: {}, other: {} });
  const hold = (holder, held, stage) => ({
    ...snapshot.holds[0],
    id: `${holder}>${held}`,
    holder,
    held,
    stage,
  });
  const endedAmong = (...holds) =>
    endingsIn(becmi, { ...snapshot, holds: [hold("worm", "victim", "swallowed"), ...holds] }, () => WELL).map(
      ({ hold: { id }, why }) => `${id} ${why.key} ${why.with.who}`,
    );
  expect(endedAmong(hold("holder", "victim", "grappled"), hold("victim", "other", "grappled"))).toEqual([
    "holder>victim said.sealedOff victim",
    "victim>other said.sealedOff victim",
  ]);
  expect(endedAmong(hold("worm", "other", "swallowed"), hold("victim", "other", "grappled"))).toEqual([]);
  expect(endedAmong(hold("holder", "worm", "grappled"), hold("victim", "worm", "grappled"))).toEqual([]);
});
