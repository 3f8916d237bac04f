/** Whether those who make a move can get at their targets. */
import { holdBetween, prepareMove, stageOf, type Attempt, type Text } from "../../../engine/index.ts";
import type { Card } from "../../cards/record.ts";
import type { Situation } from "../../creatures/situation.ts";
import { currentPlacement, isWithin, placementAt, type Placed } from "../../map/geometry.ts";
import { tearOf } from "../../map/ties.ts";
import { isWalledOff, wallsOf } from "../../map/walls.ts";
import { requireToken } from "../../scene/tokens.ts";

/** The move's reach, and the pairs that need it. Two in a hold do not, unless a net or a rope is all that joins them. */
function reachOf(
  { ruleset, snapshot }: Situation,
  attempt: Attempt,
): { feet: number; pairs: [string, string][] } {
  const [move, context] = prepareMove(ruleset, snapshot, attempt);
  const areas = context.by.map((each) => move.area?.(each, context).feet ?? 0);
  const isInGrip = (one: string, other: string): boolean => {
    const hold = holdBetween(snapshot.holds, one, other);
    return hold !== undefined && (move.aim === "hold" || !stageOf(ruleset, hold).outlastsHolder);
  };
  return {
    feet: Math.max(move.reach?.(context) ?? 0, ...areas),
    pairs: attempt.by.flatMap((one) =>
      attempt.on.filter((other) => !isInGrip(one, other)).map((other): [string, string] => [one, other]),
    ),
  };
}

export function reachWarnings(scene: Scene, situation: Situation, attempt: Attempt): Text[] {
  const { feet, pairs } = reachOf(situation, attempt);
  const placeOf = (id: string): Placed => currentPlacement(requireToken(scene, id));
  const warning = (key: string, applies: (one: Placed, other: Placed) => boolean): Text[] => {
    const by = new Set(
      pairs.filter(([one, other]) => applies(placeOf(one), placeOf(other))).map(([one]) => one),
    );
    return by.size > 0 ? [{ key, with: { by: [...by], on: attempt.on } }] : [];
  };
  const walls = wallsOf(scene);
  return [
    ...warning("card.outOfReach", (one, other) => !isWithin(scene, one, other, feet)),
    ...warning("card.wallBetween", (one, other) => isWalledOff(walls, one, other)),
  ];
}

/** Whether a move has lost its reach since its card was opened, as when a target walks off before it rolls. */
export function hasLostReach(scene: Scene, situation: Situation, card: Card): boolean {
  if (card.kind !== "move" || card.recording?.answers.length === 0) return false;
  const { feet, pairs } = reachOf(situation, card.attempt);
  const wasWarned = (key: string): boolean => card.notes.some((note) => note.key === key);
  const now = (id: string): Placed => currentPlacement(requireToken(scene, id));
  const then = (id: string): Placed => {
    const { at = now(id).at, size } = card.creatures.find((each) => each.id === id) ?? {};
    return placementAt(requireToken(scene, id), { ...at, ...size });
  };
  const walls = wallsOf(scene);
  return pairs.some(([one, other]) =>
    tearOf(
      scene,
      { reach: feet, sharesSpace: false },
      { pair: [then(one), then(other)], walls: wasWarned("card.wallBetween") ? walls : [] },
      { pair: [now(one), now(other)], walls },
    ),
  );
}
