/** Keeps moves from taking hold of the immune. A move need not declare that it makes holds, because it is tried out. */
import type { Move } from "../contract/move.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import type { Answer, Prompt } from "../questions/prompts.ts";
import { say } from "../questions/questions.ts";
import type { Exchange } from "../questions/shapes.ts";
import { unhindered } from "../questions/travel.ts";
import { holdFrom } from "../state/holds.ts";
import { allowedByGm, isImmuneToHolds } from "../state/immunity.ts";
import type { Outcome } from "../state/outcomes.ts";
import type { Context, Creature } from "../state/world.ts";
import { diceToThrow } from "../values/dice.ts";
import { unique } from "../values/lists.ts";
import { text, type Text } from "../values/text.ts";
import { play } from "./play.ts";

type HoldChange = Extract<Outcome, { type: "hold" }>;

/** A lead that settles any roll of a trial, whatever the creatures' own figures. */
const DECISIVE_LEAD = 100;

/** Returns whether an outcome puts an immune creature in a hold that it was not in, and that the GM has not allowed. */
function seizesImmune(outcome: Outcome, { holds, creature }: Context): outcome is HoldChange {
  if (outcome.type !== "hold" || !isImmuneToHolds(creature(outcome.held))) return false;
  // A creature that nothing can grapple can still be engulfed.
  if (outcome.grab?.kind) return false;
  const { holder, held } = outcome;
  return !holdFrom(holds, holder, held) && holdFrom(holds, held, holder)?.despiteImmunityOf !== held;
}

function trialAnswer(prompt: Prompt, isActor: boolean, isHigh: boolean): Answer {
  switch (prompt.type) {
    case "roll":
      return {
        type: "roll",
        faces: diceToThrow(prompt).map((sides) => (isHigh ? sides : 1)),
        modifier: isHigh ? DECISIVE_LEAD : -DECISIVE_LEAD,
      };
    case "choice":
      return { type: "choice", id: prompt.default ?? prompt.options[0]?.id ?? "" };
    case "bid":
      return { type: "bid", amount: Number(isActor) };
    case "travel":
      return unhindered(prompt);
  }
}

function trialOutcomes(move: Move, context: Context, actorsRollHigh: boolean): Outcome[] {
  try {
    const run = move.run(context);
    if (Array.isArray(run)) return run;
    const played = play(run, ({ prompt }) => {
      const isActor = context.by.some(({ id }) => id === prompt.by);
      return trialAnswer(prompt, isActor, isActor === actorsRollHigh);
    });
    return played.outcomes ?? [];
  } catch {
    // A faulty move is reported when it is really made.
    return [];
  }
}

function isWayOut({ stages }: Ruleset, id: string): boolean {
  return id === "escape" || Object.values(stages).some(({ wayOut }) => wayOut === id);
}

/**
 * Returns the immune creatures that a move sets out to hold. A way out sets out to hold nobody, even where it may end
 * in a reversal. The trial is made both ways, since some games roll under.
 */
export function immuneTargetsOf(ruleset: Ruleset, id: string, move: Move, context: Context): Creature[] {
  if (id === ruleset.opening) return context.on.filter(isImmuneToHolds);
  if (isWayOut(ruleset, id)) return [];
  const seized = [true, false]
    .flatMap((actorsRollHigh) => trialOutcomes(move, context, actorsRollHigh))
    .filter((outcome) => seizesImmune(outcome, context))
    .map(({ held }) => context.creature(held));
  return unique(seized).filter((creature) => !context.by.includes(creature));
}

/**
 * Plays an exchange, and drops each hold that it would take on the immune. A hold that would be turned round on one ends.
 * `allowed` lists the creatures whose immunity the GM has overridden.
 */
export function* sparingImmune(exchange: Exchange, context: Context, allowed: readonly Creature[]): Exchange {
  let said: Text[] = [];
  let next = exchange.next([]);
  while (!next.done) {
    if (next.value.type === "say") said = next.value.texts;
    next = exchange.next(yield next.value);
  }
  const spared: Creature[] = [];
  const outcomes = next.value.flatMap((outcome): Outcome[] => {
    if (outcome.type !== "hold") return [outcome];
    const held = context.creature(outcome.held);
    const isAllowed = allowed.includes(held);
    if (isAllowed || !seizesImmune(outcome, context))
      return [isAllowed || outcome.id === undefined ? allowedByGm(outcome, context) : outcome];
    spared.push(held);
    const { id } = outcome;
    return id === undefined ? [] : [{ type: "end-hold", id }];
  });
  if (spared.length > 0) yield* say(...said, ...unique(spared).map((who) => text("said.immune", { who })));
  return outcomes;
}
