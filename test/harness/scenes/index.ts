import { scene as becmiForce } from "./becmi-force.ts";
import { scene as closeCombat } from "./close-combat.ts";
import { scene as covenant } from "./covenant.ts";
import { scene as exaltedRestraints } from "./exalted-restraints.ts";
import { scene as goblinsGreatswords } from "./goblins-greatswords.ts";
import { scene as pf2eRemaster } from "./pf2e-remaster.ts";
import { scene as srd2014 } from "./srd-2014.ts";
import { scene as srd2024 } from "./srd-2024.ts";

/** A ready scene for each ruleset. Choosing one as the GM also chooses its ruleset. */
export const SCENES = {
  "goblins-greatswords": goblinsGreatswords,
  "close-combat": closeCombat,
  covenant,
  "becmi-force": becmiForce,
  "exalted-restraints": exaltedRestraints,
  "srd-2014": srd2014,
  "srd-2024": srd2024,
  "pf2e-remaster": pf2eRemaster,
};
