import { numberAt } from "../../sheets/index.ts";
import type { Card, DamageEntry } from "../cards/record.ts";
import { requireCard, saveCard } from "../cards/store.ts";
import { hitPointsOf, requireScene, tokenIn } from "../creatures.ts";
import { adapter, host } from "../game-system.ts";
import { MODULE_ID } from "../module.ts";
import type { RequestOf } from "../net/protocol.ts";
import { declined, reportError } from "../notices.ts";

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
    await adapter(token.actor).damage?.(token.actor, entry.amount, host, token, entry.lethal === true);
    const shifts = before
      .map(({ path, value }) => ({ path, change: read(path) - value }))
      .filter(({ change }) => change !== 0);
    return { ...entry, state: "applied", hpBefore, hpAfter: hitPointsOf(token), shifts };
  } catch (error) {
    reportError(error);
    return { ...entry, state: "doubtful" };
  }
}

export function withDamage(card: Card, change: (entry: DamageEntry) => DamageEntry): Card {
  return { ...card, changes: card.changes && { ...card.changes, damage: card.changes.damage.map(change) } };
}

/** Damage that an earlier referee began may or may not have landed. */
export function doubtBegunDamage(card: Card): Card {
  return withDamage(card, (entry) => (entry.state === "begun" ? { ...entry, state: "doubtful" } : entry));
}

export async function settleDamage({ card: id, creature, apply }: RequestOf<"settle-damage">): Promise<void> {
  const card = requireCard(id);
  const scene = requireScene(card.scene);
  const entry = card.changes?.damage.find((each) => each.creature === creature);
  if (card.state !== "done" || (entry?.state !== "waiting" && entry?.state !== "doubtful"))
    throw declined("answered");
  const save = (changed: DamageEntry): Promise<void> =>
    saveCard(withDamage(card, (each) => (each === entry ? changed : each)));

  if (!apply) return save({ ...entry, state: "skipped" });
  const begun: DamageEntry = { ...entry, state: "begun", hpBefore: hitPointsOf(tokenIn(scene, creature)) };
  await save(begun);
  await save(await dealDamage(scene, begun));
}
