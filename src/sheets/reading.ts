import type { Traits } from "../engine/index.ts";
import type { Adapter, EffectKey, Sheet, SheetItem } from "./adapter.ts";
import { readBracketed, readHitDice, readNumber, readScore } from "./typed.ts";

/** Follows a dotted path. Live sheets are full of getters, so nothing is copied on the way. */
export function at(source: unknown, path: string): unknown {
  return path
    .split(".")
    .reduce<unknown>(
      (node, key) => (node && typeof node === "object" ? Reflect.get(node, key) : undefined),
      source,
    );
}

export function textAt(source: unknown, path: string): string {
  const value = at(source, path);
  return typeof value === "string" || typeof value === "number" ? String(value).trim() : "";
}

/** Sheets often keep a number as typed text. */
export function numberAt(source: unknown, path: string): number | null {
  return readNumber(at(source, path));
}

/** A blank sheet has scores of 0, which is no score at all. */
export function scoreAt(source: unknown, path: string): number | null {
  return readScore(at(source, path)) || null;
}

/** The number of dice in a figure such as `3+1*`, where a bare number counts dice. */
export function hitDiceAt(source: unknown, path: string): number | null {
  return readHitDice(at(source, path), "dice");
}

/** `pivot` is the ascending AC that stands for a descending 0: 19 where unarmoured is 9 [10], and otherwise 20. */
export function attackTraits(
  attackBonus: number | null,
  pivot: 19 | 20,
): Pick<Traits, "attackBonus" | "thac0"> {
  return { attackBonus, thac0: attackBonus === null ? null : pivot - attackBonus };
}

/** Turns a descending figure into an ascending one, unless that is written beside it. */
export function ascendingAt(source: unknown, path: string, pivot: 19 | 20): number | null {
  const descending = numberAt(source, path);
  return readBracketed(at(source, path)) ?? (descending === null ? null : pivot - descending);
}

/** Reads a sheet that keeps both scales. Only the scale that the world shows is sure to be filled in. */
export function eitherScale(
  source: unknown,
  [up, down]: [string, string],
  worldIsAscending: boolean,
): number | null {
  const [given, converted] = [
    readBracketed(at(source, up)) ?? numberAt(source, up),
    ascendingAt(source, down, 19),
  ];
  return worldIsAscending ? (given ?? converted) : (converted ?? given);
}

/** A save given as a bonus, as the number to meet on a d20 against a middling difficulty of 15. */
export function saveFromBonus(bonus: number | null): number | null {
  return bonus === null ? null : 15 - bonus;
}

/** The members of a list, which is a Set on a live sheet and an array in a file. */
export function listAt(source: unknown, path: string): unknown[] {
  const value = at(source, path);
  return value instanceof Set || Array.isArray(value) ? [...(value as Iterable<unknown>)] : [];
}

export function itemsOfType(sheet: Sheet, type: string): SheetItem[] {
  return [...sheet.items].filter((item) => item.type === type);
}

export function isEquipped({ system }: SheetItem): boolean {
  return at(system, "equipped") === true;
}

/** Calls a method that the game system adds to its actors, or to another of its objects. */
export async function callSystem(owner: unknown, method: string, ...args: unknown[]): Promise<unknown> {
  const found = at(owner, method);
  if (typeof found !== "function") throw new Error(`This game system has no ${method} method.`);
  return (await Reflect.apply(found, owner, args)) as unknown;
}

/** An effect that adds to typed text would join the two as text, so only true numbers get one. */
export function numericKeys({ system }: Sheet, signs: Record<string, 1 | -1>): EffectKey[] | undefined {
  const keys = Object.entries(signs);
  if (keys.some(([path]) => typeof at(system, path) !== "number")) return undefined;
  return keys.map(([path, sign]) => [`system.${path}`, sign]);
}

/** Hit points and damage for a system that has no call of its own for damage. */
export function plainHitPoints(
  path: string,
  maxPath: string | null,
  floor: (sheet: Sheet) => number = () => -Infinity,
): Pick<Adapter, "pools"> & { damage(sheet: Sheet, amount: number): Promise<unknown> } {
  return {
    pools: { [path]: maxPath },
    damage(sheet, amount) {
      const present = numberAt(sheet.system, path) ?? 0;
      return callSystem(sheet, "update", {
        [`system.${path}`]: Math.max(Math.min(floor(sheet), present), present - amount),
      });
    },
  };
}
