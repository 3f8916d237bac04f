import * as v from "valibot";

/** Words for a person, kept as a language key so that each reader gets their own language. */
export const TextSchema = v.object({
  key: v.string(),
  /** An array holds creature ids, which are shown as names. */
  with: v.optional(v.record(v.string(), v.union([v.string(), v.number(), v.array(v.string())]))),
});
export type Text = v.InferOutput<typeof TextSchema>;

interface Named {
  readonly id: string;
}
export type TextValues = Record<string, string | number | Named | readonly Named[]>;

export function text(key: string, values?: TextValues): Text {
  if (!values) return { key };
  const stored: NonNullable<Text["with"]> = {};
  for (const [name, value] of Object.entries(values)) {
    stored[name] = typeof value === "object" ? [value].flat().map((creature) => creature.id) : value;
  }
  return { key, with: stored };
}

/** Builds texts from one ruleset's part of the language file. */
export function rulesetText(ruleset: string): typeof text {
  return (key, values) => text(`rulesets.${ruleset}.${key}`, values);
}

/** Named modifiers from a ruleset's strings, without those that add nothing. */
export function rulesetModifiers(
  ruleset: string,
): (named: Record<string, number>) => { label: Text; value: number }[] {
  return (named) =>
    Object.entries(named)
      .filter(([, value]) => value !== 0)
      .map(([name, value]) => ({ label: rulesetText(ruleset)(`modifiers.${name}`), value }));
}

/** An option of a choice, from a ruleset's strings. */
export function rulesetOption(
  ruleset: string,
): <Id extends string>(id: Id, values?: TextValues) => { id: Id; label: Text; hint: Text } {
  const words = rulesetText(ruleset);
  return (id, values) => ({
    id,
    label: words(`choices.${id}.label`, values),
    hint: words(`choices.${id}.hint`, values),
  });
}
