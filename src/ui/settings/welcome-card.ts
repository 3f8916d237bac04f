import { t } from "../../foundry/core/i18n.ts";
import { welcomeContent } from "../../foundry/referee/welcome.ts";
import type { Buttons } from "../view/buttons.ts";
import { mount } from "../view/live-view.ts";
import { MENUS } from "./menus.ts";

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
