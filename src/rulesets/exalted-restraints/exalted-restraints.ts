import { isDown, type Ruleset } from "../../engine/index.ts";
import { attacked, damaged, grapple, release, restrain } from "./clinch.ts";
import { ID } from "./declarations.ts";
import { escape } from "./escape.ts";
import { OPTIONS, type Options } from "./options.ts";
import { react } from "./reactions.ts";
import { bola, lasso, net } from "./restraints.ts";
import { rise } from "./rising.ts";
import { choke, savage, throwDown } from "./savage.ts";
import { slacken } from "./slacken.ts";
import { STAGES } from "./stages.ts";
import { modifiersOf, ratings, standing, values } from "./standing.ts";
import { STATS, type Stats } from "./stats.ts";
import { bolaStrike, disarm, recover, tetheredStrike } from "./strikes.ts";
import { drag, reelIn, trip } from "./tension.ts";
import { cut, free } from "./unbinding.ts";

export const exaltedRestraints: Ruleset<Stats, Options> = {
  id: ID,
  stats: STATS,
  options: OPTIONS,
  stages: STAGES,
  opening: "grapple",
  presses: ["savage"],
  leads: {
    holder: ["savage", "restrain", "throw", "trip", "choke", "reel-in", "drag", "grapple", "release"],
    held: ["cut", "rise", "slacken"],
  },
  readsMap: true,
  countsSuccesses: true,
  moves: {
    escape,
    rise,
    cut,
    savage,
    restrain,
    throw: throwDown,
    trip,
    choke,
    drag,
    "reel-in": reelIn,
    slacken,
    grapple,
    release,
    attacked,
    damaged,
    net,
    bola,
    lasso,
    disarm,
    "bola-strike": bolaStrike,
    "tethered-strike": tetheredStrike,
    free,
    recover,
  },
  grab: { mutual: true },
  letsGo: isDown,
  react,
  standing,
  modifiersOf,
  ratings,
  values,
};
