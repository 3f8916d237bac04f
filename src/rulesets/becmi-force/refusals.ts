import { isDown, sharedRefusal, type Creature } from "../../engine/index.ts";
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
import { readData } from "./stored.ts";

/** Returns the refusal that applies to any move. A joint lock or a gullet still lets a creature fight its own holder. */
export function usualRefusal(duel: Duel): RulesRefusal | null {
  const { actor: who, foe, hold, holds } = duel;
  if (isDown(who)) return forbidden("down", { who });
  if (who.conditions.includes("stunned") || isStunned(who, duel)) return forbidden("stunned", { who });
  for (const other of holds) {
    if (other === hold) continue;
    const isGullet = other.stage === "swallowed";
    if (other.held === who.id && (isGullet || readData(other, "manoeuvre") === "joint-lock"))
      return forbidden("helpless", { who });
    if (other.held === foe.id && isGullet) return forbidden("inside", { foe });
  }
  return null;
}

/** `immuneGrappled` is a stat that the engine adds to every ruleset. */
export function canBeWrestled({ stats }: Creature, by: Fighter): boolean {
  const { form, immuneGrappled } = stats;
  if (immuneGrappled || form === "incorporeal" || form === "amorphous") return false;
  return form === "solid" || form === by.stats.form;
}

/** Returns the refusal that keeps a foe out of a new hold, however that hold is made. */
export function seizingRefusal(foe: Fighter, who: Fighter, world: RulesWorld): RulesRefusal | null {
  if (!canBeWrestled(foe, who)) return forbidden(canBeWrestled(foe, foe) ? "other-form" : "immune", { foe });
  const isShovedOff = memosOn(foe, "shoved-off", world).some(({ by }) => by === who.id);
  return isShovedOff ? forbidden("shoved-off", { who, foe }) : null;
}

/** Refuses a move unless the actor holds the foe and has not swallowed it. */
export function holderRefusal({ actor, foe, hold }: Duel): RulesRefusal | null {
  if (hold?.holder !== actor.id) return sharedRefusal("not-holder");
  return hold.stage === "swallowed" ? impossible("inside", { foe }) : null;
}

/** Refuses an escape, or a shove that would be one, unless the actor is held and can struggle. */
export function captiveRefusal({ actor: who, foe, hold }: Duel): RulesRefusal | null {
  if (hold?.held !== who.id) return impossible("not-held");
  if (hold.stage === "swallowed") return impossible("swallowed", { who });
  return hold.stage === "pinned" && !wrestlesAs(who, "master") ? forbidden("pinned", { who, foe }) : null;
}

/** Refuses a move that would otherwise be a second way out of a hold. */
export function heldRefusal({ actor: who, foe, hold }: Duel): RulesRefusal | null {
  if (hold?.held === who.id) return impossible("held", { who, foe });
  return hold?.stage === "swallowed" ? impossible("inside", { foe }) : null;
}
