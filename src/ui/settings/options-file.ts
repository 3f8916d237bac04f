/** A ruleset's house rules as a file. */
import * as v from "valibot";
import {
  changedOptions,
  FORMAT,
  isRecord,
  optionFields,
  readFields,
  text,
  type Registry,
  type Ruleset,
  type Text,
  type Values,
} from "../../engine/index.ts";
import { readJsonFile } from "../../sheets/index.ts";

const OptionsFileSchema = v.object({
  format: v.literal(FORMAT),
  ruleset: v.string(),
  options: v.custom<Record<string, unknown>>(isRecord),
});

export function optionsFile(ruleset: Ruleset, options: Values): v.InferOutput<typeof OptionsFileSchema> {
  return { format: FORMAT, ruleset: ruleset.id, options: changedOptions(ruleset, options) };
}

/** Gives every option, with its default where the file has none. A problem with one option names it as `field`. */
export async function readOptionsFile(
  bytes: Uint8Array,
  installed: Registry,
): Promise<
  | { ruleset: Ruleset; options: Values }
  | { problem: Text }
  | { problem: Text; ruleset: Ruleset; field: string }
> {
  const read = readJsonFile(bytes, OptionsFileSchema, "houseRules.misshapen");
  if ("problem" in read) return read;
  const { ruleset: id, options } = read.data;
  if (!installed.ids.includes(id)) return { problem: text("houseRules.notInstalled", { id }) };
  const ruleset = await installed.load(id);
  const { values, problems } = readFields(optionFields(ruleset), options);
  return problems[0] ? { ...problems[0], ruleset } : { ruleset, options: values };
}
