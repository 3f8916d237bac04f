import { resolve } from "node:path";
import { BUILT_IN_RULESETS } from "../src/rulesets/index.ts";
import { readJson } from "./scenario/file.ts";
import { causeOf, runScenario } from "./scenario/run.ts";

const files = process.argv.slice(2);
if (files.length === 0) {
  console.error("Usage: npm run -s replay -- FILE...");
  process.exitCode = 2;
}
for (const file of files) {
  try {
    // npm runs scripts from the project's root, and keeps the caller's folder in INIT_CWD.
    const scenario = readJson(resolve(process.env.INIT_CWD ?? ".", file));
    console.log(JSON.stringify(await runScenario(scenario, BUILT_IN_RULESETS)));
  } catch (error) {
    console.log(JSON.stringify({ error: `${file}: ${causeOf(error)}` }));
    process.exitCode = 1;
  }
}
