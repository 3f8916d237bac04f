/** Picks up what a reload, a failed write or a spell with no referee has left unfinished. */
import { text } from "../../engine/index.ts";
import { actorsToReconcile, hasClinchEffects } from "../cards/in-play.ts";
import { creatureIds, hasOpenSeals, isUnfinished, withDamage, type DamageEntry } from "../cards/record.ts";
import { requireCard, saveCard, unsettledCards } from "../cards/store.ts";
import { localize, t } from "../core/i18n.ts";
import { declined, notify, reportError } from "../core/notices.ts";
import { hitPointsOf } from "../creatures/stats.ts";
import type { RequestOf } from "../net/protocol.ts";
import { discardDamagedState } from "../scene/state-writes.ts";
import { creaturesInPlay, hasDamagedState, stateFlag, stateProblem } from "../scene/state.ts";
import { requireScene, tokenIn } from "../scene/tokens.ts";
import { applier } from "./changes/apply.ts";
import { dealDamage } from "./changes/damage.ts";
import { reconcile, reconcileCreatures } from "./changes/reconcile.ts";
import { cancelCard, cancelOutdatedCards } from "./exchanges/advance.ts";
import { askBidsAgain } from "./exchanges/answer.ts";
import { replayTakenBack } from "./exchanges/change-roll.ts";
import { runEvents } from "./time/events.ts";
import { checkNow } from "./upkeep/check.ts";
import { unseenDepartures } from "./upkeep/departures.ts";
import { checkUnseenMoves } from "./upkeep/unseen-moves.ts";

/** A card that cannot be finished is reported, and holds up no other. */
export async function finishInterrupted({ evenIfFailed = false } = {}): Promise<void> {
  for (const error of await applier.resume({ evenIfFailed })) reportError(error);
  await replayTakenBack();
}

export async function cancelExchange({ card: id }: RequestOf<"cancel">): Promise<void> {
  const card = requireCard(id);
  if (!isUnfinished(card)) throw declined("stale");
  if (card.state === "open") return cancelCard(card, text("card.cancelledByGm"));
  await applier.abandon(card);
  const scene = game.scenes.get(card.scene);
  if (scene) await reconcileCreatures(scene, creatureIds(card));
}

export async function settleDamage({ card: id, creature, apply }: RequestOf<"settle-damage">): Promise<void> {
  const card = requireCard(id);
  const entry = card.changes?.damage.find((each) => each.creature === creature);
  if (card.state !== "done" || (entry?.state !== "waiting" && entry?.state !== "doubtful"))
    throw declined("answered");
  const changedTo = (changed: DamageEntry): typeof card =>
    withDamage(card, (each) => (each === entry ? changed : each));

  if (!apply) return saveCard(changedTo({ ...entry, state: "skipped" }));
  const scene = requireScene(card.scene);
  const begun: DamageEntry = { ...entry, state: "begun", hpBefore: hitPointsOf(tokenIn(scene, creature)) };
  await applier.deal(changedTo(begun), () => dealDamage(scene, begun));
}

export async function discardDamaged(request: RequestOf<"discard-damaged">): Promise<void> {
  await discardDamagedState(requireScene(request.scene));
  await reconcile(actorsToReconcile());
}

function reportUnreadable(scene: Scene): void {
  const problem = stateProblem(scene);
  if (problem)
    notify("error", t("notices.sceneUnreadable", { scene: scene.name, problem: localize(problem) }));
  else if (hasDamagedState(scene)) notify("warn", t("notices.partlyUnreadable", { scene: scene.name }));
}

/** Run by each new referee, since anything may have happened while there was none. */
export async function catchUp(): Promise<void> {
  const scenes = game.scenes.filter((scene) => stateFlag.read(scene) !== undefined);
  scenes.forEach(reportUnreadable);
  // Read first, because finishing a card drops the holds of deleted tokens.
  const departures = new Map(scenes.map((scene) => [scene, unseenDepartures(scene)]));
  await finishInterrupted({ evenIfFailed: true });
  await cancelOutdatedCards();
  for (const card of unsettledCards().filter(hasOpenSeals)) await askBidsAgain(card);
  for (const scene of scenes) {
    const gone = (departures.get(scene) ?? []).map((departure) => ({ creatures: [], departure }));
    await checkNow(
      scene,
      { creatures: creaturesInPlay(scene), actors: game.actors.filter(hasClinchEffects) },
      ...gone,
    );
    await runEvents(scene);
  }
  await reconcile(actorsToReconcile());
  scenes.forEach(checkUnseenMoves);
}
