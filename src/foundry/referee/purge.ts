/** Removes what Clinch has added to the world, and gives back what it has borrowed. */
import { hasSecrets, wholeContent } from "../cards/content.ts";
import { allCards } from "../cards/store.ts";
import { t } from "../core/i18n.ts";
import { MODULE_ID } from "../core/module.ts";
import { resetSettings } from "../core/settings.ts";
import { deletion } from "../core/versions.ts";
import { confirmed } from "../core/writes.ts";
import { isAddedCondition } from "../effects/added-conditions.ts";
import { effectsOn, isManaged, removeEffects } from "../effects/documents.ts";
import { leftovers } from "../scene/temporary.ts";
import { allTokens } from "../scene/tokens.ts";
import { bringAllOut } from "./changes/insides.ts";
import { clearCounters, giveBackResources } from "./purge-sheets.ts";
import { ownInitiative } from "./time/acting-last.ts";

interface Flagged {
  readonly flags: object;
  update(data: Record<string, unknown>): Promise<unknown>;
}

async function deleteCheckDocuments(): Promise<void> {
  for (const document of leftovers()) await confirmed(document.delete());
}

async function restoreInitiative(): Promise<void> {
  for (const combatant of game.combats.contents.flatMap(({ combatants }) => combatants.contents)) {
    const initiative = ownInitiative(combatant);
    if (initiative !== combatant.initiative)
      await confirmed(combatant.update({ initiative }, { turnEvents: false }));
  }
}

/** A message has one content for all its readers, so the GM's view of cards that players read too goes into a whisper. */
async function keepCardsForGm(): Promise<void> {
  const gms = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  const shared: string[] = [];
  for (const card of allCards().filter(hasSecrets).toReversed()) {
    const message = game.messages.get(card.id);
    const isGmsOnly =
      message && message.whisper.length > 0 && message.whisper.every((id) => gms.some((gm) => gm === id));
    if (isGmsOnly) await confirmed(message.update({ content: wholeContent(card) }));
    else shared.push(wholeContent(card));
  }
  if (shared.length === 0) return;
  const content = [`<p>${foundry.utils.escapeHTML(t("menus.purge.record"))}</p>`, ...shared].join("<hr>");
  await confirmed(
    ChatMessage.implementation.create({ content, whisper: gms, speaker: { alias: t("title") } }),
  );
}

async function removeFlags(): Promise<void> {
  const documents: Flagged[] = [
    ...game.scenes.contents,
    ...game.combats.contents.flatMap((combat) => [combat, ...combat.combatants.contents]),
    ...game.messages.contents,
    ...game.actors.contents,
    ...game.scenes.contents.flatMap(allTokens),
  ];
  for (const document of documents) {
    if (MODULE_ID in document.flags) await confirmed(document.update(deletion("flags", MODULE_ID)));
  }
}

async function removeStatuses(): Promise<void> {
  const onScenes = game.scenes.contents.flatMap(allTokens).flatMap((token) => token.actor ?? []);
  for (const actor of new Set([...game.actors.contents, ...onScenes])) {
    await removeEffects(
      actor,
      effectsOn(actor).filter((effect) => isManaged(effect) || isAddedCondition(effect)),
    );
  }
}

/**
 * A step that reads holds, cards or settings comes before `removeFlags`. Statuses come after, or the holds would bring
 * them back. Each step is safe to repeat, so a removal that was cut short can be run again.
 */
const STEPS: readonly (() => Promise<void>)[] = [
  deleteCheckDocuments,
  giveBackResources,
  clearCounters,
  restoreInitiative,
  bringAllOut,
  keepCardsForGm,
  removeFlags,
  removeStatuses,
  resetSettings,
];

export async function purge(): Promise<void> {
  for (const step of STEPS) await step();
}
