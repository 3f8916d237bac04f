/** Reads the files that Clinch exports, which are JSON of a known format and a bounded size. */
import { legacyHookDecode } from "@exodus/bytes/encoding-browser.js";
import * as v from "valibot";
import { FORMAT, text, type Text } from "../engine/index.ts";

export const MAX_FILE_BYTES = 200_000;

/** Reads UTF-8, or UTF-16 that starts with a byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}

/** JSON never holds a NUL, but UTF-16 is full of them when it is read as UTF-8. */
export function lacksByteOrderMark(decoded: string): boolean {
  return decoded.includes("\0");
}

/** `misshapen` is the language key of the message for JSON that does not fit the schema. */
export function readJsonFile<Data>(
  bytes: Uint8Array,
  schema: v.GenericSchema<Data>,
  misshapen: string,
): { data: Data } | { problem: Text } {
  if (bytes.length > MAX_FILE_BYTES)
    return { problem: text("files.tooLarge", { max: MAX_FILE_BYTES / 1000 }) };
  const source = decodeText(bytes);
  if (lacksByteOrderMark(source)) return { problem: text("files.noByteOrderMark") };
  let data: unknown;
  try {
    data = JSON.parse(source);
  } catch {
    return { problem: text("files.notJson") };
  }
  if (v.is(v.object({ format: v.pipe(v.number(), v.minValue(FORMAT + 1)) }), data))
    return { problem: text("files.newer") };
  const parsed = v.safeParse(schema, data);
  return parsed.success
    ? { data: parsed.output }
    : { problem: text(misshapen, { where: v.getDotPath(parsed.issues[0]) ?? "format" }) };
}
