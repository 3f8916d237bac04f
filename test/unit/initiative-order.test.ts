import { expect, test } from "vitest";
import { awaitsInitiative, noteSettledOrder } from "../../src/foundry/referee/time/initiative-order.ts";

const combatOf = (initiatives, group = null) => ({
  turns: initiatives.map((initiative) => ({ initiative, defeated: false, _source: { group } })),
});
function awaitsWith(combat, initiatives) {
  initiatives.forEach((initiative, index) => (combat.turns[index].initiative = initiative));
  return awaitsInitiative(combat);
}

test("a combat that begins unrolled waits for the last roll", () => {
  const combat = combatOf([null, null]);
  const waits = [[], [4], [4, 0]].map((rolled) => awaitsWith(combat, rolled));
  expect(waits).toEqual([true, true, false]);
});

test("a reset is waited for from its first combatant, but not for one who never rolled, or who fell", () => {
  const combat = combatOf([9, 5, null]);
  expect(awaitsInitiative(combat)).toBe(false);
  noteSettledOrder(combat);
  expect(awaitsWith(combat, [null, 5])).toBe(true);
  expect(awaitsWith(combat, [3, null])).toBe(true);
  combat.turns[1].defeated = true;
  expect(awaitsInitiative(combat)).toBe(false);
});

test("a group that is left out of the roll holds nobody up", () => {
  const combat = combatOf([null, null], "group");
  expect([awaitsInitiative(combat), awaitsWith(combat, [2, null])]).toEqual([true, false]);
});
