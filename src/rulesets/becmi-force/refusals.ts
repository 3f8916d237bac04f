import { isDown, isImmuneToHolds, sharedRefusal, text, type Hold } from "../../engine/index.ts";
import {
  forbidden,
  impossible,
  type Duel,
  type Fighter,
  type RulesRefusal,
  type RulesWorld,
} from "./declarations.ts";
import { isStunned, memosOn } from "./lingering.ts";
import { wrestlesAs } from "./mastery.ts";
import { holdsOn } from "./mobility.ts";
import { readData } from "./stored.ts";

/** Returns the refusal that applies to any move. A joint lock or a gullet leaves only a struggle against that holder. */
export function usualRefusal(duel: Duel, struggles: boolean): RulesRefusal | null {
  const { actor: who, foe, hold } = duel;
  if (isDown(who)) return forbidden("down", { who });
  if (who.conditions.includes("stunned") || isStunned(who, duel)) return forbidden("stunned", { who });
  const isStifling = (other: Hold): boolean =>
    other.stage === "swallowed" || readData(other, "manoeuvre") === "joint-lock";
  const stifling = holdsOn(who, duel).filter(isStifling);
  if (stifling.length > 0 && !(struggles && hold && stifling.includes(hold)))
    return forbidden("helpless", { who });
  const isInside = holdsOn(foe, duel).some((other) => other !== hold && other.stage === "swallowed");
  return isInside ? forbidden("inside", { foe }) : null;
}

export function canBeWrestled(creature: Fighter, by: Fighter): boolean {
  const { form } = creature.stats;
  if (isImmuneToHolds(creature) || form === "incorporeal" || form === "amorphous") return false;
  return form === "solid" || form === by.stats.form;
}

/** Returns the refusal that keeps a foe out of a new hold, however that hold is made. */
export function seizingRefusal(foe: Fighter, who: Fighter, world: RulesWorld): RulesRefusal | null {
  if (!canBeWrestled(foe, who)) return forbidden(canBeWrestled(foe, foe) ? "other-form" : "immune", { foe });
  if (foe.conditions.includes("dead")) return { code: "dead", reason: text("refusals.dead", { who: foe }) };
  const isShovedOff = memosOn(foe, "shoved-off", world).some(({ by }) => by === who.id);
  return isShovedOff ? forbidden("shoved-off", { who, foe }) : null;
}

/** Refuses a move unless the actor holds the foe and has not swallowed it. */
export function holderRefusal({ actor, foe, hold }: Duel): RulesRefusal | null {
  if (hold?.holder !== actor.id) return sharedRefusal("not-holder");
  return hold.stage === "swallowed" ? impossible("inside", { foe }) : null;
}

/** Refuses an escape, or a shove that would be one, unless the actor is held and can struggle. */
export function captiveRefusal(duel: Duel): RulesRefusal | null {
  const { actor: who, foe, hold } = duel;
  if (hold?.held !== who.id) return impossible("not-held");
  if (isDown(foe)) return null;
  if (hold.stage === "swallowed") return impossible("swallowed", { who });
  const pin = holdsOn(who, duel).find(({ stage }) => stage === "pinned");
  return pin && !wrestlesAs(who, "master") ? forbidden("pinned", { who, foe: { id: pin.holder } }) : null;
}

/** Refuses a move that would otherwise be a second way out of a hold. */
export function heldRefusal({ actor: who, foe, hold }: Duel): RulesRefusal | null {
  if (hold?.held === who.id) return impossible("held", { who, foe });
  return hold?.stage === "swallowed" ? impossible("inside", { foe }) : null;
}
