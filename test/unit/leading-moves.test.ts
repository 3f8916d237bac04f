import { describe, expect, test } from "vitest";
import * as engine from "../../src/engine/index.ts";
import { BUILT_IN_RULESETS } from "../../src/rulesets/index.ts";

const load = async (id: string) =>
  engine.completeRuleset(await BUILT_IN_RULESETS.find((each) => each.id === id).load());

/** `a` holds each of `held`. */
function holding(ruleset, stage: string, { held = ["b"], stats = {}, ...terms } = {}) {
  const usual = engine.readFields(ruleset.stats, {}).values;
  return {
    options: engine.filledOptions(ruleset),
    creatures: ["a", ...held].map((id) => ({ id, conditions: [], stats: { ...usual, ...stats } })),
    holds: held.map((id) => ({ id, holder: "a", held: id, ruleset: ruleset.id, stage, data: {}, ...terms })),
  };
}

const offersOf = (ruleset, snapshot, creature) =>
  engine.offersTo(ruleset, snapshot, { creature, allies: [], targets: [] });

function shownTo(ruleset, snapshot, creature = "a") {
  const split = engine.leadingOffers(ruleset, snapshot, creature, offersOf(ruleset, snapshot, creature));
  const [leading, folded] = [split.leading, split.folded].map((some) =>
    some.map(({ attempt }) => attempt.move),
  );
  return { leading, folded };
}

const fistOf = (ruleset, snapshot) =>
  engine.nextOffer(ruleset, snapshot, "a", offersOf(ruleset, snapshot, "a"))?.attempt.move;

describe.each(BUILT_IN_RULESETS.map(({ id }) => id))("under %s", (id) => {
  test("at every stage at most three moves lead, none is lost, and the way out is first", async () => {
    const ruleset = await load(id);
    for (const stage of Object.keys(ruleset.stages)) {
      const snapshot = holding(ruleset, stage, { stats: { initiative: 10 } });
      for (const creature of ["a", "b"]) {
        const allowed = offersOf(ruleset, snapshot, creature).flatMap(({ attempt, refusal }) =>
          refusal ? [] : attempt.move,
        );
        const { leading, folded } = shownTo(ruleset, snapshot, creature);
        expect(leading.length).toBeLessThanOrEqual(3);
        expect(leading.length).toBeGreaterThanOrEqual(Math.min(2, allowed.length));
        expect([...leading, ...folded].sort()).toEqual(allowed.toSorted());
        const wayOut = engine.wayOutFor(ruleset, snapshot, creature);
        if (creature === "b" && allowed.includes(wayOut)) expect(leading[0]).toBe(wayOut);
      }
    }
  });

  test("every move that should lead exists", async () => {
    const { leads, moves } = await load(id);
    expect([...(leads?.holder ?? []), ...(leads?.held ?? [])].filter((move) => !moves[move])).toEqual([]);
  });
});

test("a monster with three on its tentacles leads with Reel in, and folds the moves on one victim", async () => {
  const ruleset = await load("srd-2024");
  const snapshot = holding(ruleset, "grappled", { held: ["b", "c", "d"], length: 50 });
  const { leading, folded } = shownTo(ruleset, snapshot);
  expect(leading).toEqual(["reel-in", "shove", "release"]);
  expect(folded.filter((move) => move === "release")).toHaveLength(3);
  expect(fistOf(ruleset, snapshot)).toBe("reel-in");
});

test("Cut is folded for a lasso's thrower, and leads for its victim", async () => {
  const ruleset = await load("exalted-restraints");
  const snapshot = holding(ruleset, "lassoed", { length: 20, stats: { initiative: 10 } });
  expect(shownTo(ruleset, snapshot).folded).toContain("cut");
  expect(shownTo(ruleset, snapshot, "b").leading.slice(0, 2)).toEqual(["escape", "cut"]);
});

test.each([
  ["close-combat", "engaged", "grapple"],
  ["close-combat", "grappled", "pin"],
  ["close-combat", "pinned", "pummel"],
  ["goblins-greatswords", "holding", "overpower"],
  ["covenant", "restrained", "pin"],
  ["becmi-force", "grappled", "grind"],
  ["exalted-restraints", "controlled", "savage"],
  ["srd-2014", "grappled", "shove"],
])("under %s a holder at %s goes on with %s", async (id, stage, move) => {
  const ruleset = await load(id);
  expect(fistOf(ruleset, holding(ruleset, stage, { stats: { initiative: 10 } }))).toBe(move);
});

describe("a ruleset that names no leading moves", () => {
  const move = (refusal = null) => ({ aim: "hold", icon: "", refusal: () => refusal, run: () => [] });
  const rulesetWith = (moves, presses?) => ({ id: "x", stats: {}, options: {}, stages: {}, moves, presses });
  const { release } = engine;

  test("leads with its presses, and then with its own order", () => {
    const ruleset = rulesetWith({ taunt: move(), release, tickle: move(), crush: move() }, ["crush"]);
    expect(shownTo(ruleset, holding(ruleset, "held"))).toEqual({
      leading: ["crush", "taunt"],
      folded: ["release", "tickle"],
    });
  });

  test("has a holder let go by the fist only if it has nothing to press with", () => {
    const tired = rulesetWith({ release, crush: move({ code: "tired", reason: { key: "" } }) }, ["crush"]);
    expect(fistOf(tired, holding(tired, "held"))).toBe("crush");
    const bare = rulesetWith({ release });
    expect(fistOf(bare, holding(bare, "held"))).toBe("release");
  });
});

test.each([
  ["close-combat", "pinned", "roundEnd", true],
  ["close-combat", "grappled", "roundEnd", false],
  ["close-combat", "held", "roundEnd", false],
  ["exalted-restraints", "controlled", "turnStart", true],
  ["goblins-greatswords", "holding", "roundEnd", false],
  ["covenant", "restrained", "turnStart", false],
])("under %s, whether a hold at %s waits on %s is %s", async (id, stage, event, waits) => {
  const ruleset = await load(id);
  const snapshot = holding(ruleset, stage, { stats: { initiative: 10 } });
  expect(engine.wouldReactTo(ruleset, snapshot, event, ["a"])).toBe(waits);
});
