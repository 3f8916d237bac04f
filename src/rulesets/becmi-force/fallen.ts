import { holdsEndedBy, isDown, type Outcome, type Steps } from "../../engine/index.ts";
import type { Duel, Fighter } from "./declarations.ts";
import { letGo } from "./displacement.ts";
import { between, tell } from "./duel.ts";

function isDownAfter(creature: Fighter, outcomes: readonly Outcome[]): boolean {
  let hp = creature.stats.hp ?? Infinity;
  for (const outcome of outcomes) {
    if (outcome.type === "damage" && outcome.creature === creature.id) hp -= outcome.amount;
    if (
      outcome.type === "condition" &&
      outcome.creature === creature.id &&
      outcome.condition === "unconscious"
    )
      return true;
  }
  return hp <= 0 || isDown(creature);
}

/** Ends the holds of each creature that is out of the fight, or that this exchange has put out of it. */
export function* releaseByFallen(duel: Duel): Steps<void> {
  const { holds, creature, outcomes } = duel;
  for (const hold of holds) {
    if (!isDownAfter(creature(hold.holder), outcomes) || holdsEndedBy([hold], outcomes).length > 0) continue;
    const pair = between(duel, creature(hold.holder), creature(hold.held));
    yield* tell(pair, "collapsed");
    yield* letGo(pair, hold);
  }
}
