/** Picks up what a reload, a failed write or a spell with no referee has left unfinished. */
import { text } from "../../engine/index.ts";
import { creatureIds, hasOpenSeals, isUnfinished, type Card } from "../cards/record.ts";
import { allCards, requireCard, saveCard } from "../cards/store.ts";
import { tokensOf } from "../creatures.ts";
import { creaturesInPlay, stateFlag, stateProblem } from "../hold-store.ts";
import { markableActors } from "../in-play.ts";
import type { RequestOf } from "../net/protocol.ts";
import { declined, notify, reportError } from "../notices.ts";
import { reconcile, reconcileCreatures } from "../reconcile.ts";
import { amountIn } from "../resources.ts";
import { localize, t } from "../words.ts";
import { cancelCard, cancelOutdatedCards } from "./advance.ts";
import { askBidsAgain } from "./answer.ts";
import { finishApplying } from "./apply.ts";
import { doubtBegunDamage } from "./damage.ts";
import { runEvents } from "./events.ts";
import { endHoldsOfFallen } from "./fallen.ts";
import { forgetDeletedTokens } from "./upkeep.ts";

/** Jobs run one at a time, so a card found half applied between two jobs was cut short. */
export async function finishInterrupted({ evenIfFailed = false } = {}): Promise<void> {
  for (const card of allCards().toReversed()) {
    const scene = game.scenes.get(card.scene);
    if (!scene || stateProblem(scene) || (card.failure !== undefined && !evenIfFailed)) continue;
    if (card.state === "applying") await finishApplying(doubtBegunDamage(card));
    else if (card.changes?.damage.some(({ state }) => state === "begun"))
      await saveCard(doubtBegunDamage(card));
  }
}

export async function cancelExchange({ card: id }: RequestOf<"cancel">): Promise<void> {
  const card = requireCard(id);
  if (!isUnfinished(card)) throw declined("stale");
  if (card.state === "open") return cancelCard(card, text("card.cancelledByGm"));
  await abandon(doubtBegunDamage(card));
}

/** Some of it has been applied, so it ends as done, and can be undone. What was never paid is not refunded. */
async function abandon(card: Card): Promise<void> {
  const scene = game.scenes.get(card.scene);
  const paid = card.changes?.resources.filter((entry) => scene && amountIn(scene, entry) === entry.to) ?? [];
  await saveCard({
    ...card,
    changes: card.changes && { ...card.changes, resources: paid },
    state: "done",
    failure: undefined,
    notes: [...card.notes, text("card.abandoned")],
  });
  if (scene) await reconcileCreatures(scene, creatureIds(card));
}

/** Run by each new referee, since anything may have happened while there was none. */
export async function catchUp(): Promise<void> {
  const scenes = game.scenes.filter((scene) => stateFlag.read(scene) !== undefined);
  for (const scene of scenes) {
    const problem = stateProblem(scene);
    if (problem)
      notify("error", t("notices.sceneUnreadable", { scene: scene.name, problem: localize(problem) }));
    await forgetDeletedTokens(scene);
  }
  await finishInterrupted({ evenIfFailed: true }).catch(reportError);
  await cancelOutdatedCards();
  for (const card of allCards().filter(hasOpenSeals)) await askBidsAgain(card);
  for (const scene of scenes) {
    for (const token of tokensOf(scene, creaturesInPlay(scene))) await endHoldsOfFallen(scene, token);
    await runEvents(scene);
  }
  await reconcile(markableActors());
}
