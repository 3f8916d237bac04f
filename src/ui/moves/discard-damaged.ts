import { t } from "../../foundry/core/i18n.ts";
import { askReferee } from "../../foundry/net/requests.ts";
import { hasDamagedState } from "../../foundry/scene/state.ts";
import { askToChoose } from "../forms/choice-dialog.ts";
import type { Button, Buttons } from "../view/buttons.ts";

/** The GM's way to be rid of holds that cannot be read, which Clinch otherwise leaves untouched. */
export function discardDamagedButtons(scene: Scene, buttons: Buttons): Button[] {
  if (!hasDamagedState(scene)) return [];
  const [label, hint] = [t("tools.discard.label"), t("tools.discard.hint")];
  return [
    buttons.add({ key: "discard-damaged", icon: "broom", label, hint }, async () => {
      const options = [{ id: "discard", label, hint, isDestructive: true }];
      if (await askToChoose({ title: label, intro: t("tools.discard.question"), options }))
        await askReferee({ type: "discard-damaged", scene: scene.id ?? "" });
    }),
  ];
}
