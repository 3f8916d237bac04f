import { readdirSync, readFileSync, statSync } from "node:fs";
import { zipSync } from "fflate";

/** A zip stores local time, so a local date is the same bytes in every time zone. */
const FIXED_DATE = new Date(2000, 0, 1, 12);
/** Dot files are an editor's or an operating system's, and Foundry has no use for type declarations. */
const LEFT_OUT = /(^|\/)\.|^dist\/types$/;

/** Every file at or under a path, spelt as in a zip. */
export function filesUnder(path: string): string[] {
  if (LEFT_OUT.test(path)) return [];
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesUnder(`${path}/${name}`));
}

/** Zips the files, with `manifest` as the text of `module.json`. The bytes depend on names and contents alone. */
export function zipModule(paths: readonly string[], manifest: string): Uint8Array {
  const entries = paths
    .toSorted()
    .map((path) => [path, path === "module.json" ? Buffer.from(manifest) : readFileSync(path)] as const);
  return zipSync(Object.fromEntries(entries), { level: 9, mtime: FIXED_DATE });
}
