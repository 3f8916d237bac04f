/** Reads a game system's chat message, and finds the tokens that it speaks of. */
import * as v from "valibot";
import type { Happening, Party, Strike } from "../../sheets/system-part.ts";
import { host } from "../core/game-system.ts";
import { systemPlay } from "./part.ts";
import { rawFlag } from "../core/module.ts";
import type { Mode } from "../core/versions.ts";
import { nearestNamedBy } from "../map/nearest.ts";
import type { SceneToken } from "../scene/tokens.ts";
import { tokensNamedBy } from "../scene/uuids.ts";

/** No attack has more targets than this, and a forged message must not cost more. */
const MAX_TARGETS = 50;

const HitsSchema = v.object({ on: v.array(v.object({ who: v.string(), isHit: v.boolean() })) });

/** Null until `systemPlay` has been fetched. */
export function happeningIn(message: ChatMessage): Happening | null {
  const hits = rawFlag(message, "hits");
  return systemPlay.loaded?.read?.(message, host, v.is(HitsSchema, hits) ? hits.on : undefined) ?? null;
}

export function modeOf({ blind, whisper }: ChatMessage): Mode {
  return blind ? "blind" : whisper.length > 0 ? "gm" : "public";
}

export interface Located {
  readonly scene: Scene;
  readonly token: SceneToken;
}

/** A token names its own scene. An actor is looked for on the scene in view, among the selected tokens first. */
export function locate(party: Party): Located | undefined {
  const sceneId = /^Scene\.(\w+)/.exec(party)?.[1];
  const scene = sceneId ? game.scenes.get(sceneId) : canvas.scene;
  if (!scene) return undefined;
  const tokens = tokensNamedBy(scene, party);
  const isSelected = ({ id }: SceneToken): boolean =>
    canvas.tokens?.controlled.some((each) => each.id === id) ?? false;
  const token = tokens.length > 1 ? (tokens.find(isSelected) ?? tokens[0]) : tokens[0];
  return token && { scene, token };
}

export function tokensAround({ scene, token }: Located, parties: readonly Party[]): SceneToken[] {
  return [
    ...new Set(parties.slice(0, MAX_TARGETS).flatMap((party) => nearestNamedBy(scene, party, token) ?? [])),
  ];
}

export interface PlacedStrike extends Located {
  readonly strike: Strike;
  readonly targets: readonly SceneToken[];
  readonly hit: readonly SceneToken[];
}

export function strikeIn(message: ChatMessage): PlacedStrike | undefined {
  const strike = happeningIn(message);
  const by = strike && strike.type !== "move" ? locate(strike.by) : undefined;
  if (!by || !strike || strike.type === "move") return undefined;
  const tokensOf = (targets: Strike["on"]): SceneToken[] =>
    tokensAround(
      by,
      targets.map(({ who }) => who),
    );
  return {
    ...by,
    strike,
    targets: tokensOf(strike.on),
    hit: tokensOf(strike.on.filter(({ isHit }) => isHit)),
  };
}
