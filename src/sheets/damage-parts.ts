import type { DamagePart } from "./adapter.ts";

/** Adds up the parts of one kind, since a resistance rounds or subtracts once for each. Wholly untyped damage gives none. */
export function partsByKind(parts: readonly DamagePart[]): DamagePart[] {
  if (parts.every(({ type }) => type === undefined)) return [];
  const byKind = new Map<string, DamagePart>();
  for (const part of parts) {
    const kind = [part.type, ...(part.properties ?? [])].join();
    byKind.set(kind, { ...part, amount: part.amount + (byKind.get(kind)?.amount ?? 0) });
  }
  return [...byKind.values()].filter(({ amount }) => amount > 0);
}
