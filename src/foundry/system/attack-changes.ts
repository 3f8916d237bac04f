/** Works out what holds do to an attack that the game system is about to roll. */
import * as v from "valibot";
import { attackEdges, TextSchema, type Placing, type Text } from "../../engine/index.ts";
import { resolveTraits } from "../../sheets/index.ts";
import type { AttackChange, Party } from "../../sheets/system-part.ts";
import { MODULE_ID, rawFlag } from "../core/module.ts";
import { situationOf } from "../creatures/situation.ts";
import { statSourcesOf } from "../creatures/stat-sources.ts";
import { creaturesInPlay } from "../scene/state.ts";
import { tokensOf, type SceneToken } from "../scene/tokens.ts";
import { locate, tokensAround } from "./reports.ts";

const MAX_REASONS = 10;
/** A player can put any flag on their own message, so only these sentences are shown. */
const ReasonsSchema = v.pipe(
  v.array(v.object({ ...TextSchema.entries, key: v.pipe(v.string(), v.startsWith("system.edges.")) })),
  v.maxLength(MAX_REASONS),
);

export function changeToAttack(by: Party, on: readonly Party[]): AttackChange | null {
  const attacker = game.settings.get(MODULE_ID, "attackEdges") ? locate(by) : undefined;
  if (!attacker) return null;
  const { scene, token } = attacker;
  const targeted = [...game.user.targets].map(({ id }) => id);
  const targets = on.length > 0 ? tokensAround(attacker, on) : tokensOf(scene, targeted);
  const inPlay = creaturesInPlay(scene);
  if (![token, ...targets].some(({ id }) => inPlay.includes(id))) return null;
  const placing = ({ id }: SceneToken): Placing[] => {
    const situation = situationOf(scene, [id]);
    return situation ? [{ id, ...situation }] : [];
  };
  const isGrappler = token.actor !== null && resolveTraits(statSourcesOf(token.actor, token)).traits.grappler;
  const edges = placing(token).flatMap((own) => attackEdges(own, targets.flatMap(placing), isGrappler));
  if (edges.length === 0) return null;
  return {
    advantage: edges.some(({ edge }) => edge === "advantage"),
    disadvantage: edges.some(({ edge }) => edge === "disadvantage"),
    flags: { [MODULE_ID]: { edges: edges.slice(0, MAX_REASONS).map(({ reason }) => reason) } },
  };
}

/** The reasons that `changeToAttack` stored on an attack's message. */
export function reasonsOn(message: ChatMessage): Text[] {
  const stored = rawFlag(message, "edges");
  return v.is(ReasonsSchema, stored) ? stored : [];
}
