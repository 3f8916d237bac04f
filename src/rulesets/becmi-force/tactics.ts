/** The moves that set up another. */
import type { Steps } from "../../engine/index.ts";
import { forceMove, settle, tell } from "./bout.ts";
import { forbidden } from "./declarations.ts";
import { remember } from "./lingering.ts";
import { hitRollOf } from "./ratings.ts";
import { rollAgainst } from "./rolls.ts";
import { BASE, FEINT_DROP } from "./tables.ts";

export const feint = forceMove({
  aim: "foe",
  icon: "masks-theater",
  group: "wrestling",
  refusal({ actor: who, foe, hold }) {
    if (hold?.stage !== "swallowed" && hold?.data.manoeuvre !== "joint-lock") return null;
    if (hold.held === who.id) return forbidden("helpless", { who });
    return hold.stage === "swallowed" ? forbidden("inside", { foe }) : null;
  },
  *run(bout): Steps<void> {
    const { actor, foe, options } = bout;
    const insight = BASE.read(options, "insight") + foe.stats.wisdom + Math.floor(foe.stats.hitDice);
    const parts = [hitRollOf(actor, bout), { charisma: actor.stats.charisma }];
    const { passed } = yield* rollAgainst(bout, insight, actor, "feint", parts);
    if (!(yield* settle(bout, passed, "seenThrough"))) return;
    const drop = FEINT_DROP.read(options, actor.stats.mastery);
    bout.outcomes.push(remember("feint", actor, foe, { drop }));
    yield* tell(bout, "feinted", { drop });
  },
});

export const brace = forceMove({
  aim: "self",
  icon: "anchor",
  group: "shoving",
  // It costs movement, not the attack.
  free: true,
  isListed: ({ id }, { holds }) => holds.every(({ held, stage }) => held !== id || stage === "grappled"),
  *run(bout): Steps<void> {
    bout.outcomes.push(remember("brace", bout.actor, bout.actor));
    yield* tell(bout, "braced");
  },
});
