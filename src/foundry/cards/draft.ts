import { PLAY_FORMAT, worldOf, type Attempt, type Hold, type Text } from "../../engine/index.ts";
import { moduleVersion } from "../core/module.ts";
import type { Mode } from "../core/versions.ts";
import type { Situation } from "../creatures/situation.ts";
import { currentPlacement, positionOf } from "../map/geometry.ts";
import { isWalledOff, wallsOf } from "../map/walls.ts";
import { roundOf } from "../scene/combat.ts";
import { secrecyOf } from "../scene/secrecy.ts";
import { requireToken, tokensOf } from "../scene/tokens.ts";
import type { Card } from "./record.ts";
import { latestCardOf, nextSequence } from "./store.ts";

export const DEFAULT_PORTRAIT = "icons/svg/mystery-man.svg";

export interface CardHeader {
  readonly id: string;
  readonly scene: Scene;
  readonly mode: Mode;
  readonly kind: Card["kind"];
  readonly title: Text;
  readonly attempt: Attempt;
}

function pairsWalledOff(scene: Scene, { by, on }: Attempt, holds: readonly Hold[]): string[][] {
  const walls = wallsOf(scene);
  const pairs = [
    ...holds.map(({ holder, held }) => [holder, held]),
    ...by.flatMap((one) => on.map((other) => [one, other])),
  ];
  return pairs.filter((pair) => {
    const [one, other] = walls.length > 0 ? tokensOf(scene, pair).map(currentPlacement) : [];
    return one && other && isWalledOff(walls, one, other);
  });
}

/** A card on which nothing has happened yet. */
export function draftCard(
  { id, scene, mode, kind, title, attempt }: CardHeader,
  { ruleset, snapshot }: Situation,
): Card {
  const world = worldOf(snapshot);
  const creatures = snapshot.creatures.map((creature) => {
    const token = requireToken(scene, creature.id);
    // An animated token is a video, which an image element cannot show.
    const img = [token.texture.src, token.actor?.img].find(
      (src) => src && !/\.(webm|mp4|m4v|ogv)(\?|$)/i.test(src),
    );
    return {
      id: token.id,
      name: token.name,
      img: img ?? DEFAULT_PORTRAIT,
      at: positionOf(token),
      size: { width: token._source.width, height: token._source.height },
      secrecy: secrecyOf(token),
      caption: ruleset.caption?.(creature, world) ?? null,
    };
  });
  const walledOff = pairsWalledOff(scene, attempt, snapshot.holds);
  return {
    format: PLAY_FORMAT,
    id,
    sequence: nextSequence(),
    version: moduleVersion(),
    scene: scene.id ?? "",
    ruleset: ruleset.id,
    mode: mode === "public" && creatures.some(({ secrecy }) => secrecy === "hidden") ? "gm" : mode,
    title,
    kind,
    round: roundOf(
      scene,
      snapshot.creatures.map((each) => each.id),
    ),
    attempt,
    creatures,
    ...(walledOff.length > 0 ? { walledOff } : {}),
    starter: null,
    state: "open",
    recording: null,
    requested: [],
    requests: [],
    seals: [],
    report: { dice: [], bids: [], summary: [], success: null, waitingFor: [] },
    changes: null,
    stage: snapshot.holds.find(({ holder, held }) => holdJoinsSides(attempt, holder, held))?.stage ?? null,
    notes: [],
    statWarnings: [],
  };
}

/** Whether a hold joins those who act to those whom they act on. */
export function holdJoinsSides({ by, on }: Attempt, holder: string, held: string): boolean {
  return (by.includes(holder) && on.includes(held)) || (by.includes(held) && on.includes(holder));
}

/** The header of a card that nobody clicked for. Such a card is as private as the creature's last one. */
export function automaticCardHeader(
  scene: Scene,
  creature: string,
): Pick<CardHeader, "id" | "scene" | "mode"> {
  return {
    id: foundry.utils.randomID(),
    scene,
    mode: latestCardOf(scene.id ?? "", creature)?.mode ?? "public",
  };
}

/** The two sides of a card that no move made: the holders, and those whom they hold. */
export function facing(holds: readonly { holder: string; held: string }[]): Attempt {
  const by = [...new Set(holds.map(({ holder }) => holder))];
  const on = [...new Set(holds.map(({ held }) => held))].filter((id) => !by.includes(id));
  return { move: "", by, on, with: {} };
}
