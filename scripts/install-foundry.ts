/** `npm run install:foundry`: builds Clinch, and puts it among Foundry's modules. */
import { homedir } from "node:os";
import { join } from "node:path";
import manifest from "../module.json" with { type: "json" };
import { givenDataFolder, usualDataFolder } from "./install/data-folder.ts";
import { replaceModule, requireReplaceable } from "./install/module-folder.ts";
import { buildModule } from "./release/module-files.ts";
import { typedPath } from "./typed-path.ts";

const USAGE = `Usage: npm run install:foundry -- [FOLDER]
  FOLDER  Foundry's user-data folder, in quotes if its path has a space. Without it, the usual place is tried.`;

async function main([given, ...extra]: string[]): Promise<void> {
  if (extra.length > 0 || given?.startsWith("-")) throw new Error(USAGE);
  const data = given
    ? givenDataFolder(typedPath(given))
    : usualDataFolder({ platform: process.platform, home: homedir(), env: process.env });
  const folder = join(data, "Data/modules", manifest.id);
  requireReplaceable(folder, manifest.version);
  replaceModule(folder, ".", await buildModule());
  console.log(`Installed Clinch ${manifest.version} in ${folder}.`);
  console.log("Restart Foundry, then enable Clinch under Manage Modules in your world.");
}

main(process.argv.slice(2)).catch((error: unknown) => {
  console.error((error as Error).message);
  process.exitCode = 1;
});
