/** Turns what a caller names, or leaves to the selection, into an attempt. */
import * as v from "valibot";
import { MAX_SIDE, offersTo, refusalOf, ValuesSchema, type Attempt } from "../engine/index.ts";
import { declined } from "../foundry/core/notices.ts";
import { loadSituation, type Situation } from "../foundry/creatures/situation.ts";
import { owns, requireActor, type SceneToken } from "../foundry/scene/tokens.ts";
import { againstBestFoe, helpFromTargets } from "../ui/moves/helping.ts";
import { idsOf, inHand, targetedIn } from "../ui/moves/selection.ts";
import { movesOf } from "../ui/moves/token-moves.ts";
import { GRAPPLE, moveCalled, requireMove } from "./ruleset-lookup.ts";

function documentOf(given: unknown): unknown {
  if (typeof given === "string") return /^Scene\.\w+\.Token\.\w+$/.test(given) ? fromUuidSync(given) : null;
  return typeof given === "object" && given !== null && "document" in given ? given.document : given;
}

function isPlacedToken(found: unknown): boolean {
  if (typeof found !== "object" || found === null || !("documentName" in found)) return false;
  const token = found as SceneToken;
  return found.documentName === "Token" && token.parent?.tokens.has(token.id) === true;
}

export const TokenSchema = v.pipe(
  v.unknown(),
  v.transform(documentOf),
  v.custom<SceneToken>(
    isPlacedToken,
    "Give a token that is on a scene: its document, its placeable or its UUID.",
  ),
);

export const TokensSchema = v.pipe(
  v.unknown(),
  v.transform((given): unknown[] => (given instanceof Set ? [...(given as Set<unknown>)] : [given].flat())),
  v.maxLength(MAX_SIDE, `Give at most ${MAX_SIDE} tokens.`),
  v.array(TokenSchema),
);

export const MoveRequestSchema = v.strictObject({
  move: v.optional(v.string()),
  by: v.optional(v.pipe(TokensSchema, v.nonEmpty("Give at least one token."))),
  on: v.optional(TokensSchema),
  with: v.optional(ValuesSchema),
});

/** Where a request names no token, the user's selection stands in, or else their only creature. */
export function tokensInHand(): [SceneToken, ...SceneToken[]] {
  const { scene } = canvas;
  const [first, ...others] = scene ? inHand(scene) : [];
  if (!first) throw declined("noSelection");
  return [first, ...others];
}

export function sceneOf(tokens: readonly SceneToken[]): Scene {
  const scene = tokens[0]?.parent;
  if (!scene || tokens.some(({ parent }) => parent !== scene)) throw declined("otherScene");
  return scene;
}

/** Refusals and odds give away a creature's numbers, so only its owner may ask. */
export function requireOwn(token: SceneToken): void {
  requireActor(token);
  if (!owns(game.user, token)) throw declined("notYours", { who: token });
}

export async function attemptFor(
  request: v.InferOutput<typeof MoveRequestSchema>,
): Promise<{ scene: Scene; situation: Situation; attempt: Attempt }> {
  const actors = request.by ?? tokensInHand();
  const [leader] = actors as [SceneToken];
  const scene = sceneOf([...actors, ...(request.on ?? [])]);
  requireOwn(leader);
  const [by, targets] = [idsOf(actors), idsOf(request.on ?? targetedIn(scene))];
  const situation = await loadSituation(scene, [...by, ...targets]);
  const { ruleset, snapshot } = situation;
  const id =
    request.move === undefined
      ? (movesOf(scene, leader, targets)?.main.attempt.move ?? ruleset.opening)
      : moveCalled(ruleset, request.move);
  const switches = request.with ?? {};
  const move = requireMove(ruleset, id, switches);

  // The palette's button brings in the rest of a side, but must not replace the creatures that the caller named.
  const offered = offersTo(ruleset, snapshot, { creature: leader.id, allies: by, targets }).find(
    ({ attempt }) => attempt.move === id,
  )?.attempt;
  const keepsNamed = (side: "by" | "on"): boolean =>
    idsOf(request[side] ?? []).every((named) => offered?.[side].includes(named));
  const parties =
    offered && keepsNamed("by") && keepsNamed("on")
      ? offered
      : { by, on: move.aim === "self" ? [] : targets };
  const attempt = { ...parties, move: id, with: switches };
  // Where Grapple is a step within a hold, the step before it has to come first.
  if (id === GRAPPLE && id !== ruleset.opening && refusalOf(ruleset, snapshot, attempt)?.code === "no-hold")
    return attemptFor({ ...request, move: ruleset.opening });
  // One creature that the caller names is the friend to help, whichever side it is on.
  const aim = request.on?.length === 1 ? againstBestFoe : helpFromTargets;
  return { scene, situation, attempt: aim(scene, situation, attempt) };
}
