import { sum, type DamageShare, type Outcome } from "../../../engine/index.ts";
import { numberAt, partsByKind, type DamageKind } from "../../../sheets/index.ts";
import type { DamageEntry } from "../../cards/record.ts";
import { adapter, host } from "../../core/game-system.ts";
import { MODULE_ID } from "../../core/module.ts";
import { reportError } from "../../core/notices.ts";
import { confirmed } from "../../core/writes.ts";
import { hitPointsOf } from "../../creatures/stats.ts";
import { isDeleted } from "../../scene/deleted.ts";
import { tokenIn } from "../../scene/tokens.ts";

function kindOf(scene: Scene, { type, weapon }: DamageShare): DamageKind | undefined {
  if (!weapon) return type === undefined ? undefined : { type };
  const actor = tokenIn(scene, weapon.of)?.actor;
  return actor ? adapter(actor).weaponDamage?.(actor, weapon.name) : undefined;
}

/** One entry for all that an exchange deals to a creature, or null if it deals none. */
export function plannedDamage(
  scene: Scene,
  creature: string,
  outcomes: readonly Outcome[],
): DamageEntry | null {
  const wounds = outcomes.flatMap((each) =>
    each.type === "damage" && each.creature === creature && !each.spared ? [each] : [],
  );
  const total = sum(wounds.map(({ amount }) => amount));
  if (total <= 0) return null;
  const shares = wounds.flatMap(({ amount, shares: typed }) => typed ?? [{ amount }]);
  const parts = partsByKind(shares.map((share) => ({ amount: share.amount, ...kindOf(scene, share) })));
  const dealt = {
    creature,
    amount: total,
    working: wounds.flatMap(({ working }) => working),
    ...(wounds.some(({ lethal }) => lethal) ? { lethal: true } : {}),
    ...(parts.length > 0 ? { parts } : {}),
  };
  const token = tokenIn(scene, creature);
  const hpBefore = hitPointsOf(token);
  const atOnce = game.settings.get(MODULE_ID, "damage") === "atOnce";
  const state =
    hpBefore === null || !adapter(token?.actor).damage ? "reported" : atOnce ? "begun" : "waiting";
  return { ...dealt, state, hpBefore, hpAfter: null, shifts: [] };
}

/** Deals damage that the card already records as begun. A failure leaves it in doubt, for the GM to settle. */
export async function dealDamage(scene: Scene, entry: DamageEntry): Promise<DamageEntry> {
  if (entry.state !== "begun") return entry;
  const token = tokenIn(scene, entry.creature);
  if (!token?.actor) return { ...entry, state: "skipped" };
  const hpBefore = hitPointsOf(token);
  const read = (path: string): number => numberAt(token.actor?.system, path) ?? 0;
  const before = Object.keys(adapter(token.actor).pools ?? {}).map((path) => ({ path, value: read(path) }));
  try {
    const dealing = adapter(token.actor).damage?.(
      token.actor,
      entry.amount,
      host,
      token,
      entry.lethal === true,
      entry.parts,
    );
    await confirmed(Promise.resolve(dealing));
    const shifts = before
      .map(({ path, value }) => ({ path, change: read(path) - value }))
      .filter(({ change }) => change !== 0);
    const hpAfter = hitPointsOf(token);
    const taken = sum(shifts.map(({ change }) => -change));
    const isResisted = entry.parts && adapter(token.actor).weaponDamage && taken !== entry.amount;
    return { ...entry, state: "applied", hpBefore, hpAfter, shifts, ...(isResisted ? { taken } : {}) };
  } catch (error) {
    if (isDeleted(token)) return { ...entry, state: "skipped" };
    reportError(error);
    return { ...entry, state: "doubtful" };
  }
}
