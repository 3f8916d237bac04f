import {
  askEach,
  check,
  contest,
  holdsOf,
  sameDice,
  unique,
  type Checked,
  type Contested,
  type Roll,
  type Rolled,
  type Standing,
  type Steps,
  type Text,
} from "../../engine/index.ts";
import { answeredAmong, answeredEarlierBy } from "./answers.ts";
import { modifiers, words, type Fighter, type MoveContext } from "./declarations.ts";
import { heldBy } from "./fighter.ts";
import type { Pair } from "./pairs.ts";

export interface Blow {
  readonly by: Fighter;
  readonly on: Fighter;
  readonly roll: Rolled;
  /** The roller's bonus or penalty from the grapple. */
  readonly position: number;
}

export interface Clash extends Pair {
  readonly blows: Blow[];
  /** Returns the holder's result. An unanswered holder wins unless it rolls a natural miss, which changes nothing. */
  standing(): Standing;
}

/** The roller's one bonus or penalty from the grapple. */
function positionOf(
  context: MoveContext,
  pair: Pair,
  roller: Fighter,
): { holding?: number; held?: number; outsider?: number } {
  const isHolder = roller === pair.holder;
  const { options } = context;
  if (pair.hold && pair.phase !== "holding") return {};
  if (pair.hold) return isHolder ? { holding: options.holdingBonus } : { held: -options.heldPenalty };
  const foe = isHolder ? pair.held : pair.holder;
  return holdsOf(context.holds, foe.id).length > 0 ? { outsider: options.outsiderBonus } : {};
}

function isWrestling(context: MoveContext, pair: Pair, roller: Fighter): boolean {
  if (roller === pair.holder || pair.phase === "overpowering") return true;
  return holdsOf(context.holds, roller.id).some(
    ({ holder, stage }) => holder === roller.id || stage === "overpowering",
  );
}

function sweepPenalty(
  context: MoveContext,
  roller: Fighter,
  pairs: readonly Pair[],
  answered: readonly Pair[],
): number {
  if (!context.options.sweeps) return 0;
  const foes = heldBy(roller, context);
  for (const { holder, held } of pairs) if (holder === roller) foes.push(held.id);
  for (const { holder, held } of answered)
    if (held === roller) foes.push(holder.id, ...answeredEarlierBy(held, context));
  return context.options.sweepPenalty * (unique(foes).length - 1);
}

function onTie({ options }: MoveContext, { phase }: Pair): Standing {
  if (phase === "opening" && options.gripTie === "attacker") return "win";
  return phase === "holding" && options.holdTie === "held" ? "lose" : "tie";
}

function clashOf(context: MoveContext, pair: Pair, result: Contested | Checked): Clash {
  const blow = (by: Fighter, on: Fighter, roll: Rolled): Blow => {
    const { holding, held, outsider } = positionOf(context, pair, by);
    return { by, on, roll, position: holding ?? held ?? outsider ?? 0 };
  };
  const { holder, held, hold, phase } = pair;
  const blows =
    "roll" in result
      ? [blow(holder, held, result.roll)]
      : [blow(holder, held, result.rolls[0]), blow(held, holder, result.rolls[1])];
  const standing = (): Standing => {
    if ("roll" in result) return result.passed ? "win" : "tie";
    return result.standing === "tie" ? onTie(context, pair) : result.standing;
  };
  return { holder, held, hold, phase, blows, standing };
}

export function* combatRolls(context: MoveContext, pairs: readonly Pair[]): Steps<Clash[]> {
  const { combatDice, combatDie, tackleBonus, unansweredMiss } = context.options;
  // The best roll always grips, however small the dice.
  const missesUpTo = Math.min(unansweredMiss, combatDice * combatDie - 1);
  const answered = answeredAmong(context, pairs);
  const combatRoll = (pair: Pair, roller: Fighter): Roll => {
    const { combatRating, agility, attackModifier, might } = roller.stats;
    return {
      by: roller.id,
      label: words("rolls.combat"),
      dice: sameDice(combatDice, combatDie),
      modifiers: modifiers(
        isWrestling(context, pair, roller)
          ? { combatRating, agility }
          : { combatRating, attack: attackModifier ?? might ?? 0 },
        positionOf(context, pair, roller),
        {
          tackle: context.with.tackle && roller === pair.holder ? tackleBonus : 0,
          sweep: -sweepPenalty(context, roller, pairs, answered),
        },
      ),
    };
  };
  const results = yield* askEach(pairs, (pair) =>
    answered.includes(pair)
      ? contest(combatRoll(pair, pair.holder), combatRoll(pair, pair.held))
      : check(combatRoll(pair, pair.holder), missesUpTo + 1, { natural: true }),
  );
  return results.map(([pair, result]) => clashOf(context, pair, result));
}

/** Says who goes unanswered because of earlier exchanges, which the card would not otherwise show. */
export function spentAnswerWarnings(context: MoveContext, pairs: readonly Pair[]): Text[] {
  const answered = answeredAmong(context, pairs);
  const open = pairs.filter(
    (pair) => !answered.includes(pair) && answeredEarlierBy(pair.held, context).length > 0,
  );
  return unique(open.map(({ held }) => held)).map((who) =>
    words("warnings.unanswered", {
      who,
      foes: open.filter(({ held }) => held === who).map(({ holder }) => holder),
    }),
  );
}

function isAnswered({ blows }: Clash): boolean {
  return blows.length > 1;
}

export function outrolled(clash: Clash, fighter: Fighter): boolean {
  if (fighter === clash.holder) return clash.standing() === "win";
  // Reading the standing of a clash that the creature cannot win would make the odds branch on that clash.
  return isAnswered(clash) && clash.standing() === "lose";
}

export function isLevel(clash: Clash): boolean {
  return isAnswered(clash) && clash.standing() === "tie";
}
