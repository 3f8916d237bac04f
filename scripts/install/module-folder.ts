import {
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from "node:fs";
import { dirname, join } from "node:path";
import * as v from "valibot";

const InstalledSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ id: v.literal("clinch"), version: v.string() }),
);

function isNewer(version: string, other: string): boolean {
  return version.localeCompare(other, "en", { numeric: true }) > 0;
}

/** Throws unless the folder is absent, is empty, or is a plain copy of a Clinch that is no newer than this one. */
export function requireReplaceable(folder: string, version: string): void {
  const entry = lstatSync(folder, { throwIfNoEntry: false });
  if (!entry || (entry.isDirectory() && readdirSync(folder).length === 0)) return;
  const refusal = (cause: string): Error => new Error(`${folder} ${cause}, so it has been left as it is.`);
  if (entry.isSymbolicLink()) throw refusal("is a link to another folder");
  if (existsSync(join(folder, ".git"))) throw refusal("is a git checkout");
  const manifest = join(folder, "module.json");
  const installed = v.safeParse(InstalledSchema, existsSync(manifest) && readFileSync(manifest, "utf8"));
  if (!installed.success) throw refusal("holds something that is not Clinch");
  if (isNewer(installed.output.version, version))
    throw refusal(`holds Clinch ${installed.output.version}, which is newer than ${version}`);
}

/** The old copy goes only once the new one is whole, so a full disk leaves a working module. */
export function replaceModule(folder: string, source: string, paths: readonly string[]): void {
  mkdirSync(dirname(folder), { recursive: true });
  const scratch = mkdtempSync(join(dirname(folder), ".clinch-"));
  try {
    for (const path of paths) cpSync(join(source, path), join(scratch, "new", path));
    if (existsSync(folder)) renameSync(folder, join(scratch, "old"));
    renameSync(join(scratch, "new"), folder);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
