import { gradedCheck, type Ask, type Graded, type Hold, type Roll, type Switch } from "../../engine/index.ts";
import { modifiers, words, type Fighter, type MoveContext, type RulesWorld } from "./declarations.ts";
import type { Statistic } from "./stats.ts";
import { attackNumber } from "./turns.ts";

const OFF: Switch<boolean> = { type: "switch", default: false };
const ASSURED_ROLL = 10;

export const ATTACK_SWITCHES = {
  attack: { type: "number", default: null, min: 1, max: 3 },
  agile: OFF,
  assurance: OFF,
} as const;

export const HAND_SWITCHES = { ...ATTACK_SWITCHES, letGo: OFF } as const;

export function dcOf({ stats }: Fighter, statistic: Statistic, { options }: RulesWorld): number {
  return options.dcBase + stats[statistic];
}

/** Returns a hold's own DC where it states one, and else that of its holder's statistic. */
export function dcOfHold(hold: Hold, statistic: Statistic, world: RulesWorld): number {
  return hold.grab?.escapeDc ?? dcOf(world.creature(hold.holder), statistic, world);
}

export interface Action {
  readonly id: string;
  readonly dc: number;
  readonly statistic?: Statistic;
  /** Which attack of the turn this counts as, in place of the count. A check outside the penalty is the first. */
  readonly attack?: number;
  readonly agile?: boolean;
  readonly bonuses?: Record<string, number>;
}

export function rollFor(who: Fighter, action: Action, context: MoveContext): Roll {
  const { id, dc, statistic = "athletics", attack = attackNumber(who, context), bonuses = {} } = action;
  const { assurance } = who.stats;
  if (context.with.assurance && assurance !== null && statistic === "athletics") {
    const parts = modifiers({ assurance: ASSURED_ROLL, proficiency: assurance });
    return { by: who.id, label: words("rolls.assurance"), dice: [], modifiers: parts };
  }
  const penalty = penaltyFor(attack, action.agile, context);
  const [label, value] = [words(`modifiers.${statistic}`), who.stats[statistic]];
  const others = modifiers({ penalty }, bonuses);
  return {
    by: who.id,
    label,
    dice: [20],
    test: statistic,
    action: { id, dc, attack, penalty },
    modifiers: value === 0 ? others : [{ label, value }, ...others],
  };
}

export function penaltyFor(attack: number, isAgile: boolean | undefined, context: MoveContext): number {
  const { agilePenalty, attackPenalty } = context.options;
  const step = context.with.agile || isAgile ? agilePenalty : attackPenalty;
  return step - attack * step;
}

export function graded(roll: Roll, dc: number, { options }: RulesWorld): Ask<Graded> {
  return gradedCheck(roll, dc, { margin: options.criticalMargin, naturalSteps: options.naturalSteps });
}

export function attempt(who: Fighter, action: Action, context: MoveContext): Ask<Graded> {
  return graded(rollFor(who, action, context), action.dc, context);
}
