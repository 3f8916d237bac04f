import { numberAt } from "../../../sheets/index.ts";
import type { DamageEntry } from "../../cards/record.ts";
import { adapter, host } from "../../core/game-system.ts";
import { MODULE_ID } from "../../core/module.ts";
import { reportError } from "../../core/notices.ts";
import { confirmed } from "../../core/writes.ts";
import { hitPointsOf } from "../../creatures/stats.ts";
import { tokenIn } from "../../scene/tokens.ts";

export function planDamage(
  scene: Scene,
  dealt: Pick<DamageEntry, "creature" | "amount" | "working" | "lethal">,
): DamageEntry {
  const token = tokenIn(scene, dealt.creature);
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
    );
    await confirmed(Promise.resolve(dealing));
    const shifts = before
      .map(({ path, value }) => ({ path, change: read(path) - value }))
      .filter(({ change }) => change !== 0);
    return { ...entry, state: "applied", hpBefore, hpAfter: hitPointsOf(token), shifts };
  } catch (error) {
    reportError(error);
    return { ...entry, state: "doubtful" };
  }
}
