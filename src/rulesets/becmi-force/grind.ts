/** The moves that a holder can make with a hold. */
import { choose, release as letsGo, type Exchange, type Steps } from "../../engine/index.ts";
import { SWITCH, words, type Fighter, type RulesMove, type RulesWorld } from "./declarations.ts";
import { defineMove } from "./define-move.ts";
import { between, duelOf, settle, tell } from "./duel.ts";
import { letGo } from "./displacement.ts";
import { isGreased, wrestlingParts } from "./grip.ts";
import { manoeuvreOption, marginsNeeded, perform } from "./manoeuvres.ts";
import { holderRefusal } from "./refusals.ts";
import { forceCheck, marginOf } from "./rolls.ts";
import { amendHold } from "./stored.ts";
import { WRESTLING } from "./tables.ts";

function isHolder({ id }: Fighter, { holds }: RulesWorld): boolean {
  return holds.some(({ holder }) => holder === id);
}

export const grind = defineMove({
  aim: "hold",
  icon: "arrows-spin",
  group: "wrestling",
  singly: true,
  switches: { charged: SWITCH },
  isListed: isHolder,
  refusal: holderRefusal,
  *run(duel): Steps<void> {
    const { actor, hold, options } = duel;
    if (!hold) return;
    const parts = wrestlingParts(duel, {
      mesh: actor.stats.armor === "chain" ? WRESTLING.read(options, "mesh") : 0,
      greased: isGreased(actor) ? WRESTLING.read(options, "greasedGrind") : 0,
    });
    const needs = marginsNeeded(duel);
    const result = yield* forceCheck(duel, "grind", parts, Math.min(...needs.map(([, needed]) => needed)));
    const isKept = options.failedGrind === "keep";
    if (!(yield* settle(duel, result.passed, isKept ? "stalled" : "lostHold"))) {
      if (isKept) duel.outcomes.push(amendHold(hold, { manoeuvre: null }));
      else yield* letGo(duel, hold);
      return;
    }
    const margin = marginOf(result, duel);
    yield* tell(duel, "ground", { margin });
    const earned = needs.filter(([, needed]) => margin >= needed).map(([id]) => manoeuvreOption(id, duel));
    yield* perform(yield* choose(actor, words("asks.manoeuvre"), earned), duel, hold);
  },
});

/** The usual release, except that a creature that is let go in the air falls. */
export const release: RulesMove = {
  ...letsGo,
  isListed: isHolder,
  group: "wrestling",
  *run(context): Exchange {
    const duel = duelOf(context);
    const { by, on } = context;
    yield* tell(duel, "released", { by, on });
    for (const actor of by) for (const foe of on) yield* letGo(duel, between(duel, actor, foe).hold);
    return duel.outcomes;
  },
};
