/** Turns a roll that a game system made into an answer to the roll that the rules asked for. */
import {
  mainDiceOf,
  MAX_SYSTEM_FORMULA,
  naturalOf,
  totalOf,
  type Roll,
  type Throw,
} from "../engine/index.ts";
import type { MadeRoll, OwnMove } from "./system-part.ts";

/** An answer that gives only the system's total, and what it says of the roll. */
export function totalFrom({
  total,
  formula,
  natural,
  degree,
}: NonNullable<OwnMove["rolled"]>): Pick<Throw, "total" | "system"> {
  const graded = degree && { graded: { total: Math.floor(total), degree } };
  return {
    total: Math.floor(total),
    system: { formula: formula.slice(0, MAX_SYSTEM_FORMULA), natural, ...graded },
  };
}

/** The referee takes faces, and adds the rules' modifiers itself. Whatever else the system added is shown as added. */
export function throwFrom(roll: Roll, made: MadeRoll): Throw {
  const { total = 0, system } = totalFrom(made);
  const bonus = [...made.bonus];
  const extra = (roll.extra ?? []).flatMap(({ sides, sign }) => {
    const index = bonus.findIndex((die) => die.sides === sides && die.sign === sign);
    return index < 0 ? [] : bonus.splice(index, 1).map(({ face }) => face);
  });
  const main = mainDiceOf(roll).length;
  const faces = [...made.faces.slice(0, main), ...(roll.rerollsOne ? [made.faces[main] ?? 1] : []), ...extra];
  const isAsAsked =
    made.keep === roll.keep &&
    made.faces.length >= main &&
    extra.length === (roll.extra?.length ?? 0) &&
    naturalOf(roll, faces) === made.natural;
  if (!isAsAsked) return { faces: [], total, system };

  const thrown: Throw = bonus.length > 0 ? { faces, bonus, system } : { faces };
  const modifier = total - totalOf(roll, thrown);
  if (modifier === 0 && made.degree) return { ...thrown, system };
  return modifier === 0 ? thrown : { ...thrown, modifier, system };
}
