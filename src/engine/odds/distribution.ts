import { faceValue, modifierOf, withinLimits, type Formula, type Roll } from "../values/dice.ts";

/** The chance of each result, in steps of one from the lowest. */
export interface Distribution {
  readonly lowest: number;
  readonly chances: readonly number[];
}

export function certainly(result: number): Distribution {
  return { lowest: result, chances: [1] };
}

/** Every face is as likely as the next, so a sliding sum does the work, however many sides there are. */
function addPlainDie({ lowest, chances }: Distribution, sides: number, sign: number): Distribution {
  const after: number[] = [];
  let inReach = 0;
  for (let index = 0; index < chances.length + sides - 1; index++) {
    if (index < chances.length) inReach += chances[index] ?? 0;
    if (index >= sides) inReach -= chances[index - sides] ?? 0;
    after.push(Math.max(0, inReach) / sides);
  }
  return { lowest: lowest + (sign > 0 ? 1 : -sides), chances: after };
}

function addPoolDie(
  { lowest, chances }: Distribution,
  roll: Roll,
  sides: number,
  sign: number,
): Distribution {
  const most = faceValue(roll, sides);
  const faces = new Array<number>(most + 1).fill(0);
  for (let face = 1; face <= sides; face++) {
    const value = sign > 0 ? faceValue(roll, face) : most - faceValue(roll, face);
    faces[value] = (faces[value] ?? 0) + 1;
  }
  const after = new Array<number>(chances.length + most).fill(0);
  faces.forEach((count, value) => {
    for (let index = 0; index < chances.length; index++)
      after[index + value] = (after[index + value] ?? 0) + ((chances[index] ?? 0) * count) / sides;
  });
  return { lowest: sign > 0 ? lowest : lowest - most, chances: after };
}

function keepOneOfTwo({ lowest, chances }: Distribution, keep: "higher" | "lower"): Distribution {
  let below = 0;
  const kept = chances.map((chance) => {
    const discarded = keep === "higher" ? below : Math.max(0, 1 - below - chance);
    below += chance;
    return chance * (chance + 2 * discarded);
  });
  return { lowest, chances: kept };
}

/** Replaces a result of 1 with a fresh die, where the roll does so, and then keeps the result within its limits. */
function rerolledAndLimited(kept: Distribution, roll: Roll): Distribution {
  if (!roll.rerollsOne && roll.min === undefined && roll.max === undefined) return kept;
  const lowest = withinLimits(roll, kept.lowest);
  const highest = withinLimits(roll, kept.lowest + kept.chances.length - 1);
  const chances = new Array<number>(highest - lowest + 1).fill(0);
  const add = (result: number, chance: number): void => {
    const index = withinLimits(roll, result) - lowest;
    chances[index] = (chances[index] ?? 0) + chance;
  };
  const [sides = 1] = roll.dice;
  kept.chances.forEach((chance, index) => {
    if (!roll.rerollsOne || kept.lowest + index !== 1) add(kept.lowest + index, chance);
    else for (let face = 1; face <= sides; face++) add(face, chance / sides);
  });
  return { lowest, chances };
}

/** Returns the distribution of a roll's natural result and the given bonus dice, before modifiers. */
export function distributionOf(roll: Roll, bonus: Formula["dice"]): Distribution {
  const add = (before: Distribution, sides: number, sign: number): Distribution =>
    roll.pool ? addPoolDie(before, roll, sides, sign) : addPlainDie(before, sides, sign);
  const once = roll.dice.reduce((before, sides) => add(before, sides, 1), certainly(0));
  const natural = rerolledAndLimited(roll.keep ? keepOneOfTwo(once, roll.keep) : once, roll);
  return bonus.reduce((before, { sides, sign }) => add(before, sides, sign), natural);
}

/** The chances that one result is above another, and level with it. */
export function compare(one: Distribution, other: Distribution): { above: number; level: number } {
  let [above, level, beaten, next] = [0, 0, 0, 0];
  one.chances.forEach((chance, index) => {
    const result = one.lowest + index;
    while (next < other.chances.length && other.lowest + next < result) beaten += other.chances[next++] ?? 0;
    above += chance * beaten;
    if (other.lowest + next === result) level += chance * (other.chances[next] ?? 0);
  });
  return { above, level };
}

/** Returns a roll's chance of meeting a target, so that a ruleset can suggest the best of several rolls. */
export function chanceToMeet(roll: Roll, target: number): number {
  const { above, level } = compare(
    distributionOf(roll, roll.extra ?? []),
    certainly(target - modifierOf(roll)),
  );
  return above + level;
}
