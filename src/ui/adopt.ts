import { adoptableEffect, holderOf } from "../foundry/adoption.ts";
import type { Token } from "../foundry/creatures.ts";
import { askReferee } from "../foundry/net/requests.ts";
import { currentMode } from "../foundry/versions.ts";
import { t } from "../foundry/words.ts";
import { findTarget } from "./aiming.ts";
import type { Button, Buttons } from "./buttons.ts";

/** For a token that something other than Clinch has made Grappled. If the effect names no holder, the user does. */
export function adoptButton(scene: Scene, token: Token, buttons: Buttons): Button | null {
  const effect = adoptableEffect(scene, token);
  if (!effect) return null;
  return buttons.add({ key: "adopt", icon: "link", label: t("hold.adopt") }, async () => {
    const holder = holderOf(scene, token, effect)?.id ?? (await findTarget({ aim: "foe" }, scene, token, []));
    if (holder)
      await askReferee({ type: "adopt", scene: scene.id ?? "", holder, held: token.id, mode: currentMode() });
  });
}
