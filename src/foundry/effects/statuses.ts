import { CONDITIONS, STATUSES, type Condition, type Status } from "../../engine/index.ts";
import { writeRemaining } from "../core/concurrency.ts";
import { adapter, host } from "../core/game-system.ts";
import { t, unenrichable } from "../core/i18n.ts";
import { MODULE_PATH } from "../core/module.ts";
import { iconAlwaysShown } from "../core/versions.ts";
import { markAsAdded } from "./added-conditions.ts";
import {
  addEffects,
  effectShows,
  effectsOn,
  isManaged,
  removeEffects,
  type EffectDocument,
} from "./documents.ts";

const CORE_SPELLINGS: Partial<Record<Status, string>> = {
  restrained: "restrain",
  stunned: "stun",
  blinded: "blind",
  poisoned: "poison",
};

const CORE_MOTIONLESS = ["sleep", "paralysis"];

/** On v14 some systems replace the list with a plain object, keyed by id. */
function knownStatuses(): CONFIG.StatusEffect[] {
  return Object.values(CONFIG.statusEffects);
}

function isKnown(id: string | undefined): id is string {
  return id !== undefined && knownStatuses().some((known) => known.id === id);
}

/** The id under which this world shows a status: the system's own or Foundry's, if there is one. */
export function statusId(status: Status): string {
  const own = status === "dead" ? CONFIG.specialStatusEffects.DEFEATED : adapter().statuses?.[status];
  if (adapter().itemStatuses) return own ?? status;
  return [own, CORE_SPELLINGS[status]].find(isKnown) ?? status;
}

/** The id of the Grappling effect that Clinch adds. The id is fixed, so that a victim's effects can name it before it exists. */
export function grapplingEffectId(): string {
  const grappling = statusId("grappling");
  const known = knownStatuses().find(({ id }) => id === grappling);
  return typeof known?._id === "string" ? known._id : "clinchGrappling0";
}

export function iconOf(status: Status): string {
  return `${MODULE_PATH}/styles/icons/${status}.svg`;
}

/** The palette sorts by `order`, which is 0 unless given, and some systems give all of theirs a higher one. */
function lastInPalette(): { order?: number } {
  const orders = knownStatuses().map((known) => (known as { order?: number }).order ?? 0);
  const order = Math.max(0, ...orders);
  return order > 0 ? { order } : {};
}

/** Adds the statuses that the world lacks. Systems rebuild the list at various times, so this is run often. */
export function registerStatuses(): void {
  // A system whose statuses are items could not apply Clinch's from its own palette.
  if (adapter().itemStatuses) return;
  const known = knownStatuses().map(({ id }) => id);
  for (const status of STATUSES) {
    if (known.includes(statusId(status))) continue;
    const entry = {
      id: status,
      name: `CLINCH.statuses.${status}`,
      img: iconOf(status),
      ...iconAlwaysShown(),
      ...lastInPalette(),
    };
    if (Array.isArray(CONFIG.statusEffects)) CONFIG.statusEffects.push(entry);
    else Object.assign(CONFIG.statusEffects, { [status]: entry });
  }
}

/** Reads the effects in force and not `actor.statuses`, from which a system drops what the creature is immune to. */
export function effectsShowing(actor: Actor, status: Status): EffectDocument[] {
  const id = statusId(status);
  return effectsOn(actor).filter((effect) => effectShows(effect, id));
}

/** Whether an effect shows a status, and no other but those that the status brings with it. */
export function showsOnly(effect: EffectDocument, status: Status): boolean {
  const id = statusId(status);
  const implied = knownStatuses().find((known) => known.id === id)?.statuses as Iterable<string> | undefined;
  const allowed = [id, ...(implied ?? [])];
  const shown = effect.documentName === "ActiveEffect" ? [...effect.statuses] : [];
  return effectShows(effect, id) && shown.every((each) => allowed.includes(each));
}

/** One that a hold's stage gives is left out, since it ends with the hold. */
function conditionsShownOn(actor: Actor): Condition[] {
  const isOwn = (effects: EffectDocument[]): boolean => effects.some((effect) => !isManaged(effect));
  if (adapter().itemStatuses)
    return CONDITIONS.filter((condition) => isOwn(effectsShowing(actor, condition)));
  return CONDITIONS.filter((condition) => {
    if (actor.statuses.size === 0 || !actor.statuses.has(statusId(condition))) return false;
    // With no effect of its own, it comes from an item.
    const effects = effectsShowing(actor, condition);
    return effects.length === 0 || isOwn(effects);
  });
}

/** A creature that is asleep or paralysed is as far out of a fight as an unconscious one, and the rules are told so. */
export function conditionsOf(actor: Actor): Condition[] {
  const shown = conditionsShownOn(actor);
  const isMotionless = CORE_MOTIONLESS.some((id) => actor.statuses.has(id));
  return isMotionless && !shown.includes("unconscious") ? [...shown, "unconscious"] : shown;
}

/** The data of an effect that shows a status. `note` heads an effect's description, and `origin` is who caused it. */
export async function statusEffectData(
  status: Status,
  note = "",
  origin?: string,
): Promise<{ flags?: object }> {
  const { itemStatuses } = adapter();
  if (itemStatuses)
    return itemStatuses.statusItem(
      statusId(status),
      { name: t(`statuses.${status}`), img: iconOf(status) },
      host,
    );
  const data = (await ActiveEffect.implementation.fromStatusEffect(statusId(status))).toObject();
  const description = note
    ? `<p>${unenrichable(foundry.utils.escapeHTML(note))}</p>${data.description}`
    : data.description;
  if (status === "grappling") data._id = grapplingEffectId();
  return Object.assign(data, iconAlwaysShown(), { description }, origin ? { origin } : {});
}

async function showCondition(actor: Actor, condition: Condition, active: boolean): Promise<void> {
  // A hold's effect would be taken for the condition, which would then end with the hold.
  if (active) await removeEffects(actor, effectsShowing(actor, condition).filter(isManaged));
  // Foundry's toggle would take an effect that is switched off for the condition itself.
  const hasDormant = actor.effects.some(
    (effect) => !effect.active && effect.statuses.has(statusId(condition)),
  );
  // Even a system that refuses effects takes the one for death.
  if (!hasDormant && (!adapter().itemStatuses || condition === "dead")) {
    const isShown = (): boolean => effectsShowing(actor, condition).length > 0;
    await writeRemaining(
      [statusId(condition)],
      () => isShown() === active,
      () => actor.toggleStatusEffect(statusId(condition), { active, overlay: condition === "dead" }),
    );
    return;
  }
  const shown = effectsShowing(actor, condition);
  if (!active) await removeEffects(actor, shown);
  else if (shown.length === 0) await addEffects(actor, [await statusEffectData(condition)]);
}

export async function toggleCondition(actor: Actor, condition: Condition, active: boolean): Promise<void> {
  registerStatuses();
  const hadIt = conditionsShownOn(actor).includes(condition);
  await showCondition(actor, condition, active);
  // Death is left unmarked, so that removing Clinch's data raises nobody.
  if (active && !hadIt && condition !== "dead")
    await markAsAdded(
      actor,
      effectsShowing(actor, condition).filter((effect) => showsOnly(effect, condition)),
    );
}
