/** Who can move, and who can resist. */
import { isDown, type Hold } from "../../engine/index.ts";
import { forbidden, type Fighter, type RulesRefusal, type RulesWorld } from "./declarations.ts";
import { isBraced, isHalted } from "./lingering.ts";
import { isRestraining } from "./stages.ts";
import { readData } from "./stored.ts";

/** Returns the holds on a creature. A fallen holder's counts for nothing, even before it has been ended. */
export function holdsOn({ id }: Fighter, { holds, creature }: RulesWorld): Hold[] {
  return holds.filter(({ holder, held }) => held === id && !isDown(creature(holder)));
}

export function isRestrained(creature: Fighter, world: RulesWorld): boolean {
  return holdsOn(creature, world).some(isRestraining);
}

/** Returns whether a creature fails whatever it would roll to resist. */
export function isHelpless(creature: Fighter, world: RulesWorld): boolean {
  return (
    isDown(creature) || holdsOn(creature, world).some((hold) => readData(hold, "manoeuvre") === "joint-lock")
  );
}

export function hasLostMovement(creature: Fighter, world: RulesWorld): boolean {
  return isBraced(creature, world) || isHalted(creature, world);
}

export function lostMovementRefusal(who: Fighter, world: RulesWorld): RulesRefusal | null {
  return hasLostMovement(who, world) ? forbidden(isBraced(who, world) ? "braced" : "halted", { who }) : null;
}

/** Refuses a move that would carry its maker off. */
export function movementRefusal(who: Fighter, world: RulesWorld): RulesRefusal | null {
  return holdsOn(who, world).length > 0 ? forbidden("no-movement", { who }) : lostMovementRefusal(who, world);
}
