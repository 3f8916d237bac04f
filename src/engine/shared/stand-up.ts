import type { Move } from "../contract/move.ts";
import type { Refusal } from "../contract/refusal.ts";
import { sharedRefusal } from "../play/refusals.ts";
import { say } from "../questions/questions.ts";
import type { Exchange } from "../questions/shapes.ts";
import { setCondition } from "../state/outcomes.ts";
import { isDown, type Creature, type World } from "../state/world.ts";
import type { Values } from "../values/fields.ts";
import { text, type Text } from "../values/text.ts";
import type { NoSwitches } from "./common-moves.ts";

export interface StandingTerms<Stats extends Values, Options extends Values> {
  /** Returns the refusal that keeps a creature on the ground. By default any hold on it does. */
  readonly keptDown?: (creature: Creature<Stats>, world: World<Stats, Options>) => Refusal | null;
  /** Returns the card's sentence, for rules that put a price on standing. */
  readonly said?: (risen: readonly Creature<Stats>[]) => Text;
}

function isProne({ conditions }: Creature): boolean {
  return conditions.includes("prone");
}

function heldDown(who: Creature, { holds }: World): Refusal | null {
  const isHeld = holds.some(({ held }) => held === who.id);
  return isHeld ? { code: "held-down", reason: text("refusals.held-down", { who }) } : null;
}

/** Makes the move that ends Prone. It costs movement, and so does not use up the round. */
export function standUp<Stats extends Values = Values, Options extends Values = Values>({
  keptDown = heldDown,
  said = (by) => text("said.stoodUp", { by }),
}: StandingTerms<Stats, Options> = {}): Move<Stats, Options, NoSwitches> {
  return {
    aim: "self",
    icon: "person-arrow-up-from-line",
    free: true,
    isListed: isProne,
    refusal(context) {
      const upright = context.by.find((each) => !isProne(each));
      if (upright) return sharedRefusal("not-prone", { who: upright });
      for (const who of context.by) {
        const refusal = keptDown(who, context);
        if (refusal) return { ...refusal, remedy: undefined };
        if (isDown(who)) return { code: "down", reason: text("refusals.cannot-stand", { who }) };
      }
      return null;
    },
    *run({ by }): Exchange {
      yield* say(said(by));
      return by.map((each) => setCondition(each, "prone", false));
    },
  };
}
