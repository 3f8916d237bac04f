import { t } from "../../foundry/core/i18n.ts";
import { MODULE_ID } from "../../foundry/core/module.ts";
import { renderNow } from "../../foundry/core/templates.ts";
import { mount } from "../view/live-view.ts";

/** Shows a player two lines above the chat log until they dismiss them. A message would need a GM, and would scroll away. */
export function welcomePlayer(): void {
  if (game.user.isGM || game.settings.get(MODULE_ID, "playerWelcomed")) return;
  const view = Object.assign(document.createElement("div"), { className: "clinch-greeting" });
  document.getElementById("chat")?.prepend(view);
  mount(view, (buttons) =>
    renderNow("welcome", {
      lines: [t("welcome.player.grapple"), t("welcome.player.escape")],
      buttons: [
        buttons.add(
          { key: "welcome:dismiss", icon: "check", label: t("welcome.player.dismiss") },
          async () => {
            await game.settings.set(MODULE_ID, "playerWelcomed", true);
            view.remove();
          },
        ),
      ],
    }),
  );
}
