import * as v from "valibot";
import { DEGREES } from "./degrees.ts";
import { sum } from "./lists.ts";
import { TextSchema } from "./text.ts";

export const MAX_DICE = 100;
const MAX_SIDES = 1000;
const MAX_FORMULA_LENGTH = 60;
export const MAX_ADJUSTMENT = 999;

const between = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));

/** An amount that a roller may add to a roll, or claim as its total. */
export const AmountSchema = between(-MAX_ADJUSTMENT, MAX_ADJUSTMENT);

const ModifierSchema = v.object({ label: TextSchema, value: v.number() });
export type Modifier = v.InferOutput<typeof ModifierSchema>;

export const RollSchema = v.object({
  by: v.string(),
  label: TextSchema,
  /** The number of sides of each die. */
  dice: v.array(v.number()),
  /** The dice are rolled twice over, and this total counts. */
  keep: v.optional(v.picklist(["higher", "lower"])),
  /** A result of 1, after `keep`, is replaced by a roll of the first die. */
  rerollsOne: v.optional(v.boolean()),
  /** The least and the most that the dice count for, after `keep` and `rerollsOne`. */
  min: v.optional(v.number()),
  max: v.optional(v.number()),
  /** Bonus dice that the sheet adds or takes away, such as a blessing's. They are no part of the natural result. */
  extra: v.optional(v.array(v.object({ sides: v.number(), sign: v.picklist([1, -1]) }))),
  /** The sheet's name for this check or save, such as `athletics`, by which a game system can make the roll. */
  test: v.optional(v.string()),
  /** The action that the roll is for, in a game system that has actions. `attack` counts the turn's attacks from 1. */
  action: v.optional(v.object({ id: v.string(), dc: v.number(), attack: v.number(), penalty: v.number() })),
  /** A pool counts successes in place of adding faces. */
  pool: v.optional(
    v.object({
      successFrom: v.number(),
      doubleFrom: v.nullable(v.number()),
      /** The parts that add up to the number of dice. */
      parts: v.optional(v.array(ModifierSchema)),
      /** The parts that add up to the number to meet, where that number is a creature's own. */
      against: v.optional(v.object({ creature: v.string(), parts: v.array(ModifierSchema) })),
    }),
  ),
  modifiers: v.array(ModifierSchema),
});
export type Roll = v.InferOutput<typeof RollSchema>;

const Face = between(1, MAX_SIDES);

export const MAX_SYSTEM_FORMULA = 200;

/** A roll as the game system made it: its formula, and the result of its main die. */
export const SystemRollSchema = v.object({
  formula: v.pipe(v.string(), v.maxLength(MAX_SYSTEM_FORMULA)),
  natural: Face,
  /** The system's own degree of success, which a feat may have changed. It counts while the roll keeps this total. */
  graded: v.optional(v.object({ total: AmountSchema, degree: v.picklist(DEGREES) })),
});

export const AddedDieSchema = v.object({ sides: Face, sign: v.picklist([1, -1]), face: Face });

/** A roller's answer: the faces, and anything that the roller adds on their own authority. */
export const ThrowSchema = v.object({
  faces: v.pipe(v.array(Face), v.maxLength(2 * MAX_DICE)),
  modifier: v.optional(AmountSchema),
  bonus: v.optional(v.pipe(v.array(AddedDieSchema), v.maxLength(MAX_DICE))),
  /** A total that was rolled elsewhere, which stands in for the faces and for every modifier. */
  total: v.optional(AmountSchema),
  /** Present where the game system made the roll, and it differed from the roll that was asked for. */
  system: v.optional(SystemRollSchema),
});
export type Throw = v.InferOutput<typeof ThrowSchema>;

export interface Formula {
  readonly dice: readonly { readonly sides: number; readonly sign: 1 | -1 }[];
  readonly flat: number;
}

/** Reads a sum of dice and numbers, such as `2d6 - 1`. Anything else gives null. */
export function parseFormula(source: string): Formula | null {
  if (source.length > MAX_FORMULA_LENGTH) return null;
  const terms = source
    .trim()
    .replaceAll("−", "-")
    .split(/(?=[+-])/);
  const dice: Formula["dice"][number][] = [];
  let flat = 0;
  for (const term of terms) {
    const match = /^([+-]?)\s*(?:(\d*)d(\d+)|(\d+))\s*$/i.exec(term);
    if (!match) return null;
    const sign = match[1] === "-" ? -1 : 1;
    if (match[4]) {
      flat += sign * Number(match[4]);
      continue;
    }
    const count = match[2] ? Number(match[2]) : 1;
    const sides = Number(match[3]);
    if (sides < 1 || sides > MAX_SIDES || dice.length + count > MAX_DICE) return null;
    for (let i = 0; i < count; i++) dice.push({ sides, sign });
  }
  return Math.abs(flat) > MAX_ADJUSTMENT ? null : { dice, flat };
}

export function highestOf({ dice, flat }: Formula): number {
  return flat + sum(dice.map(({ sides, sign }) => (sign > 0 ? sides : -1)));
}

/** The roll's own dice, twice over if it keeps one of two. */
export function mainDiceOf({ dice, keep }: Roll): number[] {
  return keep ? [...dice, ...dice] : dice;
}

/** Every die that an answer has a face for: the main dice, a spare for `rerollsOne` whether used or not, and `extra`. */
export function diceToThrow(roll: Roll): number[] {
  const { dice, rerollsOne, extra } = roll;
  if (!rerollsOne && !extra) return mainDiceOf(roll);
  return [
    ...mainDiceOf(roll),
    ...(rerollsOne ? dice.slice(0, 1) : []),
    ...(extra ?? []).map(({ sides }) => sides),
  ];
}

export function faceValue({ pool }: Roll, face: number): number {
  if (!pool) return face;
  if (pool.doubleFrom !== null && face >= pool.doubleFrom) return 2;
  return face >= pool.successFrom ? 1 : 0;
}

function valueOf(roll: Roll, faces: readonly number[]): number {
  let value = 0;
  for (const face of faces) value += faceValue(roll, face);
  return value;
}

/** Returns the result of the main dice, before any reroll or limit. */
export function keptOf(roll: Roll, faces: readonly number[]): number {
  const count = roll.dice.length;
  const first = valueOf(roll, faces.length > count ? faces.slice(0, count) : faces);
  if (!roll.keep) return first;
  return (roll.keep === "higher" ? Math.max : Math.min)(first, valueOf(roll, faces.slice(count, 2 * count)));
}

/** Returns the face that replaced a 1, if the roll had one replaced. */
export function rerollOf(roll: Roll, faces: readonly number[]): number | undefined {
  return roll.rerollsOne && keptOf(roll, faces) === 1 ? faces[mainDiceOf(roll).length] : undefined;
}

export function withinLimits({ min = -Infinity, max = Infinity }: Roll, result: number): number {
  return Math.min(max, Math.max(min, result));
}

/** Returns the total of the roll's own dice alone. */
export function naturalOf(roll: Roll, faces: readonly number[]): number {
  return withinLimits(roll, rerollOf(roll, faces) ?? keptOf(roll, faces));
}

/** Returns the sheet's bonus dice, each with its face. */
export function extraOf({ extra = [] }: Roll, faces: readonly number[]): NonNullable<Throw["bonus"]> {
  return extra.map((die, index) => ({ ...die, face: faces[faces.length - extra.length + index] ?? 0 }));
}

export function modifierOf(roll: Roll): number {
  return roll.modifiers.reduce((total, { value }) => total + value, 0);
}

export function totalOf(roll: Roll, thrown: Throw): number {
  if (thrown.total !== undefined) return thrown.total;
  const added = roll.extra ? [...extraOf(roll, thrown.faces), ...(thrown.bonus ?? [])] : thrown.bonus;
  const bonus = added ? sum(added.map(({ face, sign }) => sign * faceValue(roll, face))) : 0;
  return naturalOf(roll, thrown.faces) + modifierOf(roll) + bonus + (thrown.modifier ?? 0);
}

/** The same few formulas are read at every blow. */
const knownDamage = new Map<string, { dice: number[]; flat: number }>();
const MAX_KNOWN = 500;

/** A weapon's damage as a roll's dice and a flat amount. Dice that the formula subtracts are left out. */
export function damageDiceOf(formula: string): { dice: number[]; flat: number } {
  let known = knownDamage.get(formula);
  if (!known) {
    const { dice, flat } = parseFormula(formula) ?? { dice: [], flat: 0 };
    known = { dice: dice.filter(({ sign }) => sign > 0).map(({ sides }) => sides), flat };
    if (knownDamage.size < MAX_KNOWN) knownDamage.set(formula, known);
  }
  return { dice: known.dice.slice(), flat: known.flat };
}
