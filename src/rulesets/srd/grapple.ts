import { ARMS_LENGTH, say, setHold, verdict, type Exchange } from "../../engine/index.ts";
import { isFurtherAttack, reachOf, senseless, words, type BoutMove, type Edition } from "./declarations.ts";
import { attackRefusal, carriesWeapon, crowdRefusal, handRefusal, immunityRefusal } from "./refusals.ts";

export function grappleUnder(edition: Edition): BoutMove {
  return {
    aim: "foe",
    icon: "hand-fist",
    isFree: isFurtherAttack,
    switches: { ...edition.switches, stow: { type: "switch", default: false } },
    reach: (bout) => Math.max(...bout.by.map((actor) => reachOf(actor, bout))),
    refusal(bout) {
      const [[who], [foe]] = [bout.by, bout.on];
      const crowded = crowdRefusal(bout);
      if (crowded || !who || !foe) return crowded;
      if (bout.holds.some(({ holder, held }) => holder === who.id && held === foe.id))
        return senseless("already-grappling", { who, foe });
      return immunityRefusal(foe) ?? attackRefusal(who, foe, bout) ?? handRefusal(who, bout);
    },
    *run(bout): Exchange {
      const [[who], [foe]] = [bout.by, bout.on];
      if (!who || !foe) return [];
      const { won, notes } = yield* edition.overcome(who, foe, bout);
      yield* verdict(won);
      const stowed = bout.with.stow && carriesWeapon(who) ? [words("said.stowed", { who })] : [];
      yield* say(...stowed, words(won ? "said.grappled" : "said.notGrappled", { who, foe }), ...notes);
      if (!won) return [];
      const reach = reachOf(who, bout);
      return [
        setHold(
          { holder: who.id, held: foe.id, length: reach > ARMS_LENGTH ? reach : undefined },
          "grappled",
        ),
      ];
    },
  };
}
