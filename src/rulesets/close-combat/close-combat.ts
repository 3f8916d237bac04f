import { helpBy, reelIn, release, type Ruleset } from "../../engine/index.ts";
import { ID, STATS, type Stats } from "./declarations.ts";
import { engage } from "./engage.ts";
import { escape, grapple, pin, react, takeGrab } from "./ladder.ts";
import { disarm, overrun, rush } from "./manoeuvres.ts";
import { OPTIONS, type Options } from "./options.ts";
import { STAGES } from "./stages.ts";
import { drag, pummel, shove } from "./unarmed-actions.ts";
import { caption, recover } from "./weapons.ts";

export const closeCombat: Ruleset<Stats, Options> = {
  id: ID,
  stats: STATS,
  options: OPTIONS,
  stages: STAGES,
  ladder: true,
  opening: "engage",
  presses: ["pin", "grapple", "pummel"],
  moves: {
    engage,
    escape,
    grapple,
    pin,
    pummel,
    drag,
    shove,
    release,
    "reel-in": reelIn,
    rush,
    overrun,
    disarm,
    help: helpBy(engage),
    recover,
  },
  grab: { take: takeGrab },
  react,
  caption,
  values: ({ conditions }) => ({ disarmed: Number(conditions.includes("disarmed")) }),
};
