/** Says which creatures each change to the world touches. All judging is left to the check. */
import { holdsOf, partnerIn, type Hold } from "../../../engine/index.ts";
import { at } from "../../../sheets/reading.ts";
import { DEFAULT_PORTRAIT } from "../../cards/draft.ts";
import { hasClinchEffects } from "../../cards/in-play.ts";
import { unsettledCards } from "../../cards/store.ts";
import { isOwnWrite } from "../../core/module.ts";
import { isEffectDocument, isManaged, type EffectDocument } from "../../effects/documents.ts";
import { effectsShowing } from "../../effects/statuses.ts";
import { currentPlacement, positionOf } from "../../map/geometry.ts";
import { isReferee } from "../../net/this-tab.ts";
import { bondsIn } from "../../scene/bonds.ts";
import { secrecyOf } from "../../scene/secrecy.ts";
import { creaturesInPlay, holdsIn, stateFlag, stateOf } from "../../scene/state.ts";
import { allTokens, owns, tokensOf, type SceneToken } from "../../scene/tokens.ts";
import { applier } from "../changes/apply.ts";
import { managedStatus, reconcile } from "../changes/reconcile.ts";
import { awaitingTwins } from "../changes/twins.ts";
import { appearancesOf } from "../changes/wanted.ts";
import { cancelOutdatedCards } from "../exchanges/advance.ts";
import { asReferee } from "../queue.ts";
import { arrivalFrom, arrivalsOf } from "./arrivals.ts";
import { checkSoon } from "./check.ts";
import { departureOf } from "./departures.ts";

/** The fields of a token that choose its sheet, or that its stats are read from. */
const SHEET_FIELDS = ["actorId", "actorLink", "delta", "flags", "width", "height"];

function touch({ parent, id }: TokenDocument): void {
  if (parent && id && creaturesInPlay(parent).includes(id)) checkSoon(parent, { creatures: [id] });
}

function touchTokensOf({ id: actorId }: Actor, isTouched: (token: SceneToken) => boolean): void {
  for (const scene of game.scenes) {
    const tokens = tokensOf(scene, creaturesInPlay(scene)).filter(
      (token) => token.actorId === actorId && isTouched(token),
    );
    if (tokens.length > 0) checkSoon(scene, { creatures: tokens.map(({ id }) => id) });
  }
}

/** An actor in the sidebar is also the base of its unlinked tokens' sheets. */
export function onActorChanged(actor: Actor): void {
  if (actor.token) touch(actor.token);
  else touchTokensOf(actor, () => true);
}

/** A copy of an actor has its effects, and none of its holds. */
export function onActorCreated(actor: Actor): void {
  checkSoon(null, { creatures: [], actors: [actor] });
}

export function onActorDeleted(actor: Actor): void {
  onActorChanged(actor);
  asReferee(cancelOutdatedCards);
}

/** A token may have been given effects that are another's. */
function checkEffects({ parent, id, actor }: TokenDocument): void {
  if (id && hasClinchEffects(actor)) checkSoon(parent, { creatures: [id] });
}

/** The original is read at once, since a teleport or a cut deletes it next. */
export function onTokenCreated(created: TokenDocument): void {
  const token = created as SceneToken;
  checkSoon(token.parent, { creatures: [token.id], arrivals: arrivalsOf(token) });
}

export function onTokenUpdated(token: TokenDocument, changed: object): void {
  if ("actorId" in changed || "actorLink" in changed) {
    // The hook is not told which actor the token had before.
    const actors = game.actors.filter(hasClinchEffects);
    if (actors.length > 0) checkSoon(null, { creatures: [], actors });
    checkEffects(token);
  }
  if (SHEET_FIELDS.some((field) => field in changed)) touch(token);
}

/** The option is the deleting client's choice, so a player can name only a token of their own. */
function replacementOf(id: string, options: object, userId: string): SceneToken | undefined {
  const [uuid, user] = [at(options, `replacements.${id}`), game.users.get(userId)];
  if (!uuid || !user) return undefined;
  return game.scenes.contents.flatMap(allTokens).find((token) => token.uuid === uuid && owns(user, token));
}

export function onTokenDeleted(deleted: TokenDocument, options: object, userId: string): void {
  const token = deleted as SceneToken;
  const { parent: scene, id, name } = token;
  if (!scene) return;
  const replacement = replacementOf(id, options, userId);
  // A region teleports to another scene by making a token there, and deleting this one with `replacements`.
  const twin = replacement?.parent === scene ? undefined : replacement;
  if (twin) checkSoon(twin.parent, { creatures: [twin.id], arrivals: arrivalFrom(scene, id, twin) });
  const stored = departureOf(scene, id);
  if (stored.holds.length + stored.memos.length === 0 && !stored.tally) {
    asReferee(cancelOutdatedCards);
    return;
  }
  const successor = twin ? undefined : replacement?.id;
  const look = { id, name, at: positionOf(token), secrecy: secrecyOf(token), caption: null };
  const portrait = { ...look, img: stored.portrait?.img ?? DEFAULT_PORTRAIT };
  checkSoon(scene, {
    creatures: [
      successor ?? id,
      ...stored.holds.map((hold) => partnerIn(hold, id)),
      ...stored.memos.map(({ on }) => on),
    ],
    departure: { ...stored, portrait, successor, stood: currentPlacement(token) },
    actors: token.actorLink && token.actor && !successor ? [token.actor] : [],
  });
}

export function onCombatantChanged({ token }: Combatant): void {
  if (token) touch(token);
}

/** Takes an effect or an item that was made, changed or deleted. An item's own effects count too. */
export function onEffectChanged(effect: EffectDocument, options: object, userId: string): void {
  const { parent } = effect;
  const actor = parent?.documentName === "Item" ? parent.parent : parent;
  if (actor?.documentName !== "Actor") return;
  if (!isManaged(effect) || !isOwnWrite(options, userId)) onActorChanged(actor);
  // An unlinked token inherits the effects that a linked one's holds put on their actor.
  else if (!actor.token) touchTokensOf(actor, ({ actorLink }) => !actorLink);
}

export function onEffectUpdated(
  effect: EffectDocument,
  _changed: object,
  options: object,
  userId: string,
): void {
  onEffectChanged(effect, options, userId);
}

/** Taking a status off by hand ends the holds that give it. Clinch's own removals end none, even if it is due again. */
export function onEffectDeleted(effect: EffectDocument, options: object, userId: string): void {
  onEffectChanged(effect, options, userId);
  const actor = effect.parent;
  if (actor?.documentName !== "Actor" || !isEffectDocument(effect) || isOwnWrite(options, userId)) return;
  const status = managedStatus(effect);
  if (status && effectsShowing(actor, status).length > 0) return;
  for (const { scene, token } of appearancesOf(actor)) {
    const holds = holdsOf(holdsIn(scene), token.id).map(({ id }) => id);
    const removal = { creature: token.id, effect: effect.id, status, holds };
    if (holds.length > 0 || status === "bound") checkSoon(scene, { creatures: [token.id], removal });
  }
}

const seenHolds = new WeakMap<Scene, ReadonlySet<string>>();

/**
 * A creature may have fallen, or become immune, while the exchange that gives it a hold was open. A linked
 * prisoner may have been cut free on another scene.
 */
export function onSceneUpdated(scene: Scene): void {
  if (!isReferee()) return;
  const keyOf = (hold: Hold): string => JSON.stringify([hold, bondsIn(scene, hold.held)]);
  const holds = new Map(stateOf(scene).holds.map((hold) => [keyOf(hold), hold.holder]));
  const creatures = [...holds].flatMap(([hold, holder]) => (seenHolds.get(scene)?.has(hold) ? [] : holder));
  seenHolds.set(scene, new Set(holds.keys()));
  if (creatures.length + awaitingTwins.size > 0) checkSoon(scene, { creatures });
}

export function onSceneCreated(scene: Scene): void {
  allTokens(scene).forEach(checkEffects);
}

export function onSceneDeleted(scene: Scene): void {
  asReferee(async () => {
    if (stateFlag.read(scene)) await reconcile(game.actors.contents);
    for (const card of unsettledCards().filter(
      (each) => each.scene === scene.id && each.state === "applying",
    ))
      await applier.abandon(card);
    await cancelOutdatedCards();
  });
}

/** Options and formulas decide holds and statuses too, and an open exchange was begun under the old ones. */
export function onSettingsChanged(): void {
  asReferee(cancelOutdatedCards);
  for (const scene of game.scenes) {
    const creatures = creaturesInPlay(scene);
    if (creatures.length > 0) checkSoon(scene, { creatures });
  }
}
