import { modifierOf, sum } from "./dice.ts";
import { chanceOfAtLeast, naturalDistribution } from "./distribution.ts";

import type { DiceQuestion, Exchange, Question, Standing } from "./questions.ts";
import { resultOf, standingOf } from "./results.ts";
import type { Ruleset } from "./ruleset.ts";
import { startMove } from "./starting.ts";
import { unhindered } from "./travel.ts";
import type { Attempt, Snapshot } from "./world.ts";

const MAX_RUNS = 20_000;
const STANDINGS = ["win", "tie", "lose"] as const;

/** A point where a move can go several ways, and how their chances of success combine. */
interface Fork {
  readonly ways: number;
  combine(chances: number[]): number;
}
type TakeFork = (fork: Fork) => number;

function byChance<T>(take: TakeFork, all: { value: T; chance: number }[]): T {
  const ways = all.filter(({ chance }) => chance > 0);
  const combine = (chances: number[]): number =>
    sum(ways.map((way, index) => way.chance * (chances[index] ?? 0)));
  const taken = ways[take({ ways: ways.length, combine })];
  if (!taken) throw new Error("A move asked different questions for the same answers.");
  return taken.value;
}

function standingChances(question: DiceQuestion): Record<Standing, number> {
  const [first] = question.rolls;
  const mine = naturalDistribution(first);
  const chances = { win: 0, tie: 0, lose: 0 };
  if (question.type === "check") {
    chances.win = chanceOfAtLeast(mine, question.target - (question.natural ? 0 : modifierOf(first)));
    chances.lose = Math.max(0, 1 - chances.win);
  } else if (question.type === "contest") {
    const theirs = naturalDistribution(question.rolls[1]);
    const lead = modifierOf(first) - modifierOf(question.rolls[1]);
    mine.forEach((myChance, myResult) => {
      theirs.forEach((theirChance, theirResult) => {
        chances[standingOf(myResult + lead - theirResult, question.lowWins)] += myChance * theirChance;
      });
    });
  }
  return chances;
}

function branchOnDice(question: DiceQuestion, take: TakeFork): unknown {
  const [first] = question.rolls;
  let standing: Standing | undefined;
  let total: number | undefined;
  return resultOf(question, {
    settled: () => false,
    faces: () => [],
    standing() {
      if (standing) return standing;
      const chances = standingChances(question);
      const ways = STANDINGS.map((value) => ({ value, chance: chances[value] }));
      return (standing = byChance(take, ways));
    },
    total() {
      total ??= byChance(
        take,
        naturalDistribution(first).map((chance, natural) => ({ value: natural + modifierOf(first), chance })),
      );
      return total;
    },
  });
}

function branchOn(
  question: Exclude<Question, { type: "bid" }>,
  actors: readonly string[],
  take: TakeFork,
): unknown {
  if ("rolls" in question) return branchOnDice(question, take);
  if (question.type === "travel") return unhindered(question);
  // Whoever chooses is taken to choose what is best for their own side.
  const best = actors.includes(question.by) ? Math.max : Math.min;
  return question.options[take({ ways: question.options.length, combine: (chances) => best(...chances) })]
    ?.id;
}

/** 1 for success and 0 for failure; NaN where a bid decides, since a bid has no odds. */
function runToVerdict(exchange: Exchange, actors: readonly string[], take: TakeFork): number {
  let results: unknown[] = [];
  for (let next = exchange.next(results); !next.done; next = exchange.next(results)) {
    const step = next.value;
    if (step.type === "verdict") return Number(step.success);
    if (step.type !== "ask") continue;
    const questions = step.questions.filter((question) => question.type !== "bid");
    if (questions.length < step.questions.length) return NaN;
    results = questions.map((question) => branchOn(question, actors, take));
  }
  return 1;
}

/**
 * The exact chance that a move succeeds, found by running the move itself down every branch.
 * Null if it turns on a bid, or has more than 20,000 branches.
 */
export function chanceOf(ruleset: Ruleset, snapshot: Snapshot, attempt: Attempt): number | null {
  let runs = 0;
  /** Follows `path`, then the first way of each new fork; the other ways are explored on the way back. */
  const explore = (path: readonly number[]): number => {
    if (++runs > MAX_RUNS) return NaN;
    const met: Fork[] = [];
    const take: TakeFork = (fork) => path[met.push(fork) - 1] ?? 0;
    let chance = runToVerdict(startMove(ruleset, snapshot, attempt), attempt.by, take);
    for (const [depth, fork] of [...met.entries()].slice(path.length).reverse()) {
      const stem = Array.from({ length: depth }, (_, index) => path[index] ?? 0);
      const first = chance;
      chance = fork.combine(
        Array.from({ length: fork.ways }, (_, way) => (way ? explore([...stem, way]) : first)),
      );
    }
    return chance;
  };
  const chance = explore([]);
  return Number.isNaN(chance) ? null : chance;
}
