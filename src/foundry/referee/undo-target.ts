/** Chooses the card that an undo takes back. */
import { holdsEndedBy, rulesets, type Outcome } from "../../engine/index.ts";
import { creatureIds, type Card } from "../cards/record.ts";
import { cardsAbout, isUndoable } from "../cards/store.ts";
import { Declined } from "../core/notices.ts";
import { snapshotOf } from "../creatures/situation.ts";
import { endingsIn, whyNoReturn, type Ending } from "./upkeep/endings.ts";
import { vitalsIn } from "./upkeep/vitals.ts";

/** The endings that would follow at once if a ruling's holds were put back. */
async function endingsOnReturn(scene: Scene, card: Card): Promise<Ending[]> {
  if (card.kind !== "ruling" || !card.changes) return [];
  const holds = holdsEndedBy(card.changes.holdsBefore, card.changes.outcomes).filter(
    ({ holder, held }) => scene.tokens.has(holder) && scene.tokens.has(held),
  );
  const ruleset = await rulesets.load(card.ruleset);
  return endingsIn(ruleset, { ...snapshotOf(ruleset, scene, creatureIds(card)), holds }, vitalsIn(scene));
}

function putsOut(outcome: Outcome): outcome is Extract<Outcome, { type: "condition" }> {
  return (
    outcome.type === "condition" &&
    outcome.on &&
    ["dead", "unconscious", "stunned"].includes(outcome.condition)
  );
}

/** The exchange just before a ruling, if it is what felled the creatures whose holds the ruling ended. */
function causeOf(ruling: Card, endings: readonly Ending[]): Card | undefined {
  const newestAbout = (card: Card): Card | undefined =>
    cardsAbout(card.scene, creatureIds(card)).find((each) => each !== ruling && isUndoable(each));
  const cause = newestAbout(ruling);
  if (!cause?.changes || newestAbout(cause) !== cause) return undefined;
  const felled = [
    ...cause.changes.damage.filter(({ hpAfter }) => (hpAfter ?? 1) <= 0),
    ...cause.changes.outcomes.filter(putsOut),
  ].map(({ creature }) => creature);
  const isWithin = creatureIds(ruling).every((id) => creatureIds(cause).includes(id));
  const isItsDoing = ({ hold }: Ending): boolean =>
    felled.includes(hold.holder) || felled.includes(hold.held);
  return isWithin && endings.every(isItsDoing) ? cause : undefined;
}

/** A hold that is put back on the fallen would only end again, so the exchange that felled them is taken back too. */
export async function undoTarget(scene: Scene, newest: Card): Promise<Card> {
  const endings = await endingsOnReturn(scene, newest);
  const [first] = endings;
  if (!first) return newest;
  const cause = causeOf(newest, endings);
  if (cause) return cause;
  throw new Declined(whyNoReturn(first));
}
