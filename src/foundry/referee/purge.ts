import { allTokens } from "../creatures.ts";
import { isManaged, marksOn, removeMarks } from "../marks.ts";
import { MODULE_ID, MODULE_PATH } from "../module.ts";
import { resetSettings } from "../settings.ts";
import { deletion } from "../versions.ts";
import { confirmed } from "../writes.ts";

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
    await removeMarks(
      actor,
      marksOn(actor).filter((mark) => isManaged(mark) || mark.img?.startsWith(MODULE_PATH) === true),
    );
  }
  await resetSettings();
}
