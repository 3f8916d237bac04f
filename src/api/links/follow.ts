/** Follows an `@Clinch[...]` link that has been clicked. */
import { declined, inBackground } from "../../foundry/core/notices.ts";
import { loadSituation } from "../../foundry/creatures/situation.ts";
import { visibleNamesIn } from "../../foundry/scene/secrecy.ts";
import type { SceneToken } from "../../foundry/scene/tokens.ts";
import { findTarget } from "../../ui/moves/aiming.ts";
import { actingIn, idsOf, ownCreaturesIn, targetedIn } from "../../ui/moves/selection.ts";
import { setHold, startMove } from "../methods.ts";
import { sceneOf, tokensInHand } from "../parties.ts";
import { parseLink, SET_HOLD, termsUnder, type Link } from "./link-syntax.ts";

/** A link on a sheet is that creature's, if the user has it on the scene. Any other is the selected token's. */
function actorsFor(sheet: string | undefined): [SceneToken, ...SceneToken[]] {
  const { scene } = canvas;
  const isIts = (token: SceneToken): boolean =>
    sheet === token.actor?.uuid || sheet === `Actor.${token.actorId}`;
  const its = scene && sheet ? ownCreaturesIn(scene).filter(isIts) : [];
  if (!scene || its.length === 0) return tokensInHand();
  const [first, ...others] = its.length === 1 ? its : actingIn(scene).filter(isIts);
  if (!first) throw declined("noSelection");
  return [first, ...others];
}

async function holdTargets(holder: SceneToken, link: Link): Promise<void> {
  if (!game.user.isGM) throw declined("gmOnly");
  const scene = sceneOf([holder]);
  const targets = idsOf(targetedIn(scene)).filter((id) => id !== holder.id);
  const victims = targets.length > 0 ? targets : [await findTarget({ aim: "foe" }, scene, holder, [])];
  for (const victim of victims.filter((id) => id !== null)) {
    const { ruleset } = await loadSituation(scene, [holder.id, victim]);
    await setHold({ holder, held: scene.tokens.get(victim), ...termsUnder(ruleset, link) });
  }
}

async function follow(source: string, sheet: string | undefined, configure: boolean): Promise<void> {
  const link = parseLink(source);
  const actors = actorsFor(sheet);
  if (link.action === SET_HOLD) {
    for (const holder of actors) await holdTargets(holder, link);
    return;
  }
  const scene = sceneOf(actors);
  const { ruleset } = await loadSituation(scene, idsOf([...actors, ...targetedIn(scene)]));
  await startMove({ move: link.action, by: actors, with: termsUnder(ruleset, link), configure });
}

/** `sheet` is the UUID of the actor in whose text the link stands. */
export function followLink({ link = "", sheet }: DOMStringMap, configure: boolean): void {
  inBackground(follow(link, sheet, configure), visibleNamesIn(canvas.scene));
}
