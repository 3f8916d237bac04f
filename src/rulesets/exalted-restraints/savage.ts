/** The attacks that a hold allows, which cannot miss. */
import { roll, setCondition, verdict, type Steps } from "../../engine/index.ts";
import { holdsClinch } from "./clinch.ts";
import { crashRefusal, decide, noteAttack, wither, witheringParts } from "./damage.ts";
import { forbidden, impossible, isCrashed, words } from "./declarations.ts";
import type { Duel, Fighter, Parts, RulesRefusal, RulesWorld, Switches } from "./declarations.ts";
import { defineMove, known, type MoveTerms } from "./define-move.ts";
import { initiativeParts } from "./gambit.ts";
import { bindOf, clinchesOf, clinchIn, isTaut, lassoIn, lassosBy, roundsOf } from "./holds.ts";
import type { Ledger } from "./ledger.ts";
import { THROW_DICE } from "./options.ts";
import { attackParts } from "./penalties.ts";
import { poolOf, successesOf } from "./pools.ts";
import { readData } from "./stored.ts";
import { DAMAGE, FIGURE, isDecisive, OFF } from "./switches.ts";

type Grip = "attackPool" | "thrownPool";

function savagePool(duel: Duel, grip: Grip): Parts {
  const { stats } = duel.who;
  const accuracy = stats.accuracyIncluded ? 0 : duel.options.savageAccuracy;
  const { attackPool, thrownPool } = stats;
  return [grip === "attackPool" ? { attackPool, accuracy } : { thrownPool, accuracy }, ...attackParts(duel)];
}

/** A savage is against Defense 0, so the attack is rolled only for the dice that it adds. */
export function* witheringSavage(duel: Duel, ledger: Ledger, grip: Grip, slam = 0): Steps<void> {
  const successes = successesOf(yield* roll(poolOf(duel, duel.who, "savage", savagePool(duel, grip))));
  yield* wither(duel, ledger, witheringParts(duel, "light", successes, slam));
}

export function witheringPools(duel: Duel, grip: Grip, slam = 0): Parts[] {
  return [savagePool(duel, grip), witheringParts(duel, "light", 0, slam)];
}

function poolsOf(duel: Duel, grip: Grip, slam = 0): Parts[] {
  return isDecisive(duel) ? [[...initiativeParts(duel), { slam }]] : witheringPools(duel, grip, slam);
}

/** Only a rope crushes, so only its decisive damage is lethal. */
function* savageWith(duel: Duel, ledger: Ledger, grip: Grip, slam = 0): Steps<void> {
  yield* verdict(true);
  noteAttack(duel, ledger);
  if (isDecisive(duel)) yield* decide(duel, ledger, slam, grip === "thrownPool");
  else yield* witheringSavage(duel, ledger, grip, slam);
}

function spentRefusal(duel: Duel): RulesRefusal | null {
  return readData(clinchIn(duel), "spent") ? forbidden("spent", { foe: duel.foe }) : null;
}

function holdsNoose(fighter: Fighter, world: RulesWorld): boolean {
  return lassosBy(world, fighter).some((hold) => bindOf(hold) === "neck");
}

const NOOSE = {
  impossible: (duel) => (lassoIn(duel, "neck") ? null : impossible("no-grip")),
  pools: (duel) => poolsOf(duel, "thrownPool"),
  forbidden(duel) {
    const { foe } = duel;
    if (!isTaut(known(lassoIn(duel, "neck")), duel)) return forbidden("not-taut");
    return !isDecisive(duel) && isCrashed(foe) ? forbidden("only-decisive", { foe }) : crashRefusal(duel);
  },
  *run(duel, ledger) {
    ledger.tell("choked", { who: duel.who, foe: duel.foe });
    yield* savageWith(duel, ledger, "thrownPool");
  },
} satisfies Partial<MoveTerms>;

export const savage = defineMove({
  aim: "hold",
  icon: "burst",
  group: "clinch",
  singly: true,
  switches: DAMAGE,
  isListed: (fighter, world) => holdsClinch(fighter, world) || holdsNoose(fighter, world),
  asks: () => ["kind"],
  // Initiative is built up while control lasts, and spent with the last of it.
  pressWith(duel): Switches {
    const clinch = clinchIn(duel);
    return clinch && roundsOf(clinch, duel) === 0 ? { kind: "decisive" } : {};
  },
  impossible: (duel) => (clinchIn(duel) ? null : NOOSE.impossible(duel)),
  pools: (duel) => (clinchIn(duel) ? poolsOf(duel, "attackPool") : NOOSE.pools(duel)),
  forbidden: (duel) => (clinchIn(duel) ? (spentRefusal(duel) ?? crashRefusal(duel)) : NOOSE.forbidden(duel)),
  *run(duel, ledger) {
    const clinch = clinchIn(duel);
    if (!clinch) return yield* NOOSE.run(duel, ledger);
    if (clinch.stage === "slipping") ledger.amend(clinch, { spent: true });
    ledger.tell("savaged", { who: duel.who, foe: duel.foe });
    yield* savageWith(duel, ledger, "attackPool");
  },
});

function decisively(duel: Duel): Duel {
  return { ...duel, with: { ...duel.with, kind: "decisive" } };
}

/** The decisive savage by the rope, which stays on the card when a withering one is refused. */
export const choke = defineMove({
  aim: "hold",
  icon: "skull",
  group: "lasso",
  singly: true,
  switches: { initiative: FIGURE, foeInitiative: FIGURE },
  isListed: holdsNoose,
  impossible: NOOSE.impossible,
  pools: (duel) => NOOSE.pools(decisively(duel)),
  forbidden: (duel) => NOOSE.forbidden(decisively(duel)),
  run: (duel, ledger) => NOOSE.run(decisively(duel), ledger),
});

function slamDice(duel: Duel): number {
  const rounds = Math.min(roundsOf(known(clinchIn(duel)), duel), Math.max(0, duel.who.stats.strength));
  return rounds * THROW_DICE.read(duel.options, isDecisive(duel) ? "decisive" : "withering");
}

/** Holds are kept in the order in which they were made, and the oldest on or by a creature has control of its clinch. */
function consentRefusal(duel: Duel): RulesRefusal | null {
  const [oldest] = clinchesOf(duel, duel.foe);
  if (!oldest || oldest === clinchIn(duel) || duel.with.agreed) return null;
  return { ...forbidden("not-in-control", { other: { id: oldest.holder } }), remedy: "agreed" };
}

export const throwDown = defineMove({
  aim: "hold",
  icon: "person-falling",
  group: "clinch",
  singly: true,
  switches: { ...DAMAGE, agreed: OFF },
  isListed: holdsClinch,
  asks: () => ["kind"],
  preview: (duel) => [words("previews.slam", { dice: slamDice(duel) })],
  impossible: (duel) => (clinchIn(duel) ? null : impossible("no-clinch")),
  pools: (duel) => poolsOf(duel, "attackPool", slamDice(duel)),
  forbidden: (duel) => spentRefusal(duel) ?? crashRefusal(duel) ?? consentRefusal(duel),
  *run(duel, ledger) {
    const { who, foe } = duel;
    ledger.tell("slammed", { who, foe });
    for (const hold of clinchesOf(duel, foe)) ledger.end(hold);
    ledger.add(setCondition(foe, "prone"));
    yield* savageWith(duel, ledger, "attackPool", slamDice(duel));
  },
});
