import { PLAY_FORMAT, worldOf, type Attempt, type Text } from "../../engine/index.ts";
import { moduleVersion } from "../core/module.ts";
import type { Mode } from "../core/versions.ts";
import type { Situation } from "../creatures/situation.ts";
import { positionOf } from "../map/geometry.ts";
import { roundOf } from "../scene/combat.ts";
import { secrecyOf } from "../scene/secrecy.ts";
import { requireToken } from "../scene/tokens.ts";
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
      secrecy: secrecyOf(token),
      caption: ruleset.caption?.(creature, world) ?? null,
    };
  });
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
