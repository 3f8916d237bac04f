import type { EffectKey, Sheet, SheetItem } from "./adapter.ts";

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
  const typed = textAt(source, path).replace("−", "-");
  return /^[+-]?\d+(\.\d+)?$/.test(typed) ? Number(typed) : null;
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

/** Calls a method that the game system adds to its actors. */
export async function callSystem(sheet: Sheet, method: string, ...args: unknown[]): Promise<unknown> {
  const found = at(sheet, method);
  if (typeof found !== "function") throw new Error(`This game system's actors have no ${method} method.`);
  return (await Reflect.apply(found, sheet, args)) as unknown;
}

/** An effect that adds to typed text would join the two as text, so only true numbers get one. */
export function numericKeys({ system }: Sheet, signs: Record<string, 1 | -1>): EffectKey[] | undefined {
  const keys = Object.entries(signs);
  if (keys.some(([path]) => typeof at(system, path) !== "number")) return undefined;
  return keys.map(([path, sign]) => [`system.${path}`, sign]);
}
