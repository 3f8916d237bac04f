/** What the referee does unasked, to keep holds, statuses and cards true to the world. */
import {
  endHold,
  holdsOf,
  rulesets,
  statusesFromHolds,
  tangleOf,
  type Hold,
  type Text,
} from "../../engine/index.ts";
import { allCards, saveCard } from "../cards/store.ts";
import { loadSituation, tokensOf, type Token } from "../creatures.ts";
import { changeState, holdsIn, stateFlag, stateOf, stateProblem } from "../hold-store.ts";
import { notify } from "../notices.ts";
import { appearancesOf, managedStatus, reconcile, reconcileCreatures, showsStatus } from "../reconcile.ts";
import { localize, t } from "../words.ts";
import { cancelCard, whatChanged } from "./advance.ts";
import { finishApplying } from "./apply.ts";
import { doubtBegunDamage } from "./damage.ts";
import { decree } from "./gm-tools.ts";
import { asReferee } from "./queue.ts";

/** Jobs run one at a time, so a card found half applied between two jobs was cut short. */
export async function finishInterrupted(): Promise<void> {
  for (const card of allCards().toReversed()) {
    const scene = game.scenes.get(card.scene);
    if (!scene || stateProblem(scene)) continue;
    if (card.state === "applying") await finishApplying(doubtBegunDamage(card));
    else if (card.changes?.damage.some(({ state }) => state === "begun"))
      await saveCard(doubtBegunDamage(card));
  }
}

export async function cancelOutdatedCards(): Promise<void> {
  for (const card of allCards().filter(({ state }) => state === "open")) {
    const changed = whatChanged(card, await rulesets.load(card.ruleset));
    if (changed) await cancelCard(card, changed);
  }
}

/** Ends holds because of something that happened outside Clinch, and says so on a card. */
export async function endHolds(scene: Scene, holds: Hold[], summary: Text): Promise<void> {
  if (holds.length === 0) return;
  const situation = await loadSituation(
    scene,
    holds.map(({ holder }) => holder),
  );
  const heading = { id: foundry.utils.randomID(), scene, mode: "public" } as const;
  await decree(heading, situation, { holds, outcomes: holds.map(endHold), summary });
  await cancelOutdatedCards();
}

/** Drops what is stored for tokens that no longer exist. Returns the creatures that this freed. */
async function forgetDeletedTokens(scene: Scene): Promise<string[]> {
  if (stateProblem(scene)) return [];
  const before = stateOf(scene);
  const resources = Object.fromEntries(
    Object.entries(before.resources).filter(([id]) => scene.tokens.has(id)),
  );
  await changeState(scene, { holds: holdsIn(scene), resources });
  return before.holds.flatMap(({ holder, held }) => [holder, held]);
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
  await finishInterrupted();
  await cancelOutdatedCards();
  await reconcile([
    ...game.actors.contents,
    ...scenes.flatMap((scene) => scene.tokens.map(({ actor }) => actor)),
  ]);
}

export function onTokenDeleted(token: TokenDocument): void {
  const scene = token.parent;
  if (!scene) return;
  const linkedActor = token.actorLink ? token.actor : null;
  asReferee(async () => {
    const freed = tokensOf(scene, await forgetDeletedTokens(scene));
    await reconcile([linkedActor, ...freed.map(({ actor }) => actor)]);
    await cancelOutdatedCards();
  });
}

/** Statuses can depend on hit points and conditions, which anyone may change. */
export function onActorChanged(actor: Actor): void {
  for (const { scene, token } of appearancesOf(actor)) {
    if (holdsOf(holdsIn(scene), token.id).length === 0) continue;
    asReferee(() => reconcileCreatures(scene, tangleOf(holdsIn(scene), [token.id]).creatures));
  }
}

async function endHoldsShownBy(effect: ActiveEffect, scene: Scene, token: Token): Promise<void> {
  const status = managedStatus(effect);
  if (!status || !token.actor || showsStatus(token.actor, status)) return;
  const { ruleset, snapshot } = await loadSituation(scene, [token.id]);
  const holds = holdsOf(snapshot.holds, token.id).filter((hold) =>
    statusesFromHolds(ruleset, { ...snapshot, holds: [hold] })
      .get(token.id)
      ?.has(status),
  );
  await endHolds(scene, holds, {
    key: "said.statusRemoved",
    with: { who: [token.id], status: t(`statuses.${status}`) },
  });
}

/** When Clinch removes a status, no hold gives it any longer; if one still does, somebody removed it by hand. */
export function onEffectDeleted(effect: ActiveEffect): void {
  const actor = effect.parent;
  if (actor?.documentName !== "Actor") return;
  for (const { scene, token } of managedStatus(effect) ? appearancesOf(actor) : []) {
    asReferee(() => endHoldsShownBy(effect, scene, token));
  }
  onActorChanged(actor);
}
