/** Tells a user of each card that waits on them, for as long as it is out of their sight. Foundry tells of no update. */
import { callOn, type Call } from "../../foundry/answers/awaited.ts";
import { visibleNamesOn } from "../../foundry/cards/content.ts";
import { isUnfinished, type Card } from "../../foundry/cards/record.ts";
import { findCard, isLatest, latestCardOf, newestFirst, unsettledCards } from "../../foundry/cards/store.ts";
import { localize, t } from "../../foundry/core/i18n.ts";
import { renderNow } from "../../foundry/core/templates.ts";
import { creaturesInPlay } from "../../foundry/scene/state.ts";
import type { Buttons } from "../view/buttons.ts";
import { isInSight, showMessage } from "../view/chat-logs.ts";
import { mount, redraw } from "../view/live-view.ts";
import { isStuck } from "./stuck.ts";

/** No event says that a tab, a window or a scroll has hidden a card, so a waiting one is looked for this often. */
const LOOK_MS = 400;
const MAX_SHOWN = 4;

/** Moves that this user started, and whose end they have not yet seen. */
const followed = new Set<string>();
let unseen: string[] = [];
let isWatching = false;

/** Call with each card that Foundry renders. */
export function followOwnMove(card: Card): void {
  if (card.starter?.user === game.user.id && isUnfinished(card)) followed.add(card.id);
}

function resultOn(card: Card): Call | undefined {
  const isNews = followed.has(card.id) && !isUnfinished(card) && isLatest(card);
  return isNews ? { card, reason: "result", creatures: [] } : undefined;
}

/** A card whose every write is refused cannot record that it has failed. */
function stallOn(card: Card): Call | undefined {
  return game.user.isGM && isStuck(card) ? { card, reason: "ruling", creatures: [] } : undefined;
}

/** The cards that could be calling. A turn is offered only on a creature's latest. */
function candidates(): Card[] {
  const latest = game.scenes.contents.flatMap((scene) =>
    creaturesInPlay(scene).flatMap((id) => latestCardOf(scene.id, id) ?? []),
  );
  return newestFirst([...unsettledCards(), ...latest, ...[...followed].flatMap((id) => findCard(id) ?? [])]);
}

/** Oldest first. */
function calls(): Call[] {
  return candidates()
    .flatMap((card) => callOn(card) ?? stallOn(card) ?? resultOn(card) ?? [])
    .filter(({ card }) => game.messages.get(card.id)?.isContentVisible)
    .toReversed();
}

function partToSee({ reason }: Call): string {
  return reason === "answer" || reason === "turn" ? ".clinch-panel [data-clinch]" : ".clinch-summary";
}

function look(): void {
  isWatching = false;
  const waiting = calls();
  const hidden = waiting.filter((call) => !isInSight(call.card.id, partToSee(call)));
  for (const call of waiting) {
    if (call.reason === "result" && !hidden.includes(call)) followed.delete(call.card.id);
  }
  const before = unseen.join();
  unseen = hidden.map(({ card }) => card.id);
  if (unseen.join() !== before) redraw();
  if (waiting.length > 0) watch();
}

function watch(): void {
  if (!isWatching) setTimeout(look, LOOK_MS);
  isWatching = true;
}

function drawCalls(buttons: Buttons): string {
  const waiting = calls();
  if (waiting.length > 0) watch();
  const shown = waiting.filter(({ card }) => unseen.includes(card.id)).slice(0, MAX_SHOWN);
  return renderNow("calls", {
    buttons: shown.map(({ card, reason, creatures }) => {
      const call = { key: `calls.${reason}`, with: { names: [...creatures], title: card.title } };
      const label = localize(
        call,
        visibleNamesOn(card, () => true),
      );
      return buttons.add({ key: `call:${card.id}`, icon: "hand-fist", label, hint: t("calls.show") }, () => {
        showMessage(card.id);
        return undefined;
      });
    }),
  });
}

export function showCalls(): void {
  const view = Object.assign(document.createElement("div"), {
    className: "clinch clinch-calls",
    role: "status",
  });
  document.body.append(view);
  mount(view, drawCalls);
}
