/** Carries a game system's reroll, such as a hero point's, to the card that its first roll made. */
import { GRAB, rulesets, text, WORK_LOOSE, type MadeRoll, type Ruleset } from "../../engine/index.ts";
import { rollsOn } from "../../foundry/cards/changeable.ts";
import type { Card } from "../../foundry/cards/record.ts";
import { cardsAbout, findCard, requireCard } from "../../foundry/cards/store.ts";
import { untilChatShows } from "../../foundry/cards/waiting.ts";
import { Declined } from "../../foundry/core/notices.ts";
import type { RequestOf } from "../../foundry/net/protocol.ts";
import { askReferee } from "../../foundry/net/requests.ts";
import type { Located } from "../../foundry/system/reports.ts";
import { totalFrom } from "../../sheets/made-roll.ts";
import type { OwnMove } from "../../sheets/system-part.ts";

/** Undefined if the first roll made no card, or one that was called off. */
export function cardRerolledBy(
  { scene, token }: Located,
  { replaces }: OwnMove,
  move: string,
): Card | undefined {
  if (!replaces) return undefined;
  const card = cardsAbout(scene.id ?? "", [token.id]).find(
    ({ attempt, starter }) =>
      attempt.by[0] === token.id &&
      [move, move === "escape" ? WORK_LOOSE : GRAB].includes(attempt.move) &&
      starter?.adjustment.system &&
      (replaces.total === null || replaces.total === starter.adjustment.total),
  );
  return card?.state === "cancelled" || card?.state === "undone" ? undefined : card;
}

function systemRollOn(ruleset: Ruleset, card: Card): MadeRoll | undefined {
  return rollsOn(ruleset, card).find(({ roll, thrown }) => roll.by === card.attempt.by[0] && thrown.system);
}

/** The request is that of the card's own Reroll button. Only the referee checks it, once the card has been applied. */
export async function reroll(
  first: Card,
  rolled: NonNullable<OwnMove["rolled"]>,
  id?: string,
): Promise<void> {
  const ruleset = await rulesets.load(first.ruleset);
  // The card takes the first roll only when the rules ask for it, which may be after a foe's.
  await untilChatShows(() => {
    const now = findCard(first.id);
    return now?.state !== "open" || systemRollOn(ruleset, now) !== undefined;
  });
  const card = requireCard(first.id);
  const made = systemRollOn(ruleset, card);
  if (!made) throw new Declined(text("rerolls.refused.notOnCard"));
  const request: RequestOf<"change-roll"> = {
    type: "change-roll",
    card: card.id,
    number: made.number,
    changesSeen: card.changedRolls?.length ?? 0,
    change: { way: "reroll", thrown: { faces: [], ...totalFrom(rolled) } },
  };
  await askReferee(request, id);
}
