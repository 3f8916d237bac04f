import { t } from "../../foundry/core/i18n.ts";
import { welcomeContent } from "../../foundry/referee/welcome.ts";
import { ownAdapter } from "../../sheets/adapters.ts";
import type { Button, Buttons } from "../view/buttons.ts";
import { mount } from "../view/live-view.ts";
import { MENUS } from "./menus.ts";

function drawWelcome(buttons: Buttons): string {
  if (!game.user.isGM) return welcomeContent([]);
  const opening = (menu: keyof typeof MENUS, key: string, label: string, hint: string): Button =>
    buttons.add({ key, icon: MENUS[menu].icon, label: t(label), hint: t(hint) }, MENUS[menu].open);
  return welcomeContent([
    ...(ownAdapter(game.system.id)
      ? []
      : [opening("mapping", "welcome:mapping", "menus.mapping.label", "menus.mapping.hint")]),
    opening("ruleset", "configure", "welcome.switch", "welcome.switchHint"),
    opening("sparring", "welcome:sparring", "menus.sparring.label", "welcome.compareHint"),
  ]);
}

export function onRenderWelcome(message: ChatMessage, html: HTMLElement): void {
  const view = html.querySelector<HTMLElement>(".message-content");
  if (view && message.isContentVisible) mount(view, drawWelcome);
}
