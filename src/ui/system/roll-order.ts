/** A roll that the game system has made cannot be clicked again, so it waits for its turn where a click is refused. */
import { rollsItself } from "../../foundry/answers/rolling.ts";
import { isBeingApplied, type Card } from "../../foundry/cards/record.ts";
import { latestCardOf } from "../../foundry/cards/store.ts";
import { untilChatShows } from "../../foundry/cards/waiting.ts";
import { GIVE_UP_MS } from "../../foundry/net/requester.ts";
import type { SceneToken } from "../../foundry/scene/tokens.ts";
import type { Located } from "../../foundry/system/reports.ts";

const lastPlayed = new WeakMap<SceneToken, Promise<void>>();

/** Whether the card will go on with no click of anyone's. */
function isUnderWay(card: Card | undefined): boolean {
  if (!card || card.failure !== undefined) return false;
  return isBeingApplied(card) || card.report.waitingFor.some((open) => rollsItself(card, open));
}

/** A card that has lost its referee never comes to rest. The move is then asked for anyway, and is told why it fails. */
function untilAtRest({ scene, token }: Located): Promise<void> {
  const patience = new Promise((resolve) => setTimeout(resolve, GIVE_UP_MS));
  return untilChatShows(() => !isUnderWay(latestCardOf(scene.id ?? "", token.id)), patience);
}

export function afterEarlierRolls(actor: Located, play: () => Promise<void>): Promise<void> {
  const playing = Promise.allSettled([lastPlayed.get(actor.token)])
    .then(() => untilAtRest(actor))
    .then(play);
  lastPlayed.set(actor.token, playing);
  return playing;
}
