/** Grabs and swallows in old-school wording, which has no fixed terms: monsters hug, hold on, attach and swallow. */
import type { DescribedGrab, DescribedHold, DescribedSwallow } from "../../engine/index.ts";
import { findIn, type Passage } from "./passages.ts";
import { damageIn, largestIn, numberIn } from "./terms.ts";

const anyOf = (...patterns: string[]): RegExp => new RegExp(`\\b(?:${patterns.join("|")})\\b`);

const VICTIM = "(?:victim|target|prey|opponent|foe|creature|character|enemy|enemie)s?";
const ATTACHES = anyOf(
  "attaches|attach(?:ed|ing)? (?:itself|themselves)|(?:once|while|remains?|stays?) attached",
  `(?:attach|latch|cling|adhere|stick|fasten)(?:e?s|ed)? (?:itself )?(?:on ?to|to) (?:the |its |a |an )?(?:${VICTIM}|them|it|any\\w*)`,
  "(?:latch(?:es)?|sticks) on|suck(?:s|ing)? (?:\\w+ ){0,2}blood",
  "(?:hits?|successful)\\b.{0,60}\\bdrain(?:s|ing)? (?:[\\w']+ ){0,2}blood.{0,60}(?:per|each|every) round",
);
const GRABS = anyOf(
  "hug(?:s|ged|ging)?|(?:crushing|deadly) embrace|constrict(?:s|ed|ing|ion)?|squeez(?:es?|ed|ing)(?! through| into| under)",
  "strangl(?:es?|ed|ing)|smother(?:s|ed|ing)?|grab(?:s|bed|bing)?|grappl(?:es?|ed)|seiz(?:es?|ed)|grasp(?:s|ed)|grip(?:s|ped)",
  `entwin(?:es?|ed)|entangl(?:es?|ed)|(?:hits ensnares|wraps|pins) (?:the |its |a )?${VICTIM}`,
  "(?:coil|wrap|wind)(?:s|ed|ped|ing|ping)? (?:\\w+ ){0,3}(?:a?round|about)|in (?:its|their) (?:coils|grip|grasp|clutches)",
  `(?:holds?|hangs?|locks?|clamps?) (?:on|onto|down|fast|tight|(?:its|their) (?:jaws|mandibles|${VICTIM}))|jaws? locks?`,
  "(?:held|glued|stuck) (?:fast|tight)|held in (?:its|the) \\w+|(?:not|never|n't) (?:let go|release)",
  `${VICTIM} (?:is|are|becomes?|will be) (?:stuck|pinned|held)`,
  "(?:hit|struck) by [\\w ]{1,30} (?:is|are|becomes?|will be) (?:stuck|pinned|held|caught|trapped)",
  "carr(?:y|ies|ied|ying) (?:\\w+ ){0,2}(?:off|away|aloft)",
  "(?:drag(?:s|ged|ging)?|drawn?|draws|pull(?:s|ed)?) [\\w' -]{0,50}?(?:(?:to|into|towards?) (?:its|the) (?:mouth|maw|jaws|chest)|under ?(?:the )?water)",
);
const SWALLOWS = anyOf("(?<!-)swallow(?:s|ed|ing)?|gulp(?:s|ed)?|engulf(?:s|ed)?|envelop(?:s|ed)?");
/** A name alone is enough for these, unless the text under it is about something else. */
const GRAB_NAMES =
  /\b(?:hug|constrict\w*|grab|grapple|squeeze|coils?|strangl\w+|smother\w*|seize|snatch|death roll|lock ?jaw)\b|^(?:hold|grasp|grip)$/i;
const ATTACH_NAMES = /\b(?:attach\w*|latch\w*|blood.?(?:drain|suck)\w*|drain blood)\b/i;
const SWALLOW_NAMES = /\b(?:swallow|engulf|envelop)/i;

/** A verb counts only in a sentence that gives a rule, and not in one that paints a picture. */
const RULE = anyOf(
  "hits?|success\\w*|rolls?|natural \\d+|damage|rounds?|sav(?:e|es|ing)|escapes?|free|sized?|victims?|bites?|attacks|\\d+d\\d+",
  "constrict(?:s|ion)?|grapples?|whole",
);
/** These words show that a hold is a figure of speech, is magic, or is on something other than a creature. */
const OTHER_SENSE = anyOf(
  "breath|webs?|webbing|nets?|(?:ship|boat|vessel|hull)s?|treasures?|riches|loot|slaves|ceilings?|immune|each other",
  "(?:cannot|can't) be (?:grab|grap|held|swal)\\w*|if [\\w ]{0,30}(?:grasped|grabbed|touched|swallowed)(?=,)(?<!(?:if|victim is|target is) \\w+ed)|molested",
  "(?:by|with|in) (?:fear|terror|panic|madness|flames?|fire|darkness)|paraly[sz]ed victims?|trance|gaze|minds?|casts?|per day|cloud|gas|mist|fog",
  "(?:grab|seize|grasp|snatch)s? (?:an?|the|up) (?:\\w+ )?(?:boulder|rock|item|object|weapon|purse)s?",
);
/** These names mean a hold whatever is written under them. */
const SURE_NAMES = /\b(?:hug|constrict\w*|swallow\w*)\b/i;
const SHORT_TEXT = 30;

/** The sentences of one passage that tell of a hold. */
interface Evidence {
  readonly passage: Passage;
  readonly isNamed: boolean;
  /** Each sentence that says so, with the one after it, which often has the damage. */
  readonly sentences: readonly string[];
}

function evidenceFor(
  passages: readonly Passage[],
  verbs: readonly RegExp[],
  names: readonly RegExp[],
): Evidence[] {
  const found = passages.flatMap((passage): Evidence[] => {
    const { name, isAttack, text, sentences } = passage;
    const isNamed = names.some((pattern) => pattern.test(name));
    const says = sentences.map(
      (each) =>
        verbs.some((verb) => verb.test(each)) &&
        (isNamed || (isAttack && text.length < SHORT_TEXT) || RULE.test(each)) &&
        !OTHER_SENSE.test(each),
    );
    if (!says.includes(true) && !(isNamed && (text.length < SHORT_TEXT || SURE_NAMES.test(name)))) return [];
    return [
      {
        passage,
        isNamed,
        sentences: isNamed ? sentences : sentences.filter((_, index) => says[index] || says[index - 1]),
      },
    ];
  });
  return found.toSorted((a, b) => Number(b.isNamed) - Number(a.isNamed));
}

/** The same rule is often written on the attack, on a feature and in the biography, so they make one hold. */
function termsOf(
  evidence: readonly Evidence[],
  passages: readonly Passage[],
): DescribedHold & { attack: Passage | undefined; sentences: string[] } {
  const sentences = evidence.flatMap((each) => each.sentences);
  const attacks = passages.filter(({ isAttack }) => isAttack);
  const attack =
    attacks.find((each) => evidence.some(({ passage }) => passage === each)) ??
    attacks.find(({ name }) => sentences.some((sentence) => sentence.includes(name.toLowerCase())));
  const named = evidence.find(({ passage }) => passage.name)?.passage;
  const quoted =
    evidence.find((each) => each.sentences.length > 0 && each.passage.text.length >= SHORT_TEXT) ??
    evidence[0];
  return {
    attack,
    sentences,
    name: (named ?? attack)?.name,
    itemId: (attack ?? named)?.itemId,
    text: quoted && quote(quoted),
    largest: largestIn(sentences),
    damage: damageIn(sentences),
  };
}

/** Returns the evidence in the sheet's own capitals. */
function quote({ passage: { name, text }, sentences }: Evidence): string {
  const lower = text.toLowerCase();
  const originals = sentences.map((each) => text.slice(lower.indexOf(each)).slice(0, each.length));
  return originals.join(" ") || name;
}

export function oldSchoolGrab(passages: readonly Passage[]): DescribedGrab | undefined {
  const evidence = evidenceFor(passages, [GRABS, ATTACHES], [GRAB_NAMES, ATTACH_NAMES]);
  if (evidence.length === 0) return undefined;
  const { attack, sentences, ...terms } = termsOf(evidence, passages);
  const attaches =
    findIn(sentences, ATTACHES) ?? evidence.some(({ passage }) => ATTACH_NAMES.test(passage.name));
  const cutting = passages
    .filter(({ name, text }) => /\bsever(?:s|ed|ing)?\b/i.test(name || text))
    .flatMap((each) => each.sentences);
  const hp = numberIn(cutting, /\b(\d+) or more (?:points of )?damage/);
  return {
    ...terms,
    name: attack?.name ?? terms.name,
    kind: attaches ? "attach" : "grab",
    causes: "grappled",
    statuses: [],
    reach: numberIn(sentences, /\bup to (\d+) ?(?:'|ft|feet)/),
    capacity: /tentacle|tendril|limb|vine/i.test(attack?.name ?? "") ? attack?.count || undefined : undefined,
    limb: hp ? { hp } : undefined,
  };
}

/** These monsters swallow on a good roll to hit, so they need no hold first. */
export function oldSchoolSwallow(passages: readonly Passage[]): DescribedSwallow | undefined {
  const evidence = evidenceFor(passages, [SWALLOWS], [SWALLOW_NAMES]);
  if (evidence.length === 0) return undefined;
  const { name, itemId, text, largest, damage, sentences } = termsOf(evidence, passages);
  const kind = /swallow|gulp/i.test([name, ...sentences].join()) ? "swallow" : "engulf";
  return {
    name,
    itemId,
    text,
    largest,
    damage,
    kind,
    needsHold: false,
    statuses: kind === "swallow" ? ["restrained", "blinded"] : ["restrained"],
  };
}
