import { beforeAll, describe, expect, test } from "vitest";
import * as engine from "../../../src/engine/index.ts";
import { BUILT_IN_RULESETS } from "../../../src/rulesets/index.ts";
import { exchangesOf } from "./random-fights.ts";

const FIGHTS = 30;
const SLOW_MACHINE_MS = 60_000;

const rollersIn = ({ dice }) =>
  dice.flatMap(({ rolls }) => rolls.filter(({ roll }) => roll.dice.length > 0).map(({ roll }) => roll));

/** A holder that only its own hold keeps from walking is not counted, since it may let go or take its captive along. */
function isImmobile(ruleset, snapshot, id: string): boolean {
  const world = engine.worldOf(snapshot);
  const isHeldFast = (hold) =>
    hold.held === id &&
    !isOut(ruleset, snapshot, hold.holder) &&
    engine.walkIn(ruleset, world, hold, id) === "stuck";
  return (
    snapshot.holds.some(isHeldFast) || ruleset.modifiersOf?.(world.creature(id), world).immobile === true
  );
}

function isOut(ruleset, snapshot, id: string): boolean {
  const creature = engine.worldOf(snapshot).creature(id);
  return engine.isDown(creature) || ruleset.letsGo?.(creature) === true;
}

function isHelpless(ruleset, snapshot, id: string): boolean {
  const holds = snapshot.holds.filter(({ holder }) => !isOut(ruleset, snapshot, holder));
  return (
    engine.isDown(engine.worldOf(snapshot).creature(id)) ||
    engine
      .statusesFromHolds(ruleset, { ...snapshot, holds })
      .get(id)
      .has("helpless")
  );
}

/** The refusal and the odds, or in a game of bids what each bid would cost. Null where the odds are only sampled. */
function prospectsOf(ruleset, snapshot, attempt): string | null {
  if (engine.refusalOf(ruleset, snapshot, attempt)) return "refused";
  const odds = engine.oddsOf(ruleset, snapshot, attempt);
  if (odds) return odds.approximate ? null : odds.chance.toFixed(9);
  const { waitingFor } = engine.play(engine.startMove(ruleset, snapshot, attempt), () => undefined).report;
  const bids = waitingFor.map(({ prompt }) => prompt).filter(({ type }) => type === "bid");
  return JSON.stringify(bids.map((bid) => [bid.by, engine.costOf(bid, { amount: 10 })]).sort());
}

/** Each returns what an exchange did wrong, as labels that `BY_THE_RULES` can excuse. */
const PROPERTIES = {
  "no move of an immobile creature changes its place": (ruleset, { snapshot, attempt, outcomes }) => {
    const isMoved = (id) => outcomes.some(({ type, creatures }) => type === "move" && creatures.includes(id));
    return attempt?.by.some((id) => isMoved(id) && isImmobile(ruleset, snapshot, id)) ? [attempt.move] : [];
  },
  "a helpless or dead creature never rolls": (ruleset, { snapshot, attempt, event, report }) => {
    const bids = report.bids.flat().filter(({ cost }) => cost > 0);
    return [...rollersIn(report), ...bids]
      .filter(({ by }) => isHelpless(ruleset, snapshot, by))
      .map(({ by }) => {
        const state = engine.isDown(engine.worldOf(snapshot).creature(by)) ? "fallen" : "helpless";
        return `${attempt?.move ?? event}, ${state} ${attempt?.by.includes(by) ? "actor" : "other"}`;
      });
  },
  "the order in which holds were made changes no odds": (ruleset, { snapshot, attempt }) => {
    if (!attempt || engine.tangleOf(snapshot.holds, [...attempt.by, ...attempt.on]).holds.length < 2)
      return [];
    const [first, second] = [snapshot.holds, snapshot.holds.toReversed()].map((holds) =>
      prospectsOf(ruleset, { ...snapshot, holds }, attempt),
    );
    return first === null || second === null || first === second ? [] : [attempt.move];
  },
  "no move ends a hold on its mover with no roll": (ruleset, { snapshot, attempt, report, after }) => {
    if (!attempt || report.dice.length + report.bids.length > 0) return [];
    const isSlipped = ({ holder, held }) =>
      attempt.by.includes(held) &&
      !engine.holdBetween(after.holds, holder, held) &&
      !isOut(ruleset, after, holder);
    return snapshot.holds.some(isSlipped) ? [attempt.move] : [];
  },
};
const [STAYS_PUT, NEVER_ROLLS, ANY_ORDER, NO_FREE_EXIT] = Object.keys(PROPERTIES);

/** The cases in which a ruleset's own rules say otherwise. */
const BY_THE_RULES = {
  // The winner of an overpowering roll may drag the whole struggle along.
  "goblins-greatswords": { [STAYS_PUT]: ["escape", "grapple", "help", "overpower", "hold"] },
  "close-combat": {
    // A holder that wins the check for a drag takes the whole tangle along.
    [STAYS_PUT]: ["drag"],
    // A holder that is itself Held cannot resist.
    [NO_FREE_EXIT]: ["escape"],
  },
  "becmi-force": {
    // A clean escape steps away once it is free.
    [STAYS_PUT]: ["escape"],
    // A creature in a joint lock may struggle, and saves against being choked out by the next one.
    [NEVER_ROLLS]: ["escape, helpless actor", "shove, helpless actor", "grind, helpless other"],
  },
  // The oldest hold in a clinch has control, and so the right to throw.
  "exalted-restraints": { [ANY_ORDER]: ["throw"] },
  "pf2e-remaster": {
    // A critical Escape strides away, and a holder may move the creature that fumbled a Reposition on it.
    [STAYS_PUT]: ["escape", "reposition"],
    // An unconscious creature still makes saves.
    [NEVER_ROLLS]: ["constrict, fallen other"],
  },
  // A holder may choose to fail its save, or be in no state to make it.
  "srd-2024": { [NO_FREE_EXIT]: ["shove"] },
};

function fightsUnder(ruleset, count: number) {
  return Array.from({ length: count }, (_, index) => [...exchangesOf(ruleset, index + 1)]);
}

/** Returns the first example of each kind of breach. */
function breachesIn(fights, ruleset, property: string): Record<string, string> {
  const excused = BY_THE_RULES[ruleset.id]?.[property] ?? [];
  const found = {};
  fights.forEach((exchanges, index) => {
    for (const exchange of exchanges) {
      const { move, by = [], on = [] } = exchange.attempt ?? {};
      // Help takes on one of the friend's foes, and the odds against that foe are the opening move's.
      if (property === ANY_ORDER && ruleset.moves[move]?.asOpening) continue;
      for (const label of PROPERTIES[property](ruleset, exchange).filter((each) => !excused.includes(each))) {
        const holds = exchange.snapshot.holds.map(({ holder, held, stage }) => `${holder}>${held}:${stage}`);
        found[label] ??= `seed ${index + 1}: ${by} on ${on} with ${holds.join(" ")}`;
      }
    }
  });
  return found;
}

describe.each(BUILT_IN_RULESETS)("in tangles under $id", async (entry) => {
  const ruleset = await entry.load();
  let fights;
  beforeAll(() => void (fights = fightsUnder(ruleset, FIGHTS)), SLOW_MACHINE_MS);
  test.each(Object.keys(PROPERTIES))(
    "%s",
    (property) => expect(breachesIn(fights, ruleset, property)).toEqual({}),
    SLOW_MACHINE_MS,
  );
});

describe("a ruleset with a faulty move is caught:", () => {
  const d20 = ({ id }) => ({ by: id, label: { key: "roll" }, dice: [20], modifiers: [] });
  const FAULTS = {
    [STAYS_PUT]: ({ by }) => engine.moveBy([by[0].id], { feet: 5, offset: { x: 1, y: 0 } }),
    *[NEVER_ROLLS]({ on }) {
      yield* engine.roll(d20(on[0]));
      return [];
    },
    *[ANY_ORDER]({ by, holds }) {
      yield* engine.verdict((yield* engine.check(d20(by[0]), holds[0]?.holder === by[0].id ? 5 : 15)).passed);
      return [];
    },
    [NO_FREE_EXIT]: ({ holds }) => holds.map(engine.endHold),
  };
  const held = {
    statuses: () => ({ holder: [], held: ["grappled"] }),
    leader: () => null,
    reminders: () => [],
  };

  test.each(Object.keys(PROPERTIES))("%s", (property) => {
    const faulty = { aim: "foe", icon: "bug", refusal: () => null, run: FAULTS[property] };
    const ruleset = {
      id: "toy",
      stats: {},
      options: {},
      stages: { held },
      moves: { faulty },
      opening: "faulty",
    };
    expect(Object.keys(breachesIn(fightsUnder(ruleset, 10), ruleset, property))).toEqual([
      expect.stringContaining("faulty"),
    ]);
  });
});
