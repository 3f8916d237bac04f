/**
 * Many seeded fights between the same creatures. `index.ts` leaves this file out, so that it is fetched with its
 * window.
 */
import type { Ruleset } from "../contract/ruleset.ts";
import { isIdleDetail } from "../contract/stat.ts";
import { seededRandom } from "../odds/random.ts";
import { MAX_SIDE } from "../play/refusals.ts";
import { isDown, type Snapshot } from "../state/world.ts";
import type { Value, Values } from "../values/fields.ts";
import { text, type Text } from "../values/text.ts";
import { KnownRounds } from "./known-rounds.ts";
import { judge } from "./policy.ts";
import { stateAt, type FightState, type Position } from "./position.ts";

export { FIGHT_STATES, type FightState } from "./position.ts";

export const SPARRING_ROUNDS = 10;
export const USUAL_FIGHTS = 2500;
export const USUAL_SEED = 1;
/** The number of standard errors that cover 95%. */
const Z_95 = 1.96;

export interface Match {
  readonly ruleset: Ruleset;
  readonly snapshot: Snapshot;
  readonly attackers: readonly string[];
  readonly defenders: readonly string[];
}

export interface Sparrer {
  readonly id: string;
  readonly stats: Values;
}

/** Returns the reason why sides of these sizes cannot spar, or null if one creature faces one or several. */
export function sizeProblem(sizes: readonly number[]): Text | null {
  if (sizes.includes(0)) return text("sparring.problems.empty");
  if (Math.max(...sizes) > MAX_SIDE) return text("sparring.problems.tooMany", { max: MAX_SIDE });
  return Math.min(...sizes) > 1 ? text("sparring.problems.severalOnSeveral") : null;
}

/** A property's name is stored once, and so is compared at a glance. A fight compares ids thousands of times. */
function interned(id: string): string {
  return Object.keys({ [id]: true })[0] ?? id;
}

/** Each wound copies a creature's stats, and most of them are details of grabs that it does not have. */
function withoutIdleDetails(ruleset: Ruleset, stats: Values): Values {
  const isIdle = ([name, value]: [string, Value]): boolean => {
    const stat = ruleset.stats[name];
    return stat !== undefined && isIdleDetail(stat, stats) && value === stat.default;
  };
  return Object.fromEntries(Object.entries(stats).filter((entry) => !isIdle(entry)));
}

/** Everybody starts on their feet and in no hold. */
export function matchOf(
  ruleset: Ruleset,
  options: Values,
  attackers: readonly Sparrer[],
  defenders: readonly Sparrer[],
): Match {
  const ids = (side: readonly Sparrer[]): string[] => side.map(({ id }) => interned(id));
  const creatures = [...attackers, ...defenders].map(({ id, stats }) => ({
    id: interned(id),
    stats: withoutIdleDetails(ruleset, stats),
    conditions: [],
  }));
  return {
    ruleset,
    snapshot: { creatures, holds: [], memos: [], options },
    attackers: ids(attackers),
    defenders: ids(defenders),
  };
}

/** Returns the reason why there can be no fight, or null if an attacker may at least try to take hold. */
export function matchRefusal(match: Match): Text | null {
  const fallen = match.snapshot.creatures.find(isDown);
  if (fallen) return text("sparring.down", { who: fallen });
  const move = match.ruleset.opening;
  const reasons = match.attackers.flatMap((by) =>
    match.defenders.map((on) => {
      const judged = judge(match, { move, by: [by], on: [on], with: {} });
      return "reason" in judged ? judged.reason : null;
    }),
  );
  return reasons.includes(null) ? null : (reasons[0] ?? null);
}

/** The most that a share of so many fights is likely to be out by, 19 times in 20. */
export function marginOfError(fights: number): number {
  return (Z_95 * 0.5) / Math.sqrt(fights);
}

export interface SparringResult {
  /** The chance that the attackers get a grip in the first round. */
  readonly grip: number;
  /** The chance of each state as each round ends. */
  readonly rounds: Record<FightState, number>[];
  /** The round by which the defenders are beaten in half the fights, if they are. */
  readonly medianRound: number | null;
}

/** The caller asks for one fight at a time, so it can stop, or let a page breathe, between any two. */
export class Sparring {
  fights = 0;
  readonly #start: Position;
  readonly #rounds: KnownRounds;
  readonly #counts: Record<FightState, number>[];
  #grips = 0;

  constructor({ ruleset, snapshot, attackers, defenders }: Match, seed: number, rounds = SPARRING_ROUNDS) {
    this.#counts = Array.from({ length: rounds }, () => ({ free: 0, held: 0, beaten: 0, won: 0 }));
    this.#start = { snapshot, attackers, defenders, exchanges: 0, isOver: false };
    this.#rounds = new KnownRounds(ruleset, this.#start, seededRandom(seed));
  }

  fight(): void {
    let position = this.#start;
    this.#counts.forEach((counts, round) => {
      const played = position.isOver ? undefined : this.#rounds.play(position);
      position = played?.position ?? position;
      if (round === 0 && played?.hasGripped) this.#grips++;
      counts[stateAt(position)]++;
    });
    this.fights++;
  }

  get result(): SparringResult {
    const { fights } = this;
    const rounds = this.#counts.map(({ free, held, beaten, won }) => ({
      free: free / fights,
      held: held / fights,
      beaten: beaten / fights,
      won: won / fights,
    }));
    const median = rounds.findIndex(({ beaten }) => beaten >= 0.5);
    return { grip: this.#grips / fights, rounds, medianRound: median < 0 ? null : median + 1 };
  }
}
