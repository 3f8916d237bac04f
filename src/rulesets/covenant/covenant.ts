import {
  changeResource,
  helpBy,
  reelIn,
  release,
  say,
  standUp,
  text,
  type Exchange,
  type Ruleset,
} from "../../engine/index.ts";
import { forbidden, ID, STATS, words, type RulesMove, type Stats } from "./declarations.ts";
import { escape, pin, powerMove, strike } from "./holding.ts";
import { restrain } from "./openings.ts";
import { OPTIONS, type Options } from "./options.ts";
import { push } from "./push.ts";
import { disadvantagesFromHolds, isOut, isPinned, react, STAGES } from "./stages.ts";

const endScene: RulesMove = {
  aim: "self",
  icon: "clapperboard",
  free: true,
  forScene: true,
  refusal: () => null,
  *run({ by }): Exchange {
    yield* say(words("said.sceneEnded"));
    return by.flatMap((each) => [
      changeResource(each, "discipline", each.stats.spent),
      changeResource(each, "spent", -each.stats.spent),
    ]);
  },
};

/** Restraining slows and does not stop, so only a pin keeps a character down. */
const stand = standUp<Stats, Options>({
  keptDown(who, world) {
    if (isOut(who)) return forbidden("out", { who });
    return isPinned(who, world) ? { code: "held-down", reason: text("refusals.held-down", { who }) } : null;
  },
});

export const covenant: Ruleset<Stats, Options> = {
  id: ID,
  stats: STATS,
  options: OPTIONS,
  stages: STAGES,
  opening: "restrain",
  leads: { holder: ["reel-in", "pin", "strike", "power-move"], held: ["strike"] },
  moves: {
    restrain,
    escape,
    strike,
    pin,
    "power-move": powerMove,
    release,
    "reel-in": reelIn,
    push,
    help: helpBy(restrain),
    stand,
    "end-scene": endScene,
  },
  caption: ({ stats }) => words("caption", { size: stats.size }),
  react,
  letsGo: isOut,
  statusesOf: ({ stats }) => (stats.discipline <= 0 ? ["helpless"] : []),
  standing(character, world) {
    const count = disadvantagesFromHolds(character, world);
    const discipline = {
      text: words("standing.discipline", { amount: character.stats.discipline }),
      secret: true,
    };
    if (count === 0) return [discipline];
    return [
      discipline,
      { text: words("standing.disadvantages", { count }) },
      { text: words("standing.ownBids"), statusOnly: true },
    ];
  },
  values: (character, world) => ({
    discipline: character.stats.discipline,
    disadvantages: disadvantagesFromHolds(character, world),
  }),
};
