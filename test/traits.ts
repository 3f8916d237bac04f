/** `npm run -s traits -- --system ID FILE...`: prints what Clinch reads from actor files, through the stand-in. */
import { parseArgs } from "node:util";
import { english } from "../scripts/scenario/english.ts";
import { typedPath } from "../scripts/typed-path.ts";
import { resolveTraits, warningOf } from "../src/sheets/index.ts";
import { readActorFile, systemOf } from "./harness/server/actor-files.ts";
import { subjectFor } from "./support/read-sheet.ts";

const USAGE = "Usage: npm run -s traits -- --system ID FILE...";
/** Every ruleset that uses dice needs these, so their absence is worth a warning. */
const NEEDED = ["hitDice", "ac", "attackBonus", "maxHp"];

function describe(system: string, path: string) {
  const actor = readActorFile(typedPath(path));
  const looksLike = systemOf(actor);
  if (looksLike && !system.startsWith(looksLike))
    throw new Error(`it is a ${looksLike} actor, not a ${system} one`);
  const { traits, details } = resolveTraits(subjectFor(system, actor));
  const warnings = Object.entries(details).flatMap(([trait, resolved]) => {
    const why =
      warningOf(resolved) ??
      (resolved.value === null && NEEDED.includes(trait) ? { key: "stats.missing" } : null);
    return why ? [`${trait}: ${english(why)}`] : [];
  });
  return { name: actor.name, ...traits, warnings };
}

function main(): number {
  const { values, positionals } = parseArgs({
    options: { system: { type: "string" } },
    allowPositionals: true,
  });
  if (!values.system || positionals.length === 0) throw new Error("Give a system and at least one file.");
  let status = 0;
  for (const path of positionals) {
    try {
      console.log(JSON.stringify(describe(values.system, path)));
    } catch (error) {
      const cause =
        error instanceof TypeError
          ? `it lacks data that every ${values.system} actor has (${error.message})`
          : error.message;
      console.log(JSON.stringify({ error: `${path}: ${cause}` }));
      status = 1;
    }
  }
  return status;
}

try {
  process.exitCode = main();
} catch (error) {
  console.error(`${error.message}\n${USAGE}`);
  process.exitCode = 2;
}
