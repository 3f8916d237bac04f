import { contest, isDown, verdict, type Hold, type Steps } from "../../engine/index.ts";
import { impossible, type Duel, type Parts } from "./declarations.ts";
import { defineMove, known } from "./define-move.ts";
import { bindingsOn, clinchesOn, haulOf, isClinch, loosened, penaltyOf } from "./holds.ts";
import { DIFFICULTY } from "./options.ts";
import { actionParts, armPenalty, controlParts, isProne, wounds } from "./penalties.ts";
import { poolOf, rollAgainst } from "./pools.ts";
import { notProne, risePool, rollToRise, settleRise } from "./rising.ts";
import { ACTION, OFF } from "./switches.ts";
import { chooseBinding, loosestFirst } from "./which-binding.ts";

/** The bindings that the other has on the one who acts. */
export function ownBindings(duel: Duel): Hold[] {
  const bindings = bindingsOn(duel, duel.who).filter(({ holder }) => holder === duel.foe.id);
  return loosestFirst(bindings, duel);
}

/**
 * Returns the holds that an escape could be from. A monster's grab skips the control roll, so its victim may still call
 * for one. No other clinch can be escaped, unless its holder has fallen.
 */
function toEscape(duel: Duel): Hold[] {
  const { who, foe, holds } = duel;
  const isOpen = (hold: Hold): boolean =>
    isClinch(hold) &&
    hold.holder === foe.id &&
    hold.held === who.id &&
    (hold.grab !== undefined || isDown(foe));
  return [...ownBindings(duel), ...holds.filter(isOpen)];
}

function whyNoEscape(duel: Duel): string {
  const clinches = clinchesOn(duel, duel.who);
  if (clinches.length === 0) return "not-bound";
  return clinches.every(({ stage }) => stage === "slipping") ? "slips-free" : "no-escape";
}

export function difficultyOf(duel: Duel): number {
  return DIFFICULTY.read(duel.options, duel.with.embattled ? "embattled" : "escape");
}

function ownPool(duel: Duel, hold: Hold): Parts {
  const { who } = duel;
  const stat = isClinch(hold) ? "controlPool" : haulOf(hold, duel) === null ? "escapePool" : "athleticsPool";
  return [
    { [stat]: who.stats[stat] },
    ...actionParts(duel),
    isClinch(hold) && !duel.options.armsHinderControl ? {} : armPenalty(duel, who),
    { restraint: -penaltyOf(hold, duel) },
  ];
}

/** Returns the pool that opposes an escape, or null where the escape is against a difficulty. */
function opposingPool(duel: Duel, hold: Hold): Parts | null {
  const { foe } = duel;
  if (isClinch(hold)) return controlParts(duel, foe, "controlPool");
  const haul = haulOf(hold, duel);
  return haul === null ? null : [{ haul }, wounds(foe)];
}

function* rollToEscape(duel: Duel, hold: Hold): Steps<boolean> {
  const { who, foe, options } = duel;
  if (isClinch(hold) && isDown(foe)) return true;
  const [own, opposing] = [ownPool(duel, hold), opposingPool(duel, hold)];
  if (!opposing) return (yield* rollAgainst(duel, "escape", own, difficultyOf(duel))).passed;
  const name = isClinch(hold) ? "control" : "dragged";
  const { standing } = yield* contest(poolOf(duel, who, name, own), poolOf(duel, foe, name, opposing));
  const winsTies = isClinch(hold) ? !options.holderWinsTies : options.draggedWinsTies;
  return standing === "win" || (standing === "tie" && winsTies);
}

export const escape = defineMove({
  aim: "hold",
  icon: "person-running",
  group: "getting-free",
  singly: true,
  exposes: true,
  switches: { embattled: OFF, rise: OFF, ...ACTION },
  isListed: ({ id }, { holds }) => holds.some(({ held }) => held === id),
  asks(duel) {
    const hold = known(toEscape(duel)[0]);
    return [
      ...(duel.who.place?.foes && !opposingPool(duel, hold) ? ["embattled" as const] : []),
      ...(isProne(duel.who) && !isClinch(hold) && hold.stage !== "netted" ? ["rise" as const] : []),
    ];
  },
  impossible(duel) {
    if (toEscape(duel).length === 0) return impossible(whyNoEscape(duel), { who: duel.who });
    return duel.with.rise ? notProne(duel) : null;
  },
  pools(duel) {
    const pools = toEscape(duel).flatMap((hold) => [ownPool(duel, hold), opposingPool(duel, hold) ?? []]);
    return [...pools, duel.with.rise ? risePool(duel) : []];
  },
  *run(duel, ledger) {
    const hold = yield* chooseBinding(duel, toEscape(duel));
    const isFree = yield* rollToEscape(duel, hold);
    yield* verdict(isFree);
    if (isFree) ledger.end(hold);
    else if (!isClinch(hold)) ledger.amend(hold, loosened(hold, duel.options.escapeDecay));
    ledger.tell(isFree ? "escaped" : "struggled", { who: duel.who });
    if (duel.with.rise) settleRise(duel, ledger, yield* rollToRise({ ...duel, with: { rise: true } }));
  },
});
