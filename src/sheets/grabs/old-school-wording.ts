/** Grabs and swallows in old-school wording, which has no fixed terms: monsters hug, hold on, attach and swallow. */
import { SAVE_ABILITIES } from "../../engine/index.ts";
import type { DescribedGrab, DescribedHold, DescribedSave, DescribedSwallow } from "../../engine/index.ts";
import { findIn, type Passage } from "./passages.ts";
import { damageIn, isConditionalIn, largestIn, numberIn } from "./terms.ts";

const anyOf = (...patterns: string[]): RegExp => new RegExp(`\\b(?:${patterns.join("|")})\\b`);

const VICTIM = "(?:victim|target|prey|opponent|foe|creature|character|enemy|enemie)s?";
const ATTACHES = anyOf(
  "attaches|attach(?:ed|ing)? (?:itself|themselves)|(?:once|while|remains?|stays?) attached",
  `(?:attach|latch|cling|adhere|stick|fasten)(?:e?s|ed)? (?:itself )?(?:on ?to|to) (?:the |its |a |an )?(?:hit |bitten )?(?:${VICTIM}|them|it|any\\w*)`,
  `stuck (?:on|to) (?:the |its |an? )?${VICTIM}`,
  "(?:latch(?:es)?|sticks) on|suck(?:s|ing)? (?:\\w+ ){0,2}blood",
  "(?:hits?|successful)\\b.{0,60}\\bdrain(?:s|ing)? (?:[\\w']+ ){0,2}blood.{0,60}(?:per|each|every) round",
);
const GRABS = anyOf(
  "hug(?:s|ged|ging)?|(?:crushing|deadly) embrace|constrict(?:s|ed|ing|ion)?|squeez(?:es?|ed|ing)(?! through| into| under)",
  "strangl(?:es?|ed|ing)|smother(?:s|ed|ing)?|grab(?:s|bed|bing)?(?! at\\b)|grappl(?:es?|ed)|seiz(?:es?|ed)|grasp(?:s|ed)|grip(?:s|ped)",
  `entwin(?:es?|ed)|entangl(?:es?|ed)|(?:hits ensnares|wraps|pins) (?:the |its |a )?${VICTIM}`,
  "(?:coil|wrap|wind)(?:s|ed|ped|ing|ping)? (?:\\w+ ){0,3}(?:a?round|about)|in (?:its|their) (?:coils|grip|grasp|clutches)",
  `(?:holds?|hangs?|locks?|clamps?) (?:on|onto|down|fast|tight|(?:its|their) (?:jaws|mandibles|${VICTIM}))|jaws? locks?`,
  "(?:held|glued|stuck) (?:fast|tight)|held in (?:its|the) \\w+|(?:held|caught|trapped) (?:in|by) (?:an? |its |the )?(?:claw|talon|pincer|tentacle|tendril|jaw|mandible)s?|(?:not|never|n't) (?:let go|release)",
  `(?:immobili[sz]|lock|trap|hold|catch|clutch)e?s (?:the |its |their |an? )?${VICTIM} (?:in|with|between) (?:the|its|their)`,
  "touch(?:es|ing)? [\\w ]{1,30} (?:is|are|becomes?|will be) (?:stuck|glued)",
  `${VICTIM} (?:is|are|becomes?|will be) (?:stuck|pinned|held)`,
  "(?:hit|struck) by [\\w ]{1,30} (?:is|are|becomes?|will be) (?:stuck|pinned|held|caught|trapped)",
  "carr(?:y|ies|ied|ying) (?:\\w+ ){0,2}(?:off|away|aloft)",
  "(?:drag(?:s|ged|ging)?|drawn?|draws|pull(?:s|ed)?) [\\w' -]{0,50}?(?:(?:to|into|towards?) (?:its|the) (?:mouth|maw|jaws|chest)|under ?(?:the )?water)",
);
const SWALLOWS = anyOf(
  "(?<!-)swallow(?:s|ed|ing)?|gulp(?:s|ed)?|engulf(?:s|ed)?|envelop(?:s|ed)?",
  "(?:trapped|immobili[sz]ed) inside",
);
/** A name alone is enough for these, unless the text under it is about something else. */
const GRAB_NAMES =
  /\b(?:hug|constrict\w*|grab|grapple|squeeze|coils?|strangl\w+|smother\w*|seize|snatch|death roll|lock ?jaw)\b|^(?:hold|grasp|grip)$/i;
const ATTACH_NAMES = /\b(?:attach\w*|latch\w*|blood.?(?:drain|suck)\w*|drain blood)\b/i;
const SWALLOW_NAMES = /\b(?:swallow|engulf|envelop)/i;

/** A verb counts only in a sentence that gives a rule, and not in one that paints a picture. */
const RULE = anyOf(
  "hits?|success\\w*|rolls?|natural \\d+|damage|rounds?|sav(?:e|es|ing)|escapes?|free|sized?|victims?|bites?|attacks|\\d+d\\d+",
  "constrict(?:s|ion)?|grapples?|whole|targets?|touches",
);
/** These words show that a hold is a figure of speech, is magic, or is on something other than a creature. */
const OTHER_SENSE = anyOf(
  "breath|webs?|webbing|nets?|(?:ship|boat|vessel|hull)s?|treasures?|riches|loot|slaves|ceilings?|immune|each other",
  "(?:cannot|can't) be (?:grab|grap|held|swal)\\w*|if [\\w ]{0,30}(?:grasped|grabbed|touched|swallowed)(?=,)(?<!(?:if|victim is|target is) \\w+ed)|molested",
  "(?:by|with|in) (?:fear|terror|panic|madness|flames?|fire|darkness)|paraly[sz]ed victims?|trance|gaze|minds?|casts?|per day|cloud|gas|mist|fog",
  "(?:is|are|once) dead,? (?:\\w+ ){0,3}swallow\\w*|checks to (?:grab|grapple)|(?:envelop|engulf)s? (?:itself|themselves)",
  "(?:grab|seize|grasp|snatch)s? (?:an?|the|up) (?:\\w+ )?(?:boulder|rock|item|object|weapon|purse)s?",
);
/** These names mean a hold whatever is written under them. */
const SURE_NAMES =
  /\b(?:hug|constrict\w*|swallow\w*)\b|^(?:improved )?(?:grab|grapple|attach|latch)(?: on)?$/i;
/** Under the name of a hold, it is enough that the victim is stuck or has to get free. */
const STUCK = anyOf(
  "held|trapped|pinned|immobil\\w+|escapes?|(?:break|pull|tear|get)s? (?:free|off|loose|out)",
);
/** "DC 15 STR", or the command that shows as that. */
const CHECK = "\\b(?:dc|check) (\\d+) (str|dex|con)\\w*";
const TO_ESCAPE = new RegExp(`${CHECK}(?:(?! or )[\\w ]){0,30} to (?:escape|break|tear|remove|get free)`);
const TO_AVOID = new RegExp(`${CHECK}(?: check| save)? or `);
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
        (verbs.some((verb) => verb.test(each)) || (isNamed && STUCK.test(each))) &&
        (isNamed || (isAttack && text.length < SHORT_TEXT) || RULE.test(each) || TO_AVOID.test(each)) &&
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

function saveToAvoid(sentences: readonly string[]): DescribedSave | undefined {
  const [, dc, id] = findIn(sentences, TO_AVOID) ?? [];
  const ability = SAVE_ABILITIES.find((each) => each.slice(0, 3) === id);
  return ability && { ability, dc: Number(dc) };
}

/** The same rule is often written on the attack, on a feature and in the biography, so they make one hold. */
function termsOf(
  evidence: readonly Evidence[],
  passages: readonly Passage[],
): DescribedHold & { attack: Passage | undefined; sentences: string[]; escapeDc: number | undefined } {
  const sentences = evidence.flatMap((each) => each.sentences);
  const attacks = passages.filter(({ isAttack }) => isAttack);
  const attack =
    attacks.find((each) => evidence.some(({ passage }) => passage === each)) ??
    attacks.find(({ name }) =>
      sentences.some((each) => each.replace(/\bpaws?\b/, "claws").includes(name.toLowerCase())),
    );
  const named = evidence.find(({ passage }) => passage.name)?.passage;
  const quoted =
    evidence.find((each) => each.sentences.length > 0 && each.passage.text.length >= SHORT_TEXT) ??
    evidence[0];
  return {
    attack,
    sentences,
    name: (named ?? attack)?.name,
    // A feature posts no attack card, so the hold is tied only to an attack.
    itemId: (attack ?? (attacks.length === 1 ? attacks[0] : undefined))?.itemId,
    save: saveToAvoid(sentences),
    escapeDc: numberIn(sentences, TO_ESCAPE),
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
    isConditional: isConditionalIn([
      ...sentences,
      ...evidence.map(({ passage }) => passage.name.toLowerCase()),
    ]),
    reach: numberIn(sentences, /\bup to (\d+) ?(?:'|ft|feet)/),
    capacity: /tentacle|tendril|limb|vine/i.test(attack?.name ?? "") ? attack?.count || undefined : undefined,
    limb: hp ? { hp } : undefined,
  };
}

/** These monsters swallow on a good roll to hit, so they need no hold first. */
export function oldSchoolSwallow(passages: readonly Passage[]): DescribedSwallow | undefined {
  // A hug may be said to engulf, and is still only a hug.
  const isGrab = ({ name, text }: Passage): boolean => GRAB_NAMES.test(name) && !/swallow/i.test(name + text);
  const evidence = evidenceFor(
    passages.filter((each) => !isGrab(each)),
    [SWALLOWS],
    [SWALLOW_NAMES],
  );
  if (evidence.length === 0) return undefined;
  const { name, itemId, text, largest, damage, save, escapeDc, sentences } = termsOf(evidence, passages);
  const kind = /swallow|gulp/i.test([name, ...sentences].join()) ? "swallow" : "engulf";
  return {
    name,
    itemId,
    text,
    largest,
    damage,
    save,
    escapeDc,
    threshold: numberIn(
      sentences,
      /\b(?:regurgitate|spit|disgorge)\w* .{0,60}\b(?:at least (\d+)|(\d+) or more) (?:points of )?damage/,
    ),
    kind,
    needsHold: false,
    statuses: kind === "swallow" ? ["restrained", "blinded"] : ["restrained"],
  };
}
