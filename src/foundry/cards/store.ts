import { PLAY_FORMAT } from "../../engine/index.ts";
import { letPageBreathe } from "../core/breathing.ts";
import { forgetFlags, StoredFlag, type Stored } from "../core/flags.ts";
import { t } from "../core/i18n.ts";
import { JoinedWrites } from "../core/joined-writes.ts";
import { MODULE_ID } from "../core/module.ts";
import { Declined, declined } from "../core/notices.ts";
import { replaceFlag } from "../core/versions.ts";
import { confirmed } from "../core/writes.ts";
import { owns, tokensOf } from "../scene/tokens.ts";
import { CardIndex } from "./card-index.ts";
import { storedContent } from "./content.ts";
import { CardSchema, creatureIds, isUnfinished, type Card } from "./record.ts";
import { compacted } from "./recording.ts";

const cardFlag = new StoredFlag("card", CardSchema, PLAY_FORMAT);
let index: CardIndex | undefined;
let lastSequence = 0;

/** A player can put any flag on a message of their own, so only a GM's counts. */
export function storedCard(message: ChatMessage): Stored<Card> | undefined {
  const stored = cardFlag.read(message);
  if (!stored || !message.author?.isGM) return undefined;
  // A copied or imported message is no longer the exchange that its flag describes.
  return stored.data && stored.data.id !== message.id ? undefined : stored;
}

function cards(): CardIndex {
  return (index ??= new CardIndex(
    game.messages.contents.flatMap((message) => storedCard(message)?.data ?? []),
  ));
}

/** Call whenever a message is created, changed or deleted. Returns whether it is a card. */
export function noteMessageChange(message: ChatMessage): boolean {
  forgetFlags(message);
  const id = message.id ?? "";
  const wasCard = index?.set(id, findCard(id)) ?? false;
  return wasCard || storedCard(message) !== undefined;
}

/** Newest first, as are the other lists of cards. The log may be long, so a click or a drawing asks for one of those. */
export function allCards(): readonly Card[] {
  return cards().all.toReversed();
}

/** The cards that are open or being applied, or that have damage or a failure for the GM to settle. */
export function unsettledCards(): readonly Card[] {
  return cards().unsettled.toReversed();
}

export function cardsInRound(round: string): readonly Card[] {
  return cards().inRound(round).toReversed();
}

export function cardsAbout(scene: string, creatures: readonly string[]): Card[] {
  return newestFirst(creatures.flatMap((id) => cards().about(scene, id)));
}

/** Also drops repeats. */
export function newestFirst(some: readonly Card[]): Card[] {
  return [...new Set(some)].sort((a, b) => b.sequence - a.sequence);
}

/** The card that a creature's next move follows on from. */
export function latestCardOf(scene: string, creature: string): Card | undefined {
  return cards().about(scene, creature).at(-1);
}

/** Whether anything has happened to a creature since the card that a user saw. A turn's prompt changes nothing. */
export function isOvertaken(scene: string, creature: string, seen: string | null): boolean {
  const newest = cards()
    .about(scene, creature)
    .findLast(({ id, kind }) => id === seen || kind !== "turn");
  return (newest?.id ?? null) !== seen;
}

/** Counts the cards that are drafted and not yet stored too, since separate fights draft theirs at the same time. */
export function nextSequence(): number {
  return (lastSequence = Math.max(lastSequence, cards().all.at(-1)?.sequence ?? 0) + 1);
}

export function isLatest(card: Card): boolean {
  return card.creatures.some(({ id }) => latestCardOf(card.scene, id)?.id === card.id);
}

export function isBusy(scene: Scene, creatures: readonly string[]): boolean {
  return cards().unsettled.some(
    (card) =>
      isUnfinished(card) &&
      card.scene === scene.id &&
      card.creatures.some(({ id }) => creatures.includes(id)),
  );
}

export function findCard(id: string): Card | undefined {
  const message = game.messages.get(id);
  return (message && storedCard(message)?.data) ?? undefined;
}

export function requireCard(id: string): Card {
  const message = game.messages.get(id);
  const stored = message && storedCard(message);
  if (!stored) throw declined("cardGone");
  if (!stored.data) throw new Declined(stored.problem);
  return stored.data;
}

/** Empty for everyone. A private card still goes to all who may have to answer on it. */
export function audienceOf(card: Card): string[] {
  if (card.mode === "public") return [];
  const scene = game.scenes.get(card.scene);
  const tokens = scene ? tokensOf(scene, creatureIds(card)) : [];
  return game.users
    .filter((user) => user.isGM || tokens.some((token) => owns(user, token)))
    .map(({ id }) => id);
}

const creations = new JoinedWrites<ChatMessage.CreateData>({
  write: (data) => ChatMessage.implementation.createDocuments(data, { keepId: true }),
  gather: letPageBreathe,
});
const updates = new JoinedWrites<ChatMessage.UpdateData>({
  write: (data) => ChatMessage.implementation.updateDocuments(data),
  gather: letPageBreathe,
});

/** Creates the card's message, or updates it. */
export async function saveCard(whole: Card): Promise<void> {
  const card = compacted(whole);
  const content = storedContent(card);
  const message = game.messages.get(card.id);
  if (message)
    await confirmed(updates.add({ _id: card.id, content, ...replaceFlag(message, cardFlag.key, card) }));
  else {
    const flags = { [MODULE_ID]: { [cardFlag.key]: card } };
    const data = { _id: card.id, content, flags, whisper: audienceOf(card), speaker: { alias: t("title") } };
    await confirmed(creations.add(data as ChatMessage.CreateData));
    if (!game.messages.has(card.id)) throw declined("cardBlocked");
  }
}

export function isUndoable({ state, changes, kind }: Card): boolean {
  return state === "done" && changes !== null && kind !== "undo";
}

/** The newest exchange that still stands among a card's creatures, or among those whom that one touched. */
export function nextToUndo(from: Card): Card | undefined {
  const [newest] = newestFirst(
    creatureIds(from).flatMap((id) => cards().about(from.scene, id).findLast(isUndoable) ?? []),
  );
  return newest === from || !newest ? newest : nextToUndo(newest);
}
