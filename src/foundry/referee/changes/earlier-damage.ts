/** Keeps a changed roll from dealing damage a second time. */
import type { DamageEntry } from "../../cards/record.ts";

/** Whether hit points may have been lost that Clinch has no means to give back. Skipped damage may have been taken by hand. */
export function isBeyondReturn({ state, shifts, hpBefore, hpAfter }: DamageEntry): boolean {
  if (state === "applied") return shifts.length === 0 && hpBefore !== hpAfter;
  return state !== "waiting";
}

export function isSameDamage(one: DamageEntry, other: DamageEntry): boolean {
  const terms = ({ creature, amount, lethal = false, parts = [] }: DamageEntry): string =>
    JSON.stringify([creature, amount, lethal, parts.map((part) => [part.amount, part.type])]);
  return terms(one) === terms(other);
}

/** Damage that has not changed stays as it stood. Other damage to one who may have been hurt already waits for the GM. */
export function afterEarlierDamage(
  planned: readonly DamageEntry[],
  earlier: readonly DamageEntry[],
): { damage: DamageEntry[]; left: DamageEntry[] } {
  const left = [...earlier];
  const damage = planned.map((entry): DamageEntry => {
    const index = left.findIndex((each) => isSameDamage(each, entry));
    const [same] = index < 0 ? [] : left.splice(index, 1);
    if (same) return { ...same, working: entry.working };
    const isUnsure = entry.state === "begun" && left.some(({ creature }) => creature === entry.creature);
    return isUnsure ? { ...entry, state: "waiting" } : entry;
  });
  return { damage, left };
}
