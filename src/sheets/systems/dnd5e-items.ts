/** dnd5e's items and their activities. An identifier survives translation and renaming, so it counts before a name. */
import type { SheetItem } from "../adapter.ts";
import { at, listAt, textAt } from "../reading.ts";

/** The identifiers that an item gets when it is made, before anybody has named it. */
const PLACEHOLDER = /^(new-)?(item|weapon|feature|equipment)(-\d+)?$/;

/** Returns an item's identifier, or else its name written as one. */
export function identifierOf({ name, system }: SheetItem): string {
  const identifier = textAt(system, "identifier");
  return identifier && !PLACEHOLDER.test(identifier) ? identifier : name.toLowerCase().replaceAll(" ", "-");
}

export function activitiesOf({ system }: SheetItem, type?: string): unknown[] {
  const activities = at(system, "activities");
  const all = activities instanceof Map ? [...(activities as Map<string, unknown>).values()] : [];
  return all.filter((activity) => !type || at(activity, "type") === type);
}

/** Returns the statuses of the effects that an activity offers to apply. */
export function statusesOf(activity: unknown, item: SheetItem): unknown[] {
  const ids = listAt(activity, "effects").map((link) => at(link, "_id"));
  return [...(item.effects ?? [])]
    .filter((effect) => ids.includes(at(effect, "_id")))
    .flatMap((effect) => listAt(effect, "statuses"));
}

export function isUnarmedStrike(item: SheetItem): boolean {
  return identifierOf(item).startsWith("unarmed-strike");
}

/** An Unarmed Strike's only save is its Grapple/Shove. A copy of that on another item offers both statuses. */
export function isGrappleShove(activity: unknown, item: SheetItem): boolean {
  if (at(activity, "type") !== "save") return false;
  const statuses = statusesOf(activity, item);
  const abilities = listAt(activity, "save.ability");
  const isEitherSave = abilities.includes("str") && abilities.includes("dex");
  return (
    (isEitherSave && (isUnarmedStrike(item) || ["grappled", "prone"].every((id) => statuses.includes(id)))) ||
    (isUnarmedStrike(item) && statuses.includes("grappled")) ||
    /^grapple ?(\/|or) ?shove$/i.test(textAt(activity, "name"))
  );
}
