/** The moves of the token that a user has in hand, for the HUD and the key. */
import {
  GRAB,
  holdFrom,
  nextOffer,
  offersTo,
  refusalOf,
  statusesFromHolds,
  text,
  wayOutFor,
  type Offer,
} from "../../engine/index.ts";
import { declined, inBackground } from "../../foundry/core/notices.ts";
import { loadRulesetsInUse, situationOf, type Situation } from "../../foundry/creatures/situation.ts";
import { visibleNamesIn } from "../../foundry/scene/secrecy.ts";
import type { SceneToken } from "../../foundry/scene/tokens.ts";
import { showMessage } from "../view/chat-logs.ts";
import { followWithFocus, leadTabToCard } from "../view/keys.ts";
import { candidatesFor } from "./aiming.ts";
import { helpFromTargets } from "./helping.ts";
import { launch } from "./launch.ts";
import { prisonersBeside } from "./prisoners.ts";
import { idsOf, inHand, sideWith, targetedIn } from "./selection.ts";

export interface TokenMoves {
  readonly situation: Situation;
  /** Escape for a creature that is held, and a holder's next move. Otherwise its grab, if it has one, or the opening move. */
  readonly main: Offer;
  readonly others: Offer[];
  /** A holder's main move changes as the fight goes on, so the palette lists that one too. */
  readonly palette: Offer[];
}

/** Having no target is no reason to grey a move, since the user is asked to pick one. */
function awaitingTarget(scene: Scene, token: SceneToken, offer: Offer): Offer {
  if (offer.refusal?.code !== "no-target") return offer;
  const isHopeless =
    offer.move.aim === "friend" && candidatesFor(offer.move, scene, token, offer.attempt.by).length === 0;
  return { ...offer, refusal: isHopeless ? { ...offer.refusal, reason: text("refusals.no-friend") } : null };
}

function aimedHelp(scene: Scene, situation: Situation, offer: Offer): Offer {
  if (!offer.move.asOpening) return offer;
  const attempt = helpFromTargets(scene, situation, offer.attempt);
  return { ...offer, attempt, refusal: refusalOf(situation.ruleset, situation.snapshot, attempt) };
}

export function movesOf(
  scene: Scene,
  token: SceneToken,
  targets = idsOf(targetedIn(scene)),
): TokenMoves | null {
  const allies = sideWith(scene, token.id);
  const nearby = targets.length === 0 ? prisonersBeside(scene, token) : [];
  const situation = situationOf(scene, [token.id, ...allies, ...targets, ...nearby]);
  if (!situation) return null;
  const { ruleset, snapshot } = situation;
  const offers = offersTo(ruleset, snapshot, { creature: token.id, allies, targets, nearby }).map((offer) =>
    awaitingTarget(scene, token, aimedHelp(scene, situation, offer)),
  );
  const find = (id: string): Offer | undefined => offers.find(({ attempt }) => attempt.move === id);
  // A holder can be gripped in turn, within its own hold.
  const statuses = statusesFromHolds(ruleset, snapshot).get(token.id) ?? new Set();
  const isHeld = snapshot.holds.some(({ held }) => held === token.id) || statuses.has("bound");
  const wayOut = find(wayOutFor(ruleset, snapshot, token.id));
  const isGripped = statuses.has("grappled") && !wayOut?.refusal?.impossible;
  // A holder that targets somebody new means to take hold of that one too.
  const goesOn = targets.every((target) => holdFrom(snapshot.holds, token.id, target));
  const likely = goesOn ? nextOffer(ruleset, snapshot, token.id, offers) : undefined;
  // A monster that has swallowed its prey is after the next, and would not spit this one out.
  const isSwallowed = (id: string): boolean =>
    statusesFromHolds(ruleset, snapshot).get(id)?.has("swallowed") === true;
  const next = likely?.attempt.move === "release" && likely.attempt.on.some(isSwallowed) ? undefined : likely;
  const main = (isHeld || isGripped ? wayOut : undefined) ?? next ?? find(GRAB) ?? find(ruleset.opening);
  if (!main) return null;
  const others = offers.filter((offer) => offer !== main);
  return { situation, main, others, palette: main === next ? offers : others };
}

async function launchMainMove(scene: Scene | null, configure: boolean): Promise<void> {
  // The key may be the first thing to need a ruleset that has just been picked.
  await loadRulesetsInUse();
  const [token] = scene ? inHand(scene) : [];
  const moves = scene && token && movesOf(scene, token);
  if (!moves) throw declined("noSelection");
  const message = await launch(scene, moves.main.attempt, { configure });
  if (!message?.id) return;
  showMessage(message.id);
  followWithFocus(message.id);
}

export function onGrappleKey({ isShift }: { isShift: boolean }): void {
  leadTabToCard();
  inBackground(launchMainMove(canvas.scene, isShift), visibleNamesIn(canvas.scene));
}
