import { expectScenario, step } from "../expectations.ts";

export { step };

/** A pool of `size` dice, of which `successes` show a 7. A scenario fails if the rules roll any other number. */
export const pool = (size: number, successes = 0) =>
  Array.from({ length: size }, (_, index) => (index < successes ? 7 : 2));

/** Each has Defense 3, and every pool differs from the others, so that using the wrong one shows. */
export const FIGHTER = {
  ...{
    attackPool: 8,
    controlPool: 9,
    thrownPool: 7,
    evadePool: 5,
    escapePool: 6,
    athleticsPool: 10,
    dodgePool: 4,
  },
  ...{ parry: 3, evasion: 2, strength: 3, soak: 4, initiative: 12 },
};

/** `a`, `b` and `c` are such fighters, with whatever is given laid over them. */
export function bout(steps: object[], { a = {}, b = {}, c = {}, options = {}, start = {} } = {}) {
  const creatures = { a: { ...FIGHTER, ...a }, b: { ...FIGHTER, ...b }, c: { ...FIGHTER, ...c } };
  return expectScenario({ ruleset: "exalted-restraints", options, creatures, start, steps });
}

export const turn = (of: string, expect = {}) => ({ next: "turn", of, expect });
export const ROUND = { next: "round" };

/** A move in which only its maker rolls. */
export const act = (move: string, by: string, on: string, rolls: unknown[], expect = {}, switches = {}) =>
  step(move, by, on, { dice: { [by]: rolls }, expect, with: switches });

export const refused = (move: string, by: string, on: string, code: string, switches = {}) =>
  step(move, by, on, { with: switches, expect: { refused: code } });

export const holding = (stage: string, data = {}, holder = "a", held = "b") => ({
  holder,
  held,
  stage,
  data,
});
export const withHolds = (...holds: object[]) => ({ start: { holds } });
export const values = (given: object) => ({ values: given });

/** `by` throws a net at `b`, whose Defense is shown to be exactly this: one success fewer misses. */
export const provesDefense = (defense: number, on = "b", by = "c") => [
  act("net", by, on, [pool(7, defense - 1)]),
  act("net", by, on, [pool(7, defense), pool(9)]),
];
