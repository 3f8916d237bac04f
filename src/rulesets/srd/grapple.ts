import { ARMS_LENGTH, say, setHold, verdict, type Exchange } from "../../engine/index.ts";
import { impossible, isFurtherAttack, reachOf, words, type Edition, type RulesMove } from "./declarations.ts";
import { attackRefusal, carriesWeapon, crowdRefusal, handRefusal } from "./refusals.ts";

export function grappleUnder(edition: Edition): RulesMove {
  return {
    aim: "foe",
    icon: "hand-fist",
    isFree: isFurtherAttack,
    switches: { ...edition.switches, stow: { type: "switch", default: false } },
    reach: (context) => Math.max(...context.by.map((actor) => reachOf(actor, context))),
    refusal(context) {
      const [[who], [foe]] = [context.by, context.on];
      const crowded = crowdRefusal(context);
      if (crowded || !who || !foe) return crowded;
      if (context.holds.some(({ holder, held }) => holder === who.id && held === foe.id))
        return impossible("already-grappling", { who, foe });
      return attackRefusal(who, foe, context) ?? handRefusal(who, context);
    },
    *run(context): Exchange {
      const [[who], [foe]] = [context.by, context.on];
      if (!who || !foe) return [];
      const { won, notes } = yield* edition.overcome(who, foe, context, "grapple");
      yield* verdict(won);
      const stowed = context.with.stow && carriesWeapon(who) ? [words("said.stowed", { who })] : [];
      yield* say(...stowed, words(won ? "said.grappled" : "said.notGrappled", { who, foe }), ...notes);
      if (!won) return [];
      const reach = reachOf(who, context);
      return [
        setHold(
          { holder: who.id, held: foe.id, length: reach > ARMS_LENGTH ? reach : undefined },
          "grappled",
        ),
      ];
    },
  };
}
