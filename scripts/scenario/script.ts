import {
  diceToThrow,
  unhindered,
  type Answer,
  type Prompt,
  type Roll,
  type Throw,
} from "../../src/engine/index.ts";
import { english } from "./english.ts";
import type { Answers, ScenarioDice } from "./file.ts";

function queues<T>(given: Record<string, T[]>): Map<string, T[]> {
  return new Map(Object.entries(given).map(([creature, list]) => [creature, [...list]]));
}

function asThrow(dice: ScenarioDice | undefined): Throw | undefined {
  return typeof dice === "number" || Array.isArray(dice) ? { faces: [dice].flat() } : dice;
}

/** The answers that one step of a scenario holds, handed out in order. */
export class Script {
  readonly #lists;
  readonly isUnfinished: boolean;

  constructor({ dice, bids, choices, instead, travel, unfinished }: Answers) {
    this.#lists = {
      dice: queues(dice),
      bids: queues(bids),
      choices: queues(choices),
      instead: queues(instead),
      travel: queues(travel),
    };
    this.isUnfinished = unfinished;
  }

  get creatures(): string[] {
    return Object.values(this.#lists).flatMap((lists) => [...lists.keys()]);
  }

  /** Returns a prompt's answer, or undefined where an unfinished step has no more to give. */
  answer(prompt: Prompt): Answer | undefined {
    const listed = this.#listed(prompt);
    if (listed || this.isUnfinished) return listed;
    if (prompt.type === "travel") return unhindered(prompt);
    if (prompt.type === "choice" && prompt.default !== undefined)
      return { type: "choice", id: prompt.default };
    throw missing(prompt);
  }

  #listed(prompt: Prompt): Answer | undefined {
    const { dice, bids, choices, instead, travel } = this.#lists;
    const next = <T>(lists: Map<string, T[]>): T | undefined => lists.get(prompt.by)?.shift();
    switch (prompt.type) {
      case "roll": {
        const thrown = throwFor(prompt, () => next(dice));
        return thrown && { type: "roll", ...thrown };
      }
      case "choice": {
        const id = next(prompt.default === undefined ? choices : instead);
        return id === undefined ? undefined : { type: "choice", id };
      }
      case "bid": {
        const tender = next(bids);
        if (tender === undefined) return undefined;
        return { type: "bid", ...(typeof tender === "number" ? { amount: tender } : tender) };
      }
      case "travel": {
        const journey = next(travel);
        return journey && { ...unhindered(prompt), ...journey };
      }
    }
  }

  assertUsedUp(): void {
    for (const [kind, lists] of Object.entries(this.#lists)) {
      for (const [creature, left] of lists) {
        if (left.length > 0) throw new Error(`unused ${kind} for "${creature}": ${JSON.stringify(left)}`);
      }
    }
  }
}

function missing(prompt: Prompt): Error {
  const detail =
    prompt.type === "choice" ? prompt.options.map(({ id }) => id).join(", ") : english(prompt.label);
  return new Error(`missing ${prompt.type} for "${prompt.by}" (${detail ?? prompt.label.key})`);
}

/** A roll that is made twice over may be written as one array, or as two rolls. */
function throwFor(roll: Roll, next: () => ScenarioDice | undefined): Throw | undefined {
  const first = asThrow(next());
  if (!first || !roll.keep || 2 * first.faces.length !== diceToThrow(roll).length) return first;
  const second = asThrow(next());
  return second && { ...first, faces: [...first.faces, ...second.faces] };
}
