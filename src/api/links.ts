/** What an `@Clinch[...]` link means under a ruleset, and what a click on it does. */
import { findMove, type Fields, type Ruleset, type Values } from "../engine/index.ts";
import { loadSituation, type Token } from "../foundry/creatures.ts";
import { requireFit } from "../foundry/fit.ts";
import { MAX_ESCAPE_DC, MAX_HOLD_FEET } from "../foundry/net/protocol.ts";
import { declined } from "../foundry/notices.ts";
import { findTarget } from "../ui/aiming.ts";
import { idsOf, ownCreaturesIn, selectedIn, targetedIn } from "../ui/selection.ts";
import { SET_HOLD, valuesOf, type Link } from "./link-syntax.ts";
import { setHold, startMove } from "./methods.ts";
import { requireMove, requireStage, sceneOf, tokensInHand } from "./parties.ts";

const HOLD_FIELDS: Fields = {
  stage: { type: "text", default: "" },
  length: { type: "number", default: 0, min: 0, max: MAX_HOLD_FEET },
  escapeDc: { type: "number", default: 1, min: 1, max: MAX_ESCAPE_DC },
};

/** The switches of the link's move, or the terms of its hold. It declines any that the ruleset lacks. */
export function termsUnder(ruleset: Ruleset, link: Link): Values {
  const isHold = link.action === SET_HOLD;
  const values = valuesOf(link, isHold ? HOLD_FIELDS : (findMove(ruleset, link.action)?.switches ?? {}));
  if (isHold) {
    requireFit(HOLD_FIELDS, values);
    requireStage(ruleset, link.terms.stage);
  } else requireMove(ruleset, link.action, values);
  return values;
}

/** A link on a sheet is that creature's, if the user has it on the scene. Any other is the selected token's. */
function actorsFor(sheet: string | undefined): [Token, ...Token[]] {
  const { scene } = canvas;
  const isIts = (token: Token): boolean => sheet === token.actor?.uuid || sheet === `Actor.${token.actorId}`;
  const its = scene && sheet ? ownCreaturesIn(scene).filter(isIts) : [];
  if (!scene || its.length === 0) return tokensInHand();
  const [first, ...others] = its.length === 1 ? its : selectedIn(scene).filter(isIts);
  if (!first) throw declined("noSelection");
  return [first, ...others];
}

async function holdTargets(holder: Token, link: Link): Promise<void> {
  if (!game.user.isGM) throw declined("gmOnly");
  const scene = sceneOf([holder]);
  const targets = idsOf(targetedIn(scene)).filter((id) => id !== holder.id);
  const victims = targets.length > 0 ? targets : [await findTarget({ aim: "foe" }, scene, holder, [])];
  for (const victim of victims.filter((id) => id !== null)) {
    const { ruleset } = await loadSituation(scene, [holder.id, victim]);
    await setHold({ holder, held: scene.tokens.get(victim), ...termsUnder(ruleset, link) });
  }
}

/** `sheet` is the UUID of the actor in whose text the link stands. */
export async function followLink(link: Link, sheet: string | undefined, configure: boolean): Promise<void> {
  const actors = actorsFor(sheet);
  if (link.action === SET_HOLD) return holdTargets(actors[0], link);
  const scene = sceneOf(actors);
  const { ruleset } = await loadSituation(scene, idsOf([...actors, ...targetedIn(scene)]));
  await startMove({ move: link.action, by: actors, with: termsUnder(ruleset, link), configure });
}
