import type { SystemPlay } from "../../system-part.ts";
import { readCheck } from "./checks.ts";
import { rollAction } from "./roll.ts";

export const pathfinder2Play: SystemPlay = { roll: rollAction, read: readCheck };
