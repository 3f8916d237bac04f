import { standUp, type Ruleset } from "../../engine/index.ts";
import { recover, reelIn, release, slay } from "./aftermath.ts";
import { ID, STATS, type Stats } from "./declarations.ts";
import { caption, standing } from "./fighter.ts";
import { grapple, help } from "./grapple.ts";
import { OPTIONS, type Options } from "./options.ts";
import { escape, hold, overpower } from "./rounds.ts";
import { STAGES } from "./stages.ts";

export const goblinsGreatswords: Ruleset<Stats, Options> = {
  id: ID,
  stats: STATS,
  options: OPTIONS,
  stages: STAGES,
  opening: "grapple",
  presses: ["overpower"],
  leads: { holder: ["overpower", "hold", "reel-in"] },
  moves: {
    grapple,
    escape,
    overpower,
    hold,
    release,
    "reel-in": reelIn,
    slay,
    help,
    recover,
    stand: standUp<Stats, Options>(),
  },
  sharedRound: true,
  standing,
  caption,
  values: ({ conditions }) => ({ disarmed: Number(conditions.includes("disarmed")) }),
};
