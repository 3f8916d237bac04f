/** Foundry's kinds of field. Each casts what it is given, as Foundry cleans data, and then checks it. */
import { isPlain } from "./merge.ts";

export interface Field {
  initial: unknown;
  clean(value, path: string): unknown;
}

export class ValidationError extends Error {}

const ID = /^[a-zA-Z0-9]{16}$/;
const UUID = /^(Compendium\.[^.]+\.[^.]+\.|\.)?([A-Z][A-Za-z]+\.[a-zA-Z0-9]{16}(\.(?=.)|$))+$/;
const IMAGE = /^data:image\/|\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$/i;

/** A null becomes the initial value of a field that cannot hold one. */
function field(initial, cast, isValid: (value) => boolean = () => true, demand = ""): Field {
  return {
    initial,
    clean(given, path) {
      if (given === null) return structuredClone(initial);
      const value = cast(given, path);
      if (!isValid(value)) throw new ValidationError(`${path} must be ${demand}: ${JSON.stringify(given)}`);
      return value;
    },
  };
}

const asGiven = (value) => value;
const trimmed = (value) => String(value).trim();
const matching = (pattern: RegExp, demand: string, initial = null) =>
  field(
    initial,
    (value) => trimmed(value) || initial,
    (value) => value === null || pattern.test(value),
    demand,
  );

export const text = (initial: string | null = "") => field(initial, trimmed);
export const name = () => field("", trimmed, Boolean, "a string that is not blank");
export const id = (initial = null) => matching(ID, "a 16-character alphanumeric ID", initial);
export const uuid = () => matching(UUID, "a document's UUID");
export const image = () => matching(IMAGE, "the path of an image");
export const boolean = (initial = false) =>
  field(initial, (value) => (typeof value === "string" ? value === "true" : Boolean(value)));
export const object = (initial = {}) => field(initial, asGiven, isPlain, "an object");

export function number(initial, { integer = false, positive = false, min = -Infinity, max = Infinity } = {}) {
  return field(
    initial,
    (value) => Math.min(max, Math.max(min, integer ? Math.round(Number(value)) : Number(value))),
    (value) => Number.isFinite(value) && (!positive || value > 0),
    positive ? "a positive number" : "a number",
  );
}

export function choice(initial, choices: unknown[]) {
  const cast = typeof initial === "number" ? Number : trimmed;
  return field(initial, cast, (value) => choices.includes(value), `one of ${choices.join(", ")}`);
}

export function list(element = object(), length?: number) {
  return field(
    Array.from({ length: length ?? 0 }, () => element.initial),
    (value, path) => [value].flat().map((each, index) => element.clean(each, `${path}.${index}`)),
    (value) => length === undefined || value.length === length,
    `a list of ${length}`,
  );
}

/** Only the keys that are given are cleaned, and those that have no field here are kept. */
export function schema(fields: Record<string, Field>) {
  const initial = Object.fromEntries(Object.entries(fields).map(([key, each]) => [key, each.initial]));
  const cleanAll = (data, path: string) =>
    Object.fromEntries(
      Object.entries(data).map(([key, value]) => [
        key,
        key in fields && value !== undefined ? fields[key].clean(value, `${path}.${key}`) : value,
      ]),
    );
  return field(initial, (data, path) => (isPlain(data) ? cleanAll(data, path) : data), isPlain, "an object");
}
