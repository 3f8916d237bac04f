import {
  choose,
  moveBy,
  say,
  setCondition,
  tangleOf,
  travel,
  whoDeclines,
  type Outcome,
  type Steps,
  type Text,
} from "../../engine/index.ts";
import { isLevel, outrolled, type Clash } from "./combat-rolls.ts";
import { ID, option, words, type Fighter, type MoveContext } from "./declarations.ts";
import { holdsWeapon } from "./fighter.ts";
import { standingIn, type Struggle } from "./overpowering-roll.ts";
import { dropHold, isMutual, keepHold, type Pair } from "./pairs.ts";
import { readData, type HoldData } from "./stored.ts";
import { Wounds } from "./wounds.ts";

/** An exchange's results so far. */
export interface Tally {
  readonly context: MoveContext;
  readonly clashes: readonly Clash[];
  readonly wounds: Wounds;
  readonly outcomes: Outcome[];
  readonly summary: Text[];
}

interface Victory {
  readonly pairs: readonly Pair[];
  readonly winners: readonly [Fighter, ...Fighter[]];
  readonly losers: readonly [Fighter, ...Fighter[]];
  readonly margin: number;
  /** The pairs of this exchange whose rolls have yet to be settled. */
  readonly unsettled: readonly Pair[];
}

/** The holds that `fighter` could break: those where its combat roll was the higher one too. */
export function breakable(
  fighter: Fighter,
  pairs: readonly Pair[],
  { context, clashes }: Pick<Tally, "context" | "clashes">,
): Pair[] {
  return pairs.filter(({ holder, held }) => {
    const clash = clashes.find((each) => each.holder === holder && each.held === held);
    if (!clash || (fighter !== holder && fighter !== held)) return false;
    return outrolled(clash, fighter) || (context.options.breakFreeOnTie && isLevel(clash));
  });
}

/** Returns the pairs whose holders would rather let go than move with an ally's drag. One that is gripped cannot. */
function* whoLetsGo({ context }: Tally, { pairs, winners: [dragger], losers }: Victory): Steps<Pair[]> {
  const free = pairs.filter(
    (pair) => losers.includes(pair.held) && pair.holder !== dragger && !isMutual(context, pair),
  );
  const staying = yield* whoDeclines(
    free.map(({ holder }) => holder),
    words("asks.follow", { by: dragger, on: losers }),
    [option("follow"), option("let-go")],
  );
  return free.filter(({ holder }) => staying.includes(holder));
}

function* drag({ context, outcomes }: Tally, { winners, losers, margin, unsettled }: Victory): Steps<Text> {
  const made = [...outcomes, ...unsettled.map((pair) => keepHold(context, pair, "overpowering"))].flatMap(
    (outcome) => (outcome.type === "hold" ? [{ ...outcome, id: "", ruleset: ID }] : []),
  );
  const holds = context.holds.filter(
    ({ id }) => !outcomes.some((each) => each.type === "end-hold" && each.id === id),
  );
  const { creatures } = tangleOf([...holds, ...made], [winners[0].id]);
  const travelled = yield* travel(
    winners[0],
    words("asks.drag"),
    creatures,
    margin * context.options.feetPerPoint,
  );
  outcomes.push(...moveBy(creatures, travelled));
  const { feet, blocked } = travelled;
  const said = feet === 0 ? "draggedNowhere" : blocked ? "draggedShort" : "dragged";
  return words(`said.${said}`, { winners, losers, feet });
}

/** Counts the wards in a row, with the present one. */
function wardsInARow({ hold }: Pair, winners: readonly Fighter[]): number {
  return winners.some(({ id }) => id === readData(hold, "warding")) ? readData(hold, "wards") + 1 : 1;
}

function* wardOff(
  { context, wounds, outcomes }: Tally,
  { pairs, winners, losers, margin }: Victory,
): Steps<Text> {
  wounds.ward(winners, margin * context.options.wardPerPoint);
  const opponent = pairs
    .filter((pair) => wardsInARow(pair, winners) >= context.options.winsToDisarm)
    .flatMap(({ holder, held }) => [holder, held])
    .find((fighter) => losers.includes(fighter) && holdsWeapon(fighter));
  if (context.options.disarm && opponent) {
    const choice = yield* choose(winners[0], words("asks.disarm", { opponent }), [
      option("disarm"),
      option("leave"),
    ]);
    if (choice === "disarm") {
      outcomes.push(setCondition(opponent, "disarmed"));
      return words("said.disarmed", { winners, opponent });
    }
  }
  return words("said.warded", { winners, losers });
}

function* useVictory(tally: Tally, victory: Victory): Steps<Text> {
  const { pairs, winners, losers, margin } = victory;
  const { damagePerPoint, wardPerPoint, feetPerPoint } = tally.context.options;
  const amount = margin * damagePerPoint;
  const loose = breakable(winners[0], pairs, tally);
  yield* say(...tally.summary, words("said.overpowered", { winners, losers, margin }));
  const choice = yield* choose(winners[0], words("asks.control"), [
    option("damage", { margin: amount, opponent: losers[0] }),
    option("reduce", { margin: margin * wardPerPoint, taken: tally.wounds.takenBy(winners) }),
    option("drag", { feet: margin * feetPerPoint }),
    ...(loose.length > 0 ? [option("break-free")] : []),
  ]);

  const left = choice === "drag" ? yield* whoLetsGo(tally, victory) : [];
  for (const pair of pairs) {
    const [winner, loser] = winners.includes(pair.holder)
      ? [pair.holder, pair.held]
      : [pair.held, pair.holder];
    const data: HoldData =
      choice === "reduce"
        ? { loser: loser.id, warding: winner.id, wards: wardsInARow(pair, winners) }
        : { loser: loser.id, warding: null };
    const broken = left.includes(pair) || (choice === "break-free" && loose.includes(pair));
    tally.outcomes.push(...(broken ? dropHold(pair) : [keepHold(tally.context, pair, "overpowering", data)]));
  }
  if (choice === "drag") {
    const who = left.map(({ holder }) => holder);
    if (who.length > 0) tally.summary.push(words("said.letGo", { who, on: losers }));
    const going = winners.slice(1).filter((ally) => !who.includes(ally));
    return yield* drag(tally, { ...victory, winners: [winners[0], ...going] });
  }
  if (choice === "reduce") return yield* wardOff(tally, victory);
  if (choice === "break-free") {
    const from = loose.map(({ holder, held }) => (holder === winners[0] ? held : holder));
    return words("said.brokeFree", { winner: winners[0], from });
  }
  tally.wounds.add(losers[0], amount, words("working.overpowered", { winners, margin: amount }));
  return words("said.hurt", { winners, opponent: losers[0] });
}

/** Lets the winner of each overpowering roll use its margin, then deals the exchange's damage. */
export function* finish(tally: Tally, struggles: readonly Struggle[]): Steps<Outcome[]> {
  for (const [index, struggle] of struggles.entries()) {
    const { pairs, holders, held, result } = struggle;
    const standing = standingIn(struggle, tally.context);
    if (standing === "tie") {
      tally.outcomes.push(...pairs.map((pair) => keepHold(tally.context, pair, "overpowering")));
      tally.summary.push(words("said.stalemate", { holders, held }));
      continue;
    }
    const [winners, losers] = standing === "win" ? [holders, [held] as const] : [[held] as const, holders];
    // A tie that somebody wins is worth a point.
    const margin = Math.abs(result.rolls[0].total - result.rolls[1].total) || 1;
    const unsettled = struggles.slice(index + 1).flatMap((later) => later.pairs);
    tally.summary.push(yield* useVictory(tally, { pairs, winners, losers, margin, unsettled }));
  }
  yield* say(...tally.summary);
  return [...tally.outcomes, ...tally.wounds.outcomes()];
}
