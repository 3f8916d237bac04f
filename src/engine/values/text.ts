import * as v from "valibot";

/** Words for a person, kept as a language key so that each reader gets their own language. */
export interface Text {
  key: string;
  /** An array holds creature ids, which are shown as names. */
  with?: Record<string, string | number | string[] | Text> | undefined;
}

const PLAIN_VALUES = [v.string(), v.number(), v.array(v.string())] as const;
/** How deeply texts may lie within a text. Texts come over the socket, where any depth could be sent. */
const MAX_DEPTH = 3;

function valuesSchema(depth: number): v.GenericSchema<NonNullable<Text["with"]>> {
  const inner = depth > 0 ? [v.object({ key: v.string(), with: v.optional(valuesSchema(depth - 1)) })] : [];
  return v.record(v.string(), v.union([...PLAIN_VALUES, ...inner]));
}

export const TextSchema = v.object({ key: v.string(), with: v.optional(valuesSchema(MAX_DEPTH)) });

interface Named {
  readonly id: string;
}
export type TextValues = Record<string, string | number | Text | Named | readonly Named[]>;

function idOf({ id }: Named): string {
  return id;
}

export function text(key: string, values?: TextValues): Text {
  if (!values) return { key };
  const stored: NonNullable<Text["with"]> = {};
  // Moves make texts in the inner loop of odds and sparring, where `Object.entries` and `flat` cost too much.
  for (const name in values) {
    const value = values[name] ?? "";
    if (typeof value !== "object") stored[name] = value;
    else stored[name] = "id" in value ? [value.id] : "key" in value ? value : value.map(idOf);
  }
  return { key, with: stored };
}

/** Turns a problem that begins "This…" into one that names its field. */
export function problemWith(field: string, { key, with: values }: Text): Text {
  return { key: `${key}Named`, with: { ...values, field } };
}

/** Builds texts from one ruleset's part of the language file. */
export function rulesetText(ruleset: string): typeof text {
  const prefix = `rulesets.${ruleset}.`;
  return (key, values) => text(prefix + key, values);
}

/** Named modifiers from a ruleset's strings, without those that add nothing. Give several sets in place of spreading them. */
export function rulesetModifiers(
  ruleset: string,
): (...sets: Record<string, number>[]) => { label: Text; value: number }[] {
  const prefix = `rulesets.${ruleset}.modifiers.`;
  return (...sets) => {
    const modifiers = [];
    for (const named of sets) {
      for (const name in named) {
        const value = named[name] ?? 0;
        if (value !== 0) modifiers.push({ label: { key: prefix + name }, value });
      }
    }
    return modifiers;
  };
}

/** An option of a choice, from a ruleset's strings. */
export function rulesetOption(
  ruleset: string,
): <Id extends string>(id: Id, values?: TextValues) => { id: Id; label: Text; hint: Text } {
  const prefix = `rulesets.${ruleset}.choices.`;
  return (id, values) => {
    const label = text(`${prefix}${id}.label`, values);
    const key = `${prefix}${id}.hint`;
    return { id, label, hint: label.with ? { key, with: label.with } : { key } };
  };
}
