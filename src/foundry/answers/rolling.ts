/** Which client makes which roll, and when it does so without being asked. */
import type { Adjustment, OpenPrompt } from "../../engine/index.ts";
import type { Card } from "../cards/record.ts";
import { unsettledCards } from "../cards/store.ts";
import { MODULE_ID } from "../core/module.ts";
import { Declined, reportError } from "../core/notices.ts";
import { askReferee, requireReferee } from "../net/requests.ts";
import { isReferee } from "../net/this-tab.ts";
import { isPlayers, owns, tokenIn } from "../scene/tokens.ts";
import { makeRolls, type PlannedRoll } from "./dice.ts";

/** Automatic rolls that this client has begun. One that fails is left to its button. */
const begun = new Map<string, "rolling" | "failed">();

function keyOf(card: Card, number: number): string {
  // A changed roll starts a new course, whose questions take the old ones' numbers.
  return `${card.id}:${card.changedRolls?.length ?? 0}:${number}`;
}

/** The other side may roll first, as with a free attack. */
function hasStarterRolled({ attempt, report }: Card): boolean {
  return report.dice.some(({ rolls }) => rolls.some(({ roll }) => attempt.by.includes(roll.by)));
}

/** The actors whose first rolls take the starter's adjustment. An ally that is brought along is not theirs to adjust. */
export function adjustedOn({ scene, starter, attempt }: Card): string[] {
  const user = starter && game.users.get(starter.user);
  return user ? attempt.by.filter((id) => owns(user, tokenIn(game.scenes.get(scene), id))) : [];
}

function startingAdjustment(card: Card, { number, prompt }: OpenPrompt): Adjustment {
  const isFirst = adjustedOn(card).includes(prompt.by) && !hasStarterRolled(card);
  // A game system's check can stand only for a check, and another ruleset may open with quite another roll.
  if (card.starter?.adjustment.system && !(prompt.type === "roll" && prompt.test)) return {};
  // An adjustment that could not be rolled is not tried again, or the roll could never be made.
  return card.starter && isFirst && begun.get(keyOf(card, number)) !== "failed"
    ? card.starter.adjustment
    : {};
}

function isMineToRoll(card: Card, { number, prompt }: OpenPrompt): boolean {
  if (card.requested.some((request) => request.number === number)) return isReferee();
  const token = tokenIn(game.scenes.get(card.scene), prompt.by);
  const starter = card.starter && game.users.get(card.starter.user);
  if (prompt.type === "choice" && prompt.consent) {
    // A player's creature goes along unasked only with that player's own move.
    return isPlayers(token) ? Boolean(starter?.isSelf && !starter.isGM && owns(starter, token)) : isReferee();
  }
  if (card.starter && starter && card.attempt.by.includes(prompt.by) && owns(starter, token)) {
    if (card.starter.askEach && hasStarterRolled(card)) return false;
    return starter.isActiveGM || (starter.isGM && !starter.active) ? isReferee() : starter.isSelf;
  }
  if (!isPlayers(token)) return isReferee() && game.settings.get(MODULE_ID, "gmAutoRoll");
  return !game.user.isGM && owns(game.user, token) && game.settings.get(MODULE_ID, "autoRoll");
}

/** A routine choice is answered with its default by whoever would roll unasked. */
function routineAnswer({ prompt }: OpenPrompt): string | undefined {
  return prompt.type === "choice" && (prompt.routine || prompt.consent) ? prompt.default : undefined;
}

/** Whether this client will make the roll with no click. */
export function rollsItself(card: Card, open: OpenPrompt): boolean {
  return (
    (open.prompt.type === "roll" || routineAnswer(open) !== undefined) &&
    begun.get(keyOf(card, open.number)) !== "failed" &&
    isMineToRoll(card, open)
  );
}

/** The rolls among some prompts, each with what its roller adds to it. */
export function plannedRolls(
  card: Card,
  prompts: readonly OpenPrompt[],
  given?: ReadonlyMap<number, Adjustment>,
): PlannedRoll[] {
  return prompts.flatMap((open): PlannedRoll[] => {
    const requested = card.requested.find(({ number }) => number === open.number)?.adjustment;
    const adjustment = given?.get(open.number) ?? requested ?? startingAdjustment(card, open);
    return open.prompt.type === "roll" ? [{ number: open.number, roll: open.prompt, adjustment }] : [];
  });
}

/** Makes the rolls and hands them in. A player's blind rolls are made by the referee. */
export async function rollAndAnswer(
  card: Card,
  prompts: readonly OpenPrompt[],
  given?: ReadonlyMap<number, Adjustment>,
): Promise<void> {
  requireReferee();
  const planned = plannedRolls(card, prompts, given);
  const replies =
    card.mode === "blind" && !game.user.isGM
      ? planned.map(({ number, adjustment }) => ({
          number,
          reply: { type: "blind-roll" as const, adjustment },
        }))
      : (await makeRolls(planned, card)).map(({ number, thrown }) => ({
          number,
          reply: { type: "roll" as const, ...thrown },
        }));
  const choices = prompts.flatMap((open) => {
    const id = routineAnswer(open);
    return id === undefined ? [] : [{ number: open.number, reply: { type: "choice" as const, id } }];
  });
  await askReferee({ type: "answer", card: card.id, replies: [...replies, ...choices] });
}

/** Makes every open roll that falls to this client. `onFailure` runs when one has to be left to its button. */
export function rollAutomatically(onFailure: () => void): void {
  if (!game.users.activeGM) return;
  for (const card of unsettledCards().filter(({ state }) => state === "open")) {
    const due = card.report.waitingFor.filter(
      (open) => !begun.has(keyOf(card, open.number)) && rollsItself(card, open),
    );
    if (due.length === 0) continue;
    for (const { number } of due) begun.set(keyOf(card, number), "rolling");
    rollAndAnswer(card, due).catch((error: unknown) => {
      for (const { number } of due) begun.set(keyOf(card, number), "failed");
      // Somebody else getting there first is nothing to tell the user about.
      const isHarmless =
        error instanceof Declined && ["notices.answered", "notices.stale"].includes(error.reason.key);
      if (!isHarmless) reportError(error);
      onFailure();
    });
  }
}
