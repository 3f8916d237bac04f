/** How private a fight is, which its latest card says. */
import { tangleOf, type Attempt } from "../../engine/index.ts";
import type { Mode } from "../core/versions.ts";
import { bondsIn } from "../scene/bonds.ts";
import { holdsIn, isInHold } from "../scene/state.ts";
import { tokensOf } from "../scene/tokens.ts";
import { creatureIds, type Card } from "./record.ts";
import { latestCardOf } from "./store.ts";

export function isInBlindFight(scene: Scene, creature: string): boolean {
  return latestCardOf(scene.id ?? "", creature)?.mode === "blind";
}

/** A card that was whispered for a hidden token's sake binds no later one, since the token may have been revealed. */
function chosenMode({ mode, creatures }: Card): Mode {
  return mode === "gm" && creatures.some(({ secrecy }) => secrecy === "hidden") ? "public" : mode;
}

/**
 * The mode for a player's request, which is never more open than the fight that it carries on. A fight lasts while
 * its holds or bonds do, or while the same creatures keep at each other.
 */
export function modeKeepingSecrets(scene: Scene, { by, on }: Pick<Attempt, "by" | "on">, asked: Mode): Mode {
  const modes = tokensOf(scene, tangleOf(holdsIn(scene), [...by, ...on]).creatures).flatMap((token) => {
    const card = latestCardOf(scene.id ?? "", token.id);
    if (!card) return [];
    const isRematch = [by, on].every((side) => side.some((id) => creatureIds(card).includes(id)));
    return isRematch || isInHold(token) || bondsIn(scene, token.id) ? [chosenMode(card)] : [];
  });
  if (modes.includes("blind")) return "blind";
  return [asked, ...modes].find((mode) => mode !== "public") ?? "public";
}
