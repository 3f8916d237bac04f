import {
  type Ask,
  contest,
  sameDice,
  say,
  sum,
  verdict,
  type Contested,
  type Roll,
  type Steps,
} from "../../engine/index.ts";
import { modifiers, words, type Fighter, type MoveContext } from "./declarations.ts";
import type { Options } from "./options.ts";
import { canResist, opponentsOf, sidesOf, type Side } from "./sides.ts";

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
  /** An overrun, a rush or a disarm, which has smaller dice and takes no account of being outnumbered. */
  readonly isManoeuvre?: boolean;
  /** The number of opponents that the first side counts, where that is not their true number. */
  readonly opponents?: number;
  /** Further modifiers for the first side. */
  readonly extra?: Record<string, number>;
}

function rollFor(context: MoveContext, side: Side, foes: Side, terms: Terms): Roll {
  const { options } = context;
  const against = opponentsOf(side, foes, context);
  const { isManoeuvre, opponents = against.length, extra = {} } = terms;
  const able = side.filter((member) => canResist(member, context));
  // A side has nobody able only where the GM has forced its move.
  const roller = rollerOf(able.length > 0 ? able : side);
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
        legs: Math.max(0, ...against.map((foe) => legModifier(foe, options))),
      },
      extra,
    ),
  };
}

export function isResisted(context: MoveContext, foes: Side): boolean {
  return foes.some((foe) => canResist(foe, context));
}

/** A Close Combat Check: one roll a side, and the lower total wins. */
export function closeCheck(context: MoveContext, side: Side, foes: Side, terms: Terms = {}): Ask<Contested> {
  const defence = rollFor(context, foes, side, { isManoeuvre: terms.isManoeuvre });
  return contest(rollFor(context, side, foes, terms), defence, { lowWins: true });
}

/** Returns whether the side that made a check won it. */
export function isWon({ standing }: Contested, { checkTie }: Options): boolean {
  return standing === "win" || (standing === "tie" && checkTie === "actor");
}

/** Makes the check, unless no foe can resist. */
export function* winsCheck(context: MoveContext, [side, foes]: [Side, Side], terms?: Terms): Steps<boolean> {
  return !isResisted(context, foes) || isWon(yield* closeCheck(context, side, foes, terms), context.options);
}

/** Makes the unarmed check and gives the verdict. On a failure it also says so. */
export function* winsUnarmedCheck(context: MoveContext, sides = sidesOf(context)): Steps<boolean> {
  const won = yield* winsCheck(context, sides);
  yield* verdict(won);
  if (!won) yield* say(words("said.failed", { by: context.by, on: context.on }));
  return won;
}
