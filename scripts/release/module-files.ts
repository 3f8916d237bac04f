import manifest from "../../module.json" with { type: "json" };
import project from "../../package.json" with { type: "json" };
import { filesUnder } from "./archive.ts";

/** Builds the module, and lists the files that Foundry needs. */
export async function buildModule(): Promise<string[]> {
  if (manifest.version !== project.version)
    throw new Error(
      `The version is ${manifest.version} in module.json and ${project.version} in package.json.`,
    );
  await (await import("vite")).build({ logLevel: "warn" });

  const paths = project.files.flatMap(filesUnder);
  const loaded = [...manifest.esmodules, ...manifest.styles, ...manifest.languages.map(({ path }) => path)];
  const missing = loaded.find((path) => !paths.includes(path));
  if (missing) throw new Error(`module.json names ${missing}, which the package lacks.`);
  return paths;
}
