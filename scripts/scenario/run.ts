import {
  AnswerError,
  attemptAsPlayed,
  chanceOf,
  completeRuleset,
  findMove,
  play,
  refusalOf,
  snapshotAfter,
  startMove,
  startReaction,
  statusesFromHolds,
  sum,
  worldOf,
  type Exchange,
  type GameEvent,
  type Outcome,
  type Ruleset,
  type RulesetEntry,
  type Snapshot,
} from "../../src/engine/index.ts";
import { terse } from "./english.ts";
import { parseScenario, parseStep, type MoveStep, type Scenario, type Step, type TimeStep } from "./file.ts";
import { checkStanding, checkWeighed } from "./limits.ts";
import { Script } from "./script.ts";
import { checkOutcome, readValues, startOf } from "./start.ts";

export interface StepResult {
  holds: string[];
  statuses: Record<string, string[]>;
  damage: Record<string, number>;
  moved: Record<string, number>;
  values: Record<string, Record<string, number>>;
  refused: string | null;
  chance?: number | null;
}

export function causeOf(error: unknown): string {
  if (error instanceof AnswerError) return `"${error.prompt.by}": ${terse(error.problem)}`;
  return error instanceof Error ? error.message : String(error);
}

/** A fight with no map, carried from one step to the next. */
class Fight {
  readonly #ruleset: Ruleset;
  readonly #steps: number;
  readonly #weighed = { questions: 0 };
  #snapshot: Snapshot;
  #exchanges = 0;
  #whoseTurn: string | undefined;

  constructor(ruleset: Ruleset, scenario: Scenario) {
    this.#ruleset = ruleset;
    this.#snapshot = startOf(ruleset, scenario);
    this.#steps = scenario.steps.length;
    checkStanding(this.#snapshot, this.#steps);
  }

  step(step: Step): StepResult {
    const script = new Script(step);
    script.creatures.forEach(worldOf(this.#snapshot).creature);
    const result = this.#take(step, script);
    // A refused move asks nothing, and the refusal is more use to the reader than its idle dice.
    if (result.refused === null) script.assertUsedUp();
    return result;
  }

  #take(step: Step, script: Script): StepResult {
    if ("next" in step) return this.#passTime(step, script);
    if ("move" in step) return this.#tryMove(step, script);
    if ("event" in step) return this.#result(this.#react(step.event, step.by, script));
    for (const outcome of step.outcomes) checkOutcome(this.#ruleset, this.#snapshot, outcome);
    return this.#result(this.#apply(step.outcomes, script));
  }

  #apply(outcomes: Outcome[], script: Script): Outcome[] {
    if (script.isUnfinished) return [];
    const origin = { ruleset: this.#ruleset.id, exchange: String(++this.#exchanges) };
    this.#snapshot = snapshotAfter(this.#snapshot, outcomes, origin);
    checkStanding(this.#snapshot, this.#steps);
    return outcomes;
  }

  #run(exchange: Exchange, script: Script): Outcome[] {
    return this.#apply(play(exchange, ({ prompt }) => script.answer(prompt)).outcomes ?? [], script);
  }

  #react(event: GameEvent, by: string[], script: Script): Outcome[] {
    return this.#run(startReaction(this.#ruleset, this.#snapshot, event, by), script);
  }

  #tryMove({ move, by, on, with: switches, odds, force }: MoveStep, script: Script): StepResult {
    const ruleset = this.#ruleset;
    const found = findMove(ruleset, move);
    if (!found) throw new Error(`unknown move "${move}"`);
    [...by, ...on].forEach(worldOf(this.#snapshot).creature);
    const attempt = { move, by, on, with: readValues(found.switches ?? {}, switches, "with") };

    const refusal = refusalOf(ruleset, this.#snapshot, attempt);
    if (refusal && (refusal.impossible || !force))
      return { ...this.#result([]), refused: refusal.code, ...(odds ? { chance: 0 } : {}) };
    if (odds) {
      checkWeighed(this.#weighed.questions);
      return { ...this.#result([]), chance: chanceOf(ruleset, this.#snapshot, attempt, this.#weighed) };
    }
    const played = attemptAsPlayed(ruleset, this.#snapshot, attempt);
    const outcomes = this.#run(startMove(ruleset, this.#snapshot, attempt), script);
    if (!script.isUnfinished)
      (this.#snapshot.thisRound ??= []).push({ move: played.move, by, on: played.on });
    return this.#result(outcomes);
  }

  #passTime(step: TimeStep, script: Script): StepResult {
    const react = (event: GameEvent, by: string[]): Outcome[] => this.#react(event, by, script);
    const ended = this.#whoseTurn === undefined ? [] : react("turnEnd", [this.#whoseTurn]);
    this.#whoseTurn = step.next === "turn" ? step.of : undefined;
    this.#snapshot.acting = step.next === "turn" ? [step.of] : undefined;
    if (step.next === "round") this.#snapshot.thisRound = [];
    const everyone = this.#snapshot.creatures.map(({ id }) => id);
    return this.#result([
      ...ended,
      ...(step.next === "turn" ? react("turnStart", [step.of]) : react("roundEnd", everyone)),
    ]);
  }

  #result(outcomes: Outcome[]): StepResult {
    const snapshot = this.#snapshot;
    const world = worldOf(snapshot);
    const statuses = statusesFromHolds(this.#ruleset, snapshot);
    const each = <T>(read: (id: string) => T): Record<string, T> =>
      Object.fromEntries(snapshot.creatures.map(({ id }) => [id, read(id)]));
    return {
      holds: snapshot.holds.map(({ holder, held, stage }) => `${holder}>${held}:${stage}`).sort(),
      statuses: each((id) =>
        [...new Set([...(statuses.get(id) ?? []), ...world.creature(id).conditions])].sort(),
      ),
      damage: each((id) =>
        sum(outcomes.map((o) => (o.type === "damage" && o.creature === id ? o.amount : 0))),
      ),
      moved: each((id) =>
        sum(outcomes.map((o) => (o.type === "move" && o.creatures.includes(id) ? o.feet : 0))),
      ),
      values: each((id) => this.#ruleset.values?.(world.creature(id), world) ?? {}),
      refused: null,
    };
  }
}

/** Plays a scenario through the engine. Throws, naming the step and the cause, if it cannot be played. */
export async function runScenario(data: unknown, entries: readonly RulesetEntry[]): Promise<StepResult[]> {
  const scenario = parseScenario(data);
  const entry = entries.find(({ id }) => id === scenario.ruleset);
  if (!entry) throw new Error(`unknown ruleset "${scenario.ruleset}"`);
  const fight = new Fight(await completeRuleset(await entry.load()), scenario);
  return scenario.steps.map((step, index) => {
    try {
      return fight.step(parseStep(step));
    } catch (error) {
      throw new Error(`step ${index + 1}: ${causeOf(error)}`, { cause: error });
    }
  });
}
