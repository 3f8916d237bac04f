/** The moves that use a lasso's rope. */
import { feetBetween, reelIn as reelInLongHold, setCondition, type Hold } from "../../engine/index.ts";
import {
  forbidden,
  impossible,
  numberOr,
  type Duel,
  type Fighter,
  type RulesRefusal,
  type RulesWorld,
} from "./declarations.ts";
import { defineMove, known } from "./define-move.ts";
import {
  bindingsOn,
  bindOf,
  clinchesBy,
  clinchesOf,
  haulOf,
  isNetted,
  isTaut,
  lassoIn,
  lassosBy,
} from "./holds.ts";
import type { Ledger } from "./ledger.ts";
import { memoOn, readData, type HoldData } from "./stored.ts";
import { isProne } from "./penalties.ts";
import { isClose } from "./weapons.ts";

function spanNow({ holder, held }: Hold, { creature }: RulesWorld): number | null {
  return feetBetween(creature(holder), creature(held));
}

/** `span` is how far apart the two stood when the rope was last taut. */
function tightened(hold: Hold, world: RulesWorld): HoldData {
  return { slack: false, span: spanNow(hold, world) };
}

export const SLACK: HoldData = { slack: true, haul: null };

/** Follows the tokens. Only the thrower can make a slack rope taut again. */
export function followTension(world: RulesWorld, ledger: Ledger, mover: Fighter): void {
  for (const hold of [...lassosBy(world, mover), ...bindingsOn(world, mover)]) {
    const [now, span] = [spanNow(hold, world), readData(hold, "span")];
    if (hold.stage !== "lassoed" || readData(hold, "cut") || now === null || haulOf(hold, world) !== null)
      continue;
    const names = { who: { id: hold.holder }, foe: { id: hold.held } };
    if (readData(hold, "slack")) {
      if (mover.id !== hold.holder || now < (span ?? 0)) continue;
      ledger.amend(hold, tightened(hold, world));
      ledger.tell("tightened", names);
    } else if (span !== null && now < span && !isClose(span, mover, world)) {
      ledger.amend(hold, SLACK);
      ledger.tell("slackened", names);
    } else if (now !== span) ledger.amend(hold, { span: now });
  }
}

/** Refuses a move that takes a movement action, which the clinched, the netted, the dragged and the Prone lack. */
export function movementRefusal(duel: Duel): RulesRefusal | null {
  const { who } = duel;
  if (bindingsOn(duel, who).some((hold) => haulOf(hold, duel) !== null)) return forbidden("dragged");
  if (isNetted(duel, who) || clinchesOf(duel, who).length > 0) return forbidden("no-movement", { who });
  return isProne(who) ? forbidden("prone", { who }) : null;
}

/** Any held creature will do when the move names none. */
function isMeant({ on, foe }: Duel, { held }: Hold): boolean {
  return on.length === 0 || held === foe.id;
}

function slackLassoOf(duel: Duel): Hold | undefined {
  return lassosBy(duel, duel.who).find(
    (hold) => isMeant(duel, hold) && readData(hold, "slack") && !readData(hold, "cut"),
  );
}

/** A clinch at the end of a tentacle, which a monster's grab or the GM can make. */
function longClinchOf(duel: Duel): Hold | undefined {
  return clinchesBy(duel, duel.who).find((hold) => isMeant(duel, hold) && hold.length);
}

export const reelIn = defineMove({
  aim: "self",
  icon: "arrows-to-dot",
  group: "lasso",
  exposes: true,
  isListed: (fighter, world) =>
    lassosBy(world, fighter).length > 0 ||
    memoOn(world, fighter, "line") !== null ||
    clinchesBy(world, fighter).some(({ length }) => length),
  impossible: (duel) =>
    (slackLassoOf(duel) ?? memoOn(duel, duel.who, "line") ?? longClinchOf(duel))
      ? null
      : impossible("nothing-to-reel"),
  *run(duel, ledger) {
    const { who } = duel;
    const [lasso, line] = [slackLassoOf(duel), memoOn(duel, who, "line")];
    if (lasso) {
      ledger.amend(lasso, tightened(lasso, duel));
      ledger.tell("tightened", { who, foe: { id: lasso.held } });
    } else if (line) {
      ledger.setMemo(who, "line", null);
      ledger.tell(line.weapon ? "fetched" : "retrieved", { who });
    } else {
      const clinch = known(longClinchOf(duel));
      const foe = duel.creature(clinch.held);
      const reeled = reelInLongHold.run({ ...duel, on: [foe], holds: [clinch] });
      ledger.add(...(Array.isArray(reeled) ? reeled : yield* reeled));
      ledger.tell("hauled", { who, foe });
    }
  },
});

export const trip = defineMove({
  aim: "hold",
  icon: "person-falling",
  group: "lasso",
  singly: true,
  exposes: true,
  isListed: (fighter, world) => lassosBy(world, fighter).some((hold) => bindOf(hold) === "leg"),
  impossible: (duel) => (lassoIn(duel, "leg") ? null : impossible("no-leg")),
  forbidden(duel) {
    if (!isTaut(known(lassoIn(duel, "leg")), duel)) return forbidden("not-taut");
    return isProne(duel.foe) ? forbidden("already-prone", { foe: duel.foe }) : null;
  },
  apply({ who, foe }, ledger) {
    ledger.add(setCondition(foe, "prone"));
    ledger.tell("tripped", { who, foe });
  },
});

export const drag = defineMove({
  aim: "hold",
  icon: "horse",
  group: "lasso",
  singly: true,
  // Riding away is the turn's movement, not its action.
  free: true,
  switches: { steedStrength: { type: "number", default: 0, min: 0, max: 50, remembered: true } },
  isListed: (fighter, world) => lassosBy(world, fighter).length > 0,
  asks: () => ["steedStrength"],
  impossible: (duel) => (lassoIn(duel) && !readData(lassoIn(duel), "cut") ? null : impossible("no-rope")),
  pools: (duel) => [[{ haul: haulFor(duel) }]],
  forbidden: movementRefusal,
  apply(duel, ledger) {
    const hold = known(lassoIn(duel));
    ledger.amend(hold, { ...tightened(hold, duel), haul: haulFor(duel) });
    ledger.tell("dragging", { who: duel.who, foe: duel.foe });
  },
});

function haulFor({ who: { stats }, with: { steedStrength } }: Duel): number {
  const steed = numberOr(steedStrength, 0);
  return steed > 0 ? steed + stats.ride : (stats.haulPool ?? stats.athleticsPool);
}
