import { damage, lethalDamage, roll, type Steps } from "../../engine/index.ts";
import {
  forbidden,
  isCrashed,
  words,
  type Duel,
  type Parts,
  type RulesRefusal,
  type Weight,
} from "./declarations.ts";
import type { Ledger } from "./ledger.ts";
import { WEAPON_DAMAGE } from "./options.ts";
import { totalOfParts } from "./penalties.ts";
import { poolOf, successesOf } from "./pools.ts";
import { isDecisive } from "./switches.ts";

/** Any attack, hit or miss, shakes its target's grip on others. */
export function noteAttack({ foe, options }: Duel, ledger: Ledger): void {
  ledger.loseRounds(foe, options.attackedRounds);
  if (options.countsOnslaught) ledger.expose(foe, "onslaught");
}

export function missCostOf(initiative: number, { options }: Duel): number {
  return initiative >= options.highInitiative ? options.highMissCost : options.missCost;
}

/** `cost` is what the attack takes before its damage is rolled. */
export function crashRefusal(duel: Duel, cost = 0): RulesRefusal | null {
  const { who } = duel;
  return isDecisive(duel) && who.stats.initiative <= cost ? forbidden("crashed", { who }) : null;
}

/** Soak gets no line of its own, lest the card give it away. */
export function witheringParts(
  { who, foe, options }: Duel,
  weight: Weight,
  successes: number,
  slam = 0,
): Parts {
  const raw = who.stats.strength + WEAPON_DAMAGE.read(options, weight);
  return [{ afterSoak: raw - foe.stats.soak, successes, slam }];
}

export function* wither(duel: Duel, ledger: Ledger, parts: Parts): Steps<void> {
  const { who, foe, options } = duel;
  const overwhelming = Math.max(0, options.overwhelming - totalOfParts(parts));
  const amount = successesOf(yield* roll(poolOf(duel, who, "withering", [...parts, { overwhelming }])));
  const gain = amount + options.hitGain;
  ledger.tell("withered", { who, foe, amount, gain });
  if (amount > 0) ledger.loseRounds(foe, options.damagedRounds);

  // A Crash that is still on record has been recovered from since Clinch last looked.
  const isRecovering = ledger.memo(foe, "recovery") !== null || ledger.memo(foe, "crash") !== null;
  const breaks = ledger.drain(foe, amount) && !isRecovering;
  const bonus = breaks ? options.breakBonus : 0;
  if (breaks) ledger.tell("break", { who, bonus });
  ledger.setInitiative(who, ledger.initiativeOf(who) + gain + bonus);
}

/** `slam` is the dice that a throw adds. */
export function* decide(duel: Duel, ledger: Ledger, slam: number, isLethal: boolean): Steps<void> {
  const { who, foe, options } = duel;
  const parts = [{ initiative: ledger.initiativeOf(who), slam }];
  ledger.resetInitiative(who);
  const hardness = isCrashed(foe) ? 0 : foe.stats.hardness;
  if (hardness > 0 && hardness >= totalOfParts(parts)) {
    ledger.tell("hardness", { foe });
    return;
  }

  const levels = successesOf(yield* roll(poolOf(duel, who, "decisive", parts, { doubles: false })));
  if (levels === 0) {
    ledger.tell("unhurt", { foe });
    return;
  }
  const { hpPerLevel } = foe.stats;
  const working = [words(isLethal ? "working.lethal" : "working.bashing", { levels })];
  if (hpPerLevel > 1) working.push(words("working.hitPoints", { hpPerLevel }));
  ledger.add((isLethal ? lethalDamage : damage)(foe, levels * hpPerLevel, working));
  ledger.loseRounds(foe, options.damagedRounds);
  if (levels * hpPerLevel >= (foe.stats.hp ?? Infinity)) ledger.letGo(foe);
}
