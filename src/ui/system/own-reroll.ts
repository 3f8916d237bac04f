/** Carries a game system's reroll, such as a hero point's, to the card that its first roll made. */
import { GRAB, rulesets, text, WORK_LOOSE } from "../../engine/index.ts";
import { requireChangeable, rollsOn } from "../../foundry/cards/changeable.ts";
import type { Card } from "../../foundry/cards/record.ts";
import { cardsAbout } from "../../foundry/cards/store.ts";
import { Declined } from "../../foundry/core/notices.ts";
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

/** The request is that of the card's own Reroll button, so the referee checks it in the same way. */
export async function reroll(card: Card, rolled: NonNullable<OwnMove["rolled"]>): Promise<void> {
  const ruleset = await rulesets.load(card.ruleset);
  requireChangeable(ruleset, card);
  const made = rollsOn(ruleset, card).find(
    ({ roll, thrown }) => roll.by === card.attempt.by[0] && thrown.system,
  );
  if (!made) throw new Declined(text("rerolls.refused.notOnCard"));
  await askReferee({
    type: "change-roll",
    card: card.id,
    number: made.number,
    changesSeen: card.changedRolls?.length ?? 0,
    change: { way: "reroll", thrown: { faces: [], ...totalFrom(rolled) } },
  });
}
