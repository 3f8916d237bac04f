import type { SystemPlay } from "../../system-part.ts";
import { rollTest } from "./roll.ts";
import { readStrike } from "./strikes.ts";

export const dnd5ePlay: SystemPlay = { roll: rollTest, read: readStrike };
