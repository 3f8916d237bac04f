/** Adds to a game system's own attack or save card: the reasons for an edge, and a button for each grab. */
import { systemPlay } from "../../foundry/system/part.ts";
import { localize, t } from "../../foundry/core/i18n.ts";
import { MODULE_ID } from "../../foundry/core/module.ts";
import { inBackground } from "../../foundry/core/notices.ts";
import { renderNow } from "../../foundry/core/templates.ts";
import { loadRulesetsInUse } from "../../foundry/creatures/situation.ts";
import { visibleNamesIn } from "../../foundry/scene/secrecy.ts";
import { owns } from "../../foundry/scene/tokens.ts";
import { reasonsOn } from "../../foundry/system/attack-changes.ts";
import { grabOffers } from "../../foundry/system/grab-offers.ts";
import { strikeIn, type PlacedStrike } from "../../foundry/system/reports.ts";
import { launch } from "../moves/launch.ts";
import type { Button, Buttons } from "../view/buttons.ts";
import { followNewest } from "../view/chat-logs.ts";
import { mount } from "../view/live-view.ts";

/** A log may show a hundred attacks, and only the latest few are worth working out again at each redraw. */
const RECENT_MESSAGES = 30;

interface SystemCardView {
  readonly reasons: readonly string[];
  readonly buttons: readonly Button[];
}

const OFFER_LABELS: Partial<Record<string, string>> = {
  swallow: "monsters.swallowOffer",
  engulf: "monsters.engulfOffer",
};

function grabButtons(message: ChatMessage, placed: PlacedStrike, buttons: Buttons): Button[] {
  const { scene, token, strike } = placed;
  const mayGrab = owns(game.user, token) && (game.user.isGM || !strike.isHitSecret);
  if (!mayGrab || game.settings.get(MODULE_ID, "grabOnHit") === "off") return [];
  if (!game.messages.contents.slice(-RECENT_MESSAGES).includes(message as ChatMessage.Stored)) return [];
  const nameOf = (buttons.nameOf = visibleNamesIn(scene));
  return grabOffers(message, placed).map(({ victim, attempt }) =>
    buttons.add(
      {
        key: `${attempt.move in OFFER_LABELS ? attempt.move : "grab"}:${victim.id}`,
        icon: "hand-lizard",
        label: t(OFFER_LABELS[attempt.move] ?? "system.grab", { who: nameOf(victim.id) }),
      },
      ({ shiftKey }) => launch(scene, attempt, { configure: shiftKey }),
    ),
  );
}

function draw(message: ChatMessage, buttons: Buttons): string {
  const placed = strikeIn(message);
  if (!placed) return "";
  const view: SystemCardView = {
    reasons: reasonsOn(message).map((reason) => localize(reason, visibleNamesIn(placed.scene))),
    buttons: grabButtons(message, placed, buttons),
  };
  return view.reasons.length + view.buttons.length > 0 ? renderNow("system-card", view) : "";
}

/** The view goes beside the message's content, which systems and other modules rewrite after the hook. */
async function addView(message: ChatMessage, html: HTMLElement): Promise<void> {
  await Promise.all([systemPlay.load(), loadRulesetsInUse()]);
  const view = html.ownerDocument.createElement("div");
  followNewest();
  html.append(view);
  mount(view, (buttons) => draw(message, buttons));
}

export function onRenderSystemCard(message: ChatMessage, html: HTMLElement): void {
  if (message.isContentVisible) inBackground(addView(message, html));
}
