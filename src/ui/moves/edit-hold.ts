import { t } from "../../foundry/core/i18n.ts";
import type { Button, Buttons } from "../view/buttons.ts";

export function editHoldButton(scene: Scene, creature: string, buttons: Buttons): Button {
  const button = { key: "edit-hold", icon: "link", label: t("hold.edit"), hint: t("hold.editHint") };
  return buttons.add(button, async () => (await import("./hold-editor.ts")).editHold(scene, creature));
}
