import {
  askEach,
  contest,
  modifierOf,
  sameDice,
  unique,
  type Contested,
  type Roll,
  type Standing,
  type Steps,
} from "../../engine/index.ts";
import { modifiers, words, type Fighter, type MoveContext } from "./declarations.ts";
import { freeHandsOf, heldBy } from "./fighter.ts";
import type { Pair } from "./pairs.ts";

/** One overpowering roll, between a held creature and those who hold it. */
export interface Struggle {
  readonly pairs: readonly Pair[];
  /** The member who rolls for the side comes first. */
  readonly holders: readonly [Fighter, ...Fighter[]];
  readonly held: Fighter;
  readonly result: Contested;
}

const ON_TIE = { nobody: "tie", holder: "win", held: "lose" } as const;

/** Returns the holders' result. */
export function standingIn({ result }: Struggle, { options }: MoveContext): Standing {
  return result.standing === "tie" ? ON_TIE[options.overpoweringTie] : result.standing;
}

function overpoweringRoll({ options }: MoveContext, fighter: Fighter, { foes = 1, allies = 0 }): Roll {
  const { combatRating, might, hitDice, grasps } = fighter.stats;
  const strength: Record<string, number> =
    might === null ? { combatRating, hitDice: Math.floor(hitDice) } : { combatRating, might };
  const bonus = combatRating + (might ?? Math.floor(hitDice));
  return {
    by: fighter.id,
    label: words("rolls.overpowering"),
    dice: sameDice(options.overpoweringDice, options.overpoweringDie),
    modifiers: modifiers(strength, {
      divided: Math.floor(bonus / foes) - bonus,
      busyHand: freeHandsOf(fighter) < 2 && !grasps ? -options.busyHandPenalty : 0,
      allies: allies * options.allyBonus,
    }),
  };
}

/** `gripped` lists every pair that has a hold once this exchange's grips are counted. */
export function* overpoweringRolls(
  context: MoveContext,
  pairs: readonly Pair[],
  gripped: readonly Pair[],
): Steps<Struggle[]> {
  const rollOf = (holder: Fighter, allies = 0): Roll => {
    const newlyHeld = gripped.filter((pair) => pair.holder === holder).map(({ held }) => held.id);
    const foes = context.options.severalDefenders
      ? unique([...heldBy(holder, context), ...newlyHeld]).length
      : 1;
    return overpoweringRoll(context, holder, { foes, allies });
  };

  const sideOf = (pair: Pair): Pair[] =>
    context.options.sides ? pairs.filter(({ held }) => held === pair.held) : [pair];
  const sides = pairs
    .filter((pair) => sideOf(pair)[0] === pair)
    .map((pair) => {
      const side = sideOf(pair);
      const members = side.map(({ holder }) => holder);
      const best = members.reduce((a, b) => (modifierOf(rollOf(b)) > modifierOf(rollOf(a)) ? b : a));
      return { side, held: pair.held, holders: [best, ...members.filter((one) => one !== best)] as const };
    });
  const results = yield* askEach(sides, ({ holders, held }) =>
    contest(rollOf(holders[0], holders.length - 1), overpoweringRoll(context, held, {})),
  );
  return results.map(([{ side, holders, held }, result]) => ({ pairs: side, holders, held, result }));
}
