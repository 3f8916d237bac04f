/** Acts on a game system's attack and save cards. A card gets no further than its author could by clicking. */
import type { Card } from "../cards/record.ts";
import { latestCardOf } from "../cards/store.ts";
import { systemPlay } from "../system/part.ts";
import { MODULE_ID } from "../core/module.ts";
import { inBackground } from "../core/notices.ts";
import { loadRulesetsInUse } from "../creatures/situation.ts";
import { creaturesInPlay } from "../scene/state.ts";
import { owns } from "../scene/tokens.ts";
import { grabOffers } from "../system/grab-offers.ts";
import { modeOf, strikeIn, tokensAround, type PlacedStrike } from "../system/reports.ts";
import { asReferee } from "./queue.ts";
import { receiveRequest } from "./requests.ts";
import { grabBeforeReroll, rememberAttack, takeBackGrab } from "./rerolled-strikes.ts";
import { reactTo } from "./time/events.ts";

const handled = new WeakSet<ChatMessage>();

async function tellRules({ scene, token, strike, targets, hit }: PlacedStrike): Promise<void> {
  await reactTo(scene, token.id, "attacking");
  for (const target of targets.filter(({ id }) => creaturesInPlay(scene).includes(id))) {
    await reactTo(scene, target.id, "attacked");
    if (hit.includes(target) && !strike.isAccuracyOnly) await reactTo(scene, target.id, "damaged");
  }
}

/**
 * The grab is asked for in the name of whoever made the attack or called for the save, so the usual checks apply. A
 * save counts only from the owner of a creature that the call was aimed at.
 */
async function grabAtOnce(message: ChatMessage, author: User, placed: PlacedStrike): Promise<void> {
  const { call } = placed.strike;
  const cause = (call?.message ?? message) as ChatMessage;
  const aimedAt = call && tokensAround(placed, call.targets);
  for (const { victim, attempt, isCertain } of grabOffers(cause, placed)) {
    // A reroll deletes its first message, and may do so before the referee has come to that.
    if (!game.messages.has(message.id ?? "")) return;
    if (!isCertain || !cause.author || (aimedAt && !(aimedAt.includes(victim) && owns(author, victim))))
      continue;
    const scene = placed.scene.id ?? "";
    const after = latestCardOf(scene, placed.token.id)?.id ?? null;
    const request = { type: "start", scene, attempt, after, adjustment: {}, askEach: false, override: false };
    // A grab that is declined is left to its button.
    await receiveRequest({ ...request, mode: modeOf(cause) }, cause.author, foundry.utils.randomID());
  }
}

async function settleGrabs(
  message: ChatMessage,
  author: User,
  placed: PlacedStrike,
  earlier?: Card,
): Promise<void> {
  if (earlier) await takeBackGrab(earlier, placed);
  if (game.settings.get(MODULE_ID, "grabOnHit") === "automatic") await grabAtOnce(message, author, placed);
}

async function readStrike(message: ChatMessage): Promise<PlacedStrike | undefined> {
  await Promise.all([systemPlay.load(), loadRulesetsInUse()]);
  return strikeIn(message);
}

export function onStrikeReported(message: ChatMessage): void {
  const { author } = message;
  if (!author || handled.has(message)) return;
  handled.add(message);
  // Queued at once, so that the rules hear of an attack before they hear of what the system then writes to sheets.
  asReferee(async () => {
    const placed = await readStrike(message);
    if (!placed) return;
    const { type, isReroll } = placed.strike;
    const isOwnAttack = type === "attack" && owns(author, placed.token);
    const earlierGrab = isOwnAttack && isReroll ? grabBeforeReroll(placed) : undefined;
    if (isOwnAttack) rememberAttack(message, placed);
    if (isOwnAttack && !isReroll) await tellRules(placed);
    // A request is a job of its own, so this one must not wait for it.
    inBackground(settleGrabs(message, author, placed, earlierGrab));
  });
}
