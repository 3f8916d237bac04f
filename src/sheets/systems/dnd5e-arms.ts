/** The melee attacks on a dnd5e sheet. */
import type { Sheet, SheetItem } from "../adapter.ts";
import { seemsMade, type Arm } from "../arms.ts";
import { compileFormula, FormulaError } from "../mapping/formula.ts";
import { at, isEquipped, listAt, numberAt, textAt } from "../reading.ts";
import { activitiesOf, identifierOf, isUnarmedStrike } from "./dnd5e-items.ts";

/** A feature's attack is melee unless its author said otherwise, so one that goes further than this is not believed. */
const LONGEST_REACH = 30;

/** The 2014 bestiary types a few of these as simple weapons. */
const BODY_PART = /^(bite|claws?|fist|pseudopod|tail)(-|$)/;

function isMelee(item: SheetItem): boolean {
  const { system } = item;
  const attacks = activitiesOf(item, "attack");
  const melee = attacks.filter((attack) => at(attack, "attack.type.value") !== "ranged");
  if (item.type === "feat")
    return melee.some((each) => (numberAt(each, "range.value") ?? 0) <= LONGEST_REACH);
  const type = textAt(system, "type.value");
  if (item.type !== "weapon" || type.endsWith("R") || type === "siege" || isUnarmedStrike(item)) return false;
  if (type.endsWith("M")) return true;
  if (attacks.length > 0) return melee.length > 0;
  const outranges = (numberAt(system, "range.value") ?? 0) > (numberAt(system, "range.reach") ?? 0);
  return !outranges || listAt(system, "properties").includes("thr");
}

/** A summoned creature's dice follow the spell's level, as in `(@flags.dnd5e.summon.level - 3)d12`. */
function asSummoned(formula: string, sheet: Sheet): string {
  const filled = formula.replace(/@(flags\.[\w.]+)/g, (whole, path: string) => textAt(sheet, path) || whole);
  try {
    return filled
      .replace(/^\((.+)\)(?=d\d)/, (_, count: string) => String(compileFormula(count)({})))
      .replaceAll("+ -", "- ")
      .replace(/ \+ 0$/, "");
  } catch (error) {
    if (error instanceof FormulaError) return formula;
    throw error;
  }
}

/** Most formulas leave the ability modifier to the system, so those that spell it out lose it too. */
function damageOf(item: SheetItem): string {
  const parts = [...activitiesOf(item, "attack"), ...activitiesOf(item)].map((activity) =>
    textAt(activity, "damage.parts.0.formula"),
  );
  const formula = textAt(item.system, "damage.base.formula") || (parts.find(Boolean) ?? "");
  return formula.replace(/\s*\+\s*@(mod|abilities\.\w+\.mod)\b|min\d+/g, "");
}

function armOf(item: SheetItem, sheet: Sheet): Arm {
  const { name, system } = item;
  const properties = listAt(system, "properties");
  const words = identifierOf(item);
  // The 2024 bestiary types most of its swords and clubs as natural.
  const isInborn = item.type === "feat" || at(system, "type.value") === "natural" || BODY_PART.test(words);
  return {
    name,
    words,
    damage: asSummoned(damageOf(item), sheet),
    natural: isInborn && !seemsMade(words),
    heavy: properties.includes("two") || properties.includes("hvy"),
    // In this game even a two-handed weapon needs both hands only while it strikes.
    hands: 1,
    count: 1,
    isSave: activitiesOf(item, "attack").length === 0 && activitiesOf(item, "save").length > 0,
  };
}

export function armsOf(sheet: Sheet, isMonster: boolean): Arm[] {
  return [...sheet.items]
    .filter((item) => (isMonster || isEquipped(item)) && isMelee(item))
    .map((item) => armOf(item, sheet));
}
