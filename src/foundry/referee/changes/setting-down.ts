import { CARRIED, holdsEndedBy } from "../../../engine/index.ts";
import type { Changes } from "../../cards/record.ts";
import { boardOf, placeOn, withPlaces } from "../../map/board.ts";
import { overlaps, pointOf, snapped } from "../../map/geometry.ts";
import type { Relocation } from "../../map/placing.ts";
import { nearestFreePlace } from "../../map/routes.ts";

/** Returns the moves that take those who are no longer carried off their captors' spaces. */
export function settingDown(scene: Scene, { holdsBefore, outcomes, moves }: Changes): Relocation[] {
  const isTakenOn = (id: string): boolean =>
    moves.some(({ creature }) => creature === id) ||
    outcomes.some(
      (each) => each.type === "hold" && each.held === id && (each.stage === CARRIED || each.grab?.inside),
    );
  const ended = holdsEndedBy(holdsBefore, outcomes).filter(
    ({ stage, held }) => stage === CARRIED && !isTakenOn(held),
  );
  if (ended.length === 0) return [];
  let board = boardOf(scene);
  return ended.flatMap(({ holder, held }) => {
    const [captor, load] = [placeOn(board, holder), placeOn(board, held)];
    if (!captor || !load || !overlaps(board, captor, load)) return [];
    const place = nearestFreePlace(board, snapped(board, load), (each) => !overlaps(board, each, captor));
    if (!place) return [];
    board = withPlaces(board, [place]);
    return [{ creature: held, from: pointOf(load), to: pointOf(place) }];
  });
}
