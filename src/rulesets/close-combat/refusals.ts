import { isDown, sizeGap } from "../../engine/index.ts";
import { forbidden, impossible, type MoveContext, type RulesRefusal } from "./declarations.ts";

/** Refuses actors that are down, or held too tightly. A pinned creature can still try to escape. */
export function actorRefusal({ by, holds }: MoveContext, { escaping = false } = {}): RulesRefusal | null {
  for (const who of by) {
    const stages = holds.filter(({ held }) => held === who.id).map(({ stage }) => stage);
    if (isDown(who)) return forbidden("down", { who });
    if (stages.includes("held")) return forbidden("helpless", { who });
    if (stages.includes("pinned") && !escaping) return forbidden("pinned", { who });
  }
  return null;
}

/** Returns the refusal that applies to any attack. */
export function usualRefusal(context: MoveContext): RulesRefusal | null {
  for (const who of context.by) {
    const foe = context.on.find(
      (each) => Math.abs(sizeGap(who.stats.size, each.stats.size)) > context.options.sizeLimit,
    );
    if (foe) return forbidden("size", { who, foe });
  }
  return actorRefusal(context);
}

export function oneFoeRefusal({ on }: MoveContext): RulesRefusal | null {
  return on.length > 1 ? impossible("one-foe") : null;
}
