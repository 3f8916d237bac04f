/** What the referee does unasked, to keep holds and statuses true to the world. */
import { holdsOf, memosAbout, statusesFromHolds, tangleOf, type Hold } from "../../engine/index.ts";
import { removeAdoptedEffects } from "../adoption.ts";
import { allCards } from "../cards/store.ts";
import { allTokens, loadSituation, tokensOf, type Token } from "../creatures.ts";
import { bearsMarks } from "../in-play.ts";
import { isMark, type Mark } from "../marks.ts";
import {
  changeState,
  creaturesInPlay,
  holdsIn,
  isInHold,
  memosIn,
  stateFlag,
  stateOf,
  stateProblem,
} from "../hold-store.ts";
import { isOwnWrite } from "../module.ts";
import { appearancesOf, managedStatus, reconcile, reconcileCreatures } from "../reconcile.ts";
import { marksShowing } from "../statuses.ts";
import { t } from "../words.ts";
import { cancelOutdatedCards } from "./advance.ts";
import { applier } from "./apply.ts";
import { endHoldsOfFallen } from "./fallen.ts";
import { asReferee } from "./queue.ts";
import { endHolds } from "./rulings.ts";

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
  if (bearsMarks(actor)) asReferee(() => reconcile([actor]));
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

function review(scene: Scene, token: Token, isDefeated = false): void {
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
  if (token.parent && "actorId" in changed) review(token.parent, token as Token);
}

export function onMarkCreated(mark: Mark): void {
  if (mark.parent?.documentName === "Actor" && isMark(mark)) onActorChanged(mark.parent);
}

export function onCombatantChanged({ token, defeated }: Combatant): void {
  if (defeated && token?.parent) review(token.parent, token as Token, true);
}

async function holdsShownBy(mark: Mark, scene: Scene, token: Token): Promise<Hold[]> {
  const status = managedStatus(mark);
  if (!status)
    return holdsOf(holdsIn(scene), token.id).filter(
      ({ held, adopted }) => held === token.id && adopted === mark.id,
    );
  if (!token.actor || marksShowing(token.actor, status).length > 0) return [];
  const { ruleset, snapshot } = await loadSituation(scene, [token.id]);
  return holdsOf(snapshot.holds, token.id).filter((hold) =>
    statusesFromHolds(ruleset, { ...snapshot, holds: [hold], memos: [] })
      .get(token.id)
      ?.has(status),
  );
}

function endHoldsShownBy(mark: Mark, actor: Actor): void {
  const status = t(`statuses.${managedStatus(mark) ?? "grappled"}`);
  for (const { scene, token } of appearancesOf(actor).filter((each) => isInHold(each.token))) {
    const summary = { key: "said.statusRemoved", with: { who: [token.id], status } };
    asReferee(async () => endHolds(scene, await holdsShownBy(mark, scene, token), summary));
  }
}

/** Taking a status off by hand ends the holds that give it. Clinch's own removals end none, even if it is due again. */
export function onMarkDeleted(mark: Mark, options: object, userId: string): void {
  const actor = mark.parent;
  if (actor?.documentName !== "Actor" || !isMark(mark)) return;
  if (!isOwnWrite(options, userId)) endHoldsShownBy(mark, actor);
  onActorChanged(actor);
}

/** Options and formulas decide statuses too, and an open exchange was begun under the old ones. */
export function onSettingsChanged(): void {
  asReferee(async () => {
    await cancelOutdatedCards();
    for (const scene of game.scenes) await reconcileCreatures(scene, creaturesInPlay(scene));
  });
}
