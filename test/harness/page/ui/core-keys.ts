/** The keys that Foundry takes from the browser, unless the focus is in something that keeps them. */
import { openWindows } from "../applications.ts";
import { keybindings } from "../keybindings.ts";
import { me } from "../users.ts";
import { canvas } from "./board.ts";
import { controlled } from "./placeables.ts";
import { tokenHud } from "./token-hud.ts";

function cycleTokens(isBackwards: boolean): void {
  const own = canvas.scene?.tokens.filter(({ isOwner }) => isOwner) ?? [];
  const index = own.findIndex(({ object }) => controlled.has(object));
  own.at((index + (isBackwards ? -1 : 1)) % own.length)?.object.control();
}

/** Only this page shows the pause, and nothing stops for it. */
function togglePause(): void {
  if (me.isGM) document.body.classList.toggle("paused");
}

function dismiss(): void {
  if (openWindows.size === 0) tokenHud.close();
  for (const open of [...openWindows]) open.close();
}

export function registerCoreKeys(): void {
  for (const [key, act] of Object.entries({ Tab: cycleTokens, Space: togglePause, Escape: dismiss }))
    keybindings.register("core", key, {
      editable: [{ key }],
      reservedModifiers: ["Shift"],
      onDown({ isShift }) {
        act(isShift);
        return true;
      },
    });
}
