/** `npm run -s spar -- FILE...`: what the sparring window would show for the creatures of each file. */
import { parseArgs } from "node:util";
import { completeRuleset, filledOptions, type Ruleset } from "../src/engine/index.ts";
import * as sparring from "../src/engine/sparring/sparring.ts";
import { BUILT_IN_RULESETS } from "../src/rulesets/index.ts";
import { english } from "./scenario/english.ts";
import { readJson } from "./scenario/file.ts";
import { parseLineup, sparrersOf, type Lineup } from "./sparring/lineup.ts";
import { typedPath } from "./typed-path.ts";

const USAGE = "Usage: npm run -s spar -- [--fights N] [--seed N] FILE...";
const MAX_FIGHTS = 1_000_000;
const MAX_SEED = 999_999_999;

function wholeNumber(name: string, typed: string, min: number, max: number): number {
  if (/^\d+$/.test(typed) && Number(typed) >= min && Number(typed) <= max) return Number(typed);
  throw new Error(`--${name} must be a whole number from ${min} to ${max}.`);
}

function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

function row(heading: string, cells: string[]): string {
  return `  ${heading.padEnd(7)}${cells.map((cell) => cell.padStart(5)).join("")}`;
}

function report(ruleset: Ruleset, lineup: Lineup, fights: number, seed: number): string[] {
  const match = sparring.matchOf(
    ruleset,
    filledOptions(ruleset),
    sparrersOf(ruleset, lineup.attackers, "attacker"),
    sparrersOf(ruleset, lineup.defenders, "defender"),
  );
  const refusal = sparring.matchRefusal(match);
  if (refusal) return [`${ruleset.id}: not allowed. ${english(refusal) ?? refusal.key}`];
  const run = new sparring.Sparring(match, seed);
  while (run.fights < fights) run.fight();
  const { grip, rounds, medianRound } = run.result;
  const length = medianRound === null ? "" : `; beaten by round ${medianRound} in half the fights`;
  const numbers = rounds.map((_, index) => String(index + 1));
  const sharesOf = (state: sparring.FightState): string[] => rounds.map((round) => percent(round[state]));
  return [
    `${ruleset.id}: grip in round 1, ${percent(grip)}${length}`,
    row("round", numbers),
    ...sparring.FIGHT_STATES.map((state) => row(state, sharesOf(state))),
  ];
}

function readLineup(file: string): Lineup {
  try {
    return parseLineup(readJson(typedPath(file)));
  } catch (error) {
    throw new Error(`${file}: ${(error as Error).message}`, { cause: error });
  }
}

const rulesets = await Promise.all(
  BUILT_IN_RULESETS.filter(({ family }) => family !== "diceless").map((entry) =>
    entry.load().then(completeRuleset),
  ),
);
try {
  const { values, positionals } = parseArgs({
    options: {
      fights: { type: "string", default: String(sparring.USUAL_FIGHTS) },
      seed: { type: "string", default: String(sparring.USUAL_SEED) },
    },
    allowPositionals: true,
  });
  if (positionals.length === 0) throw new Error("Give at least one file.");
  const fights = wholeNumber("fights", values.fights, 1, MAX_FIGHTS);
  const seed = wholeNumber("seed", values.seed, 0, MAX_SEED);
  const margin = (100 * sparring.marginOfError(fights)).toFixed(1);
  for (const lineup of positionals.map(readLineup)) {
    console.log(`${lineup.title}: ${fights} fights, seed ${seed}, within ${margin} points\n`);
    for (const ruleset of rulesets) console.log(`${report(ruleset, lineup, fights, seed).join("\n")}\n`);
  }
} catch (error) {
  console.error(`${(error as Error).message}\n${USAGE}`);
  process.exitCode = 1;
}
