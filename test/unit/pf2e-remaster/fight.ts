import * as engine from "../../../src/engine/index.ts";
import { BUILT_IN_RULESETS } from "../../../src/rulesets/index.ts";
import { expectScenario, step } from "../expectations.ts";

const entry = BUILT_IN_RULESETS.find(({ id }) => id === "pf2e-remaster");
export const ruleset = await engine.completeRuleset(await entry.load());

const CAST = {
  fighter: { athletics: 9, fortitude: 7, reflex: 5, hp: 60 },
  friend: { athletics: 9, fortitude: 7, reflex: 5, hp: 60 },
  croc: { athletics: 8, fortitude: 9, reflex: 7, size: "large", hp: 30, hasGrab: true },
};

function castWith(stats) {
  return Object.fromEntries(Object.entries(CAST).map(([id, own]) => [id, { ...own, ...stats[id] }]));
}

/** Each is written as `holder>held:stage`. */
function holdsFrom(holds: string[]) {
  return holds.map((each) => each.split(/[>:]/)).map(([holder, held, stage]) => ({ holder, held, stage }));
}

export function fight(steps, { stats = {}, holds = [], options = {}, start = {} } = {}) {
  const creatures = castWith(stats);
  return expectScenario({
    ruleset: ruleset.id,
    creatures,
    options,
    start: { holds: holdsFrom(holds), ...start },
    steps,
  });
}

export function snapshotOf({ stats = {}, holds = [], options = {} } = {}) {
  return {
    options: engine.filledOptions(ruleset, options),
    holds: holdsFrom(holds).map((hold, index) => ({
      ...hold,
      id: `h${index}`,
      ruleset: ruleset.id,
      data: {},
    })),
    creatures: Object.entries(castWith(stats)).map(([id, own]) => ({
      id,
      conditions: [],
      stats: engine.readFields(ruleset.stats, own).values,
    })),
  };
}

/** The odds in twentieths, from a critical success down to a critical failure. */
export function twentieths(move: string, by: string, on: string, switches = {}, setting = {}): number[] {
  const { degrees } = engine.oddsOf(ruleset, snapshotOf(setting), step(move, by, on, { with: switches }));
  return engine.DEGREES.toReversed().map((degree) => Number((20 * degrees[degree]).toFixed(9)));
}

/** A move in which the actor rolls these faces. */
export function rolls(move: string, by: string, on: string, faces: unknown[], expect = {}, rest = {}) {
  return step(move, by, on, { dice: { [by]: faces }, expect, ...rest });
}

export const odds = (move: string, by: string, on: string, chance: number, switches = {}) =>
  step(move, by, on, { odds: true, with: switches, expect: { chance } });
export const refused = (move: string, by: string, on: string, code: string, rest = {}) =>
  step(move, by, on, { expect: { refused: code }, ...rest });
export const turn = (of: string, expect = {}, rest = {}) => ({ next: "turn", of, expect, ...rest });
export const FIRST = { with: { attack: 1 } };
