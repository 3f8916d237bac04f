/** The moves that set up another, or change a stance. */
import { endMemo, isDown, standUp, type Steps } from "../../engine/index.ts";
import { forbidden, impossible } from "./declarations.ts";
import { defineMove } from "./define-move.ts";
import { settle, tell } from "./duel.ts";
import { isBraced, isStunned, memosOn } from "./lingering.ts";
import { isHelpless, isRestrained, lostMovementRefusal } from "./mobility.ts";
import { hitRollOf } from "./ratings.ts";
import { rollAgainst } from "./rolls.ts";
import { remember } from "./stored.ts";
import type { Stats } from "./stats.ts";
import { BASE, FEINT_DROP, type Options } from "./tables.ts";

export const feint = defineMove({
  aim: "foe",
  icon: "masks-theater",
  group: "wrestling",
  refusal: ({ actor, foe, hold }) =>
    hold?.stage === "swallowed" && hold.holder === actor.id ? forbidden("inside", { foe }) : null,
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
  refusal: (duel) => (isRestrained(duel.actor, duel) ? forbidden("no-movement", { who: duel.actor }) : null),
  *run(duel): Steps<void> {
    duel.outcomes.push(remember("brace", duel.actor, duel.actor));
    yield* tell(duel, "braced");
  },
});

/** Ends a brace where no turns pass to end it. In a fight the movement is owed, so that takes the GM's override. */
export const relax = defineMove({
  aim: "self",
  icon: "person-walking",
  group: "shoving",
  free: true,
  isListed: isBraced,
  refusal(duel) {
    const who = duel.actor;
    if (!isBraced(who, duel)) return impossible("not-braced", { who });
    return duel.inCombat ? forbidden("braced", { who }) : null;
  },
  *run(duel): Steps<void> {
    duel.outcomes.push(...memosOn(duel.actor, "brace", duel).map(endMemo));
    yield* tell(duel, "relaxed");
  },
});

/** A plain grip does not keep a creature down. That is what the gator roll is for. */
export const stand = standUp<Stats, Options>({
  keptDown(who, world) {
    if (isRestrained(who, world) || (isHelpless(who, world) && !isDown(who)))
      return forbidden("no-movement", { who });
    if (who.conditions.includes("stunned") || isStunned(who, world)) return forbidden("stunned", { who });
    return lostMovementRefusal(who, world);
  },
});
