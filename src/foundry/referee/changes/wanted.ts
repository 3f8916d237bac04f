/** Works out the statuses and modifiers that an actor's holds give it, on whatever scenes it stands. */
import {
  modifiersFromHolds,
  statusesFromHolds,
  worldOf,
  type StageModifiers,
  type Status,
} from "../../../engine/index.ts";
import { hasFigures } from "../../cards/blind.ts";
import { isInBlindFight } from "../../cards/fight-mode.ts";
import { localize } from "../../core/i18n.ts";
import type { Situation } from "../../creatures/situation.ts";
import { isManaged } from "../../effects/documents.ts";
import { effectsShowing, grapplingEffectId, showsOnly } from "../../effects/statuses.ts";
import { creaturesInPlay, stateProblem } from "../../scene/state.ts";
import { allTokens, tokenIn, tokensOf, type SceneToken } from "../../scene/tokens.ts";
import type { TangleReader } from "./tangles.ts";

/** The tokens through which holds could give an actor a status. A linked actor may have some on every scene. */
export function appearancesOf(actor: Actor): { scene: Scene; token: SceneToken }[] {
  const own = actor.token as SceneToken | null;
  if (own) return own.parent ? [{ scene: own.parent, token: own }] : [];
  return game.scenes.contents.flatMap((scene) => {
    const tokens = stateProblem(scene) ? allTokens(scene) : tokensOf(scene, creaturesInPlay(scene));
    return tokens
      .filter((token) => token.actorLink && token.actorId === actor.id)
      .map((token) => ({ scene, token }));
  });
}

export interface Wanted {
  readonly statuses: Set<Status>;
  /** The UUID that stands for the holder who causes a status. */
  readonly origins: Map<Status, string>;
  modifiers: Required<StageModifiers>;
  notes: string[];
}

/** Other modules look for an origin's parent actor, so the holder is named by its Grappling effect if it has one. */
function originOf(holder: Actor, isGrappling: boolean): string {
  if (!isGrappling) return holder.uuid;
  const shown = effectsShowing(holder, "grappling");
  // An effect of Clinch's may lack the fixed id, as those of version 0.1.0 do.
  const standing =
    shown.find((effect) => !isManaged(effect)) ??
    shown.find((effect) => effect.documentName === "ActiveEffect" && showsOnly(effect, "grappling"));
  return standing?.uuid ?? `${holder.uuid}.ActiveEffect.${grapplingEffectId()}`;
}

/** An effect has one origin, so of several holders the earliest is named. */
function noteOrigins(
  { origins }: Wanted,
  scene: Scene,
  { ruleset, snapshot }: Situation,
  held: string,
): void {
  for (const hold of snapshot.holds.filter((each) => each.held === held)) {
    const holder = tokenIn(scene, hold.holder)?.actor;
    if (!holder) continue;
    const given = statusesFromHolds(ruleset, { ...snapshot, holds: [hold], memos: [] });
    const origin = originOf(holder, given.get(hold.holder)?.has("grappling") ?? false);
    for (const status of given.get(held) ?? []) if (!origins.has(status)) origins.set(status, origin);
  }
}

/** As with several holds in one scene, the worst of each penalty counts. */
function combined(one: Wanted["modifiers"], other: Wanted["modifiers"]): Wanted["modifiers"] {
  const total = (name: "ac" | "attack"): number =>
    Math.min(0, one[name], other[name]) + Math.max(0, one[name], other[name]);
  return {
    ac: total("ac"),
    attack: total("attack"),
    immobile: one.immobile || other.immobile,
    halfSpeed: one.halfSpeed || other.halfSpeed,
  };
}

const knownStatuses = new WeakMap<Situation, Map<string, Set<Status>>>();

function statusesIn(situation: Situation): Map<string, Set<Status>> {
  const statuses = knownStatuses.get(situation) ?? statusesFromHolds(situation.ruleset, situation.snapshot);
  knownStatuses.set(situation, statuses);
  return statuses;
}

/** Null where holds that cannot be read might have a say. */
export function wantedBy(actor: Actor, tangleAround: TangleReader): Wanted | null {
  const wanted: Wanted = {
    statuses: new Set(),
    origins: new Map(),
    modifiers: { ac: 0, attack: 0, immobile: false, halfSpeed: false },
    notes: [],
  };
  for (const { scene, token } of appearancesOf(actor)) {
    if (stateProblem(scene)) return null;
    if (!creaturesInPlay(scene).includes(token.id)) continue;
    const situation = tangleAround(scene, token.id);
    if (!situation) return null;
    const { ruleset, snapshot } = situation;
    for (const status of statusesIn(situation).get(token.id) ?? []) wanted.statuses.add(status);
    noteOrigins(wanted, scene, situation, token.id);
    wanted.modifiers = combined(wanted.modifiers, modifiersFromHolds(ruleset, snapshot, token.id));
    const world = worldOf(snapshot);
    const standing = ruleset.standing?.(world.creature(token.id), world) ?? [];
    const isBlind = isInBlindFight(scene, token.id);
    const notes = standing
      .filter(({ text, secret }) => !secret && !(isBlind && hasFigures(text)))
      .map(({ text }) => localize(text));
    wanted.notes = [...new Set([...wanted.notes, ...notes])];
  }
  return wanted;
}
