/** The moves that set up another. */
import type { Steps } from "../../engine/index.ts";
import { forbidden } from "./declarations.ts";
import { defineMove, settle, tell } from "./define-move.ts";
import { hitRollOf } from "./ratings.ts";
import { rollAgainst } from "./rolls.ts";
import { readData, remember } from "./stored.ts";
import { BASE, FEINT_DROP } from "./tables.ts";

export const feint = defineMove({
  aim: "foe",
  icon: "masks-theater",
  group: "wrestling",
  refusal({ actor: who, foe, hold }) {
    if (!hold || (hold.stage !== "swallowed" && readData(hold, "manoeuvre") !== "joint-lock")) return null;
    if (hold.held === who.id) return forbidden("helpless", { who });
    return hold.stage === "swallowed" ? forbidden("inside", { foe }) : null;
  },
  *run(duel): Steps<void> {
    const { actor, foe, options } = duel;
    const insight = BASE.read(options, "insight") + foe.stats.wisdom + Math.floor(foe.stats.hitDice);
    const parts = [hitRollOf(actor, duel), { charisma: actor.stats.charisma }];
    const { passed } = yield* rollAgainst(duel, insight, actor, "feint", parts);
    if (!(yield* settle(duel, passed, "seenThrough"))) return;
    const drop = FEINT_DROP.read(options, actor.stats.mastery);
    duel.outcomes.push(remember("feint", actor, foe, { drop }));
    yield* tell(duel, "feinted", { drop });
  },
});

export const brace = defineMove({
  aim: "self",
  icon: "anchor",
  group: "shoving",
  // Bracing costs movement, not the attack.
  free: true,
  isListed: ({ id }, { holds }) => holds.every(({ held, stage }) => held !== id || stage === "grappled"),
  *run(duel): Steps<void> {
    duel.outcomes.push(remember("brace", duel.actor, duel.actor));
    yield* tell(duel, "braced");
  },
});
