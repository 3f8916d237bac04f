import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { readActorFile } from "../harness/server/actor-files.ts";
import { PROJECT } from "../harness/server/table.ts";

/** Published actors, which keep their own licences and so live outside the project. */
export const ACTORS = resolve(PROJECT, process.env.CLINCH_ACTORS ?? "../shared/actors");
export const hasActors = existsSync(ACTORS);

export const realActor = (name: string) => readActorFile(join(ACTORS, `${name}.json`));
