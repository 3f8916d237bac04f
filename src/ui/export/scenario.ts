/** Writes a card in the format of `docs/scenarios.md`. */
import {
  changedOptions,
  endHold,
  fieldProblem,
  holdsAfter,
  refusalOf,
  setHold,
  startMove,
  startReaction,
  type Exchange,
  type Outcome,
  type Ruleset,
  type Snapshot,
  type Values,
} from "../../engine/index.ts";
import type { Card } from "../../foundry/cards/record.ts";
import { answerLists } from "./answers.ts";
import { withNames } from "./names.ts";

/** An undo puts holds back whole, which as outcomes is to end them all and set the old ones. */
function outcomesOf({ changes }: Card): Outcome[] {
  if (!changes?.holdsRestored) return changes?.outcomes ?? [];
  return [
    ...changes.holdsBefore.map(endHold),
    ...changes.holdsRestored.map((hold) => setHold(hold, hold.stage, hold.data)),
    ...changes.outcomes,
  ];
}

function stepOf(ruleset: Ruleset, snapshot: Snapshot, card: Card): object {
  const { recording, attempt, changes } = card;
  if (!recording) return { outcomes: outcomesOf(card) };
  const { event, answers } = recording;
  const start = (): Exchange =>
    event ? startReaction(ruleset, snapshot, event.name, event.by) : startMove(ruleset, snapshot, attempt);
  return {
    ...(event ? { event: event.name, by: event.by } : attempt),
    ...(!event && refusalOf(ruleset, snapshot, attempt) ? { force: true } : {}),
    ...(changes ? {} : { unfinished: true }),
    ...answerLists(start, answers),
  };
}

/** The stats that are within their limits, or those that play has taken past them. */
function statsThat(fit: boolean, { stats: fields }: Ruleset, stats: Values): Values {
  return Object.fromEntries(
    Object.entries(stats).filter(
      ([name, value]) => fields[name] && !fieldProblem(fields[name], value) === fit,
    ),
  );
}

/** `before` is the world as the card found it. */
export function scenarioOf(ruleset: Ruleset, before: Snapshot, stored: Card): object {
  const [snapshot, card] = withNames<[Snapshot, Card]>([before, stored], stored.creatures);
  const { creatures, options, ...standing } = snapshot;
  const holds = holdsAfter(snapshot.holds, outcomesOf(card), { ruleset: ruleset.id, exchange: card.id });
  return {
    version: card.version,
    ruleset: ruleset.id,
    options: changedOptions(ruleset, options),
    creatures: Object.fromEntries(creatures.map(({ id, stats }) => [id, statsThat(true, ruleset, stats)])),
    start: {
      ...standing,
      creatures: Object.fromEntries(
        creatures.map(({ id, stats, ...state }) => [
          id,
          { ...state, stats: statsThat(false, ruleset, stats) },
        ]),
      ),
    },
    steps: [
      {
        ...stepOf(ruleset, snapshot, card),
        expect: { holds: holds.map(({ holder, held, stage }) => `${holder}>${held}:${stage}`).sort() },
      },
    ],
  };
}
