/** The ways out of a binding. */
import { contest, verdict, type Hold, type Steps } from "../../engine/index.ts";
import { action, known } from "./action.ts";
import { forbidden, numberOr, senseless } from "./declarations.ts";
import type { BoutWorld, Duel, Fighter, Parts } from "./declarations.ts";
import { bindingsOn, clinchesOn, haulOf, isClinch, loosened, penaltyOf } from "./holds.ts";
import { DIFFICULTY } from "./options.ts";
import { actionParts, armPenalty, attackParts, wounds } from "./penalties.ts";
import { poolOf, rollAgainst } from "./pools.ts";
import { notProne, risePool, rollToRise, settleRise } from "./rising.ts";
import { ACTION, FIGURE, OFF } from "./switches.ts";

function seesBinding(_fighter: Fighter, { holds }: BoutWorld): boolean {
  return !holds.every(isClinch);
}

/** The binding that the other has on the one who acts. */
function ownBinding(duel: Duel): Hold | undefined {
  return bindingsOn(duel, duel.who).find(({ holder }) => holder === duel.foe.id);
}

function difficultyOf(duel: Duel): number {
  return DIFFICULTY.read(duel.options, duel.with.embattled ? "embattled" : "escape");
}

function escapePool(duel: Duel, hold: Hold): Parts {
  const { who } = duel;
  const stat = haulOf(hold, duel) === null ? "escapePool" : "athleticsPool";
  return [
    { [stat]: who.stats[stat] },
    ...actionParts(duel),
    armPenalty(duel, who),
    { restraint: -penaltyOf(hold, duel) },
  ];
}

function haulPool(duel: Duel, hold: Hold): Parts {
  return [{ haul: haulOf(hold, duel) ?? 0 }, wounds(duel.foe)];
}

function* rollToEscape(duel: Duel, hold: Hold): Steps<boolean> {
  const pool = escapePool(duel, hold);
  if (haulOf(hold, duel) === null)
    return (yield* rollAgainst(duel, "escape", pool, difficultyOf(duel))).passed;
  const { standing } = yield* contest(
    poolOf(duel, duel.who, "dragged", pool),
    poolOf(duel, duel.foe, "dragged", haulPool(duel, hold)),
  );
  return standing === "win" || (standing === "tie" && duel.options.draggedWinsTies);
}

export const escape = action({
  aim: "hold",
  icon: "person-running",
  group: "getting-free",
  singly: true,
  exposes: true,
  switches: { embattled: OFF, rise: OFF, ...ACTION },
  isListed: ({ id }, { holds }) => holds.some(({ held }) => held === id),
  asks: (duel) => [
    ...(duel.who.place?.foes && haulOf(known(ownBinding(duel)), duel) === null ? ["embattled"] : []),
    ...(notProne(duel) ? [] : ["rise"]),
  ],
  senseless(duel) {
    const { who } = duel;
    if (!ownBinding(duel))
      return senseless(clinchesOn(duel, who).length > 0 ? "no-escape" : "not-bound", { who });
    return duel.with.rise ? notProne(duel) : null;
  },
  pools(duel) {
    const hold = known(ownBinding(duel));
    return [escapePool(duel, hold), haulPool(duel, hold), ...(duel.with.rise ? [risePool(duel)] : [])];
  },
  *run(duel, ledger) {
    const hold = known(ownBinding(duel));
    const isFree = yield* rollToEscape(duel, hold);
    yield* verdict(isFree);
    if (isFree) ledger.end(hold);
    else ledger.amend(hold, loosened(hold, duel.options.escapeDecay));
    ledger.tell(isFree ? "escaped" : "struggled", { who: duel.who });
    if (duel.with.rise) settleRise(duel, ledger, yield* rollToRise({ ...duel, with: { rise: true } }));
  },
});

function helperPool(duel: Duel): Parts {
  const { who } = duel;
  return [
    { named: numberOr(duel.with.pool, who.stats.attackPool) },
    ...actionParts(duel),
    armPenalty(duel, who),
  ];
}

export const free = action({
  aim: "friend",
  icon: "handshake-angle",
  group: "getting-free",
  exposes: true,
  switches: { pool: FIGURE, embattled: OFF, ...ACTION },
  isListed: seesBinding,
  asks: () => ["pool", "embattled"],
  senseless: (duel) =>
    bindingsOn(duel, duel.foe).length > 0 ? null : senseless("not-bound", { who: duel.foe }),
  pools: (duel) => [helperPool(duel)],
  *run(duel, ledger) {
    const { who, foe } = duel;
    const { passed } = yield* rollAgainst(duel, "free", helperPool(duel), difficultyOf(duel));
    yield* verdict(passed);
    if (passed) ledger.end(known(bindingsOn(duel, foe)[0]));
    ledger.tell(passed ? "freed" : "notFreed", { who, foe });
  },
});

/** The cutter's own, or else one that somebody else threw at or from the target. */
function toCut(duel: Duel): Hold | undefined {
  const { who, foe, holds } = duel;
  const joinsFoe = ({ holder, held }: Hold): boolean =>
    holder !== who.id && (held === foe.id || holder === foe.id);
  return ownBinding(duel) ?? holds.find((hold) => !isClinch(hold) && joinsFoe(hold));
}

function hasTether({ stage, data }: Hold): boolean {
  return stage === "lassoed" && !data.cut;
}

function cutPool(duel: Duel): Parts {
  return [
    { attackPool: duel.who.stats.attackPool },
    ...attackParts(duel).filter((part) => !("restraint" in part)),
  ];
}

export const cut = action({
  aim: "either",
  icon: "scissors",
  group: "getting-free",
  switches: { difficulty: { type: "number", default: null, min: 0, max: 30 }, loop: OFF, ...ACTION },
  isListed: seesBinding,
  asks: (duel) => ["difficulty", ...(hasTether(known(toCut(duel))) ? ["loop"] : [])],
  senseless: (duel) => (toCut(duel) ? null : senseless("nothing-to-cut")),
  pools: (duel) => [cutPool(duel)],
  forbidden: (duel) =>
    duel.with.loop && haulOf(known(toCut(duel)), duel) !== null ? forbidden("dragged") : null,
  *run(duel, ledger) {
    const hold = known(toCut(duel));
    const names = { who: duel.who, foe: { id: hold.held } };
    const difficulty = numberOr(duel.with.difficulty, DIFFICULTY.read(duel.options, "cut"));
    const { passed } = yield* rollAgainst(duel, "cut", cutPool(duel), difficulty);
    yield* verdict(passed);
    if (!passed) {
      ledger.tell("notCut", names);
      return;
    }
    const isTether = hasTether(hold) && !duel.with.loop;
    if (isTether) ledger.amend(hold, { cut: true });
    else ledger.end(hold);
    ledger.tell(isTether ? "tetherCut" : "cutFree", names);
  },
});
