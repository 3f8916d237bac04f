import { feetBetween, moveBy, pull, type Hold } from "../../engine/index.ts";
import { forbidden, impossible, type Duel, type RulesRefusal } from "./declarations.ts";
import { defineMove } from "./define-move.ts";
import { bindingsOn, isNetted, isTaut } from "./holds.ts";
import { readData } from "./stored.ts";
import { movementRefusal, SLACK } from "./tension.ts";
import { isClose } from "./weapons.ts";

/** Returns the actor's own taut lassos on the foe, which it can pay out, or else the foe's on the actor. */
function tautRopes(duel: Duel): Hold[] {
  const { who, foe, holds } = duel;
  const from = (holder: string, held: string): Hold[] =>
    holds.filter((hold) => hold.holder === holder && hold.held === held && isTaut(hold, duel));
  const own = from(who.id, foe.id);
  return own.length > 0 ? own : from(foe.id, who.id);
}

function isVictim(duel: Duel): boolean {
  return tautRopes(duel).some(({ held }) => held === duel.who.id);
}

/** Returns the thrower of another taut lasso, from whom a step toward the foe would take the victim away. */
function opposingThrower(duel: Duel): string | undefined {
  const { who, foe, creature } = duel;
  if (!who.place || !foe.place) return undefined;
  const { x, y, space } = who.place;
  const place = {
    ...who.place,
    x: x + Math.sign(foe.place.x - x) * space,
    y: y + Math.sign(foe.place.y - y) * space,
  };
  return bindingsOn(duel, who)
    .filter((hold) => isTaut(hold, duel))
    .map(({ holder }) => creature(holder))
    .find((thrower) => Number(feetBetween({ place }, thrower)) > Number(feetBetween(who, thrower)))?.id;
}

/** With no map and no measured rope, the table is taken at its word that there is room to come closer. */
function roomRefusal(duel: Duel): RulesRefusal | null {
  const { who, foe } = duel;
  const feet = feetBetween(who, foe) ?? readData(tautRopes(duel)[0], "span");
  if (feet !== null && isClose(feet, who, duel)) return forbidden("already-close", { who, foe });
  const other = opposingThrower(duel);
  return other === undefined ? null : forbidden("roped-back", { who, other: { id: other } });
}

export const slacken = defineMove({
  aim: "hold",
  icon: "wave-square",
  group: "lasso",
  singly: true,
  free: true,
  isListed: (_fighter, { holds }) => holds.some(({ stage }) => stage === "lassoed"),
  impossible: (duel) => (tautRopes(duel).length > 0 ? null : impossible("not-taut")),
  forbidden(duel) {
    if (isVictim(duel)) return movementRefusal(duel) ?? roomRefusal(duel);
    return isNetted(duel, duel.who) ? forbidden("no-movement", { who: duel.who }) : null;
  },
  *run(duel, ledger) {
    const { who, foe } = duel;
    const feet = feetBetween(who, foe);
    if (isVictim(duel) && who.place && feet !== null && !isClose(feet, who, duel)) {
      const travelled = yield* pull(foe, [who.id], who.place.space);
      if (travelled.feet === 0) {
        ledger.tell("noWayCloser", { who, foe });
        return;
      }
      ledger.add(...moveBy([who.id], travelled));
    }
    for (const hold of tautRopes(duel)) ledger.amend(hold, SLACK);
    ledger.tell("slackened", isVictim(duel) ? { who: foe, foe: who } : { who, foe });
  },
});
