import { MODULE_ID, MODULE_PATH } from "../core/module.ts";
import { resetSettings } from "../core/settings.ts";
import { deletion } from "../core/versions.ts";
import { confirmed } from "../core/writes.ts";
import { effectsOn, isManaged, removeEffects } from "../effects/documents.ts";
import { allTokens } from "../scene/tokens.ts";

interface Flagged {
  readonly flags: object;
  update(data: Record<string, unknown>): Promise<unknown>;
}

/** Removes all that Clinch has stored. Cards keep their text, and become ordinary messages. */
export async function purge(): Promise<void> {
  const tokens = game.scenes.contents.flatMap(allTokens);
  // The holds go first, or they would bring their statuses back.
  const documents: Flagged[] = [
    ...game.scenes.contents,
    ...game.messages.contents,
    ...game.actors.contents,
    ...tokens,
  ];
  for (const document of documents) {
    if (MODULE_ID in document.flags) await confirmed(document.update(deletion("flags", MODULE_ID)));
  }
  for (const actor of new Set([...game.actors.contents, ...tokens.flatMap((token) => token.actor ?? [])])) {
    await removeEffects(
      actor,
      effectsOn(actor).filter((effect) => isManaged(effect) || effect.img?.startsWith(MODULE_PATH) === true),
    );
  }
  await resetSettings();
}
