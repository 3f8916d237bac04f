import type { Exchange, Steps } from "../questions/shapes.ts";
import type { Outcome } from "../state/outcomes.ts";
import type { Text } from "../values/text.ts";

/** Plays one part of an exchange. Its sentences follow `earlier`, which they would otherwise replace. */
export function* tellingAfter(earlier: Text[], part: Exchange): Steps<{ outcomes: Outcome[]; said: Text[] }> {
  let said = earlier;
  let next = part.next([]);
  while (!next.done) {
    const step = next.value;
    if (step.type === "say") said = [...earlier, ...step.texts];
    next = part.next(yield step.type === "say" ? { ...step, texts: said } : step);
  }
  return { outcomes: next.value, said };
}
