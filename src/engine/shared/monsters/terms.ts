/** Turns a monster's stats into the terms of a hold, and judges how many it has room for. */
import type { Refusal } from "../../contract/refusal.ts";
import type { Grab, Hold } from "../../state/holds.ts";
import { SIZES, type Size } from "../../state/size.ts";
import type { Status } from "../../state/statuses.ts";
import { SAVE_ABILITIES, type DescribedSave } from "../../state/traits/grabs.ts";
import type { Creature, World } from "../../state/world.ts";
import { sum } from "../../values/lists.ts";
import { text, type TextValues } from "../../values/text.ts";
import { OTHER_STATUSES, RIDER_STATS, TIMES } from "./stats.ts";

export function forbidden(code: string, values: TextValues): Refusal {
  return { code, reason: text(`refusals.${code}`, values) };
}

/** The ruleset's holds, and those that it does not see. */
export function everyHold({ holds, monsterHolds = [] }: World): Hold[] {
  return [...holds, ...monsterHolds];
}

export function numberOf({ stats }: Creature, stat: string): number | undefined {
  const value = stats[stat];
  return typeof value === "number" ? value : undefined;
}

export function saveOf(monster: Creature, stat: string, dcStat: string): DescribedSave | undefined {
  const ability = SAVE_ABILITIES.find((each) => each === monster.stats[stat]);
  return ability && withoutBlanks({ ability, dc: numberOf(monster, dcStat) });
}

/** Holds are stored on every card, so a term that says nothing is left out. */
export function withoutBlanks<Terms extends object>(terms: Terms): Terms {
  const entries = Object.entries(terms).filter(([, value]) => value !== undefined && value !== false);
  return Object.fromEntries(entries) as Terms;
}

/** The riders that a grab and a swallow share. A victim is spared each status to which it is immune. */
export function ridersOf(
  { stats }: Creature,
  prefix: string,
  victim: Creature,
): Pick<Grab, "riders" | "damage"> {
  const immunities = { blinded: victim.stats.immuneBlinded, poisoned: victim.stats.immunePoisoned };
  const riders = [
    ...Object.entries(RIDER_STATS).flatMap(([status, term]) =>
      stats[prefix + term] ? [status as Status] : [],
    ),
    ...OTHER_STATUSES.filter((status) => status === stats[`${prefix}Also`]),
  ].filter((status) => !Reflect.get(immunities, status));
  const [formula, type] = [stats[`${prefix}Damage`], stats[`${prefix}DamageType`]];
  const time = TIMES[stats[`${prefix}DamageAt`] as keyof typeof TIMES];
  return withoutBlanks({
    riders: riders.length > 0 ? riders : undefined,
    damage: formula
      ? { formula: String(formula), ...(type ? { type: String(type).toLowerCase() } : {}), ...time }
      : undefined,
  });
}

/** Returns how many sizes a victim is over the largest that the monster takes, or null where any size will do. */
export function sizesOver(monster: Creature, prefix: string, { stats }: Creature): number | null {
  const largest = SIZES.indexOf(monster.stats[`${prefix}Largest`] as Size);
  return largest < 0 ? null : SIZES.indexOf((stats.bodySize ?? stats.size ?? "medium") as Size) - largest;
}

/** A victim of the largest size may take the room of several smaller ones. */
export function roomRefusal(who: Creature, prefix: string, victims: readonly Creature[]): Refusal | null {
  const max = numberOf(who, `${prefix}Capacity`) ?? Infinity;
  if (victims.length > max) return forbidden("grab-full", { who, count: victims.length, max });
  const ofLargest = numberOf(who, `${prefix}CapacityOfLargest`);
  if (ofLargest === undefined) return null;
  const shares = victims.map((each) => ((sizesOver(who, prefix, each) ?? -1) >= 0 ? 1 / ofLargest : 1 / max));
  if (sum(shares) <= 1 + 1e-9) return null;
  return { ...forbidden("grab-no-room", { who }), sizesOf: victims.map(({ id }) => id) };
}
