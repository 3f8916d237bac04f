/** Undoing a binding from outside, or with a blade. */
import { verdict, type Hold } from "../../engine/index.ts";
import { forbidden, impossible, numberOr } from "./declarations.ts";
import type { Duel, Fighter, Parts, RulesWorld } from "./declarations.ts";
import { defineMove } from "./define-move.ts";
import { difficultyOf, ownBindings } from "./escape.ts";
import { bindingsOn, haulOf, isClinch, lassosBy } from "./holds.ts";
import { DIFFICULTY } from "./options.ts";
import { actionParts, armPenalty, attackParts } from "./penalties.ts";
import { rollAgainst } from "./pools.ts";
import { readData } from "./stored.ts";
import { ACTION, FIGURE, OFF } from "./switches.ts";
import { chooseBinding, loosestFirst } from "./which-binding.ts";

function seesBinding(_fighter: Fighter, { holds }: RulesWorld): boolean {
  return !holds.every(isClinch);
}

function helperPool(duel: Duel): Parts {
  const { who } = duel;
  return [
    { named: numberOr(duel.with.pool, who.stats.attackPool) },
    ...actionParts(duel),
    armPenalty(duel, who),
  ];
}

export const free = defineMove({
  aim: "friend",
  icon: "handshake-angle",
  group: "getting-free",
  exposes: true,
  switches: { pool: FIGURE, embattled: OFF, ...ACTION },
  isListed: seesBinding,
  asks: () => ["pool", "embattled"],
  impossible: (duel) =>
    bindingsOn(duel, duel.foe).length > 0 ? null : impossible("not-bound", { who: duel.foe }),
  pools: (duel) => [helperPool(duel)],
  *run(duel, ledger) {
    const { who, foe } = duel;
    const { passed } = yield* rollAgainst(duel, "free", helperPool(duel), difficultyOf(duel));
    yield* verdict(passed);
    if (passed) ledger.end(yield* chooseBinding(duel, loosestFirst(bindingsOn(duel, foe), duel)));
    ledger.tell(passed ? "freed" : "notFreed", { who, foe });
  },
});

/** Returns the bindings on the cutter, or else those that others threw at or from the target, or else its own ropes. */
function toCut(duel: Duel): Hold[] {
  const { who, foe, holds } = duel;
  const joinsFoe = ({ holder, held }: Hold): boolean =>
    holder !== who.id && (held === foe.id || holder === foe.id);
  const kinds = [
    ownBindings(duel),
    holds.filter((hold) => !isClinch(hold) && joinsFoe(hold)),
    lassosBy(duel, who).filter((hold) => hold.held === foe.id && hasTether(hold)),
  ];
  return loosestFirst(kinds.find((bindings) => bindings.length > 0) ?? [], duel);
}

/** Nobody can get at the loop of a rope that is dragging its victim. */
function withinReach(duel: Duel): Hold[] {
  return toCut(duel).filter((hold) => !duel.with.loop || haulOf(hold, duel) === null);
}

function hasTether(hold: Hold): boolean {
  return hold.stage === "lassoed" && !readData(hold, "cut");
}

function cutPool(duel: Duel): Parts {
  return [
    { attackPool: duel.who.stats.attackPool },
    ...attackParts(duel).filter((part) => !("restraint" in part)),
  ];
}

export const cut = defineMove({
  aim: "either",
  icon: "scissors",
  group: "getting-free",
  switches: { difficulty: { type: "number", default: null, min: 0, max: 30 }, loop: OFF, ...ACTION },
  isListed: seesBinding,
  asks: (duel) => (toCut(duel).some(hasTether) ? ["difficulty", "loop"] : ["difficulty"]),
  impossible: (duel) => (toCut(duel).length > 0 ? null : impossible("nothing-to-cut")),
  pools: (duel) => [cutPool(duel)],
  forbidden: (duel) => (withinReach(duel).length === 0 ? forbidden("dragged") : null),
  *run(duel, ledger) {
    const reachable = withinReach(duel);
    // If none is within reach, the GM has overridden the refusal.
    const hold = yield* chooseBinding(duel, reachable.length > 0 ? reachable : toCut(duel));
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
