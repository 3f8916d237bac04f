import { sharedRefusal, text, verdict, type Hold } from "../../engine/index.ts";
import {
  forbidden,
  impossible,
  type Duel,
  type Fighter,
  type Parts,
  type RulesMove,
  type RulesWorld,
} from "./declarations.ts";
import { defineMove, known } from "./define-move.ts";
import {
  captureRefusal,
  controlPools,
  controlRoll,
  gambit,
  gambitPreview,
  gambitRefusal,
  initiativeParts,
  marginOf,
} from "./gambit.ts";
import { clinchesBy, clinchIn, isClinch, isPinning, roundsOf } from "./holds.ts";
import { DIFFICULTY } from "./options.ts";
import { attackParts } from "./penalties.ts";
import { writeHold } from "./stored.ts";
import { ATTACK, OFF } from "./switches.ts";
import { armWarnings, BAND, handsRefusal, tetherRefusal } from "./weapons.ts";

export function holdsClinch(fighter: Fighter, world: RulesWorld): boolean {
  return clinchesBy(world, fighter).length > 0;
}

function difficultyOf({ options }: Duel): number {
  return DIFFICULTY.read(options, "grapple");
}

function attackPool(duel: Duel): Parts {
  return [{ attackPool: duel.who.stats.attackPool }, ...attackParts(duel, duel.with.twoHanded === true)];
}

export const grapple = defineMove({
  aim: "either",
  icon: "hand-fist",
  group: "clinch",
  // The holder savages, restrains or throws in the same turn.
  free: true,
  switches: { ...ATTACK, twoHanded: OFF, magic: OFF, tethered: OFF, range: BAND },
  impossible: (duel) => (clinchIn(duel) ? impossible("already-clinched", { foe: duel.foe }) : null),
  pools: (duel) => [
    attackPool(duel),
    initiativeParts(duel),
    ...controlPools(duel, "controlPool", "controlPool"),
  ],
  forbidden: (duel) =>
    captureRefusal(duel) ??
    handsRefusal(duel, duel.with.twoHanded === true) ??
    (duel.with.tethered ? tetherRefusal(duel) : null) ??
    gambitRefusal(duel, difficultyOf(duel)),
  preview: (duel) => gambitPreview(duel, difficultyOf(duel)),
  warnings: (duel) => [
    ...armWarnings(duel),
    ...(duel.thisRound.some(({ move }) => move === "grapple") ? [text("card.again", { by: duel.who })] : []),
  ],
  *run(duel, ledger) {
    const { who, foe, options } = duel;
    if (!(yield* gambit(duel, ledger, attackPool(duel), difficultyOf(duel)))) return;
    const control = yield* controlRoll(duel, controlPools(duel, "controlPool", "controlPool"));
    const controls = control.standing === "win" || (control.standing === "tie" && options.holderWinsTies);
    yield* verdict(controls);
    const [stage, rounds] = [controls ? "controlled" : "slipping", marginOf(control)];
    ledger.tell(stage, { who, foe, rounds });
    ledger.add(writeHold({ holder: who.id, held: foe.id }, stage, controls ? { rounds } : {}));
  },
});

export const restrain = defineMove({
  aim: "hold",
  icon: "lock",
  group: "clinch",
  singly: true,
  isListed: holdsClinch,
  impossible: (duel) => (clinchIn(duel) ? null : impossible("no-clinch")),
  forbidden(duel) {
    const hold = known(clinchIn(duel));
    const rounds = duel.options.restrainRounds;
    if (hold.stage === "slipping") return forbidden("slipping", { foe: duel.foe });
    if (isPinning(hold)) return forbidden("already-pinned", { foe: duel.foe });
    return roundsOf(hold, duel) < rounds ? forbidden("too-few-rounds", { rounds }) : null;
  },
  apply(duel, ledger) {
    const hold = known(clinchIn(duel));
    const rounds = Math.max(0, roundsOf(hold, duel) - duel.options.restrainRounds);
    ledger.amend(hold, { rounds, pin: "coming" });
    ledger.tell("restrained", { who: duel.who, foe: duel.foe });
  },
});

/** A thrower who has also clinched lets go of the clinch first. */
function toRelease(duel: Duel): Hold[] {
  const own = duel.holds.filter(({ holder, held }) => holder === duel.who.id && held === duel.foe.id);
  return own.some(isClinch) ? own.filter(isClinch) : own;
}

export const release = defineMove({
  aim: "hold",
  icon: "hand",
  group: "clinch",
  singly: true,
  free: true,
  reflexive: true,
  impossible: (duel) => (toRelease(duel).length > 0 ? null : sharedRefusal("not-holder")),
  apply(duel, ledger) {
    const holds = toRelease(duel);
    for (const hold of holds) ledger.end(hold);
    ledger.tell(holds.some(isClinch) ? "released" : "unbound", { who: duel.who, foe: duel.foe });
  },
});

/** Records an attack on the holder that was made outside Clinch. */
function struck(icon: string, isDamaged: boolean): RulesMove {
  return defineMove({
    aim: "self",
    icon,
    group: "clinch",
    free: true,
    reflexive: true,
    isListed: holdsClinch,
    impossible: (duel) =>
      clinchesBy(duel, duel.who).some((hold) => roundsOf(hold, duel) > 0) ? null : impossible("no-rounds"),
    apply({ who, options }, ledger) {
      const rounds = options.attackedRounds + (isDamaged ? options.damagedRounds : 0);
      ledger.loseRounds(who, rounds);
      ledger.tell(isDamaged ? "damaged" : "attacked", { who, rounds });
    },
  });
}

export const attacked = struck("shield-halved", false);
export const damaged = struck("droplet", true);
