import * as v from "valibot";
import { text, type Text } from "../../engine/index.ts";
import { formulaProblem } from "./formula.ts";
import { isPlainPath, MappingSchema, TRAIT_FIELDS, type Mapping } from "./mapping.ts";

export const MAX_MAPPING_BYTES = 200_000;

/** Reads text as editors save it: UTF-8 or UTF-16, with or without a byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  const isBigEndian = first === 0xfe || first === 0;
  return new TextDecoder(
    isBigEndian ? "utf-16be" : first === 0xff || second === 0 ? "utf-16le" : "utf-8",
  ).decode(bytes);
}

type Read = { mapping: Mapping } | { mapping: null; problem: Text; field?: string };

function refuse(problem: string, values = {}): Read {
  return { mapping: null, problem: text(`mapping.problems.${problem}`, values) };
}

export function readMappingFile(bytes: Uint8Array, system: string): Read {
  if (bytes.length > MAX_MAPPING_BYTES) return refuse("tooLarge");
  let data: unknown;
  try {
    data = JSON.parse(decodeText(bytes));
  } catch (error) {
    return refuse("notJson", { cause: error instanceof Error ? error.message : "" });
  }
  if (v.is(v.object({ format: v.pipe(v.number(), v.minValue(2)) }), data)) return refuse("newer");
  const parsed = v.safeParse(MappingSchema, data);
  if (!parsed.success) return refuse("shape", { where: v.getDotPath(parsed.issues[0]) ?? "format" });
  const mapping = parsed.output;
  if (mapping.system !== system) return refuse("otherSystem", { system: mapping.system });
  if (mapping.hpPath && !isPlainPath(mapping.hpPath)) return refuse("shape", { where: "hpPath" });
  const unknown = Object.keys(mapping.traits).find((trait) => !Object.hasOwn(TRAIT_FIELDS, trait));
  if (unknown) return refuse("unknown", { name: unknown });
  for (const [field, formula] of [mapping.traits, ...Object.values(mapping.stats)].flatMap((formulas) =>
    Object.entries(formulas),
  )) {
    const problem = formulaProblem(formula);
    if (problem) return { mapping: null, problem, field };
  }
  return { mapping };
}
