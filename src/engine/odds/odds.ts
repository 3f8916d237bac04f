import type { Ruleset } from "../contract/ruleset.ts";
import { asExchange, prepareMove } from "../play/start.ts";
import type { Attempt, Snapshot } from "../state/world.ts";
import { DEGREES, type Degree } from "../values/degrees.ts";
import { sum } from "../values/lists.ts";
import { Branches, type Fork, type Known, type TakeFork, type Way } from "./branches.ts";
import { seededRandom, type Random } from "./random.ts";

export type { Known } from "./branches.ts";
export { chanceToMeet } from "./distribution.ts";

/** The engine has no clock, so work is limited by the questions that a move may ask over all its runs. */
const MAX_QUESTIONS = { patient: 1_000_000, exact: 2000, sampled: 20_000 };
const SAMPLES = 500;

export interface Odds {
  readonly chance: number;
  /** The chance was sampled, because there are too many branches to follow in time. */
  readonly approximate: boolean;
  /** The chance of each degree of success, where dice alone settle a verdict that has one. */
  readonly degrees?: Readonly<Record<Degree, number>>;
}

/** Shares the samples among the ways at even steps from a random start, which is closer than drawing each alone. */
function sampleWays(ways: readonly Way[], samples: number, random: Random): Way[] {
  let reached = random();
  return ways.map(({ value, chance }) => {
    const before = Math.floor(reached);
    reached += chance * samples;
    return { value, chance: (Math.floor(reached) - before) / samples };
  });
}

function combine({ ways, best }: Fork, chances: number[]): number {
  if (best) return best(...chances);
  // Dividing keeps a certainty at exactly 1.
  const weighted = ways.map(({ chance }, index) => chance * (chances[index] ?? 0));
  return sum(weighted) / sum(ways.map(({ chance }) => chance));
}

/**
 * Weighs success, or else the `wanted` degree. The chance is NaN where a bid decides or the work runs out. With endless
 * samples it is exact.
 */
function weigh(
  branches: Branches,
  maxQuestions: number,
  allSamples = Infinity,
  wanted?: Degree,
): { chance: number; hasVerdict: boolean; isGraded: boolean } {
  const random = seededRandom(1);
  let [hasVerdict, isGraded] = [false, true];
  branches.questionsAsked = 0;
  const shareOf = (samples: number, { best }: Fork, way?: Way): number =>
    best ? samples : Math.round(samples * (way?.chance ?? 1));

  /** Follows `path`, then the first way of each new fork; the other ways are explored on the way back. */
  const explore = (path: unknown[], given: number): number => {
    if (branches.questionsAsked > maxQuestions) return NaN;
    const met: { fork: Fork; depth: number; samples: number }[] = [];
    let [depth, samples] = [0, given];
    const take = (make: () => Fork): unknown => {
      if (depth === path.length) {
        const { ways, best } = make();
        const tried = best || samples === Infinity ? ways : sampleWays(ways, samples, random);
        const fork = { ways: tried.filter(({ chance }) => chance > 0), best };
        met.push({ fork, depth, samples });
        path.push(fork.ways[0]?.value);
        samples = shareOf(samples, fork, fork.ways[0]);
      }
      return path[depth++];
    };
    const verdict = branches.run(take as TakeFork);
    if (verdict === "bid") return NaN;
    hasVerdict ||= verdict !== null;
    isGraded &&= verdict?.degree !== undefined && !met.some(({ fork }) => fork.best);
    return met.reduceRight(
      (first, { fork, depth, samples }) =>
        combine(
          fork,
          fork.ways.map((way, index) =>
            index ? explore([...path.slice(0, depth), way.value], shareOf(samples, fork, way)) : first,
          ),
        ),
      Number(wanted ? verdict?.degree === wanted : (verdict?.success ?? true)),
    );
  };
  const chance = explore([], allSamples);
  return { chance, hasVerdict, isGraded };
}

function branchesOf(ruleset: Ruleset, snapshot: Snapshot, attempt: Attempt, known: Known): Branches {
  const [move, context] = prepareMove(ruleset, snapshot, attempt);
  return new Branches(() => asExchange(move.run(context)), attempt.by, known);
}

/**
 * The exact chance that a move succeeds, found by running the move itself down every branch.
 * Null if it turns on a bid, or has far too many branches. The questions weighed are added to `work`.
 */
export function chanceOf(
  ruleset: Ruleset,
  snapshot: Snapshot,
  attempt: Attempt,
  work = { questions: 0 },
): number | null {
  const branches = branchesOf(ruleset, snapshot, attempt, {});
  const { chance } = weigh(branches, MAX_QUESTIONS.patient);
  work.questions += branches.questionsAsked;
  return Number.isNaN(chance) ? null : chance;
}

/** The odds for a button: exact if that is quick, and else sampled. Null for a bid, or a move with no verdict. */
export function oddsOf(
  ruleset: Ruleset,
  snapshot: Snapshot,
  attempt: Attempt,
  known: Known = {},
): Odds | null {
  const branches = branchesOf(ruleset, snapshot, attempt, known);
  const exact = weigh(branches, MAX_QUESTIONS.exact);
  const approximate = Number.isNaN(exact.chance) && branches.questionsAsked > MAX_QUESTIONS.exact;
  const { chance, hasVerdict } = approximate ? weigh(branches, MAX_QUESTIONS.sampled, SAMPLES) : exact;
  if (!hasVerdict || Number.isNaN(chance)) return null;
  if (approximate || !exact.isGraded) return { chance, approximate };
  const each = DEGREES.map((degree) => [
    degree,
    weigh(branches, MAX_QUESTIONS.exact, Infinity, degree).chance,
  ]);
  return { chance, approximate, degrees: Object.fromEntries(each) as Record<Degree, number> };
}
