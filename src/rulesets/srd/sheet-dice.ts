/** The stats for what a sheet does to a d20 besides adding a number: bonus dice, limits, and a halfling's luck. */
import { parseFormula, type D20Test, type Roll, type Stat, type Values } from "../../engine/index.ts";

export type DiceStats<Test extends D20Test> = Record<`${Test}Dice`, string> &
  Record<`${Test}Min` | `${Test}Max`, number | null>;

type Declared<Stats extends Values> = { [Name in keyof Stats]: Stat<Stats[Name]> };

export const LUCKY: Stat<boolean> = {
  type: "switch",
  default: false,
  mirrorsTrait: true,
  read: ({ lucky }) => lucky,
};

export function diceStatsOn<Test extends D20Test>(test: Test): Declared<DiceStats<Test>> {
  const limit = (name: "min" | "max"): Stat<number | null> => ({
    type: "number",
    default: null,
    min: 1,
    max: 20,
    mirrorsTrait: true,
    read: ({ testDice }) => testDice?.[test][name] ?? undefined,
  });
  const dice: Stat<string> = {
    type: "formula",
    default: "",
    mirrorsTrait: true,
    read: ({ testDice }) => testDice?.[test].bonus,
  };
  const stats = { [`${test}Dice`]: dice, [`${test}Min`]: limit("min"), [`${test}Max`]: limit("max") };
  return stats as Declared<DiceStats<Test>>;
}

/** Adds the sheet's dice to a roll. A key that changes nothing is left out, since cards store their rolls. */
export function withSheetDice(roll: Roll, test: string, stats: Values): Roll {
  const [formula, min, max] = [stats[`${test}Dice`], stats[`${test}Min`], stats[`${test}Max`]];
  const extra = formula ? parseFormula(String(formula))?.dice : undefined;
  roll.test = test;
  if (extra?.length) roll.extra = [...extra];
  if (typeof min === "number") roll.min = min;
  if (typeof max === "number") roll.max = max;
  if (stats.lucky) roll.rerollsOne = true;
  return roll;
}
