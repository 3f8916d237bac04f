import {
  askEach,
  check,
  contest,
  endHold,
  say,
  verdict,
  type Ask,
  type Checked,
  type Contested,
  type Exchange,
  type Hold,
  type Text,
} from "../../engine/index.ts";
import { EDGE, skillRoll, SKILLS, skillsOf, totalToMeet, type Goal } from "./d20.ts";
import {
  impossible,
  words,
  type Edition,
  type MoveContext,
  type RulesMove,
  type RulesWorld,
} from "./declarations.ts";
import { actorRefusal, isIncapacitated } from "./refusals.ts";

/**
 * Returns a hold's escape DC, or null where the holder rolls. An adopted status counts as the holder's grab, if it
 * has one.
 */
export function escapeDcOf(edition: Edition, hold: Hold, world: RulesWorld): number | null {
  const holder = world.creature(hold.holder);
  const ofGrab = hold.grab?.escapeDc ?? (hold.adopted ? holder.stats.grabDc : null);
  return ofGrab ?? edition.escapeDc(holder, world);
}

function holdsToBreak({ by, on, holds }: MoveContext): Hold[] {
  return on
    .map(({ id }) => holds.find(({ holder, held }) => holder === id && held === by[0]?.id))
    .filter((hold) => hold !== undefined);
}

function attemptOn(edition: Edition, hold: Hold, context: MoveContext): Ask<Checked | Contested> {
  const dc = escapeDcOf(edition, hold, context);
  const goal: Goal =
    dc === null
      ? {
          total: edition.contests?.actorWinsTies(context) ? 0 : 1,
          opposing: skillRoll(context.creature(hold.holder), "athletics", context.with.foeEdge, context),
        }
      : { total: totalToMeet(dc, context) };
  const held = context.creature(hold.held);
  const isHelped = held.stats.powerfulBuild || context.with.edge === "advantage";
  const isHindered = hold.grab?.hinders === true || context.with.edge === "disadvantage";
  const edge = isHindered ? (isHelped ? "both" : "disadvantage") : isHelped ? "advantage" : "normal";
  const ways = skillsOf(held, edge, goal, context);
  const [, roll] = ways.find(([skill]) => skill === context.with.skill) ?? ways[0];
  return goal.opposing ? contest(roll, goal.opposing) : check(roll, goal.total);
}

function succeeds(result: Checked | Contested, { contests }: Edition, context: MoveContext): boolean {
  if ("passed" in result) return result.passed;
  return (
    result.standing === "win" || (result.standing === "tie" && contests?.actorWinsTies(context) === true)
  );
}

export function escapeUnder(edition: Edition): RulesMove {
  return {
    aim: "hold",
    icon: "person-running",
    singly: true,
    switches: {
      skill: { type: "choice", of: ["best", ...SKILLS], default: "best" },
      edge: EDGE,
      ...(edition.contests ? { foeEdge: EDGE } : {}),
    },
    warnings: ({ on }) => (on.length > 1 ? [words("warnings.severalEscapes")] : []),
    refusal(context) {
      if (context.by.length > 1) return impossible("alone");
      return holdsToBreak(context).length < context.on.length
        ? impossible("not-held")
        : actorRefusal(context);
    },
    *run(context): Exchange {
      const holds = holdsToBreak(context);
      // An incapacitated holder has let go already, even if its hold has yet to be ended.
      const gripped = holds.filter(({ holder }) => !isIncapacitated(context.creature(holder)));
      const results = yield* askEach(gripped, (hold) => attemptOn(edition, hold, context));
      // Reading no further than the first failure keeps the odds of a crowd quick and exact.
      yield* verdict(results.every(([, result]) => succeeds(result, edition, context)));
      const kept = results.filter(([, result]) => !succeeds(result, edition, context)).map(([hold]) => hold);
      const broken = holds.filter((hold) => !kept.includes(hold));
      const said: Text[] = [];
      for (const hold of holds) {
        const dc = gripped.includes(hold) ? escapeDcOf(edition, hold, context) : null;
        const names = { who: { id: hold.held }, foe: { id: hold.holder } };
        said.push(words(broken.includes(hold) ? "said.escaped" : "said.notEscaped", names));
        if (dc !== null) said.push(words("said.escapeDc", { dc }));
      }
      yield* say(...said);
      return broken.map(endHold);
    },
  };
}
