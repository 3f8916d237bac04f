import { standUp } from "../../engine/index.ts";
import { words, type RulesMove } from "./declarations.ts";
import type { Options } from "./options.ts";
import { isIncapacitated } from "./refusals.ts";
import type { Stats } from "./stats.ts";

export const stand: RulesMove = standUp<Stats, Options>({
  keptDown(who, { holds }) {
    const isHeld = holds.some(({ held }) => held === who.id);
    const code = isIncapacitated(who) ? "incapacitated" : isHeld ? "no-speed" : null;
    return code && { code, reason: words(`refusals.${code}`, { who }) };
  },
  said: (by) => words("said.stood", { by }),
});
