/** `npm start`: serves the practice table. */
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { readActorFolder, systemOf } from "./server/actor-files.ts";
import { SCENES } from "./scenes/index.ts";
import { practiceWorld } from "./server/practice-world.ts";
import { PROJECT, startTable } from "./server/table.ts";

const DEFAULT_PORT = 30_013;
const MAX_ACTORS = 300;
const USAGE = `Usage: npm start -- [options]
  --actors DIR     add the actor JSON files in DIR to the scene
  --module DIR     load an installed copy of the module
  --system ID      the game system (default ose; with --actors, that of the files)
  --ruleset ID     the ready scene to open on: ${Object.keys(SCENES).join(", ")}
  --foundry 13|14  the version to imitate (default 14)
  --world ID       the world's id; see "A licensed server" in docs/testing.md
  --port N         default ${DEFAULT_PORT}, or any free port if that is taken`;

// npm runs scripts from the project's root, and keeps the caller's folder in INIT_CWD.
const fromCaller = (path: string) => resolve(process.env.INIT_CWD ?? ".", path);

function loadActors(folder: string, wanted?: string) {
  const { actors, problems } = readActorFolder(folder);
  for (const problem of problems) console.warn(`Skipped ${problem}`);
  const systems = actors.map(systemOf);
  const system = wanted ?? (systems.includes("ose") ? "ose" : systems.find(Boolean));
  const loaded = actors.filter((_, index) => (systems[index] ?? wanted) === system);
  if (loaded.length === 0)
    throw new Error(
      wanted
        ? `There are no ${wanted} actors in ${folder}.`
        : `No actor in ${folder} is of a known system. Name it with --system.`,
    );
  if (loaded.length > MAX_ACTORS)
    throw new Error(`${folder} has ${loaded.length} actors, and the limit is ${MAX_ACTORS}.`);
  const others = actors.length - loaded.length;
  console.log(
    `Loaded ${loaded.length} ${system} actors${others ? `, and left out ${others} of other systems (see --system)` : ""}.`,
  );
  return { system, loaded };
}

async function main() {
  const text = { type: "string" } as const;
  const { values } = parseArgs({
    options: {
      actors: text,
      module: text,
      system: text,
      ruleset: text,
      foundry: text,
      port: text,
      world: text,
      help: { type: "boolean" },
    },
  });
  if (values.help) return console.log(USAGE);
  const generation = Number(values.foundry ?? 14);
  if (![13, 14].includes(generation)) throw new Error("--foundry must be 13 or 14.");
  if (values.ruleset && !Object.hasOwn(SCENES, values.ruleset))
    throw new Error(`There is no ruleset "${values.ruleset}".`);
  if (values.port && !(/^\d+$/.test(values.port) && Number(values.port) < 65_536))
    throw new Error("--port must be from 0 to 65535.");

  const { system, loaded } = values.actors
    ? loadActors(fromCaller(values.actors), values.system)
    : { system: values.system ?? "ose", loaded: [] };
  const moduleFolder = values.module ? fromCaller(values.module) : PROJECT;
  const start = (port: number) =>
    startTable({
      world: practiceWorld({ system, generation, loaded, ruleset: values.ruleset }),
      system,
      generation,
      moduleFolder,
      worldId: values.world,
      port,
    });
  const table = await start(Number(values.port ?? DEFAULT_PORT)).catch((error) => {
    if (error.code === "EADDRINUSE" && !values.port) return start(0);
    throw error;
  });
  console.log(`Clinch practice table (a stand-in, not Foundry): ${table.url}`);
  console.log("Open the Gamemaster's seat in one tab and a player's in another. Ctrl+C stops it.");
}

main().catch((error) => {
  console.error(`${error.message}\n\n${USAGE}`);
  process.exitCode = 1;
});
