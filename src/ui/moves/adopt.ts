import { t } from "../../foundry/core/i18n.ts";
import { currentMode } from "../../foundry/core/versions.ts";
import { adoptableEffect, holderOf } from "../../foundry/effects/adoption.ts";
import { askReferee } from "../../foundry/net/requests.ts";
import type { SceneToken } from "../../foundry/scene/tokens.ts";
import type { Button, Buttons } from "../view/buttons.ts";
import { findTarget } from "./aiming.ts";

/** For a token that something other than Clinch has made Grappled. If the effect names no holder, the user does. */
export function adoptButton(scene: Scene, token: SceneToken, buttons: Buttons): Button | null {
  const effect = adoptableEffect(scene, token);
  if (!effect) return null;
  return buttons.add({ key: "adopt", icon: "link", label: t("hold.adopt") }, async () => {
    const holder = holderOf(scene, token, effect)?.id ?? (await findTarget({ aim: "foe" }, scene, token, []));
    if (holder)
      await askReferee({ type: "adopt", scene: scene.id ?? "", holder, held: token.id, mode: currentMode() });
  });
}
