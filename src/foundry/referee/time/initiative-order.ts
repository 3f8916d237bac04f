/** Whether a round's order is known yet. Some systems clear initiative as a round begins, and roll it again later. */

/** The turns as they last stood with initiative settled. */
const settled = new WeakMap<Combat, readonly Combatant[]>();
/** The combatants whose initiative is worth waiting for. A table may leave some without any, or all. */
const rollers = new WeakMap<Combat, ReadonlySet<Combatant>>();

function isRolled({ initiative }: Combatant): boolean {
  return initiative !== null;
}

export function awaitsInitiative(combat: Combat): boolean {
  const fighting = combat.turns.filter(({ defeated }) => !defeated);
  if (!rollers.has(combat) && !fighting.some(isRolled)) {
    // Groups are rolled all at once, and one may be left out for good.
    if (!fighting.some(({ _source }) => _source.group)) rollers.set(combat, new Set(fighting));
    return true;
  }
  return fighting.some((each) => !isRolled(each) && rollers.get(combat)?.has(each));
}

export function noteSettledOrder(combat: Combat): void {
  settled.set(combat, [...combat.turns]);
  rollers.set(combat, new Set(combat.turns.filter(isRolled)));
}

/** The order that an ending round was played in, which the next round's initiative may already have replaced. */
export function lastSettledTurns(combat: Combat): readonly Combatant[] {
  return settled.get(combat) ?? combat.turns;
}
