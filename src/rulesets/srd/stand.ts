import { say, setCondition, type Exchange } from "../../engine/index.ts";
import { forbidden, senseless, words, type BoutMove, type Combatant } from "./declarations.ts";
import { actorRefusal } from "./refusals.ts";

function isProne({ conditions }: Combatant): boolean {
  return conditions.includes("prone");
}

export const stand: BoutMove = {
  aim: "self",
  icon: "person-arrow-up-from-line",
  // It costs movement, and not an action.
  free: true,
  isListed: isProne,
  refusal(bout) {
    const upright = bout.by.find((each) => !isProne(each));
    if (upright) return senseless("not-prone", { who: upright });
    const who = bout.by.find(({ id }) => bout.holds.some(({ held }) => held === id));
    return actorRefusal(bout) ?? (who ? forbidden("no-speed", { who }) : null);
  },
  *run({ by }): Exchange {
    yield* say(words("said.stood", { by }));
    return by.map((each) => setCondition(each, "prone", false));
  },
};
