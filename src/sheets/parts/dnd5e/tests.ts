/** Reads what a dnd5e sheet's check or save is made of, without rolling it. */
import type { D20Test, Edge, TestDice } from "../../../engine/index.ts";
import type { Host, Sheet } from "../../adapter.ts";
import { compileFormula, FormulaError } from "../../mapping/formula.ts";
import { at, listAt, numberAt, textAt } from "../../reading.ts";

const PENALTY_A_LEVEL = 2;
const RELIABLE_MINIMUM = 10;

export const TESTS = {
  athletics: { skill: "ath" },
  acrobatics: { skill: "acr" },
  strengthSave: { ability: "str" },
  dexteritySave: { ability: "dex" },
} as const satisfies Record<D20Test, object>;

export function isModern(host: Host): boolean {
  return host.setting("rulesVersion") === "modern";
}

/** Version 5 takes exhaustion off as it rolls, so its totals lack it. Version 6 has it in the totals. */
export function exhaustionOf(sheet: Sheet, host: Host): number | null {
  const isInTotals = "conditionRollReduction" in sheet || "conditionRollReductions" in sheet;
  if (isInTotals || !isModern(host) || listAt(sheet.system, "traits.ci.value").includes("exhaustion"))
    return null;
  return PENALTY_A_LEVEL * (numberAt(sheet.system, "attributes.exhaustion") ?? 0);
}

interface Paths {
  readonly total: string;
  /** Each has a mode and limits, and in version 6 a bonus. */
  readonly rolls: readonly string[];
  /** Where version 5 keeps the bonuses. */
  readonly bonuses: readonly string[];
  /** Holds dice under the optional rule of proficiency dice. */
  readonly proficiency: string;
}

function pathsOf(system: unknown, test: D20Test): Paths {
  const named = TESTS[test];
  if ("ability" in named) {
    const own = `abilities.${named.ability}`;
    return {
      total: `${own}.save.value`,
      rolls: [`${own}.save.roll`, "rolls.ability.save"],
      bonuses: [`${own}.bonuses.save`, "bonuses.abilities.save"],
      proficiency: `${own}.saveProf.term`,
    };
  }
  const own = `skills.${named.skill}`;
  const ability = `abilities.${textAt(system, `${own}.ability`)}`;
  return {
    total: `${own}.total`,
    rolls: [`${own}.roll`, `${ability}.check.roll`, "rolls.ability.check", "rolls.ability.skill"],
    bonuses: [
      `${own}.bonuses.check`,
      `${ability}.bonuses.check`,
      "bonuses.abilities.check",
      "bonuses.abilities.skill",
    ],
    proficiency: `${own}.prof.term`,
  };
}

/** A mode of 0 may be an advantage and a disadvantage that have cancelled, which the system's tally tells. */
function isCancelled(roll: unknown): boolean {
  const counts = (kind: string): boolean =>
    Boolean(numberAt(roll, `modeCounts.${kind}.count`)) && !at(roll, `modeCounts.${kind}.suppressed`);
  return (
    !numberAt(roll, "mode") &&
    numberAt(roll, "modeCounts.override") === null &&
    ["advantages", "disadvantages"].some(counts)
  );
}

/** The system keeps a mode of 1 or −1 on each thing that has a say in a roll, and has put conditions there too. */
function edgeOf(rolls: readonly unknown[]): Edge {
  if (rolls.some(isCancelled)) return "both";
  const modes = rolls.map((roll) => numberAt(roll, "mode"));
  if (modes.includes(1)) return modes.includes(-1) ? "both" : "advantage";
  return modes.includes(-1) ? "disadvantage" : "normal";
}

/** Replaces each `@path` with its value, which may itself be dice, and drops the labels in square brackets. */
function filledIn(formula: string, sheet: Sheet): string {
  const bare = formula.replace(/\[[^\]]*\]/g, "");
  if (!bare.includes("@")) return bare;
  const data = (sheet as { getRollData?(): unknown }).getRollData?.() ?? sheet.system;
  // A class's scale and the proficiency bonus are objects that write themselves as a formula.
  return bare.replace(/@([\w.-]*\w)/g, (_, path: string) =>
    String((at(data, path) as string | undefined) ?? 0),
  );
}

/** Splits a sum at the signs that are outside brackets. */
function termsOf(formula: string): { sign: number; term: string }[] {
  const terms = [{ sign: 1, term: "" }];
  let depth = 0;
  for (const character of formula.replace(/\s/g, "")) {
    const last = terms.at(-1) ?? { sign: 1, term: "" };
    depth += Number(character === "(") - Number(character === ")");
    const sign =
      depth > 0 || /[*/]$/.test(last.term) ? 0 : Number(character === "+") - Number(character === "-");
    if (sign === 0) last.term += character;
    else if (last.term === "") last.sign *= sign;
    else terms.push({ sign, term: "" });
  }
  return terms;
}

/** A term that is neither plain dice nor arithmetic counts for nothing here, and shows up when the system rolls. */
function flatValueOf(term: string): number {
  try {
    return Math.trunc(Number(compileFormula(term)({}))) || 0;
  } catch (error) {
    if (error instanceof FormulaError) return 0;
    throw error;
  }
}

/** A total counts a formula with any dice in it as 0, so both its dice and its flat part are still to be added. */
function missingFromTotal(formulas: readonly string[]): { dice: string; flat: number } {
  let [dice, flat] = ["", 0];
  for (const { sign, term } of formulas.filter((each) => /(?<![a-z])d\d/i.test(each)).flatMap(termsOf)) {
    if (/^\d*d\d+$/i.test(term)) dice += `${sign > 0 ? "+" : "-"}${term}`;
    else flat += sign * flatValueOf(term);
  }
  return { dice, flat };
}

/** Version 6 joins a roll's bonuses into one formula before it counts them, and version 5 counts each alone. */
function bonusFormulas(system: unknown, { rolls, bonuses, proficiency }: Paths): string[] {
  const joined = rolls
    .map((path) => textAt(system, `${path}.bonus`))
    .filter(Boolean)
    .join(" + ");
  const own = at(system, "rolls.ability") ? [joined] : bonuses.map((path) => textAt(system, path));
  return [...own, textAt(system, proficiency)].filter(Boolean);
}

export interface SheetTest {
  /** Every flat bonus, but for `exhaustionOf`. Null on a sheet that lacks this check or save. */
  readonly total: number | null;
  readonly edge: Edge;
  readonly dice: TestDice;
}

export function readTest(sheet: Sheet, test: D20Test): SheetTest {
  const { system } = sheet;
  const [paths, named] = [pathsOf(system, test), TESTS[test]];
  const rolls = paths.rolls.map((path) => at(system, path));
  const missing = missingFromTotal(bonusFormulas(system, paths).map((formula) => filledIn(formula, sheet)));
  const isReliable =
    "skill" in named &&
    at(sheet, "flags.dnd5e.reliableTalent") &&
    (numberAt(system, `skills.${named.skill}.value`) ?? 0) >= 1;
  const limits = (key: string): number[] => rolls.flatMap((roll) => numberAt(roll, key) || []);
  const [mins, maxes] = [[...limits("min"), ...(isReliable ? [RELIABLE_MINIMUM] : [])], limits("max")];
  const total = numberAt(system, paths.total);
  return {
    total: total === null ? null : total + missing.flat,
    edge: edgeOf(rolls),
    dice: {
      bonus: missing.dice,
      min: mins.length > 0 ? Math.max(...mins) : null,
      max: maxes.length > 0 ? Math.min(...maxes) : null,
    },
  };
}
