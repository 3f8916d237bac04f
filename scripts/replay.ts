import { parseArgs } from "node:util";
import type { RulesetEntry } from "../src/engine/index.ts";
import { BUILT_IN_RULESETS } from "../src/rulesets/index.ts";
import { readJson } from "./scenario/file.ts";
import { rulesetsFrom } from "./scenario/outside-rulesets.ts";
import { causeOf, runScenario } from "./scenario/run.ts";
import { typedPath } from "./typed-path.ts";

const USAGE = "Usage: npm run -s replay -- [--rules SCRIPT] FILE...";

async function readArguments(): Promise<{ files: string[]; rulesets: readonly RulesetEntry[] }> {
  const { values, positionals: files } = parseArgs({
    options: { rules: { type: "string" } },
    allowPositionals: true,
  });
  if (files.length === 0) throw new Error("Give at least one file.");
  if (values.rules === undefined) return { files, rulesets: BUILT_IN_RULESETS };
  try {
    return { files, rulesets: [...BUILT_IN_RULESETS, ...(await rulesetsFrom(typedPath(values.rules)))] };
  } catch (error) {
    throw new Error(`${values.rules}: ${causeOf(error)}`, { cause: error });
  }
}

async function replay(file: string, rulesets: readonly RulesetEntry[]): Promise<void> {
  try {
    console.log(JSON.stringify(await runScenario(readJson(typedPath(file)), rulesets)));
  } catch (error) {
    console.log(JSON.stringify({ error: `${file}: ${causeOf(error)}` }));
    process.exitCode = 1;
  }
}

try {
  const { files, rulesets } = await readArguments();
  for (const file of files) await replay(file, rulesets);
} catch (error) {
  console.error(`${causeOf(error)}\n${USAGE}`);
  process.exitCode = 2;
}
