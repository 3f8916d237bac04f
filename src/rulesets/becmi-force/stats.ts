import { ARMORS, BONUS, HIT_POINTS, inGroup, MASTERIES, SIZE, WEAPON_KIND } from "../../engine/index.ts";
import type { Armor, Mastery, Stat, Traits } from "../../engine/index.ts";

const SHOVE_WEAPONS = ["none", "shield", "polearm", "staff", "maul"] as const;
type ShoveWeapon = (typeof SHOVE_WEAPONS)[number];

function ability(name: "strength" | "dexterity" | "constitution" | "wisdom" | "charisma"): Stat<number> {
  return { ...BONUS, notation: "modifier", read: (traits) => traits[name] ?? undefined };
}

function choice<T extends string>(of: readonly [T, ...T[]], read?: Stat<T>["read"]): Stat<T> {
  return { type: "choice", of, default: of[0], ...(read && { read }) };
}

function firstMatch<T extends string>(signs: Partial<Record<T, RegExp>>, words: string): T | undefined {
  return (Object.keys(signs) as T[]).find((id) => signs[id]?.test(words));
}

/** A choice that is guessed from a monster's name and the names of its abilities. */
function guessed<T extends string>(usual: T, signs: Partial<Record<T, RegExp>>): Stat<T> {
  const of = [usual, ...(Object.keys(signs) as T[])] as const;
  return { ...choice(of, ({ keywords }) => firstMatch(signs, keywords ?? "")), guess: true };
}

function power(sign?: RegExp): Stat<boolean> {
  const field = { type: "switch", default: false } as const;
  return sign
    ? { ...field, guess: true, read: ({ keywords }) => sign.test(keywords ?? "") || undefined }
    : field;
}

function touchAcOf(traits: Traits): number {
  if (typeof traits.armorAc === "number" && traits.ac !== null) return traits.ac - traits.armorAc;
  return 10 + (traits.dexterity ?? 0) + (traits.shieldAc ?? 0);
}

function shoveWeaponOf({ weapon, shield }: Traits): ShoveWeapon | undefined {
  const signs = { polearm: /pole|spear|halberd|pike|glaive/i, staff: /staff/i, maul: /maul|great.?hammer/i };
  return firstMatch<ShoveWeapon>(signs, weapon?.name ?? "") ?? (shield ? "shield" : undefined);
}

const ARMOR_CLASS = {
  type: "number",
  default: 0,
  min: -10,
  max: 60,
  notation: "ascending",
  fallback: 10,
} as const;
const PRINTED: Stat<number | null> = { type: "number", default: null, min: -50, max: 200 };

/** No game system has a field for these ratings, so a stat block gives them in an ability's name: "Force Rating +8". */
function printed(names: string): Stat<number | null> {
  const sign = new RegExp(String.raw`\b(?:${names})(?::\s*|\s+)([+−-]?\d+)(?![\w%])`, "i");
  return {
    ...PRINTED,
    guess: true,
    read({ keywords }) {
      const figure = sign.exec(keywords ?? "")?.[1];
      return figure === undefined ? undefined : Number(figure.replace("−", "-"));
    },
  };
}

const BODY = {
  hitDice: {
    type: "number",
    default: 0,
    min: 0,
    max: 200,
    fractions: true,
    notation: "hitDice",
    fallback: 1,
    read: ({ hitDice }) => hitDice ?? undefined,
  } as Stat<number>,
  levelBonus: {
    ...BONUS,
    max: 60,
    fallback: 0,
    read: ({ attackBonus }) => attackBonus ?? undefined,
  } as Stat<number>,
  strength: ability("strength"),
  dexterity: ability("dexterity"),
  constitution: ability("constitution"),
  wisdom: ability("wisdom"),
  charisma: ability("charisma"),
  force: { ...BONUS, default: null } as Stat<number | null>,
  mastery: choice<Mastery>(MASTERIES, ({ wrestlingMastery }) => wrestlingMastery ?? undefined),
  shoveMastery: choice<Mastery>(MASTERIES),
  size: SIZE,
  hp: HIT_POINTS,
};

const DEFENCES: Record<"ac" | "touchAc" | "saveParalysis" | "saveDeath", Stat<number>> = {
  ac: { ...ARMOR_CLASS, read: ({ ac }) => ac ?? undefined },
  touchAc: { ...ARMOR_CLASS, ownTraits: ["ac"], read: touchAcOf },
  saveParalysis: { ...BONUS, fallback: 14, read: ({ saveParalysis }) => saveParalysis ?? undefined },
  saveDeath: {
    ...BONUS,
    fallback: 12,
    ownTraits: ["saveDeath"],
    read: (traits) => traits.saveDeath ?? traits.saveParalysis ?? undefined,
  },
};

const GEAR = {
  armor: choice<Armor>(ARMORS, ({ armor }) => armor ?? undefined),
  shield: { ...power(), read: ({ shield }) => shield ?? undefined } as Stat<boolean>,
  shieldAc: { ...BONUS, read: ({ shieldAc }) => shieldAc ?? undefined } as Stat<number>,
  weapon: WEAPON_KIND,
  shoveWeapon: { ...choice<ShoveWeapon>(SHOVE_WEAPONS, shoveWeaponOf), guess: true },
  lightWeapon: {
    type: "switch",
    default: true,
    read: ({ lightWeapon }) => lightWeapon ?? undefined,
  } as Stat<boolean>,
  greased: power(),
};

/** A sign that starts `^[^;]*` looks only at the monster's own name. */
const MONSTROUS = {
  form: guessed<string>("solid", {
    incorporeal: /^[^;]*\b(wraith|spect(re|er)|ghost)\b|incorporeal/i,
    amorphous: /^[^;]*\b(ooze|slime|jelly|pudding)\b|amorphous/i,
    ethereal: /^[^;]*\bethereal\b/i,
    elemental: /^[^;]*\belemental\b/i,
  }),
  contactHazard: guessed<"none" | "death" | "paralysis">("none", {
    death: /(energy|life) drain/i,
    paralysis: /petrif\w+ touch/i,
  }),
  improvedGrab: guessed<string>("none", { hit: /improved grab/i, hug: /\bhug\b/i }),
  constrictor: power(/constrict|squeeze/i),
  swallows: power(/swallow/i),
  autoPin: power(),
  swarm: power(),
  slippery: power(),
  brutePush: power(),
  clubSmash: power(),
  stomps: power(/stomp/i),
  boulders: power(/boulder/i),
  tailSweep: power(/tail sweep/i),
  flier: power(/^[^;]*\b(griffon|roc)\b|snatch|swoop/i),
  adhesive: power(/^[^;]*\b(ooze|carrion crawler)\b|adhesive/i),
};

export const STATS = {
  ...BODY,
  ...inGroup("defences", DEFENCES),
  ...inGroup("gear", GEAR),
  ...inGroup("printed", {
    hitRoll: printed("Hit Roll|HR"),
    forceRating: printed("Force Rating|FR"),
    forceDefense: printed("Force Defen[sc]e|FD"),
    shoveResist: printed("Shove Resist"),
  }),
  ...inGroup("monstrous", MONSTROUS),
};

export type Stats = { -readonly [Name in keyof typeof STATS]: (typeof STATS)[Name]["default"] };
