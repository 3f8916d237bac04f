/** How Foundry turns update data into a change: dotted keys expand, objects merge, and operators differ by version. */

const REPLACE = "__replace__";
const DELETE = "__delete__";

export const isPlain = (value) =>
  value !== null && typeof value === "object" && Object.getPrototypeOf(value) === Object.prototype;
export const overTheWire = (value) => JSON.parse(JSON.stringify(value));

export function randomID(): string {
  const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
  return Array.from({ length: 16 }, () => letters[Math.floor(Math.random() * letters.length)]).join("");
}

export class ForcedReplacement {
  constructor(readonly value: unknown) {}
  static create(value: unknown) {
    return new ForcedReplacement(value);
  }
}
export class ForcedDeletion {}

export function getPath(source, path: string) {
  return path.split(".").reduce((node, key) => node?.[key], source);
}

export function setPath(target, path: string, value) {
  const keys = path.split(".");
  const last = keys.pop();
  keys.reduce((node, key) => (node[key] ??= {}), target)[last] = value;
}

/** Expands dotted keys at any depth, and spells both versions' operators in one way that survives JSON. */
export function expand(data, generation: number) {
  if (Array.isArray(data)) return data.map((each) => expand(each, generation));
  if (data instanceof ForcedReplacement) return { [REPLACE]: expand(data.value, generation) };
  if (data instanceof ForcedDeletion) return { [DELETE]: true };
  if (!isPlain(data)) return data;
  const expanded = {};
  for (const [path, value] of Object.entries(data)) {
    const [, stem, operator, key] = /^((?:.*\.)?)(-=|==)?([^.]*)$/.exec(path);
    if (operator && generation >= 14)
      throw new Error(`The "${operator}" key is Deprecated since Version 14.`);
    const inner = expand(value, generation);
    setPath(
      expanded,
      stem + key,
      operator === "-=" ? { [DELETE]: true } : operator ? { [REPLACE]: inner } : inner,
    );
  }
  return expanded;
}

/** Changes `target` in place. */
export function merge(target, changes) {
  for (const [key, value] of Object.entries(changes)) {
    if (!isPlain(value)) target[key] = structuredClone(value);
    else if (DELETE in value) delete target[key];
    else if (REPLACE in value) target[key] = structuredClone(value[REPLACE]);
    else merge(isPlain(target[key]) ? target[key] : (target[key] = {}), value);
  }
  return target;
}

function isEqual(one, other): boolean {
  if (!one || !other || typeof one !== "object" || typeof other !== "object") return one === other;
  if (Array.isArray(one) !== Array.isArray(other)) return false;
  return Object.keys({ ...one, ...other }).every((key) => isEqual(one[key], other[key]));
}

/** The part of `changes` that would make `source` different. */
export function diff(source, changes) {
  const differing = Object.entries(changes).flatMap(([key, value]) => {
    const present = source[key];
    if (!isPlain(value)) return isEqual(present, value) ? [] : [[key, value]];
    if (DELETE in value) return key in source ? [[key, value]] : [];
    if (REPLACE in value) return isEqual(present, value[REPLACE]) ? [] : [[key, value]];
    if (!isPlain(present)) return [[key, value]];
    const inner = diff(present, value);
    return Object.keys(inner).length > 0 ? [[key, inner]] : [];
  });
  return Object.fromEntries(differing);
}

/** Foundry's helper of this name, with only its `overwrite` option. */
export function mergeObject(original, other, { overwrite = true } = {}) {
  for (const [key, value] of Object.entries(other)) {
    if (isPlain(value) && isPlain(original[key])) mergeObject(original[key], value, { overwrite });
    else if (overwrite || !(key in original)) original[key] = structuredClone(value);
  }
  return original;
}
