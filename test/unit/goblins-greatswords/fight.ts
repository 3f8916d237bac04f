import { expectScenario, step } from "../expectations.ts";

export { step };

/** Unless told otherwise, a creature adds nothing to any roll, and no roll of 20 or less can hurt it. */
export function fight(creatures, steps, options = {}) {
  const filled = Object.entries(creatures).map(([name, stats]) => [name, { ac: 30, hp: 20, ...stats }]);
  return expectScenario({
    ruleset: "goblins-greatswords",
    options,
    creatures: Object.fromEntries(filled),
    steps,
  });
}

export const grip = (by = "a", on = "b") =>
  step("grapple", by, on, { dice: { [by]: [10], [on]: [1] }, choices: { [by]: ["hold"] } });

/** Leaves `a` and `b` overpowering after a stalemate, provided that their d6 bonuses differ by `lead`. */
export const lock = (lead = 0) =>
  step("grapple", "a", "b", {
    dice: { a: [10, 3], b: [1, 3 + lead] },
    choices: { a: ["overpower"] },
    expect: { holds: ["a>b:overpowering"] },
  });
