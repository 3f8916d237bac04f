import { faceValue, type Roll } from "./dice.ts";

/** The chance of each result, indexed by the result. */
export type Distribution = readonly number[];

function addDie(before: Distribution, die: Distribution): Distribution {
  const after = new Array<number>(before.length + die.length - 1).fill(0);
  before.forEach((chance, total) => {
    die.forEach((faceChance, value) => {
      after[total + value] = (after[total + value] ?? 0) + chance * faceChance;
    });
  });
  return after;
}

function oneDie(roll: Roll, sides: number): Distribution {
  const chances = new Array<number>(faceValue(roll, sides) + 1).fill(0);
  for (let face = 1; face <= sides; face++) {
    const value = faceValue(roll, face);
    chances[value] = (chances[value] ?? 0) + 1 / sides;
  }
  return chances;
}

function keepOneOfTwo(once: Distribution, keep: "higher" | "lower"): Distribution {
  let below = 0;
  return once.map((chance) => {
    const discarded = keep === "higher" ? below : Math.max(0, 1 - below - chance);
    below += chance;
    return chance * (chance + 2 * discarded);
  });
}

/** The distribution of a roll's dice, before modifiers. */
export function naturalDistribution(roll: Roll): Distribution {
  const once = roll.dice.reduce<Distribution>((before, sides) => addDie(before, oneDie(roll, sides)), [1]);
  return roll.keep ? keepOneOfTwo(once, roll.keep) : once;
}

export function chanceOfAtLeast(distribution: Distribution, target: number): number {
  return distribution.reduce((total, chance, result) => (result >= target ? total + chance : total), 0);
}
