import { welcomeContent } from "../foundry/referee/welcome.ts";
import { t } from "../foundry/words.ts";
import type { Buttons } from "./buttons.ts";
import { mount } from "./live-view.ts";
import { MENUS } from "./windows/menus.ts";

function drawWelcome(buttons: Buttons): string {
  const button = {
    key: "configure",
    icon: "sliders",
    label: t("welcome.switch"),
    hint: t("welcome.switchHint"),
  };
  return welcomeContent(game.user.isGM ? buttons.add(button, MENUS.ruleset.open) : null);
}

export function onRenderWelcome(message: ChatMessage, html: HTMLElement): void {
  const view = html.querySelector<HTMLElement>(".message-content");
  if (view && message.isContentVisible) mount(view, drawWelcome);
}
