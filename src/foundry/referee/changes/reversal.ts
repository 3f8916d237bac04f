/** Works out the changes that take back a card's. */
import { isSameMemo, tangleOf, type Outcome } from "../../../engine/index.ts";
import { numberAt } from "../../../sheets/index.ts";
import { creatureIds, type Card, type Changes } from "../../cards/record.ts";
import { adapter } from "../../core/game-system.ts";
import { readResource } from "../../creatures/resources.ts";
import { isSamePlace, positionOf } from "../../map/geometry.ts";
import { outsideOf } from "../../scene/inside.ts";
import { holdsIn } from "../../scene/state.ts";
import { tokenIn } from "../../scene/tokens.ts";

/** Gives back what the exchange took, so that damage taken since from elsewhere is kept. */
function healingFor(scene: Scene, { damage }: Changes): Changes["healing"] {
  return damage.flatMap(({ creature, shifts }) =>
    shifts.map(({ path, change }) => {
      const actor = tokenIn(scene, creature)?.actor;
      const [system, limit] = [actor?.system, adapter(actor).pools?.[path]];
      const value = (numberAt(system, path) ?? 0) - change;
      const most = (limit ? numberAt(system, limit) : null) ?? Infinity;
      return { creature, path, value: change < 0 ? Math.min(value, most) : Math.max(value, 0) };
    }),
  );
}

/** Tokens go back if the exchange moved or swallowed them, or if it freed them and they must be together again. */
function movesFor(scene: Scene, card: Card, { moves, outcomes, holdsBefore }: Changes): Changes["moves"] {
  const hasSwallowed = outcomes.some((each) => {
    if (each.type !== "hold" || holdsBefore.some(({ id, stage }) => id === each.id && stage === each.stage))
      return false;
    const token = tokenIn(scene, each.held);
    return token !== undefined && outsideOf(token) !== undefined;
  });
  if (moves.length === 0 && !hasSwallowed && !outcomes.some(({ type }) => type === "end-hold")) return [];
  return card.creatures.flatMap(({ id, at }) => {
    const token = tokenIn(scene, id);
    const from = token ? positionOf(token) : at;
    return isSamePlace(from, at) ? [] : [{ creature: id, from, to: at }];
  });
}

/** Returns the outcome that reverses this one. Hold outcomes need none, because undo restores the saved holds. */
function opposite(outcome: Outcome, { memosBefore = [] }: Changes): Outcome[] {
  if (outcome.type === "condition") return [{ ...outcome, on: !outcome.on }];
  if (outcome.type !== "memo") return [];
  return [{ ...outcome, data: memosBefore.find((memo) => isSameMemo(memo, outcome))?.data ?? null }];
}

export function reverse(scene: Scene, card: Card, changes: Changes): Changes {
  return {
    outcomes: changes.outcomes.flatMap((outcome) => opposite(outcome, changes)),
    holdsBefore: tangleOf(holdsIn(scene), creatureIds(card)).holds,
    holdsRestored: changes.holdsBefore.filter(
      ({ holder, held }) => scene.tokens.has(holder) && scene.tokens.has(held),
    ),
    damage: [],
    healing: healingFor(scene, changes),
    moves: movesFor(scene, card, changes),
    resources: changes.resources.map(({ from, to, ...location }) => {
      const now = readResource(scene, location);
      return { ...location, from: now, to: now - (to - from) };
    }),
  };
}
