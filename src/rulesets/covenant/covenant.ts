import {
  changeResource,
  helpBy,
  reelIn,
  release,
  say,
  type Exchange,
  type Ruleset,
  type Stage,
  type Status,
} from "../../engine/index.ts";
import { ID, STATS, words, type RulesMove, type Stats } from "./declarations.ts";
import { escape, pin, powerMove, strike } from "./holding.ts";
import { disadvantagesFromHolds } from "./ledger.ts";
import { push, restrain } from "./openings.ts";
import { OPTIONS, type Options } from "./options.ts";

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

function stage(held: Status[]): Stage<Stats, Options> {
  return {
    statuses: () => ({ holder: [], held }),
    leader: ({ holder }) => holder,
    reminders: () => [words("reminders.physical"), words("reminders.strike")],
  };
}

export const covenant: Ruleset<Stats, Options> = {
  id: ID,
  stats: STATS,
  options: OPTIONS,
  stages: {
    restrained: stage(["grappled", "restrained"]),
    pinned: stage(["grappled", "restrained", "pinned"]),
  },
  opening: "restrain",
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
    "end-scene": endScene,
  },
  caption: ({ stats }) => words("caption", { size: stats.size }),
  letsGo: ({ stats }) => stats.discipline <= 0,
  statusesOf: ({ stats }) => (stats.discipline <= 0 ? ["helpless"] : []),
  standing(character, world) {
    const count = disadvantagesFromHolds(character, world);
    const discipline = {
      text: words("standing.discipline", { amount: character.stats.discipline }),
      secret: true,
    };
    return count > 0 ? [discipline, { text: words("standing.disadvantages", { count }) }] : [discipline];
  },
  values: (character, world) => ({
    discipline: character.stats.discipline,
    disadvantages: disadvantagesFromHolds(character, world),
  }),
};
