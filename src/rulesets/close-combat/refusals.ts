import { holdBetween, isDown, sizeGap } from "../../engine/index.ts";
import {
  forbidden,
  impossible,
  type Fighter,
  type MoveContext,
  type RulesRefusal,
  type RulesWorld,
} from "./declarations.ts";
import { engagedWith, isAtStage } from "./sides.ts";

/** Refuses a creature that is held too tightly. A pinned creature can still try to escape. */
export function pinRefusal(who: Fighter, world: RulesWorld, { escaping = false } = {}): RulesRefusal | null {
  if (isAtStage(who, "held", world)) return forbidden("helpless", { who });
  return !escaping && isAtStage(who, "pinned", world) ? forbidden("pinned", { who }) : null;
}

export function isGrappled({ id }: Fighter, { holds, creature }: RulesWorld): boolean {
  return holds.some(
    ({ holder, held, stage }) => held === id && stage !== "engaged" && !isDown(creature(holder)),
  );
}

/** A creature that is only Engaged may stand up. */
export function groundRefusal(who: Fighter, world: RulesWorld): RulesRefusal | null {
  return isGrappled(who, world) ? forbidden("kept-down", { who }) : null;
}

/** Refuses actors that are down, or held too tightly. */
export function actorRefusal(context: MoveContext, { escaping = false } = {}): RulesRefusal | null {
  for (const who of context.by) {
    const refusal = isDown(who) ? forbidden("down", { who }) : pinRefusal(who, context, { escaping });
    if (refusal) return refusal;
  }
  return null;
}

function outsiderRefusal(context: MoveContext): RulesRefusal | null {
  const { by, on, holds } = context;
  for (const who of by) {
    const foe = on.find(({ id }) => !holdBetween(holds, who.id, id));
    if (foe && engagedWith(who, context).length > 0) return forbidden("outsider", { who, foe });
  }
  return null;
}

/** Returns the refusal that applies to any attack. */
export function usualRefusal(context: MoveContext): RulesRefusal | null {
  for (const who of context.by) {
    const foe = context.on.find(
      (each) => Math.abs(sizeGap(who.stats.size, each.stats.size)) > context.options.sizeLimit,
    );
    if (foe) return { ...forbidden("size", { who, foe }), sizesOf: [who.id, foe.id] };
  }
  return actorRefusal(context) ?? outsiderRefusal(context);
}

/** An overrun or a rush needs its maker to move, even against a creature that it is engaged with. */
export function chargeRefusal(context: MoveContext): RulesRefusal | null {
  const who = context.by.find((each) => engagedWith(each, context).length > 0);
  return usualRefusal(context) ?? (who ? forbidden("cannot-move", { who }) : null);
}

export function oneFoeRefusal({ on }: MoveContext): RulesRefusal | null {
  return on.length > 1 ? impossible("one-foe") : null;
}
