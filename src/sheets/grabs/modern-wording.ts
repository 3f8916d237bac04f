/** Grabs and swallows in the fifth edition's wording, which names its conditions and gives DCs. */
import type { DescribedGrab, DescribedHold, DescribedSwallow } from "../../engine/index.ts";
import { findIn, type Passage } from "./passages.ts";
import {
  capacityIn,
  damageIn,
  isConditionalIn,
  largestIn,
  limbIn,
  numberIn,
  ridersIn,
  saveIn,
} from "./terms.ts";

const ESCAPE_DC = /\bescape dc:? ?(\d+)|\bdc (\d+) to escape/;
const GRAPPLES =
  /(?<!\b(?:if|while) (?:the )?)\b(?:target|creature|it) (?:is|has the) (?:also )?grappled(?! by)|\bor be grappled/;
const ATTACHES = /\battaches to (?:it|the target)/;
const SWALLOWS = /\b(?:is|be) (?:also )?(swallowed|engulfed)|\b(swallows|engulfs) (?:a|the) /;
/** A web or a net restrains, with no monster at the other end. */
const SNARES = /\brestrained(?: condition)?(?: by [\w ]{1,30})? \(?escape/;

export function sourceOf({ name, itemId, text }: Passage): DescribedHold {
  return { name: name || undefined, itemId, text };
}

/** Returns the sentences up to and including the first that fits, and those from it on. */
function cutAt({ sentences }: Passage, pattern: RegExp): [before: string[], after: string[]] {
  const index = Math.max(
    0,
    sentences.findIndex((sentence) => pattern.test(sentence)),
  );
  return [sentences.slice(0, index + 1), sentences.slice(index)];
}

/** Returns the kind of hold that a passage makes. A character's features tell of ordinary grappling too, so they must give a DC. */
export function grabKindIn({ sentences }: Passage, isCharacter: boolean): DescribedGrab["kind"] {
  const [hasDc, grapples] = [findIn(sentences, ESCAPE_DC), findIn(sentences, GRAPPLES)];
  if (isCharacter) return hasDc && grapples ? "grab" : undefined;
  if (grapples || (hasDc && !findIn(sentences, SNARES))) return "grab";
  return findIn(sentences, ATTACHES) ? "attach" : undefined;
}

/** Other passages may count a monster's limbs, give their hit points, or reel its victims in. */
export function modernGrab(
  passage: Passage,
  kind: DescribedGrab["kind"],
  all: readonly Passage[],
): DescribedGrab {
  const { sentences } = passage;
  const opening = [GRAPPLES, ESCAPE_DC, ATTACHES].find((pattern) => findIn(sentences, pattern)) ?? GRAPPLES;
  const [before, after] = cutAt(passage, opening);
  const everything = all.flatMap((each) => each.sentences);
  const limbName = passage.name.toLowerCase();
  const ofLimb = everything.filter((sentence) => sentence.includes(limbName));
  const { capacity, capacityOfLargest } = capacityIn(after);
  const statuses = ridersIn(after);
  return {
    ...sourceOf(passage),
    kind,
    causes: statuses.includes("restrained") ? "restrained" : "grappled",
    statuses,
    save: saveIn(before),
    isConditional: isConditionalIn(before.slice(-1)),
    escapeDc: numberIn(after, kind === "attach" ? /\bdc (\d+)/ : ESCAPE_DC),
    reach: numberIn(before, /\b(?:reach|within) (\d+) ?(?:ft|feet)/),
    largest: largestIn(before),
    capacity: capacity ?? numberIn(ofLimb, /\bup to (\w+) \w+s at a time|\b(?:has|have|grows) up to (\w+)/),
    capacityOfLargest,
    damage: damageIn(after),
    escapeDisadvantage: findIn(after, /to escape [\w ]{0,20}(?:has|have) disadvantage/) && true,
    dragsFreely: findIn(everything, /(?:n't spend|\bno) extra movement/) && true,
    reel: numberIn(everything, /\bpulls [\w ]{1,30}grappled by it up to (\d+) f/),
    limb:
      limbIn(sentences) ?? limbIn(ofLimb.filter((sentence) => /can be (?:attacked|damaged)/.test(sentence))),
  };
}

export function swallowKindIn({ sentences }: Passage): DescribedSwallow["kind"] | undefined {
  const verb = findIn(sentences, /\brestrained/) && findIn(sentences, SWALLOWS)?.[0];
  return verb ? (verb.includes("engulf") ? "engulf" : "swallow") : undefined;
}

/** A trait may say how much room there is inside the monster, and how a friend pulls a victim out. */
export function modernSwallow(
  passage: Passage,
  kind: DescribedSwallow["kind"],
  all: readonly Passage[],
): DescribedSwallow {
  const { sentences } = passage;
  const [before, after] = cutAt(passage, SWALLOWS);
  const inside = all
    .filter((each) => findIn(each.sentences, /\binside it(?:self)? at a time/))
    .flatMap((each) => each.sentences);
  const spitting = after.filter((sentence) => sentence.includes("regurgitate"));
  const needsHold = findIn(before, /\bgrappl/) !== undefined;
  // A victim that is engulfed and still grappled gets out by escaping that grapple.
  const staysGrappled = kind === "engulf" && needsHold && !findIn(after, /grapple ends|longer grappled/);
  const withEscape = staysGrappled ? all.flatMap((each) => each.sentences) : after;
  return {
    ...sourceOf(passage),
    kind,
    needsHold,
    save: saveIn(before),
    largest: largestIn(before),
    ...capacityIn([...sentences, ...inside]),
    statuses: ridersIn(after),
    damage: damageIn(after),
    escapeDc: numberIn(after, /\bescape [^.]{0,60}?\bdc (\d+)/) ?? numberIn(withEscape, ESCAPE_DC),
    rescueDc: numberIn(inside, /\bdc (\d+)/),
    threshold: numberIn(spitting, /\btakes (\d+) (?:damage or more|or more damage)/),
    spitSave: saveIn(spitting),
    spitsAfterDamage: findIn(after, /n't kill it, [\w ]{1,40}disgorges/) && true,
  };
}
