/** What a holder can do with a hold. */
import { choose, release as letsGo, setHold, type Exchange, type Steps } from "../../engine/index.ts";
import { between, boutOf, forceMove, settle, tell } from "./bout.ts";
import { SWITCH, words, type ForceMove, type Ring, type Wrestler } from "./declarations.ts";
import { letGo } from "./displacement.ts";
import { isGreased, wrestlingParts } from "./grip.ts";
import { manoeuvreOption, marginsNeeded, perform } from "./manoeuvres.ts";
import { holderRefusal } from "./refusals.ts";
import { forceCheck, marginOf } from "./rolls.ts";
import { WRESTLING } from "./tables.ts";

function isHolder({ id }: Wrestler, { holds }: Ring): boolean {
  return holds.some(({ holder }) => holder === id);
}

export const grind = forceMove({
  aim: "hold",
  icon: "arrows-spin",
  group: "wrestling",
  singly: true,
  switches: { charged: SWITCH },
  isListed: isHolder,
  refusal: holderRefusal,
  *run(bout): Steps<void> {
    const { actor, hold, options } = bout;
    if (!hold) return;
    const parts = wrestlingParts(bout, {
      mesh: actor.stats.armor === "chain" ? WRESTLING.read(options, "mesh") : 0,
      greased: isGreased(actor) ? WRESTLING.read(options, "greasedGrind") : 0,
    });
    const needs = marginsNeeded(bout);
    const result = yield* forceCheck(bout, "grind", parts, Math.min(...needs.map(([, needed]) => needed)));
    const isKept = options.failedGrind === "keep";
    if (!(yield* settle(bout, result.passed, isKept ? "stalled" : "lostHold"))) {
      if (isKept) bout.outcomes.push(setHold(hold, hold.stage, { ...hold.data, manoeuvre: null }));
      else yield* letGo(bout, hold);
      return;
    }
    const margin = marginOf(result, bout);
    yield* tell(bout, "ground", { margin });
    const earned = needs.filter(([, needed]) => margin >= needed).map(([id]) => manoeuvreOption(id, bout));
    yield* perform(yield* choose(actor, words("asks.manoeuvre"), earned), bout, hold);
  },
});

/** As under any ruleset, but a creature that is let go in the air falls. */
export const release: ForceMove = {
  ...letsGo,
  isListed: isHolder,
  group: "wrestling",
  *run(context): Exchange {
    const bout = boutOf(context);
    const { by, on } = context;
    yield* tell(bout, "released", { by, on });
    for (const actor of by) for (const foe of on) yield* letGo(bout, between(bout, actor, foe).hold);
    return bout.outcomes;
  },
};
