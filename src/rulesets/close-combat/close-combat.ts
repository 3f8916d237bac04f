import { helpBy, reelIn, standUp, type Ruleset } from "../../engine/index.ts";
import { ID, STATS, type RulesMove, type Stats } from "./declarations.ts";
import { engage } from "./engage.ts";
import { escape, grapple, pin, release, takeGrab } from "./ladder.ts";
import { disarm, overrun, rush } from "./manoeuvres.ts";
import { OPTIONS, type Options } from "./options.ts";
import { groundRefusal, pinRefusal } from "./refusals.ts";
import { hasJustBrokenFree, react } from "./rounds.ts";
import { STAGES, standing } from "./stages.ts";
import { drag, pummel, shove } from "./unarmed-actions.ts";
import { caption, recover } from "./weapons.ts";

/** Takes a move that every ruleset has away from the pinned and the Held. */
function unlessPinned(move: RulesMove): RulesMove {
  return {
    ...move,
    refusal: (context) =>
      move.refusal(context) ?? context.by.map((who) => pinRefusal(who, context)).find(Boolean) ?? null,
  };
}

export const closeCombat: Ruleset<Stats, Options> = {
  id: ID,
  stats: STATS,
  options: OPTIONS,
  stages: STAGES,
  ladder: true,
  opening: "engage",
  presses: ["pin", "grapple", "pummel"],
  leads: { holder: ["pin", "grapple", "reel-in", "pummel"], held: ["pummel"] },
  moves: {
    engage,
    escape,
    grapple,
    pin,
    pummel,
    drag,
    shove,
    release: unlessPinned(release),
    "reel-in": unlessPinned(reelIn),
    rush,
    overrun,
    disarm,
    help: helpBy(engage),
    recover,
    stand: standUp({ keptDown: groundRefusal }),
  },
  grab: { take: takeGrab, spares: (_target, grabber, world) => pinRefusal(grabber, world) },
  react,
  modifiersOf: (fighter, world) => ({ immobile: hasJustBrokenFree(fighter, world) }),
  standing,
  caption,
  values: ({ conditions }) => ({ disarmed: Number(conditions.includes("disarmed")) }),
};
