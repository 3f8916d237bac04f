/** Works out the inline commands in a dnd5e description, as the sheet shows them. */
import { SAVE_ABILITIES, type DescribedSave } from "../../engine/index.ts";
import type { Sheet, SheetItem } from "../adapter.ts";
import { joinedDamage, type DamageDice } from "../grabs/terms.ts";
import { at, listAt, numberAt, textAt } from "../reading.ts";
import { activitiesOf } from "./dnd5e-items.ts";

export function saveOf(activity: unknown): DescribedSave | undefined {
  const [id] = listAt(activity, "save.ability");
  const ability = SAVE_ABILITIES.find((each) => each.slice(0, 3) === id);
  return ability && { ability, dc: numberAt(activity, "save.dc.value") || undefined };
}

function partOf(part: unknown, activity: unknown, { system }: Sheet): DamageDice {
  const written = textAt(part, "formula");
  // The system adds the ability modifier to a weapon's base dice.
  const formula = (at(part, "base") && /^[^@]*d[^@]*$/.test(written) ? `${written} + @mod` : written)
    .replace(/@mod\b/g, `@abilities.${textAt(activity, "ability") || "str"}.mod`)
    .replace(/@([\w.]+)/g, (_, path: string) => textAt(system, path))
    .replaceAll("+ -", "- ");
  const [type] = listAt(part, "types");
  return { formula, type: typeof type === "string" ? type : undefined };
}

/** Returns all of an activity's damage, with the sheet's figures filled in. */
export function damageOf(activity: unknown, sheet: Sheet): DamageDice {
  const parts = listAt(activity, "damage.parts").map((part) => partOf(part, activity, sheet));
  return joinedDamage(parts.filter(({ formula }) => formula)) ?? { formula: "" };
}

export function shownBy(command: string, item: SheetItem, sheet: Sheet): string {
  const id = /\bactivity=(\w+)/.exec(command)?.[1];
  const activities = activitiesOf(item).filter((each) => !id || at(each, "_id") === id);
  const first = (type: string): unknown => activities.find((each) => at(each, "type") === type);
  const [, kind, path] = /^\/?(\w+)(?: @([\w.]+))?/.exec(command) ?? [];
  if (kind === "lookup" && path)
    return path === "name" ? "monster" : textAt(id ? activities[0] : sheet.system, path);
  if (kind === "damage") {
    if (/\dd\d/.test(command.replace(/\w+=\w+/g, "")))
      return command.replace(/^\/damage|average|extended|\w+=/g, "");
    // The damage of the hit itself is of no use to a hold, and a plain command shows the same activity each time.
    if (command.includes("extended")) return "";
    const damage = damageOf(first("damage") ?? activities.find((each) => at(each, "damage.parts.0")), sheet);
    return (damage.parts ?? [damage]).map(({ formula, type = "" }) => `${formula} ${type}`).join(" plus ");
  }
  const [, typed, dcPath] = /[ =](?:(\d+)|@([\w.]+))(?= |$)/.exec(command) ?? [];
  const dc = typed ?? (dcPath && textAt(sheet.system, dcPath));
  if (kind === "check" || kind === "skill")
    return `DC ${dc ?? textAt(first("check") ?? activities[0], "check.dc.value")}`;
  if (kind !== "save") return "";
  const save = saveOf(first("save"));
  const ability =
    SAVE_ABILITIES.find((each) =>
      command.split(/[ =]/).some((word) => word === each || word === each.slice(0, 3)),
    ) ?? save?.ability;
  return `DC ${dc ?? save?.dc ?? ""} ${ability ?? ""} save`;
}
