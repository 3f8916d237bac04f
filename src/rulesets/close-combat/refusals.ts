import { isDown, type Refusal } from "../../engine/index.ts";
import { sizeGap } from "./checks.ts";
import { forbidden, senseless, type Brawl } from "./declarations.ts";

/** Why those who act cannot: they are down, or held too tightly. A pinned creature can still try to escape. */
export function actorRefusal({ by, holds }: Brawl, { escaping = false } = {}): Refusal | null {
  for (const who of by) {
    const stages = holds.filter(({ held }) => held === who.id).map(({ stage }) => stage);
    if (isDown(who)) return forbidden("down", { who });
    if (stages.includes("held")) return forbidden("helpless", { who });
    if (stages.includes("pinned") && !escaping) return forbidden("pinned", { who });
  }
  return null;
}

/** What stands in the way of any attack. */
export function usualRefusal(brawl: Brawl): Refusal | null {
  for (const who of brawl.by) {
    const foe = brawl.on.find((each) => Math.abs(sizeGap(who, each)) > brawl.options.sizeLimit);
    if (foe) return forbidden("size", { who, foe });
  }
  return actorRefusal(brawl);
}

export function oneFoeRefusal({ on }: Brawl): Refusal | null {
  return on.length > 1 ? senseless("one-foe") : null;
}
