/** Finds Foundry's user-data folder. The usual places are from https://foundryvtt.com/article/user-data/. */
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import * as v from "valibot";

export interface Machine {
  readonly platform: NodeJS.Platform;
  readonly home: string;
  readonly env: Readonly<Record<string, string | undefined>>;
}

const SIGNS_OF_FOUNDRY = ["Config/options.json", "Data/modules", "Data/systems", "Data/worlds"];

export function usualPlaces({ platform, home, env }: Machine): string[] {
  if (platform === "win32") return [join(env.LOCALAPPDATA || join(home, "AppData/Local"), "FoundryVTT")];
  if (platform === "darwin") return [join(home, "Library/Application Support/FoundryVTT")];
  return [env.XDG_DATA_HOME || join(home, ".local/share"), home, "/local"].map((parent) =>
    join(parent, "FoundryVTT"),
  );
}

function isDataFolder(folder: string): boolean {
  const data = join(folder, "Data");
  if (!existsSync(data) || !statSync(data).isDirectory()) return false;
  return readdirSync(data).length === 0 || SIGNS_OF_FOUNDRY.some((sign) => existsSync(join(folder, sign)));
}

/** A user who has moved their data leaves the old folder behind, with the new path in its options. */
function movedTo(folder: string): string | undefined {
  const file = join(folder, "Config/options.json");
  const options = v.pipe(v.string(), v.parseJson(), v.object({ dataPath: v.pipe(v.string(), v.nonEmpty()) }));
  const parsed = existsSync(file) ? v.safeParse(options, readFileSync(file, "utf8")) : undefined;
  return parsed?.success ? parsed.output.dataPath : undefined;
}

/** Also takes the folder's own `Data` or `Data/modules`, which is what a file manager often shows. */
export function givenDataFolder(given: string): string {
  const inData = basename(given) === "modules" ? dirname(given) : given;
  const found = [given, ...(basename(inData) === "Data" ? [dirname(inData)] : [])].find(isDataFolder);
  if (found) return found;
  throw new Error(
    `${given} is not Foundry's user-data folder, which has Data and Config in it. ` +
      `Foundry shows that folder as "User Data Path" in its Setup screen's configuration.`,
  );
}

export function usualDataFolder(machine: Machine): string {
  const tried = usualPlaces(machine).map((place) => movedTo(place) ?? place);
  const found = tried.find(isDataFolder);
  if (found) return found;
  throw new Error(
    `Foundry's user-data folder is not at ${tried.join(" or ")}. Name it: npm run install:foundry -- FOLDER`,
  );
}
