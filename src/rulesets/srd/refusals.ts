import { isDown, sizeGap } from "../../engine/index.ts";
import { forbidden, impossible, type Fighter, type MoveContext, type RulesRefusal } from "./declarations.ts";

export function isIncapacitated(combatant: Fighter): boolean {
  return combatant.stats.incapacitated || combatant.conditions.includes("stunned") || isDown(combatant);
}

export function actorRefusal({ by }: MoveContext): RulesRefusal | null {
  const who = by.find(isIncapacitated);
  return who ? forbidden("incapacitated", { who }) : null;
}

export function crowdRefusal({ by, on }: MoveContext): RulesRefusal | null {
  return by.length > 1 || on.length > 1 ? impossible("one-on-one") : null;
}

/** Returns the refusal that applies to both a grapple and a shove. */
export function attackRefusal(who: Fighter, foe: Fighter, context: MoveContext): RulesRefusal | null {
  if (foe.conditions.includes("dead")) return forbidden("dead", { who: foe });
  return (
    actorRefusal(context) ??
    (sizeGap(foe.stats.size, who.stats.size) > context.options.sizeLimit
      ? { ...forbidden("size", { who, foe }), sizesOf: [who.id, foe.id] }
      : null)
  );
}

export function carriesWeapon({ stats: { weapon } }: Fighter): boolean {
  return weapon !== "none" && weapon !== "natural";
}

/** Each held creature takes one of the holder's hands. Putting a weapon away frees one. */
export function handRefusal(
  who: Fighter,
  { holds, options, with: { stow } }: MoveContext,
): RulesRefusal | null {
  const free = who.stats.hands - holds.filter(({ holder }) => holder === who.id).length;
  if (!options.needsHand || free > 0) return null;
  const refusal = forbidden("no-free-hand", { who });
  if (free < 0 || !carriesWeapon(who)) return refusal;
  return stow || who.conditions.includes("disarmed") ? null : { ...refusal, remedy: "stow" };
}
