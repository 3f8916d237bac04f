import { CONDITIONS, STATUSES, type Condition, type Status } from "../engine/index.ts";
import { adapter, MODULE_PATH } from "./module.ts";
import { iconAlwaysShown } from "./versions.ts";

const CORE_SPELLINGS: Partial<Record<Status, string>> = { restrained: "restrain", stunned: "stun" };

/** On v14 some systems replace the list with a plain object, keyed by id. */
function knownStatuses(): CONFIG.StatusEffect[] {
  return Object.values(CONFIG.statusEffects);
}

function isKnown(id: string | undefined): id is string {
  return knownStatuses().some((known) => known.id === id);
}

/** The id under which this world shows a status: the system's own or Foundry's, if there is one. */
export function statusId(status: Status): string {
  const own = status === "dead" ? CONFIG.specialStatusEffects.DEFEATED : adapter().statuses?.[status];
  return [own, CORE_SPELLINGS[status]].find(isKnown) ?? status;
}

export function iconOf(status: Status): string {
  return `${MODULE_PATH}/styles/icons/${status}.svg`;
}

/** Adds the statuses that the world lacks. Systems rebuild the list at various times, so this is run often. */
export function registerStatuses(): void {
  for (const status of STATUSES) {
    if (isKnown(statusId(status))) continue;
    const entry = {
      id: status,
      name: `CLINCH.statuses.${status}`,
      img: iconOf(status),
      ...iconAlwaysShown(),
    };
    if (Array.isArray(CONFIG.statusEffects)) CONFIG.statusEffects.push(entry);
    else Object.assign(CONFIG.statusEffects, { [status]: entry });
  }
}

export function conditionsOf(actor: Actor): Condition[] {
  return actor.statuses.size === 0
    ? []
    : CONDITIONS.filter((condition) => actor.statuses.has(statusId(condition)));
}

export async function toggleCondition(actor: Actor, condition: Condition, active: boolean): Promise<void> {
  registerStatuses();
  await actor.toggleStatusEffect(statusId(condition), { active, overlay: condition === "dead" });
}
