/** A condition outlasts its hold, so only this mark tells one that Clinch added from one that somebody set by hand. */
import { asOwnWrite, MODULE_ID, rawFlag } from "../core/module.ts";
import type { EffectDocument } from "./documents.ts";

const MARK = "added";

export function isAddedCondition(effect: EffectDocument): boolean {
  return rawFlag(effect, MARK) === true;
}

export async function markAsAdded(actor: Actor, effects: readonly EffectDocument[]): Promise<void> {
  for (const { documentName, id } of effects) {
    const marked = { _id: id, [`flags.${MODULE_ID}.${MARK}`]: true };
    await actor.updateEmbeddedDocuments(documentName, [marked], asOwnWrite());
  }
}
