/** Fires the hooks about an exchange. Listeners get copies, so they cannot change it. */
import { declined } from "../core/notices.ts";
import type { ExchangeInfo } from "../core/public-shapes.ts";
import { tokensOf } from "../scene/tokens.ts";
import type { Card } from "./record.ts";
import { storedCard } from "./store.ts";

function infoOf({ id, ruleset, attempt, starter, scene: sceneId }: Card): ExchangeInfo {
  const scene = game.scenes.get(sceneId);
  return {
    id,
    ruleset,
    move: attempt.move,
    by: scene ? tokensOf(scene, attempt.by) : [],
    on: scene ? tokensOf(scene, attempt.on) : [],
    with: { ...attempt.with },
    user: game.users.get(starter?.user ?? "") ?? null,
  };
}

export function requireListenersConsent(card: Card): void {
  if (!Hooks.call("clinch.preExchange", infoOf(card))) throw declined("vetoed");
}

/** For a message whose card has just ended, or has been deleted before it could. */
export function announceEnd(message: ChatMessage): void {
  const card = storedCard(message)?.data;
  if (card?.kind !== "move" || !message.isContentVisible) return;
  const cancelled = card.state === "open" || card.state === "cancelled";
  const success = cancelled ? null : card.report.success;
  const changed = card.changedRolls && { changedRolls: card.changedRolls.length };
  Hooks.callAll("clinch.postExchange", { ...infoOf(card), ...changed, cancelled, success, card: message });
}
