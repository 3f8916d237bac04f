import { setCondition, verdict, type Steps } from "../../engine/index.ts";
import { forbidden, impossible, type Duel, type Parts, type RulesRefusal } from "./declarations.ts";
import { defineMove } from "./define-move.ts";
import { clinchesOn } from "./holds.ts";
import type { Ledger } from "./ledger.ts";
import { DIFFICULTY } from "./options.ts";
import { actionParts, isProne } from "./penalties.ts";
import { rollAgainst } from "./pools.ts";
import { ACTION, OFF } from "./switches.ts";

export function risePool(duel: Duel): Parts {
  return [{ dodgePool: duel.who.stats.dodgePool }, ...actionParts(duel)];
}

export function notProne({ who }: Duel): RulesRefusal | null {
  return isProne(who) ? null : impossible("not-prone", { who });
}

export function* rollToRise(duel: Duel): Steps<boolean> {
  return (yield* rollAgainst(duel, "rise", risePool(duel), DIFFICULTY.read(duel.options, "rise"))).passed;
}

export function settleRise({ who }: Duel, ledger: Ledger, hasRisen: boolean): void {
  if (hasRisen) ledger.add(setCondition(who, "prone", false));
  ledger.tell(hasRisen ? "rose" : "stayedDown", { who });
}

export const rise = defineMove({
  aim: "self",
  icon: "person-arrow-up-from-line",
  group: "getting-free",
  switches: { ...ACTION, unopposed: OFF },
  isListed: isProne,
  impossible: notProne,
  pools: (duel) => [risePool(duel)],
  forbidden: (duel) =>
    clinchesOn(duel, duel.who).length > 0 ? forbidden("cannot-move", { who: duel.who }) : null,
  *run(duel, ledger) {
    const isUnopposed = duel.with.unopposed === true || duel.who.place?.foes === 0;
    const hasRisen = isUnopposed || (yield* rollToRise(duel));
    yield* verdict(hasRisen);
    settleRise(duel, ledger, hasRisen);
  },
});
