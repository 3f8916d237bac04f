/** Who is on a side, who is against it, and who can still resist. */
import { holdsOf, isDown, partnerIn, unique } from "../../engine/index.ts";
import type { Fighter, MoveContext, RulesWorld } from "./declarations.ts";

export type Side = readonly Fighter[];

export function isAtStage({ id }: Fighter, stage: string, { holds }: RulesWorld): boolean {
  return holds.some((hold) => hold.held === id && hold.stage === stage);
}

export function canResist(fighter: Fighter, world: RulesWorld): boolean {
  return !isDown(fighter) && !isAtStage(fighter, "held", world);
}

/** Returns the creatures engaged with a fighter, as its holders or its victims. The fallen no longer count. */
export function engagedWith({ id }: Fighter, { holds, creature }: RulesWorld): Fighter[] {
  return holdsOf(holds, id)
    .map((hold) => creature(partnerIn(hold, id)))
    .filter((partner) => !isDown(partner));
}

/** Returns a side's opponents: the foes in its check, and all who are engaged with any of its members. */
export function opponentsOf(side: Side, foes: Side, world: RulesWorld): Fighter[] {
  const all = [...foes];
  // Every check asks this twice, and `flatMap` is slow.
  for (const member of side) if (!isDown(member)) all.push(...engagedWith(member, world));
  return unique(all).filter((other) => !isDown(other) && !side.includes(other));
}

/** Returns the standing holders of a defender, with those in `first` leading. */
export function sideAgainst(defender: Fighter, { holds, creature }: RulesWorld, first: Side = []): Side {
  const holders = holds.filter(({ held }) => held === defender.id).map(({ holder }) => creature(holder));
  return unique([...first, ...holders.filter((member) => !isDown(member))]);
}

/** The two sides of a check. Whoever acts or is acted on brings the rest of their side. */
export function sidesOf(context: MoveContext): [Side, Side] {
  const { by, on, holds } = context;
  const joins = (holders: Side, [held]: Side): boolean =>
    holds.some((hold) => hold.held === held?.id && holders.some(({ id }) => id === hold.holder));
  if (on[0] && joins(by, on)) return [sideAgainst(on[0], context, by), on];
  return by[0] && joins(on, by) ? [by, sideAgainst(by[0], context, on)] : [by, on];
}
