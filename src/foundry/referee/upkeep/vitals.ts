import { adapter, host } from "../../core/game-system.ts";
import { hitPointsOf } from "../../creatures/stats.ts";
import { tokenIn } from "../../scene/tokens.ts";
import type { Vitals } from "./endings.ts";

/** Reads each creature once, so the result is good only until the world next changes. */
export function vitalsIn(scene: Scene): (creature: string) => Vitals {
  const defeated = game.combats.contents.flatMap(({ combatants }) =>
    combatants.filter((each) => each.defeated && each.sceneId === scene.id).map(({ tokenId }) => tokenId),
  );
  const isMarkedDeadAtZero = adapter().deadAtZero?.(host) ?? false;
  const known = new Map<string, Vitals>();
  return (creature) => {
    const token = tokenIn(scene, creature);
    const vitals = known.get(creature) ?? {
      hasSheet: Boolean(token?.actor),
      isDefeated: defeated.includes(creature),
      hp: hitPointsOf(token),
      isMarkedDeadAtZero,
    };
    known.set(creature, vitals);
    return vitals;
  };
}
