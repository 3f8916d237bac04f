/** `npm run package`: builds the module, and writes the two files that Foundry installs it from. */
import { mkdirSync, writeFileSync } from "node:fs";
import { build } from "vite";
import manifest from "../module.json" with { type: "json" };
import project from "../package.json" with { type: "json" };
import { addressesFrom, type Addresses } from "./release/addresses.ts";
import { filesUnder, zipModule } from "./release/archive.ts";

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
  if (manifest.version !== project.version)
    throw new Error(
      `The version is ${manifest.version} in module.json and ${project.version} in package.json.`,
    );
  await build({ logLevel: "warn" });

  const paths = project.files.flatMap(filesUnder);
  const loaded = [...manifest.esmodules, ...manifest.styles, ...manifest.languages.map(({ path }) => path)];
  const missing = loaded.find((path) => !paths.includes(path));
  if (missing) throw new Error(`module.json names ${missing}, which the package lacks.`);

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
