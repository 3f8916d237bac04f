import { check, contest, text, verdict } from "../../engine/index.ts";
import type { Ask, Contested, Steps, Text } from "../../engine/index.ts";
import { missCostOf, noteAttack } from "./damage.ts";
import { forbidden, words, type Duel, type Fighter, type Parts, type RulesRefusal } from "./declarations.ts";
import { clinchesOf } from "./holds.ts";
import type { Ledger } from "./ledger.ts";
import { controlParts } from "./penalties.ts";
import { attackOn, poolOf, successesOf } from "./pools.ts";

export function costOf({ options }: Duel, difficulty: number): number {
  return difficulty + options.gambitSurcharge;
}

export function gambitRefusal(duel: Duel, difficulty: number): RulesRefusal | null {
  const { who } = duel;
  const cost = costOf(duel, difficulty);
  return who.stats.initiative > cost ? null : forbidden("would-crash", { who, cost, least: cost + 1 });
}

export function gambitPreview(duel: Duel, difficulty: number): Text[] {
  const miss = missCostOf(duel.who.stats.initiative, duel);
  const cost = words("previews.gambit", { difficulty, cost: costOf(duel, difficulty), miss });
  return gambitRefusal(duel, difficulty) ? [cost, words("previews.wouldCrash", { who: duel.who })] : [cost];
}

export function initiativeParts({ who }: Duel): Parts {
  return [{ initiative: who.stats.initiative }];
}

/** Rolls the attack and then Initiative, and pays for them. It gives a verdict only if it fails. */
export function* gambit(duel: Duel, ledger: Ledger, attackPool: Parts, difficulty: number): Steps<boolean> {
  const { who, foe, options } = duel;
  noteAttack(duel, ledger);
  if (!(yield* attackOn(duel, attackPool).attack).passed) {
    yield* verdict(false);
    ledger.tell("missed", { who, foe });
    ledger.spend(who, missCostOf(who.stats.initiative, duel));
    return false;
  }
  const terms = { doubles: options.doubleTensOnInitiative, difficulty };
  const { passed } = yield* check(poolOf(duel, who, "initiative", initiativeParts(duel), terms), difficulty);
  if (!passed) {
    yield* verdict(false);
    ledger.tell("gambitFailed", { who, foe });
  }
  ledger.spend(who, costOf(duel, difficulty));
  return passed;
}

function dwarfs(duel: Duel, large: Fighter, small: Fighter): boolean {
  return large.stats.legendarySize && !small.stats.legendarySize && !duel.with.magic;
}

/** Returns the refusal that keeps a foe out of any new clinch or binding. */
export function captureRefusal(duel: Duel): RulesRefusal | null {
  if (duel.foe.conditions.includes("dead"))
    return { code: "dead", reason: text("refusals.dead", { who: duel.foe }) };
  return dwarfs(duel, duel.foe, duel.who) ? forbidden("legendary", { foe: duel.foe }) : null;
}

/** Returns both sides' pools for a control roll. A target in a clinch opposes a third party with fewer dice. */
export function controlPools(
  duel: Duel,
  own: "controlPool" | "thrownPool",
  opposing: "controlPool" | "evadePool",
): [Parts, Parts] {
  const { who, foe, options } = duel;
  const clinches = clinchesOf(duel, foe);
  const intrudes =
    clinches.length > 0 && !clinches.some(({ holder, held }) => holder === who.id || held === who.id);
  const intrusion = intrudes && options.penalisesIntrusion ? -options.intrusionDice : 0;
  return [controlParts(duel, who, own), [...controlParts(duel, foe, opposing), { intrusion }]];
}

export function controlRoll(duel: Duel, [own, opposing]: [Parts, Parts]): Ask<Contested> {
  return contest(
    poolOf(duel, duel.who, "control", own),
    poolOf(duel, duel.foe, "control", dwarfs(duel, duel.who, duel.foe) ? [] : opposing),
  );
}

export function marginOf({ rolls: [own, opposing] }: Contested): number {
  return Math.max(0, successesOf(own) - successesOf(opposing));
}
