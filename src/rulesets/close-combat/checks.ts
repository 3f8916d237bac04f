import {
  Ask,
  contest,
  isDown,
  sameDice,
  say,
  sum,
  unique,
  verdict,
  type Contested,
  type Roll,
  type Steps,
} from "../../engine/index.ts";
import { modifiers, words, type Fighter, type MoveContext, type RulesWorld } from "./declarations.ts";
import type { Options } from "./options.ts";

type Side = readonly Fighter[];

function scoreParts({ stats }: Fighter): Record<string, number> {
  const { thac0, dexterityReaction, strengthToHit } = stats;
  return dexterityReaction > strengthToHit
    ? { thac0, dexterity: -dexterityReaction }
    : { thac0, strength: -strengthToHit };
}

/** The member with the lowest Non-Weapon Score, and the first listed of equals. */
export function rollerOf(side: Side): Fighter {
  const scoreOf = (member: Fighter): number => sum(Object.values(scoreParts(member)));
  return side.reduce((best, member) => (scoreOf(member) < scoreOf(best) ? member : best));
}

function legModifier({ stats: { legs } }: Fighter, { noLegs, perLeg, usualLegs }: Options): number {
  return legs === 0 ? noLegs : perLeg * Math.max(0, legs - usualLegs);
}

interface Terms {
  readonly options: Options;
  /** An overrun, a rush or a disarm, which has smaller dice and takes no account of being outnumbered. */
  readonly isManoeuvre?: boolean;
  /** The number of opponents that the first side counts, where that is not their true number. */
  readonly opponents?: number;
  /** Further modifiers for the first side. */
  readonly extra?: Record<string, number>;
}

function rollFor(
  side: Side,
  foes: Side,
  { options, isManoeuvre, opponents = foes.length, extra = {} }: Terms,
): Roll {
  const roller = rollerOf(side);
  return {
    by: roller.id,
    label: words("rolls.check"),
    dice: isManoeuvre
      ? sameDice(options.manoeuvreDice, options.manoeuvreDie)
      : sameDice(options.unarmedDice, options.unarmedDie),
    modifiers: modifiers(
      scoreParts(roller),
      {
        opponents: opponents * options.perOpponent,
        outnumbered: !isManoeuvre && opponents > 1 ? options.outnumbered : 0,
        legs: Math.max(...foes.map((foe) => legModifier(foe, options))),
      },
      extra,
    ),
  };
}

/** A Close Combat Check: one roll a side, and the lower total wins. */
export function closeCheck(side: Side, foes: Side, terms: Terms): Ask<Contested> {
  const { options, isManoeuvre } = terms;
  return contest(rollFor(side, foes, terms), rollFor(foes, side, { options, isManoeuvre }), {
    lowWins: true,
  });
}

/** Returns whether the side that made a check won it. */
export function isWon({ standing }: Contested, { checkTie }: Options): boolean {
  return standing === "win" || (standing === "tie" && checkTie === "actor");
}

/** Returns the creatures engaged with a defender, with those in `first` leading. The fallen no longer count. */
export function sideAgainst(defender: Fighter, { holds, creature }: RulesWorld, first: Side = []): Side {
  const engaged = holds.filter(({ held }) => held === defender.id).map(({ holder }) => creature(holder));
  return unique([...first, ...engaged.filter((member) => !isDown(member))]);
}

/** The two sides of an unarmed check. Whoever acts or is acted on brings the rest of their side. */
export function sidesOf(context: MoveContext): [Side, Side] {
  const { by, on, holds } = context;
  const joins = (holders: Side, [held]: Side): boolean =>
    holds.some((hold) => hold.held === held?.id && holders.some(({ id }) => id === hold.holder));
  if (on[0] && joins(by, on)) return [sideAgainst(on[0], context, by), on];
  return by[0] && joins(on, by) ? [by, sideAgainst(by[0], context, on)] : [by, on];
}

/** Makes the unarmed check and gives the verdict. On a failure it also says so. */
export function* winsUnarmedCheck(context: MoveContext, sides = sidesOf(context)): Steps<boolean> {
  const { options } = context;
  const won = isWon(yield* closeCheck(...sides, { options }), options);
  yield* verdict(won);
  if (!won) yield* say(words("said.failed", { by: context.by, on: context.on }));
  return won;
}
