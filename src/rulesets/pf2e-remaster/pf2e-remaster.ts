/** Pathfinder Second Edition, remastered. `docs/rulesets/pf2e-remaster.md` has the ORC notices for these rules. */
import { release, standUp, type Ruleset } from "../../engine/index.ts";
import { constrict } from "./constrict.ts";
import { ID } from "./declarations.ts";
import { escape, manipulate } from "./escape.ts";
import { grab, keepHold } from "./grab.ts";
import { grapple } from "./grapple.ts";
import { reposition, shove, trip } from "./manoeuvres.ts";
import { OPTIONS, type Options } from "./options.ts";
import { STAGES, standing } from "./stages.ts";
import { STATS, type Stats } from "./stats.ts";
import { react } from "./time.ts";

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
    shove,
    trip,
    reposition,
    manipulate,
    stand: standUp<Stats, Options>(),
    release,
  },
  presses: ["keep-hold", "constrict"],
  movesOption: "actions",
  grab: { escapeDc: true, mutual: true },
  readsMap: true,
  halvesScores: true,
  react,
  standing,
};
