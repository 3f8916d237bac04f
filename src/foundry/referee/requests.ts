/** Says what each kind of request does, and builds this tab's referee on Foundry's socket and documents. */
import type { Attempt } from "../../engine/index.ts";
import { modeKeepingSecrets } from "../cards/fight-mode.ts";
import { findCard, requireCard } from "../cards/store.ts";
import { declined } from "../core/notices.ts";
import { broadcast } from "../net/channel.ts";
import type { RefereeRequest, RequestOf } from "../net/protocol.ts";
import { election, isReferee } from "../net/this-tab.ts";
import { requireScene } from "../scene/tokens.ts";
import { answerPrompts, askBidsAgain } from "./exchanges/answer.ts";
import { changeRoll } from "./exchanges/change-roll.ts";
import { adoptStatus, setHoldByHand } from "./exchanges/rulings.ts";
import { startExchange } from "./exchanges/start.ts";
import { withdrawBids } from "./exchanges/withdraw-bids.ts";
import { purge } from "./purge.ts";
import { queue } from "./queue.ts";
import { cancelExchange, discardDamaged, finishInterrupted, settleDamage } from "./recovery.ts";
import { Referee, type OneTangle } from "./referee.ts";
import { scopeOf } from "./scope.ts";
import { hasWaitingEvents, runEvents } from "./time/events.ts";
import { passTime } from "./time/turns.ts";
import { undoLatest } from "./undo.ts";
import { checkChanges, isCheckDue } from "./upkeep/check.ts";

/** Only a GM's click can make a private or blind fight more open. */
function keepingSecrets<Request extends RequestOf<"start" | "adopt">>(
  request: Request,
  parties: Pick<Attempt, "by" | "on">,
  sender: User,
): Request {
  return sender.isGM
    ? request
    : { ...request, mode: modeKeepingSecrets(requireScene(request.scene), parties, request.mode) };
}

async function dispatch(request: RefereeRequest, sender: User, id: string): Promise<void> {
  switch (request.type) {
    case "start":
      return startExchange(keepingSecrets(request, request.attempt, sender), sender, id);
    case "answer":
      return answerPrompts(request, sender, id);
    case "change-roll":
      return changeRoll(request, sender, id);
    case "cancel":
      return cancelExchange(request);
    case "settle-damage":
      return settleDamage(request);
    case "set-hold":
      return setHoldByHand(request, id);
    case "adopt":
      return adoptStatus(
        keepingSecrets(request, { by: [request.holder], on: [request.held] }, sender),
        sender,
        id,
      );
    case "rebid":
      return sender.isGM
        ? askBidsAgain(requireCard(request.card))
        : withdrawBids(requireCard(request.card), sender);
    case "undo":
      return undoLatest(request, id);
    case "pass-time":
      return passTime(request, id);
    case "discard-damaged":
      return discardDamaged(request);
    case "purge":
      return purge();
    case "retry":
      return;
  }
}

async function dispatchOnce(request: RefereeRequest, sender: User, id: string): Promise<void> {
  // A card takes its request's id, which shows that an earlier referee has dealt with the request.
  if (!game.messages.has(id)) await dispatch(request, sender, id);
  else if (!findCard(id)) throw declined("badRequest");
}

async function keepUp(): Promise<void> {
  await checkChanges();
  for (const scene of game.scenes) await runEvents(scene);
}

async function carryOut(request: RefereeRequest, sender: User, id: string): Promise<void> {
  await finishInterrupted({ evenIfFailed: request.type === "retry" });
  await checkChanges();
  await dispatchOnce(request, sender, id);
  await keepUp();
}

const oneTangle: OneTangle = {
  scopeOf,
  carryOut: dispatchOnce,
  isUpkeepDue: () => isCheckDue() || game.scenes.some(hasWaitingEvents),
  keepUp,
};
const tab = (): string => election?.parts.tab ?? "";
const referee = new Referee({ tab, isInOffice: isReferee, send: broadcast, queue, carryOut, oneTangle });

export const receiveRequest = referee.receive.bind(referee);
