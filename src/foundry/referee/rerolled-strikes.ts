/** Takes back the grab that followed a hit, when the game system rolls that attack again. */
import { GRAB, text } from "../../engine/index.ts";
import type { Card } from "../cards/record.ts";
import { cardsAbout, isLatest, nextToUndo } from "../cards/store.ts";
import { localize } from "../core/i18n.ts";
import { notify } from "../core/notices.ts";
import { visibleNamesIn } from "../scene/secrecy.ts";
import type { SceneToken } from "../scene/tokens.ts";
import type { PlacedStrike } from "../system/reports.ts";
import { receiveRequest } from "./requests.ts";

const REMEMBERED_ATTACKS = 5;

/** Each creature's latest attacks, oldest first. A reroll deletes its first message, so only this knows when that was. */
const attacks = new WeakMap<SceneToken, ChatMessage[]>();

export function rememberAttack(message: ChatMessage, { token }: PlacedStrike): void {
  attacks.set(token, [...(attacks.get(token) ?? []), message].slice(-REMEMBERED_ATTACKS));
}

/** Returns the grab that came between the rerolled attack and the creature's next. */
export function grabBeforeReroll({ scene, token, targets }: PlacedStrike): Card | undefined {
  const known = attacks.get(token) ?? [];
  const index = known.findLastIndex(({ id }) => !game.messages.has(id ?? ""));
  const [first, next] = [known[index], known[index + 1]];
  if (!first) return undefined;
  attacks.set(token, known.toSpliced(index, 1));
  return cardsAbout(scene.id ?? "", [token.id]).find(({ id, attempt, state }) => {
    const posted = game.messages.get(id)?.timestamp ?? 0;
    return (
      attempt.move === GRAB &&
      attempt.by.includes(token.id) &&
      targets.some((target) => attempt.on.includes(target.id)) &&
      (state === "open" || state === "done") &&
      posted >= first.timestamp &&
      posted < (next?.timestamp ?? Infinity)
    );
  });
}

/** A grab that play has gone on from is left to the GM, who is told. */
export async function takeBackGrab(card: Card, { scene }: PlacedStrike): Promise<void> {
  const type = card.state === "open" ? "cancel" : "undo";
  if (type === "cancel" || (isLatest(card) && nextToUndo(card)?.id === card.id)) {
    await receiveRequest({ type, card: card.id }, game.user, foundry.utils.randomID());
    return;
  }
  const warning = text("system.rerolledAfterGrab", { who: { id: card.attempt.by[0] ?? "" } });
  notify("warn", localize(warning, visibleNamesIn(scene)));
}
