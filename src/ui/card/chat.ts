import { rulesets, unique } from "../../engine/index.ts";
import { hasDamageLeft, isUnfinished, type Card } from "../../foundry/cards/record.ts";
import {
  isLatest,
  latestCardOf,
  noteMessageChange as noteInStore,
  storedCard,
} from "../../foundry/cards/store.ts";
import { localize, t } from "../../foundry/core/i18n.ts";
import { notify } from "../../foundry/core/notices.ts";
import { contentsOf, followNewest } from "../view/chat-logs.ts";
import { mount } from "../view/live-view.ts";
import { isOutOfSight, watchSight } from "../view/visibility.ts";
import { followOwnMove } from "./calls.ts";
import { drawCard } from "./card-view.ts";
import { withStoredWords } from "./stored-words.ts";
import { isStuck } from "./stuck.ts";
import { Viewer } from "./viewer.ts";

const views = new WeakMap<Element, ReturnType<typeof mount>>();

/**
 * Returns whether a message that was created, changed or deleted is a card. The cards that it overtakes fold at once, since
 * a later redraw would move its buttons from under the pointer.
 */
export function noteMessageChange(message: ChatMessage): boolean {
  const card = storedCard(message)?.data;
  const overtaken = unique(
    card?.creatures.flatMap(({ id }) => latestCardOf(card.scene, id) ?? []) ?? [],
  ).filter(({ sequence }) => sequence < (card?.sequence ?? 0));
  const isCard = noteInStore(message);
  for (const content of overtaken.flatMap(({ id }) => contentsOf(id))) views.get(content)?.refresh();
  return isCard;
}

/** A card that is being applied has no buttons for the world to change, until it is stuck. */
function followsWorld(card: Card): boolean {
  if (card.state === "applying") return isStuck(card);
  return isUnfinished(card) || hasDamageLeft(card) || isLatest(card);
}

/** Draws this viewer's card over the stored content, which stays if the card cannot be drawn. */
export function onRenderCard(message: ChatMessage, html: HTMLElement): void {
  const stored = storedCard(message);
  if (!stored || !message.isContentVisible) return;
  const view = html.querySelector<HTMLElement>(".message-content");
  if (!view) return;
  if (stored.data === null) {
    const problem = Object.assign(html.ownerDocument.createElement("p"), {
      textContent: localize(stored.problem),
    });
    view.append(problem);
    return;
  }
  followOwnMove(stored.data);
  let drawn: { card: Card; isLive: boolean } | undefined;
  watchSight(view);
  const mounted = mount(view, (buttons) => {
    // Read afresh, since a copy of the message that Foundry does not redraw may still be on screen.
    const card = storedCard(message)?.data;
    if (!card) return null;
    // Most of a long log is history, which the world's changes no longer touch. The rest can wait until it is seen.
    const isLive = followsWorld(card);
    if (drawn?.card === card && drawn.isLive === isLive && (!isLive || isOutOfSight(view))) return null;
    // A live card is not whole until its ruleset has come.
    drawn = rulesets.loaded(card.ruleset) || !(isLive || isUnfinished(card)) ? { card, isLive } : undefined;
    followNewest();
    return drawCard(new Viewer(withStoredWords(card, message), buttons));
  });
  views.set(view, mounted);
}

/** Deleting an open card ends its exchange, which those who were waiting on it should hear. */
export function warnIfUnfinished(message: ChatMessage): void {
  const card = storedCard(message)?.data;
  if (!card || !message.isContentVisible) return;
  if (card.state === "open") notify("warn", t("notices.openCardDeleted"));
  else if (game.user.isGM && (card.state === "applying" || hasDamageLeft(card)))
    notify("warn", t("notices.unappliedCardDeleted"));
}
