/** Where dnd5e keeps what a card says: in flags in version 5, and in the message's own data in version 6. */
import { at, listAt, numberAt, textAt } from "../../reading.ts";
import type { Party } from "../../system-part.ts";

export function rollTypeOf(message: unknown): string {
  return textAt(message, "flags.dnd5e.roll.type") || textAt(message, "type");
}

export function fieldOf(message: unknown, path: string): unknown {
  return at(message, `system.${path}`) ?? at(message, `flags.dnd5e.${path}`);
}

/** The id of the card whose button made this roll. */
export function originIdOf(message: unknown): string {
  return textAt(message, "flags.dnd5e.originatingMessage") || textAt(message, "system.origin.id");
}

/** A target's AC is null behind total cover. */
export function targetsOf(message: unknown): { who: Party; ac: number | null }[] {
  return listAt({ targets: fieldOf(message, "targets") }, "targets").map((target) => ({
    who: textAt(target, "token") || textAt(target, "uuid") || textAt(target, "actor"),
    ac: numberAt(target, "ac"),
  }));
}
