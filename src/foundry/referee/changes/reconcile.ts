import {
  modifiersFromHolds,
  STATUSES,
  statusesFromHolds,
  worldOf,
  type StageModifiers,
  type Status,
} from "../../../engine/index.ts";
import { allFinished } from "../../core/concurrency.ts";
import { adapter } from "../../core/game-system.ts";
import { localize } from "../../core/i18n.ts";
import { MODULE_ID, rawFlag } from "../../core/module.ts";
import { effectChanges } from "../../core/versions.ts";
import { loadRulesetsInUse, situationOf, type Situation } from "../../creatures/situation.ts";
import {
  addEffects,
  effectsOn,
  isManaged,
  removeEffects,
  type EffectDocument,
} from "../../effects/documents.ts";
import { planModifiers, type ModifierPlan } from "../../effects/modifiers.ts";
import {
  effectsShowing,
  grapplingEffectId,
  iconOf,
  registerStatuses,
  statusEffectData,
} from "../../effects/statuses.ts";
import { creaturesInPlay, stateProblem } from "../../scene/state.ts";
import { allTokens, tokenIn, tokensOf, type SceneToken } from "../../scene/tokens.ts";
import { syncCounters } from "./counters.ts";

/** The status that Clinch added this effect for, if it did. */
export function managedStatus(effect: EffectDocument): Status | undefined {
  const flag = rawFlag(effect, "status");
  return STATUSES.find((status) => status === flag);
}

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

interface Wanted {
  readonly statuses: Set<Status>;
  /** The UUID that stands for the holder who causes a status. */
  readonly origins: Map<Status, string>;
  modifiers: Required<StageModifiers>;
  notes: string[];
}

/** Other modules look for an origin's parent actor, so the holder is named by its Grappling effect if it has one. */
function originOf(holder: Actor, isGrappling: boolean): string {
  if (!isGrappling) return holder.uuid;
  const own = effectsShowing(holder, "grappling").find((effect) => !isManaged(effect));
  return own?.uuid ?? `${holder.uuid}.ActiveEffect.${grapplingEffectId()}`;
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

/** Null where holds that cannot be read might have a say. */
function wantedBy(actor: Actor): Wanted | null {
  const wanted: Wanted = {
    statuses: new Set(),
    origins: new Map(),
    modifiers: { ac: 0, attack: 0, immobile: false, halfSpeed: false },
    notes: [],
  };
  for (const { scene, token } of appearancesOf(actor)) {
    if (stateProblem(scene)) return null;
    if (!creaturesInPlay(scene).includes(token.id)) continue;
    const situation = situationOf(scene, [token.id]);
    if (!situation) return null;
    const { ruleset, snapshot } = situation;
    for (const status of statusesFromHolds(ruleset, snapshot).get(token.id) ?? [])
      wanted.statuses.add(status);
    noteOrigins(wanted, scene, situation, token.id);
    wanted.modifiers = modifiersFromHolds(ruleset, snapshot, token.id);
    const world = worldOf(snapshot);
    const standing = ruleset.standing?.(world.creature(token.id), world) ?? [];
    wanted.notes = standing.filter(({ secret }) => !secret).map(({ text }) => localize(text));
  }
  return wanted;
}

/** An effect that ought to exist. Its `signature` is stored with it, to tell when it has gone out of date. */
interface Due {
  readonly signature: string;
  readonly flags: object;
  build(): Promise<{ flags?: object }> | { flags?: object };
}

export function modifierEffectData({ changes, real, name, appliedText }: ModifierPlan): object {
  const look = { name, img: iconOf("grappled") };
  const description = `<p>${foundry.utils.escapeHTML(appliedText)}</p>`;
  return (
    adapter().itemStatuses?.modifierItem(real, look) ?? { ...look, description, ...effectChanges(changes) }
  );
}

function effectsDue(actor: Actor, { statuses, origins, modifiers, notes }: Wanted): Due[] {
  const plan = planModifiers(actor, modifiers, statuses);
  const own = [...statuses].filter((status) => effectsShowing(actor, status).every(isManaged));
  const due = own.map((status, index): Due => {
    const note = index === 0 ? [plan.describedText, ...notes].join(" ").trim() : "";
    const origin = origins.get(status);
    return {
      signature: `${status === "grappling" ? grapplingEffectId() : status}:${note}${origin ?? ""}`,
      flags: { status },
      build: () => statusEffectData(status, note, origin),
    };
  });
  if (plan.changes.length === 0) return due;
  return [
    ...due,
    {
      signature: JSON.stringify(plan.changes),
      flags: { applied: plan.applied },
      build: () => modifierEffectData(plan),
    },
  ];
}

async function reconcileActor(actor: Actor): Promise<void> {
  const wanted = wantedBy(actor);
  if (!wanted) return;
  const missing = new Map(effectsDue(actor, wanted).map((due) => [due.signature, due]));
  await removeEffects(
    actor,
    effectsOn(actor).filter(
      (effect) => isManaged(effect) && !missing.delete(String(rawFlag(effect, "signature"))),
    ),
  );
  const created = [...missing.values()].map(async (due) => {
    const data = await due.build();
    return { ...data, flags: { ...data.flags, [MODULE_ID]: { ...due.flags, signature: due.signature } } };
  });
  await addEffects(actor, await Promise.all(created));
}

/** Makes the actors' statuses match the holds, removing only Clinch's own effects. Safe to repeat. */
export async function reconcile(actors: readonly (Actor | null)[]): Promise<void> {
  await loadRulesetsInUse();
  registerStatuses();
  await allFinished([...new Set(actors)].flatMap((actor) => (actor ? [reconcileActor(actor)] : [])));
}

export async function reconcileCreatures(scene: Scene, creatures: readonly string[]): Promise<void> {
  const tokens = tokensOf(scene, creatures);
  await reconcile(tokens.map(({ actor }) => actor));
  await allFinished(tokens.map((token) => syncCounters(scene, token)));
}
