/** Pathfinder Second Edition, remastered. `docs/rulesets/pf2e-remaster.md` has the ORC notices for these rules. */
import { release, type Ruleset } from "../../engine/index.ts";
import { forceOpen, workLoose } from "./bonds.ts";
import { dcOf } from "./checks.ts";
import { constrict } from "./constrict.ts";
import { ID } from "./declarations.ts";
import { escape, manipulate } from "./escape.ts";
import { grab, keepHold } from "./grab.ts";
import { grapple } from "./grapple.ts";
import { reposition, shove, trip } from "./manoeuvres.ts";
import { OPTIONS, type Options } from "./options.ts";
import { modifiersOf, STAGES, standing } from "./stages.ts";
import { STATS, type Stats } from "./stats.ts";
import { cutOpen, rupture, swallow } from "./swallow.ts";
import { react } from "./time.ts";
import { stand } from "./turns.ts";

export const pf2eRemaster: Ruleset<Stats, Options> = {
  id: ID,
  stats: STATS,
  options: OPTIONS,
  stages: STAGES,
  opening: "grapple",
  moves: {
    grapple,
    escape,
    grab,
    "keep-hold": keepHold,
    constrict,
    swallow,
    rupture,
    "cut-open": cutOpen,
    "work-loose": workLoose,
    "force-open": forceOpen,
    shove,
    trip,
    reposition,
    manipulate,
    stand,
    release,
  },
  leads: { holder: ["keep-hold", "constrict", "swallow", "reposition", "trip"], held: ["rupture"] },
  presses: ["keep-hold", "swallow", "constrict"],
  movesOption: "actions",
  grab: { escapeDc: true, mutual: true },
  readsMap: true,
  halvesScores: true,
  bondsDifficulty: (captor, world) => dcOf(captor, "thievery", world),
  // `workLoose` makes its own roll, so the shared stat for that roll is not wanted.
  bondsModifiers: () => [],
  modifiersOf,
  react,
  standing,
};
