import { worldOf, type Attempt, type Text } from "../../engine/index.ts";
import { requireToken, type Situation } from "../creatures.ts";
import { moduleVersion } from "../module.ts";
import { secrecyOf } from "../secrecy.ts";
import { FORMAT } from "../stored.ts";
import type { Mode } from "../versions.ts";
import type { Card } from "./record.ts";
import { allCards } from "./store.ts";

const DEFAULT_PORTRAIT = "icons/svg/mystery-man.svg";

export interface Heading {
  readonly id: string;
  readonly scene: Scene;
  readonly mode: Mode;
  readonly title: Text;
  readonly attempt: Attempt;
}

/** A card on which nothing has happened yet. */
export function draftCard(
  { id, scene, mode, title, attempt }: Heading,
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
      secrecy: secrecyOf(token),
      caption: ruleset.caption?.(creature, world) ?? null,
    };
  });
  return {
    format: FORMAT,
    id,
    sequence: (allCards()[0]?.sequence ?? 0) + 1,
    version: moduleVersion(),
    scene: scene.id ?? "",
    ruleset: ruleset.id,
    mode: mode === "public" && creatures.some(({ secrecy }) => secrecy === "hidden") ? "gm" : mode,
    title,
    attempt,
    creatures,
    starter: null,
    state: "open",
    recording: null,
    requested: [],
    report: { dice: [], summary: [], success: null, waitingFor: [] },
    changes: null,
    stage: snapshot.holds.find(({ holder, held }) => takePart(attempt, holder, held))?.stage ?? null,
    notes: [],
    gmNotes: [],
  };
}

/** Whether a hold joins those who act to those whom they act on. */
export function takePart({ by, on }: Attempt, holder: string, held: string): boolean {
  return (by.includes(holder) && on.includes(held)) || (by.includes(held) && on.includes(holder));
}
