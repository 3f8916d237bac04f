import {
  diceToThrow,
  unhindered,
  type Answer,
  type Prompt,
  type Roll,
  type Tender,
  type Throw,
} from "../../src/engine/index.ts";
import { english } from "./english.ts";
import type { MoveStep, ScenarioDice } from "./file.ts";

function queues<T>(given: Record<string, T[]>): Map<string, T[]> {
  return new Map(Object.entries(given).map(([creature, list]) => [creature, [...list]]));
}

function asThrow(dice: ScenarioDice): Throw {
  return typeof dice === "number" || Array.isArray(dice) ? { faces: [dice].flat() } : dice;
}

/** The answers that one step of a scenario holds, handed out in order. */
export class Script {
  readonly #dice: Map<string, ScenarioDice[]>;
  readonly #bids: Map<string, (number | Tender)[]>;
  readonly #choices: Map<string, string[]>;

  constructor({ dice, bids, choices }: Pick<MoveStep, "dice" | "bids" | "choices">) {
    this.#dice = queues(dice);
    this.#bids = queues(bids);
    this.#choices = queues(choices);
  }

  get creatures(): string[] {
    return [...this.#dice.keys(), ...this.#bids.keys(), ...this.#choices.keys()];
  }

  answer(prompt: Prompt): Answer {
    const next = <T>(lists: Map<string, T[]>): T => {
      const value = lists.get(prompt.by)?.shift();
      if (value !== undefined) return value;
      const detail =
        prompt.type === "choice" ? prompt.options.map(({ id }) => id).join(", ") : english(prompt.label);
      throw new Error(`missing ${prompt.type} for "${prompt.by}" (${detail ?? prompt.label.key})`);
    };
    switch (prompt.type) {
      case "roll":
        return { type: "roll", ...throwFor(prompt, () => asThrow(next(this.#dice))) };
      case "choice":
        return { type: "choice", id: prompt.default ?? next(this.#choices) };
      case "bid": {
        const tender = next(this.#bids);
        return { type: "bid", ...(typeof tender === "number" ? { amount: tender } : tender) };
      }
      case "travel":
        return unhindered(prompt);
    }
  }

  assertUsedUp(): void {
    for (const [kind, lists] of Object.entries({
      dice: this.#dice,
      bids: this.#bids,
      choices: this.#choices,
    })) {
      for (const [creature, left] of lists) {
        if (left.length > 0) throw new Error(`unused ${kind} for "${creature}": ${JSON.stringify(left)}`);
      }
    }
  }
}

/** A roll that is made twice over may be written as one array, or as two rolls. */
function throwFor(roll: Roll, next: () => Throw): Throw {
  const first = next();
  const isHalf = roll.keep && 2 * first.faces.length === diceToThrow(roll).length;
  return isHalf ? { ...first, faces: [...first.faces, ...next().faces] } : first;
}
