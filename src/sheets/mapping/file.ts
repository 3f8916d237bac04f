import { text, type Text } from "../../engine/index.ts";
import { readJsonFile } from "../json-file.ts";
import { formulaProblem } from "./formula.ts";
import { isPlainPath, MappingSchema, TRAIT_FIELDS, type Mapping } from "./mapping.ts";

type Read = { mapping: Mapping } | { mapping: null; problem: Text; field?: string };

function refuse(problem: string, values = {}): Read {
  return { mapping: null, problem: text(`mapping.problems.${problem}`, values) };
}

export function readMappingFile(bytes: Uint8Array, system: string): Read {
  const read = readJsonFile(bytes, MappingSchema, "mapping.problems.shape");
  if ("problem" in read) return { mapping: null, problem: read.problem };
  const mapping = read.data;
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
