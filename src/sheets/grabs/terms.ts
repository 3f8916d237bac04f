/** Reads the terms of a hold from English sentences in lower case. What they do not say is undefined. */
import { parseFormula, RIDERS, SAVE_ABILITIES, SIZES } from "../../engine/index.ts";
import type {
  DescribedDamage,
  DescribedGrab,
  DescribedHold,
  DescribedSave,
  Rider,
  Size,
} from "../../engine/index.ts";
import { findIn } from "./passages.ts";

type Sentences = readonly string[];
export type DamageDice = Pick<DescribedDamage, "formula" | "type" | "parts">;

const COUNTS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const FOLK_SIZES: Record<string, Size> = {
  halfling: "small",
  dwarf: "small",
  man: "medium",
  human: "medium",
  ogre: "large",
};
const DAMAGE_TYPE =
  /\b(acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|thunder)\b/;
const DICE = /\b\d{1,2}d\d{1,3}(?: ?[+-] ?\d{1,3}(?![\dd]))?/g;
const EACH_TURN = /\bat the (start|end) of (?:each of )?(its|the [\w -]{1,40}'s?) (?:next )?turn/;
const EACH_ROUND = /(?:\b(?:per|each|every|a) (?:subsequent |following )?|\/)round/;
const LASTS = /\b(?:until (?:the|this) grapple|while|(?:swallowed|engulfed) (?:creature|target))\b/;
const CONDITIONAL =
  /(?<!from )\bboth\b|\brolls? (?:of|an?|are|is) |\bnatural (?:\w+ )?(?:roll|\d)|\d%|\b(?:attempts?|tries) to|instead of dealing damage|\bswoop/;
/** The words between two parts of one damage: "3d6 acid damage plus 10 (3d6) fire damage". */
const NEXT_PART = /^\)? \w+ (?:damage )?(?:plus|and) (?:\d+ \()?$/;
const RIDER_WORDS: Record<Rider, string> = {
  restrained: "restrained",
  blinded: "blinded",
  poisoned: "poisoned",
  suffocating: "suffocat|(?:can't|unable to) breathe",
};
const CAPACITIES = [
  /\b(?:from|by|with|in) one of (?:its )?(\w+)/,
  /\bhas (\w+) \w+, each of which/,
  /\bhave (\w+) other creatures/,
  /\b(?:up to|only) (\w+) (?:\w+ or smaller )?(?:creature|target)/,
];

export function countOf(word = ""): number | undefined {
  return COUNTS.indexOf(word) + 1 || Number(word) || undefined;
}

export function numberIn(sentences: Sentences, pattern: RegExp): number | undefined {
  return countOf(findIn(sentences, pattern)?.slice(1).find(Boolean));
}

export function sizeNamed(word: string | undefined): Size | undefined {
  return SIZES.find((size) => size === word);
}

export function largestIn(sentences: Sentences): Size | undefined {
  const folk = findIn(sentences, /\b(halfling|dwarf|man|human|ogre)[ -]size/)?.[1] ?? "";
  const named = findIn(sentences, /\b(\w+) or smaller\b|\b(small) (?:victim|prey|humanoid)/);
  return FOLK_SIZES[folk] ?? sizeNamed(named?.[1] ?? named?.[2]);
}

export function capacityIn(sentences: Sentences): Pick<DescribedHold, "capacity" | "capacityOfLargest"> {
  const bySize = findIn(sentences, /\b(\w+) (?:large|huge) creatures? or (?:up to )?(\w+) /);
  if (bySize) return { capacity: countOf(bySize[2]), capacityOfLargest: countOf(bySize[1]) };
  return { capacity: CAPACITIES.map((pattern) => numberIn(sentences, pattern)).find(Boolean) };
}

export function saveIn(sentences: Sentences): DescribedSave | undefined {
  const match = findIn(
    sentences,
    /(?:\bdc (\d+) )?\b(strength|dexterity|constitution) sav(?:ing throw|e)(?:: dc (\d+))?/,
  );
  const ability = SAVE_ABILITIES.find((each) => each === match?.[2]);
  return ability && { ability, dc: countOf(match?.[1] ?? match?.[3]) };
}

/** The first sentence is the one that makes the hold. A later one counts if it says how long the status lasts. */
export function ridersIn(sentences: Sentences): Rider[] {
  const lasting = sentences.filter(
    (sentence, index) =>
      (index === 0 || LASTS.test(sentence)) &&
      !/\bha[sd] advantage (?:on|against) the \w+ ?\w*, it|^if .{0,80}\badvantage|\bdies\b/.test(sentence),
  );
  return RIDERS.filter((rider) =>
    findIn(lasting, new RegExp(`(?<!(?:not|n't|longer) (?:be )?)\\b(?:${RIDER_WORDS[rider]})`)),
  );
}

/** Whether a hit alone is too little for the hold, or leaves the monster a choice. */
export function isConditionalIn(sentences: Sentences): true | undefined {
  return findIn(sentences, CONDITIONAL) && true;
}

/** Joins damage of several types. One part is left as it is. */
export function joinedDamage(parts: readonly DamageDice[]): DamageDice | undefined {
  if (parts.length < 2) return parts[0];
  return { formula: parts.map(({ formula }) => formula).join(" + "), parts };
}

/** Reads the dice that are nearest before a point in a sentence, or else the first after it. */
export function diceNear(sentence: string, index: number): DamageDice | undefined {
  const all = [...sentence.matchAll(DICE)].filter(
    (dice) =>
      !/^ (?:round|turn|hour|(?:points? of )?(?:str|con|dex))/.test(
        sentence.slice(dice.index + dice[0].length),
      ),
  );
  const dice = all.findLast((each) => each.index < index) ?? all[0];
  if (!dice || !parseFormula(dice[0])) return undefined;
  const isJoined = (one?: RegExpExecArray, next?: RegExpExecArray): boolean =>
    one !== undefined &&
    next !== undefined &&
    NEXT_PART.test(sentence.slice(one.index + one[0].length, next.index));
  let [first, last] = [all.indexOf(dice), all.indexOf(dice)];
  while (isJoined(all[first - 1], all[first])) first--;
  while (isJoined(all[last], all[last + 1])) last++;
  return joinedDamage(
    all.slice(first, last + 1).map((part) => ({
      formula: part[0],
      type: DAMAGE_TYPE.exec(sentence.slice(part.index, part.index + 40))?.[1],
    })),
  );
}

/** Damage that a save avoids is left to the table. Damage "per round" comes at the start of the monster's turn. */
export function damageIn(sentences: Sentences): DescribedDamage | undefined {
  for (const sentence of sentences) {
    const when = EACH_TURN.exec(sentence) ?? EACH_ROUND.exec(sentence);
    const dice = when && !/saving throw at/.test(sentence) && diceNear(sentence, when.index);
    if (!dice) continue;
    const isVictims = /^its|target|victim|creature/.test(when[2] ?? "");
    return { ...dice, at: when[1] === "end" ? "end" : "start", turnOf: isVictims ? "victim" : "holder" };
  }
  return undefined;
}

export function limbIn(sentences: Sentences): DescribedGrab["limb"] {
  const match = findIn(sentences, /\bac (\d+)[,;] (?:hp (\d+)|(\d+) h(?:it points|p))/);
  return match && { ac: Number(match[1]), hp: Number(match[2] ?? match[3]) };
}
