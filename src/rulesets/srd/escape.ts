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
import { senseless, words, type Bout, type BoutMove, type BoutWorld, type Edition } from "./declarations.ts";
import { actorRefusal } from "./refusals.ts";

/** Null where the holder rolls. A status that was adopted is taken to have come from its grab, if it has one. */
export function escapeDcOf(edition: Edition, hold: Hold, world: BoutWorld): number | null {
  const holder = world.creature(hold.holder);
  const ofGrab = hold.grab?.escapeDc ?? (hold.adopted ? holder.stats.grabDc : null);
  return ofGrab ?? edition.escapeDc(holder, world);
}

function holdsToBreak({ by, on, holds }: Bout): Hold[] {
  return on
    .map(({ id }) => holds.find(({ holder, held }) => holder === id && held === by[0]?.id))
    .filter((hold) => hold !== undefined);
}

function attemptOn(edition: Edition, hold: Hold, bout: Bout): Ask<Checked | Contested> {
  const dc = escapeDcOf(edition, hold, bout);
  const goal: Goal =
    dc === null
      ? {
          total: edition.contests?.actorWinsTies(bout) ? 0 : 1,
          opposing: skillRoll(bout.creature(hold.holder), "athletics", bout.with.foeEdge, bout),
        }
      : { total: totalToMeet(dc, bout) };
  const ways = skillsOf(bout.creature(hold.held), bout.with.edge, goal, bout);
  const [, roll] = ways.find(([skill]) => skill === bout.with.skill) ?? ways[0];
  return goal.opposing ? contest(roll, goal.opposing) : check(roll, goal.total);
}

function succeeds(result: Checked | Contested, { contests }: Edition, bout: Bout): boolean {
  if ("passed" in result) return result.passed;
  return result.standing === "win" || (result.standing === "tie" && contests?.actorWinsTies(bout) === true);
}

export function escapeUnder(edition: Edition): BoutMove {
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
    refusal(bout) {
      if (bout.by.length > 1) return senseless("alone");
      return holdsToBreak(bout).length < bout.on.length ? senseless("not-held") : actorRefusal(bout);
    },
    *run(bout): Exchange {
      const results = yield* askEach(holdsToBreak(bout), (hold) => attemptOn(edition, hold, bout));
      const broken = results.filter(([, result]) => succeeds(result, edition, bout)).map(([hold]) => hold);
      yield* verdict(broken.length === results.length);
      const said: Text[] = [];
      for (const [hold] of results) {
        const dc = escapeDcOf(edition, hold, bout);
        const names = { who: { id: hold.held }, foe: { id: hold.holder } };
        said.push(words(broken.includes(hold) ? "said.escaped" : "said.notEscaped", names));
        if (dc !== null) said.push(words("said.escapeDc", { dc }));
      }
      yield* say(...said);
      return broken.map(endHold);
    },
  };
}
