import { caveatOf, ownAdapter } from "../../sheets/adapters.ts";
import { t, unenrichable } from "../core/i18n.ts";
import { MODULE_ID, rawFlag } from "../core/module.ts";
import { activeRulesetId } from "../core/settings.ts";
import { renderNow } from "../core/templates.ts";

export function isWelcome(message: ChatMessage): boolean {
  return rawFlag(message, "welcome") === true && message.author?.isGM === true;
}

export function welcomeContent(buttons: readonly { key: string; label: string }[]): string {
  const id = activeRulesetId();
  const name = t(`rulesets.${id}.name`);
  const caveat = ownAdapter(game.system.id) ? caveatOf(game.system.id) : "welcome.noAdapter";
  return renderNow("welcome", {
    caveat: caveat && t(caveat, { name }),
    ruleset: t("welcome.ruleset", { name }),
    lines: [t(`rulesets.${id}.summary`), t("welcome.how")],
    buttons,
  });
}

/** Whispers one card to the GMs on a world's first launch. */
export async function welcomeOnce(): Promise<void> {
  if (game.settings.get(MODULE_ID, "welcomed")) return;
  // Storing the default keeps a later release's different default from changing this world's rules.
  await game.settings.set(MODULE_ID, "ruleset", activeRulesetId());
  await game.settings.set(MODULE_ID, "welcomed", true);
  await ChatMessage.implementation.create({
    content: unenrichable(welcomeContent([])),
    whisper: game.users.filter(({ isGM }) => isGM).map(({ id }) => id),
    speaker: { alias: t("title") },
    flags: { [MODULE_ID]: { welcome: true } },
  } as ChatMessage.CreateData);
}
