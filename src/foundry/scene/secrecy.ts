import { t, type NameLookup } from "../core/i18n.ts";
import { MODULE_ID } from "../core/module.ts";
import { isPlayers, owns, tokenIn, type SceneToken } from "./tokens.ts";

export const SECRECIES = ["open", "nameless", "hidden"] as const;
/** How much of a creature is kept from those who do not own it. */
export type Secrecy = (typeof SECRECIES)[number];

export function secrecyOf(token: SceneToken): Secrecy {
  if (token.hidden) return "hidden";
  const { HOVER, ALWAYS } = CONST.TOKEN_DISPLAY_MODES;
  const hasNameplate = token.displayName === HOVER || token.displayName === ALWAYS;
  const isKnown = hasNameplate || isPlayers(token) || token.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;
  return isKnown || game.settings.get(MODULE_ID, "names") === "always" ? "open" : "nameless";
}

export function publicName(name: string, secrecy: Secrecy): string {
  return secrecy === "open" ? name : t(`names.${secrecy}`);
}

/** Names the scene's creatures as this client's user may know them. */
export function visibleNamesIn(scene: Scene | null | undefined): NameLookup {
  return (id) => {
    const token = tokenIn(scene, id);
    if (!token) return t("names.hidden");
    return owns(game.user, token) ? token.name : publicName(token.name, secrecyOf(token));
  };
}
