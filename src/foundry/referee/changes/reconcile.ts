import { STATUSES, type Status } from "../../../engine/index.ts";
import { allFinished } from "../../core/concurrency.ts";
import { adapter } from "../../core/game-system.ts";
import { MODULE_ID, rawFlag } from "../../core/module.ts";
import { effectChanges, iconShown } from "../../core/versions.ts";
import { loadRulesetsInUse } from "../../creatures/situation.ts";
import { sharedActor } from "../../creatures/stat-sources.ts";
import { rivalEffects } from "../../effects/adoption.ts";
import {
  addEffects,
  amendEffects,
  effectsOn,
  isInForce,
  isManaged,
  removeEffects,
  showIcons,
  type EffectDocument,
} from "../../effects/documents.ts";
import { gravestOf } from "../../effects/gravest.ts";
import { makesChanges, planModifiers, type ModifierPlan } from "../../effects/modifiers.ts";
import {
  effectsShowing,
  grapplingEffectId,
  iconOf,
  registerStatuses,
  showsOnly,
  statusEffectData,
} from "../../effects/statuses.ts";
import { isDeleted } from "../../scene/deleted.ts";
import { tokensOf } from "../../scene/tokens.ts";
import { syncCounters } from "./counters.ts";
import { settleInsides } from "./insides.ts";
import { tangleReader, type TangleReader } from "./tangles.ts";
import { appearancesOf, wantedBy, type Wanted } from "./wanted.ts";

/** The status that Clinch added this effect for, if it did. */
export function managedStatus(effect: EffectDocument): Status | undefined {
  const flag = rawFlag(effect, "status");
  return STATUSES.find((status) => status === flag);
}

/** An effect that ought to exist. Its `signature` is stored with it, to tell when it has gone out of date. */
interface Due {
  readonly signature: string;
  readonly flags: object;
  /** Absent for the effect that carries the modifiers. */
  readonly status?: Status;
  /** For a status: whether its icon is the one that stands for them all. */
  readonly hasIcon?: boolean;
  /** Whether an effect with this signature still does what it was made for, since anyone may edit it. */
  isMetBy(effect: EffectDocument): boolean;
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
    const hasIcon = status === gravestOf(own);
    return {
      signature: `${status === "grappling" ? grapplingEffectId() : status}:${note}${origin ?? ""}`,
      flags: { status },
      status,
      hasIcon,
      isMetBy: (effect) => showsOnly(effect, status),
      build: async () => ({
        ...(await statusEffectData(status, note, origin)),
        ...(adapter().itemStatuses ? {} : iconShown(hasIcon)),
      }),
    };
  });
  if (plan.changes.length === 0) return due;
  return [
    ...due,
    {
      signature: JSON.stringify(plan.changes),
      flags: { applied: plan.applied },
      isMetBy: (effect) => makesChanges(effect, plan.changes),
      build: () => modifierEffectData(plan),
    },
  ];
}

async function dataOf(actor: Actor, due: Due): Promise<{ flags?: object }> {
  const data = await due.build();
  const own = { ...due.flags, signature: due.signature, ...(actor.token && { owner: actor.token.uuid }) };
  return { ...data, flags: { ...data.flags, [MODULE_ID]: own } };
}

/** A copied token has its original's effects. One that it inherits from its actor names no token. */
function isCopied(actor: Actor, effect: EffectDocument): boolean {
  const owner = rawFlag(effect, "owner");
  return typeof owner === "string" && owner !== actor.token?.uuid;
}

/** Version 0.1.0 named no token on any effect, so the base actor has to be looked at. */
function isInherited(actor: Actor, effect: EffectDocument): boolean {
  const namesNoToken = actor.token !== null && rawFlag(effect, "owner") === undefined;
  return namesNoToken && sharedActor(actor).effects.has(effect.id ?? "");
}

/** Returns whether only a status's note or origin is out of date. An inherited effect is its base actor's to change. */
function canBeAmended(actor: Actor, effect: EffectDocument, due: Due): boolean {
  const isOwn = !isCopied(actor, effect) && !isInherited(actor, effect);
  const isSameKind = due.status !== undefined && due.status === managedStatus(effect);
  return (
    isSameKind && isOwn && effect.documentName === "ActiveEffect" && isInForce(effect) && due.isMetBy(effect)
  );
}

async function reconcileActor(actor: Actor, tangleAround: TangleReader): Promise<void> {
  const wanted = wantedBy(actor, tangleAround);
  if (!wanted) return;
  const rivals = appearancesOf(actor).flatMap(({ scene, token }) => rivalEffects(scene, token));
  if (rivals.length > 0) await removeEffects(actor, rivals);
  const missing = new Map(effectsDue(actor, wanted).map((due) => [due.signature, due]));
  const icons = new Map<EffectDocument, boolean>();
  const isStale = (effect: EffectDocument): boolean => {
    const due = missing.get(String(rawFlag(effect, "signature")));
    if (isCopied(actor, effect) || !isInForce(effect) || !due?.isMetBy(effect)) return true;
    missing.delete(due.signature);
    if (due.hasIcon !== undefined) icons.set(effect, due.hasIcon);
    return false;
  };
  const stale = effectsOn(actor).filter(isManaged).filter(isStale);
  const amended = new Map<EffectDocument, object>();
  const added: { due: Due; data: object }[] = [];
  for (const due of missing.values()) {
    const [data, old] = [await dataOf(actor, due), stale.find((effect) => canBeAmended(actor, effect, due))];
    if (old) amended.set(old, data);
    else added.push({ due, data });
  }
  const removed = stale.filter((effect) => !amended.has(effect));
  const removing = removeEffects(actor, removed);
  // A status may have a fixed id, so its old effect must be gone before its new one is made.
  const isRemade = added.some(({ due }) => due.status && removed.map(managedStatus).includes(due.status));
  const add = (): Promise<void> =>
    addEffects(
      actor,
      added.map(({ data }) => data),
    );
  await allFinished([
    removing,
    isRemade ? removing.then(add) : add(),
    amendEffects(actor, amended),
    showIcons(actor, icons),
  ]);
}

/** A write fails if its actor or token is deleted just then, and nothing is left to put right. */
async function unlessDeleted({ id, token }: Actor, write: Promise<void>): Promise<void> {
  try {
    await write;
  } catch (error) {
    if (token ? !isDeleted(token) : game.actors.has(id ?? "")) throw error;
  }
}

/**
 * Makes the actors' statuses match the holds, removing only Clinch's own effects. Safe to repeat. The holds are read
 * inside `reading`, which may suppose others than are stored.
 */
export async function reconcile(
  actors: readonly (Actor | null)[],
  reading = (read: () => Promise<void>[]): Promise<void>[] => read(),
): Promise<void> {
  await loadRulesetsInUse();
  registerStatuses();
  const tangleAround = tangleReader();
  await allFinished(
    reading(() =>
      [...new Set(actors)].flatMap((actor) =>
        actor ? [unlessDeleted(actor, reconcileActor(actor, tangleAround))] : [],
      ),
    ),
  );
}

export async function reconcileCreatures(scene: Scene, creatures: readonly string[]): Promise<void> {
  const tokens = tokensOf(scene, creatures);
  await reconcile(tokens.map(({ actor }) => actor));
  const tangleAround = tangleReader();
  await allFinished([
    ...tokens.map((token) => syncCounters(scene, token, tangleAround)),
    settleInsides(scene, creatures, tangleAround),
  ]);
}
