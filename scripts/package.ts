/** `npm run package`: builds the module, and writes the two files that Foundry installs it from. */
import { mkdirSync, writeFileSync } from "node:fs";
import manifest from "../module.json" with { type: "json" };
import { addressesFrom, type Addresses } from "./release/addresses.ts";
import { zipModule } from "./release/archive.ts";
import { buildModule } from "./release/module-files.ts";

const USAGE = `Usage: npm run package -- --base-url URL [--latest-url URL]
  --base-url URL    the folder that will serve module.zip and module.json (or a bare URL, or BASE_URL)
  --latest-url URL  the folder that will always serve the newest module.json, if that is another`;

function readAddresses(): Addresses {
  try {
    return addressesFrom(process.argv.slice(2), process.env.BASE_URL);
  } catch (error) {
    throw new Error(`${(error as Error).message}\n\n${USAGE}`, { cause: error });
  }
}

async function main(): Promise<void> {
  const addresses = readAddresses();
  const paths = await buildModule();
  const published = `${JSON.stringify({ ...manifest, ...addresses }, null, 2)}\n`;
  mkdirSync("release", { recursive: true });
  writeFileSync("release/module.zip", zipModule(paths, published));
  writeFileSync("release/module.json", published);
  console.log(`Wrote release/module.zip (${paths.length} files) and release/module.json.`);
  console.log(`Once they are served, Foundry installs Clinch ${manifest.version} from ${addresses.manifest}`);
}

main().catch((error: unknown) => {
  console.error((error as Error).message);
  process.exitCode = 1;
});
