/** The gambits that capture with a net, a bola or a lasso. */
import { feetBetween, setCondition, sizeNumber, verdict } from "../../engine/index.ts";
import type { Outcome } from "../../engine/index.ts";
import {
  BOLA_BINDS,
  forbidden,
  LASSO_BINDS,
  switchNames,
  WEIGHTS,
  type Bind,
  type Duel,
  type MoveSwitches,
  type Parts,
  type RulesMove,
  type RulesRefusal,
  type Weight,
} from "./declarations.ts";
import { defineMove } from "./define-move.ts";
import {
  captureRefusal,
  controlPools,
  controlRoll,
  costOf,
  gambit,
  gambitPreview,
  gambitRefusal,
  initiativeParts,
  marginOf,
} from "./gambit.ts";
import { bindingsOn, bindOf } from "./holds.ts";
import { BOLA_DIFFICULTY, DIFFICULTY, LASSO_DIFFICULTY } from "./options.ts";
import { attackParts } from "./penalties.ts";
import { witheringPools, witheringSavage } from "./savage.ts";
import { writeHold, type HoldData } from "./stored.ts";
import { ATTACK, FIGURE, OFF } from "./switches.ts";
import {
  armWarnings,
  BOLA,
  handsRefusal,
  LASSO,
  leaveLine,
  NETS,
  reachOf,
  tagsOf,
  type Arm,
} from "./weapons.ts";

interface Restraint {
  readonly stage: "netted" | "bound" | "lassoed";
  readonly icon: string;
  /** The switches that every throw asks for, and that the hold keeps as its data. */
  readonly choices: Pick<MoveSwitches, keyof MoveSwitches & keyof HoldData>;
  readonly binds?: readonly Bind[];
  /** The weapon deals a withering savage as it captures. */
  readonly savages?: boolean;
  arm(duel: Duel): Arm;
  difficulty(duel: Duel): number;
  fells(duel: Duel): boolean;
}

export function thrownAttack(duel: Duel, { twoHanded, tethered }: Arm): Parts {
  const { thrownPool, tetheredPool } = duel.who.stats;
  return [
    tethered && tetheredPool !== null ? { tetheredPool } : { thrownPool },
    ...attackParts(duel, twoHanded),
  ];
}

/** The stunt went into the throw. */
function afterThrow(duel: Duel): Duel {
  return { ...duel, with: { ...duel.with, stunt: 0 } };
}

function isRepeat(duel: Duel, { stage }: Restraint): boolean {
  return bindingsOn(duel, duel.foe).some(
    (hold) =>
      hold.holder === duel.who.id && hold.stage === stage && bindOf(hold) === (duel.with.bind ?? null),
  );
}

/** The palette judges the usual binding, so it has to say when another is within the thrower's means. */
function costRefusal(duel: Duel, restraint: Restraint): RulesRefusal | null {
  const difficulty = restraint.difficulty(duel);
  const refusal = gambitRefusal(duel, difficulty);
  const isAffordable = (bind: Bind): boolean =>
    !gambitRefusal(duel, restraint.difficulty({ ...duel, with: { bind } }));
  return refusal && restraint.binds?.some(isAffordable)
    ? forbidden("binding-too-dear", { who: duel.who, cost: costOf(duel, difficulty) })
    : refusal;
}

function capture(duel: Duel, restraint: Restraint, penalty: number): Outcome {
  const { who, foe } = duel;
  const hold = { holder: who.id, held: foe.id };
  const data: HoldData = { penalty };
  for (const name of switchNames(restraint.choices)) Object.assign(data, { [name]: duel.with[name] });
  const arm = restraint.arm(duel);
  if (!arm.tethered) return writeHold(hold, restraint.stage, data);
  const span = feetBetween(who, foe);
  return writeHold({ ...hold, length: Math.max(span ?? 0, reachOf(duel, arm)) }, restraint.stage, {
    ...data,
    span,
  });
}

function thrown(restraint: Restraint): RulesMove {
  const { stage, icon, choices, savages } = restraint;
  const remembered = Object.entries(choices).map(
    ([name, field]) => [name, { ...field, remembered: true }] as const,
  );
  return defineMove({
    aim: "foe",
    icon,
    group: "thrown",
    switches: {
      ...Object.fromEntries(remembered),
      ...ATTACK,
      ...(savages && { foeInitiative: FIGURE }),
      magic: OFF,
    },
    asks: () => [...switchNames(choices), "stunt"],
    preview: (duel) => [...gambitPreview(duel, restraint.difficulty(duel)), tagsOf(restraint.arm(duel))],
    reach: (duel) => reachOf(duel, restraint.arm(duel)),
    warnings: (duel) => armWarnings(duel, restraint.arm(duel)),
    pools: (duel) => [
      thrownAttack(duel, restraint.arm(duel)),
      initiativeParts(duel),
      ...controlPools(duel, "thrownPool", "evadePool"),
      ...(savages ? witheringPools(afterThrow(duel), "thrownPool") : []),
    ],
    forbidden: (duel) =>
      captureRefusal(duel) ??
      handsRefusal(duel, restraint.arm(duel).twoHanded) ??
      (isRepeat(duel, restraint) ? forbidden("already-bound", { foe: duel.foe }) : null) ??
      costRefusal(duel, restraint),
    *run(duel, ledger) {
      const { who, foe } = duel;
      const arm = restraint.arm(duel);
      if (!(yield* gambit(duel, ledger, thrownAttack(duel, arm), restraint.difficulty(duel)))) {
        leaveLine(duel, ledger, arm);
        return;
      }
      yield* verdict(true);
      const penalty = marginOf(yield* controlRoll(duel, controlPools(duel, "thrownPool", "evadePool")));
      ledger.tell(stage, { who, foe, penalty });
      ledger.add(capture(duel, restraint, penalty));
      if (arm.tethered) ledger.setMemo(who, "line", null);
      if (restraint.fells(duel)) ledger.add(setCondition(foe, "prone"));
      if (!savages) return;
      // The savage wins Initiative back, so the figures before and after do not show what was paid.
      ledger.tell("paid", { cost: costOf(duel, restraint.difficulty(duel)) });
      yield* witheringSavage(afterThrow(duel), ledger, "thrownPool");
    },
  });
}

export const net = thrown({
  stage: "netted",
  icon: "border-all",
  choices: { weight: { type: "choice", of: WEIGHTS, default: "light" }, hooked: OFF },
  arm: (duel) => NETS[duel.with.weight as Weight],
  difficulty: ({ options }) => DIFFICULTY.read(options, "net"),
  fells: (duel) => duel.with.weight === "heavy" || sizeNumber(duel.foe.stats.size) < sizeNumber("medium"),
});

export const bola = thrown({
  stage: "bound",
  icon: "circle-nodes",
  choices: { bind: { type: "choice", of: BOLA_BINDS, default: "legs" } },
  binds: BOLA_BINDS,
  savages: true,
  arm: () => BOLA,
  difficulty: (duel) => BOLA_DIFFICULTY.read(duel.options, duel.with.bind as (typeof BOLA_BINDS)[number]),
  fells: (duel) => duel.with.bind === "legs",
});

export const lasso = thrown({
  stage: "lassoed",
  icon: "ring",
  choices: { bind: { type: "choice", of: LASSO_BINDS, default: "legs" }, oneHanded: OFF },
  binds: LASSO_BINDS,
  arm: () => LASSO,
  difficulty: (duel) => LASSO_DIFFICULTY.read(duel.options, duel.with.bind as Bind),
  fells: (duel) => duel.with.bind === "legs",
});
