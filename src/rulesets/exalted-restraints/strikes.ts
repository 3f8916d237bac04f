/** The attacks that a bola or a tethered weapon can make without binding anyone. */
import { moveBy, push, setCondition, verdict, type Steps } from "../../engine/index.ts";
import { crashRefusal, decide, missCostOf, noteAttack, wither, witheringParts } from "./damage.ts";
import {
  forbidden,
  impossible,
  switchNames,
  WEIGHTS,
  type Duel,
  type MoveSwitches,
  type Parts,
  type RulesMove,
} from "./declarations.ts";
import { defineMove } from "./define-move.ts";
import { gambit, gambitPreview, gambitRefusal, initiativeParts } from "./gambit.ts";
import { clinchesOf } from "./holds.ts";
import type { Ledger } from "./ledger.ts";
import { ACCURACY, DIFFICULTY, RANGE } from "./options.ts";
import { attackOn, successesOf } from "./pools.ts";
import { thrownAttack } from "./restraints.ts";
import { ATTACK, DAMAGE, isDecisive, OFF } from "./switches.ts";
import {
  armWarnings,
  BAND,
  bandOf,
  BOLA,
  handsRefusal,
  LASSO,
  leaveLine,
  reachOf,
  tagsOf,
  tetheredArm,
  tetherRefusal,
  type Arm,
} from "./weapons.ts";

function strikePool(duel: Duel, arm: Arm): Parts {
  const addsAccuracy = !isDecisive(duel) && !duel.who.stats.accuracyIncluded;
  return [
    ...thrownAttack(duel, arm),
    { accuracy: addsAccuracy ? ACCURACY.read(duel.options, bandOf(duel)) : 0 },
  ];
}

function damagePool(duel: Duel, successes: number): Parts {
  return witheringParts(duel, WEIGHTS.find((weight) => weight === duel.with.weight) ?? "light", successes);
}

function isSmashing({ with: { smash } }: Duel): boolean {
  return smash === "prone" || smash === "back";
}

function* smashDown(duel: Duel, ledger: Ledger): Steps<void> {
  const { who, foe, options } = duel;
  if (duel.with.smash === "prone") ledger.add(setCondition(foe, "prone"));
  else {
    const travelled = yield* push(who, [foe.id], RANGE.read(options, "short"));
    ledger.add(...moveBy([foe.id], travelled));
    for (const hold of travelled.feet > 0 ? clinchesOf(duel, foe) : []) {
      ledger.end(hold);
      ledger.tell("lostGrip", { who: { id: hold.holder }, foe: { id: hold.held } });
    }
  }
  ledger.tell(duel.with.smash === "prone" ? "felled" : "knockedBack", { foe });
}

function strike(icon: string, armOf: (duel: Duel) => Arm, choices: MoveSwitches): RulesMove {
  return defineMove({
    aim: "foe",
    icon,
    group: "thrown",
    switches: { kind: DAMAGE.kind, ...choices, ...ATTACK, foeInitiative: DAMAGE.foeInitiative, range: BAND },
    asks: () => ["kind", ...switchNames(choices), "stunt"],
    preview: (duel) => [tagsOf(armOf(duel))],
    reach: (duel) => reachOf(duel, armOf(duel)),
    warnings: (duel) => armWarnings(duel, armOf(duel)),
    pools: (duel) => [
      strikePool(duel, armOf(duel)),
      isDecisive(duel) ? initiativeParts(duel) : damagePool(duel, 0),
    ],
    forbidden: (duel) =>
      handsRefusal(duel, armOf(duel).twoHanded) ??
      crashRefusal(duel, isSmashing(duel) ? duel.options.smashCost : 0),
    *run(duel, ledger) {
      const { who, foe, options } = duel;
      const { attack, defense } = attackOn(duel, strikePool(duel, armOf(duel)));
      const { passed, roll } = yield* attack;
      yield* verdict(passed);
      ledger.tell(passed ? "struck" : "missed", { who, foe });
      noteAttack(duel, ledger);
      leaveLine(duel, ledger, armOf(duel));
      if (isSmashing(duel)) {
        ledger.spend(who, options.smashCost);
        ledger.expose(who, "smash");
      }
      if (!passed) {
        if (isDecisive(duel)) ledger.spend(who, missCostOf(ledger.initiativeOf(who), duel));
        return;
      }
      if (isDecisive(duel)) yield* decide(duel, ledger, 0, duel.with.lethal === true);
      else yield* wither(duel, ledger, damagePool(duel, successesOf(roll) - defense));
      if (isSmashing(duel)) yield* smashDown(duel, ledger);
    },
  });
}

export const bolaStrike = strike("meteor", () => BOLA, {
  smash: { type: "choice", of: ["none", "prone", "back"], default: "none" },
});

export const tetheredStrike = strike("link", tetheredArm, {
  weight: { type: "choice", of: WEIGHTS, default: "light", remembered: true },
  twoHanded: { ...OFF, remembered: true },
  lethal: { ...OFF, remembered: true },
});

function disarmingArm(duel: Duel): Arm {
  if (duel.with.weapon === "tethered") return tetheredArm(duel);
  return duel.with.weapon === "lasso" ? LASSO : BOLA;
}

function disarmDifficulty(duel: Duel): number {
  return DIFFICULTY.read(duel.options, duel.with.weapon === "tethered" ? "tetheredDisarm" : "disarm");
}

export const disarm = defineMove({
  aim: "foe",
  icon: "hand-sparkles",
  group: "thrown",
  switches: {
    weapon: { type: "choice", of: ["bola", "lasso", "tethered"], default: "bola", remembered: true },
    ...ATTACK,
    twoHanded: OFF,
    range: BAND,
  },
  asks: () => ["weapon", "stunt"],
  preview: (duel) => [...gambitPreview(duel, disarmDifficulty(duel)), tagsOf(disarmingArm(duel))],
  reach: (duel) => reachOf(duel, disarmingArm(duel)),
  warnings: (duel) => armWarnings(duel, disarmingArm(duel)),
  pools: (duel) => [thrownAttack(duel, disarmingArm(duel)), initiativeParts(duel)],
  forbidden(duel) {
    const { foe } = duel;
    if (foe.stats.weapon === "natural" || foe.conditions.includes("disarmed"))
      return forbidden("no-weapon", { foe });
    return (
      (duel.with.weapon === "tethered" ? tetherRefusal(duel) : null) ??
      handsRefusal(duel, disarmingArm(duel).twoHanded) ??
      gambitRefusal(duel, disarmDifficulty(duel))
    );
  },
  *run(duel, ledger) {
    const { who, foe } = duel;
    const arm = disarmingArm(duel);
    leaveLine(duel, ledger, arm);
    if (!(yield* gambit(duel, ledger, thrownAttack(duel, arm), disarmDifficulty(duel)))) return;
    yield* verdict(true);
    ledger.add(setCondition(foe, "disarmed"));
    ledger.tell(arm === LASSO ? "snared" : "disarmed", { who, foe });
    if (arm === LASSO) ledger.setMemo(who, "line", { weapon: true });
  },
});

export const recover = defineMove({
  aim: "self",
  icon: "hand-holding",
  group: "getting-free",
  exposes: true,
  isListed: ({ conditions }) => conditions.includes("disarmed"),
  impossible: ({ who }) => (who.conditions.includes("disarmed") ? null : impossible("not-disarmed", { who })),
  apply({ who }, ledger) {
    ledger.add(setCondition(who, "disarmed", false));
    ledger.tell("recovered", { who });
  },
});
