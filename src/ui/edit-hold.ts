import { t } from "../foundry/words.ts";
import type { Button, Buttons } from "./buttons.ts";

export function editHoldButton(scene: Scene, creature: string, buttons: Buttons): Button {
  const button = { key: "edit-hold", icon: "link", label: t("hold.edit"), hint: t("hold.editHint") };
  return buttons.add(button, async () =>
    (await import("./windows/hold-editor.ts")).editHold(scene, creature),
  );
}
