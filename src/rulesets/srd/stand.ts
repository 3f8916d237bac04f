import { say, setCondition, type Exchange } from "../../engine/index.ts";
import { forbidden, impossible, words, type Fighter, type RulesMove } from "./declarations.ts";
import { actorRefusal } from "./refusals.ts";

function isProne({ conditions }: Fighter): boolean {
  return conditions.includes("prone");
}

export const stand: RulesMove = {
  aim: "self",
  icon: "person-arrow-up-from-line",
  // Standing up costs movement, and not an action.
  free: true,
  isListed: isProne,
  refusal(context) {
    const upright = context.by.find((each) => !isProne(each));
    if (upright) return impossible("not-prone", { who: upright });
    const who = context.by.find(({ id }) => context.holds.some(({ held }) => held === id));
    return actorRefusal(context) ?? (who ? forbidden("no-speed", { who }) : null);
  },
  *run({ by }): Exchange {
    yield* say(words("said.stood", { by }));
    return by.map((each) => setCondition(each, "prone", false));
  },
};
