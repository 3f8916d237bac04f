/** What the files that Clinch exports have in common: JSON of format 1, of a bounded size. */
import * as v from "valibot";
import { text, type Text } from "../engine/index.ts";

export const MAX_FILE_BYTES = 200_000;

/** Reads text as editors save it: UTF-8 or UTF-16, with or without a byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const isBigEndian = first === 0xfe || first === 0;
  return new TextDecoder(
    isBigEndian ? "utf-16be" : first === 0xff || second === 0 ? "utf-16le" : "utf-8",
  ).decode(bytes);
}

/** `misshapen` is the key of what to say of JSON that does not fit the schema. */
export function readJsonFile<Data>(
  bytes: Uint8Array,
  schema: v.GenericSchema<Data>,
  misshapen: string,
): { data: Data } | { problem: Text } {
  if (bytes.length > MAX_FILE_BYTES)
    return { problem: text("files.tooLarge", { max: MAX_FILE_BYTES / 1000 }) };
  let data: unknown;
  try {
    data = JSON.parse(decodeText(bytes));
  } catch (error) {
    return { problem: text("files.notJson", { cause: error instanceof Error ? error.message : "" }) };
  }
  if (v.is(v.object({ format: v.pipe(v.number(), v.minValue(2)) }), data))
    return { problem: text("files.newer") };
  const parsed = v.safeParse(schema, data);
  return parsed.success
    ? { data: parsed.output }
    : { problem: text(misshapen, { where: v.getDotPath(parsed.issues[0]) ?? "format" }) };
}
