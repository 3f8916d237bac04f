/** Works out which keys of a scene's stored state a change must write, and whether two such writes may overlap. */
import type { Entries } from "./state-format.ts";

export interface Edit {
  readonly part: keyof Entries;
  /** The one entry that is written. Without it the whole part is. */
  readonly key?: string;
  /** Undefined deletes the entry. */
  readonly value: unknown;
}

function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

function entryEdits(part: "holds" | "resources" | "clocks", before: Entries, after: Entries): Edit[] {
  const [old, wanted] = [before[part], after[part]];
  const keys = Object.keys({ ...old, ...wanted });
  // The rules read holds in their order, and a key that is added goes last.
  const isInOrder = isSame(
    keys.filter((key) => key in wanted),
    Object.keys(wanted),
  );
  if (part === "holds" && !isInOrder) return [{ part, value: wanted }];
  return keys
    .filter((key) => !isSame(old[key], wanted[key]))
    .map((key) => ({ part, key, value: wanted[key] }));
}

export function editsBetween(before: Entries, after: Entries): Edit[] {
  return [
    ...(["holds", "resources", "clocks"] as const).flatMap((part) => entryEdits(part, before, after)),
    ...(["memos", "events"] as const)
      .filter((part) => !isSame(before[part], after[part]))
      .map((part) => ({ part, value: after[part] })),
  ];
}

/**
 * Returns whether edits can be sent while others are unconfirmed. Lists are written whole, so they cannot. Nor can
 * edits that together end all of `holds`, since the write that ends the last hold must also stop the clocks.
 */
export function mayOverlap(edits: readonly Edit[], holds: readonly string[]): boolean {
  const keys = edits.map(({ part, key }) => `${part}.${key ?? ""}`);
  const ended = edits.flatMap(({ part, key, value }) =>
    part === "holds" && value === undefined ? [key] : [],
  );
  return (
    edits.every(({ part, key }) => key !== undefined && part !== "clocks") &&
    new Set(keys).size === keys.length &&
    (ended.length === 0 || holds.some((id) => !ended.includes(id)))
  );
}
