/** The referee's unasked work, which keeps holds and statuses true to the world. */
import { holdsOf, memosAbout, statusesFromHolds, tangleOf, type Hold } from "../../../engine/index.ts";
import { hasClinchEffects } from "../../cards/in-play.ts";
import { allCards } from "../../cards/store.ts";
import { t } from "../../core/i18n.ts";
import { isOwnWrite } from "../../core/module.ts";
import { loadSituation } from "../../creatures/situation.ts";
import { removeAdoptedEffects } from "../../effects/adoption.ts";
import { isEffectDocument, type EffectDocument } from "../../effects/documents.ts";
import { effectsShowing } from "../../effects/statuses.ts";
import {
  changeState,
  creaturesInPlay,
  holdsIn,
  isInHold,
  memosIn,
  stateFlag,
  stateOf,
  stateProblem,
} from "../../scene/state.ts";
import { allTokens, tokensOf, type SceneToken } from "../../scene/tokens.ts";
import { applier } from "../changes/apply.ts";
import { appearancesOf, managedStatus, reconcile, reconcileCreatures } from "../changes/reconcile.ts";
import { cancelOutdatedCards } from "../exchanges/advance.ts";
import { endHolds } from "../exchanges/rulings.ts";
import { asReferee } from "../queue.ts";
import { endHoldsOfFallen } from "./fallen.ts";

/** Drops what is stored for tokens that no longer exist. */
export async function forgetDeletedTokens(scene: Scene): Promise<void> {
  if (stateProblem(scene)) return;
  const before = stateOf(scene);
  const holds = holdsIn(scene);
  const ended = before.holds.filter((hold) => !holds.includes(hold));
  const resources = Object.fromEntries(
    Object.entries(before.resources).filter(([id]) => scene.tokens.has(id)),
  );
  await changeState(scene, { holds, memos: memosIn(scene), resources });
  await removeAdoptedEffects(scene, ended);
}

export function onTokenDeleted(token: TokenDocument): void {
  const scene = token.parent;
  if (!scene) return;
  const linkedActor = token.actorLink ? token.actor : null;
  const { holds, memos } = stateOf(scene);
  const bystanders = memosAbout(memos, [token.id ?? ""]).map(({ on }) => on);
  const creatures = [...tangleOf(holds, [token.id ?? ""]).creatures, ...bystanders];
  asReferee(async () => {
    await forgetDeletedTokens(scene);
    await reconcile([linkedActor, ...tokensOf(scene, creatures).map(({ actor }) => actor)]);
    await cancelOutdatedCards();
  });
}

/** A pasted token brings its effects along, and none of its holds. */
export function onTokenCreated({ actor }: TokenDocument): void {
  if (hasClinchEffects(actor)) asReferee(() => reconcile([actor]));
}

export function onSceneCreated(scene: Scene): void {
  allTokens(scene).forEach(onTokenCreated);
}

export function onSceneDeleted(scene: Scene): void {
  asReferee(async () => {
    if (stateFlag.read(scene)) await reconcile(game.actors.contents);
    for (const card of allCards().filter((each) => each.scene === scene.id && each.state === "applying"))
      await applier.abandon(card);
    await cancelOutdatedCards();
  });
}

function review(scene: Scene, token: SceneToken, isDefeated = false): void {
  if (!isInHold(token)) return;
  asReferee(async () => {
    await endHoldsOfFallen(scene, token, isDefeated);
    await reconcileCreatures(scene, tangleOf(holdsIn(scene), [token.id]).creatures);
  });
}

/** Holds and statuses depend on hit points and conditions, which anyone may change. */
export function onActorChanged(actor: Actor): void {
  for (const { scene, token } of appearancesOf(actor)) review(scene, token);
}

export function onActorDeleted({ id }: Actor): void {
  for (const scene of game.scenes) {
    for (const token of tokensOf(scene, creaturesInPlay(scene)))
      if (token.actorId === id) review(scene, token);
  }
  asReferee(cancelOutdatedCards);
}

export function onTokenUpdated(token: TokenDocument, changed: object): void {
  if (token.parent && "actorId" in changed) review(token.parent, token as SceneToken);
}

export function onEffectCreated(effect: EffectDocument): void {
  if (effect.parent?.documentName === "Actor" && isEffectDocument(effect)) onActorChanged(effect.parent);
}

export function onCombatantChanged({ token, defeated }: Combatant): void {
  if (defeated && token?.parent) review(token.parent, token as SceneToken, true);
}

async function holdsShownBy(effect: EffectDocument, scene: Scene, token: SceneToken): Promise<Hold[]> {
  const status = managedStatus(effect);
  if (!status)
    return holdsOf(holdsIn(scene), token.id).filter(
      ({ held, adopted }) => held === token.id && adopted === effect.id,
    );
  if (!token.actor || effectsShowing(token.actor, status).length > 0) return [];
  const { ruleset, snapshot } = await loadSituation(scene, [token.id]);
  return holdsOf(snapshot.holds, token.id).filter((hold) =>
    statusesFromHolds(ruleset, { ...snapshot, holds: [hold], memos: [] })
      .get(token.id)
      ?.has(status),
  );
}

function endHoldsShownBy(effect: EffectDocument, actor: Actor): void {
  const status = t(`statuses.${managedStatus(effect) ?? "grappled"}`);
  for (const { scene, token } of appearancesOf(actor).filter((each) => isInHold(each.token))) {
    const summary = { key: "said.statusRemoved", with: { who: [token.id], status } };
    asReferee(async () => endHolds(scene, await holdsShownBy(effect, scene, token), summary));
  }
}

/** Taking a status off by hand ends the holds that give it. Clinch's own removals end none, even if it is due again. */
export function onEffectDeleted(effect: EffectDocument, options: object, userId: string): void {
  const actor = effect.parent;
  if (actor?.documentName !== "Actor" || !isEffectDocument(effect)) return;
  if (!isOwnWrite(options, userId)) endHoldsShownBy(effect, actor);
  onActorChanged(actor);
}

/** Options and formulas decide statuses too, and an open exchange was begun under the old ones. */
export function onSettingsChanged(): void {
  asReferee(async () => {
    await cancelOutdatedCards();
    for (const scene of game.scenes) await reconcileCreatures(scene, creaturesInPlay(scene));
  });
}
