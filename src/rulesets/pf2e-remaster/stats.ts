import {
  ARMS_LENGTH,
  BONUS,
  HIT_POINTS,
  immunityTo,
  inGroup,
  SIZE,
  SIZES,
  type DescribedDamage,
  type DescribedSwallow,
  type Ruleset,
  type Size,
  type Stat,
  type Traits,
} from "../../engine/index.ts";

export type Statistic = "athletics" | "acrobatics" | "unarmedAttack" | "fortitude" | "reflex" | "thievery";
export type Ability = "constrict" | "swallow";
type DamageStat<Of extends Ability> = `${Of}${"Damage" | "Type"}${"" | "2"}`;

export type Stats = Record<Statistic | "freeHands" | "reach" | "weaponBonus" | "weaponReach", number> &
  Record<"unarmedAgile" | "titanWrestler" | "legendaryAthletics" | "grappleWeapon" | "weaponAgile", boolean> &
  Record<`immune${"Grappled" | "Restrained" | "Prone" | "Unconscious"}` | "incorporeal", boolean> &
  Record<"hasGrab" | "improvedGrab" | "greaterConstrict", boolean> &
  Record<"hp" | "assurance" | "grabCapacity" | "swallowCapacity" | "rupture", number | null> &
  Record<"grabReach" | "constrictDc", number> &
  Record<DamageStat<Ability>, string> & { size: Size; swallowLargest: Size | "none" };

type Read<T> = (traits: Traits) => T | null | undefined;

/** A sheet without the statistic gives the nearest thing that it has, or else half its Hit Dice. */
function statistic(name: Statistic, nearest: Read<number>): Stat<number> {
  const byLevel: Read<number> = ({ hitDice }) => (hitDice === null ? null : Math.floor(hitDice / 2));
  return {
    ...BONUS,
    max: 99,
    fallback: 0,
    ownTraits: [name],
    read: (traits) => traits[name] ?? nearest(traits) ?? byLevel(traits) ?? undefined,
  };
}

function flag(read: Read<unknown>): Stat<boolean> {
  return { type: "switch", default: false, read: (traits) => Boolean(read(traits)) };
}

function figure<T extends number | null>(usual: T, max: number, read: Read<T>, min = 0): Stat<T> {
  return { type: "number", default: usual, min, max, read: (traits) => read(traits) ?? undefined };
}

function constrictOf({ grabs }: Traits): NonNullable<Traits["grab"]>["constrict"] {
  return grabs?.find(({ constrict }) => constrict)?.constrict;
}

/** Engulf is another ability, which these rules lack. */
function swallowOf({ swallow }: Traits): DescribedSwallow | undefined {
  return swallow?.kind === "swallow" ? swallow : undefined;
}

/** Damage of more than two types is read as one untyped formula. */
function damageStats<Of extends Ability>(
  ability: Of,
  read: Read<Pick<DescribedDamage, "formula" | "type" | "parts">>,
): Record<DamageStat<Of>, Stat<string>> {
  const stats = ["", "2"].flatMap((suffix, index) => {
    const partOf = (traits: Traits): Pick<DescribedDamage, "formula" | "type"> | null | undefined => {
      const whole = read(traits);
      return (whole?.parts?.length === 2 ? whole.parts : [whole])[index];
    };
    return [
      [
        `${ability}Damage${suffix}`,
        { type: "formula", default: "", read: (traits: Traits) => partOf(traits)?.formula },
      ],
      [
        `${ability}Type${suffix}`,
        { type: "text", default: "", read: (traits: Traits) => partOf(traits)?.type },
      ],
    ];
  });
  return Object.fromEntries(stats) as Record<DamageStat<Of>, Stat<string>>;
}

const LARGEST_SWALLOWED: Stat<Size | "none"> = {
  type: "choice",
  of: ["none", ...SIZES],
  default: "none",
  read: (traits) => swallowOf(traits) && (traits.swallow?.largest ?? traits.size ?? "medium"),
};

export const STATS: Ruleset<Stats>["stats"] = {
  size: SIZE,
  hp: HIT_POINTS,
  athletics: statistic("athletics", (traits) => traits.strength),
  acrobatics: statistic("acrobatics", (traits) => traits.dexterity),
  // Many a monster has no unarmed attack, so a sheet without one is not at fault.
  unarmedAttack: {
    ...BONUS,
    max: 99,
    read: (traits) => traits.unarmedAttack ?? traits.strength ?? undefined,
  },
  fortitude: statistic("fortitude", (traits) => traits.constitution),
  reflex: statistic("reflex", (traits) => traits.dexteritySave ?? traits.dexterity),
  thievery: { ...BONUS, max: 99, read: (traits) => traits.thievery ?? traits.dexterity ?? undefined },
  unarmedAgile: flag((traits) => traits.unarmedAgile),
  freeHands: figure<number>(2, 102, ({ freeHands, graspingLimbs }) =>
    freeHands === null ? null : freeHands + (graspingLimbs ?? 0),
  ),
  reach: figure<number>(ARMS_LENGTH, 500, (traits) => traits.meleeReach),
  titanWrestler: flag((traits) => traits.titanWrestler),
  legendaryAthletics: flag((traits) => traits.legendaryAthletics),
  assurance: figure<number | null>(null, 50, (traits) => traits.assurance),
  ...inGroup("weapon", {
    grappleWeapon: flag((traits) => traits.grappleWeapon),
    weaponBonus: figure<number>(0, 10, (traits) => traits.grappleWeapon?.bonus),
    weaponReach: figure<number>(ARMS_LENGTH, 500, (traits) => traits.grappleWeapon?.reach),
    weaponAgile: flag((traits) => traits.grappleWeapon?.agile),
  }),
  ...inGroup("grab", {
    hasGrab: flag((traits) => traits.grab),
    improvedGrab: flag((traits) => traits.grab?.improved),
    grabReach: figure<number>(ARMS_LENGTH, 500, ({ grabs = [] }) =>
      grabs.length > 0 ? Math.max(...grabs.map(({ reach = ARMS_LENGTH }) => reach)) : null,
    ),
    grabCapacity: figure<number | null>(null, 30, (traits) => traits.grab?.capacity, 1),
  }),
  ...inGroup("constrict", {
    ...damageStats("constrict", constrictOf),
    constrictDc: figure<number>(15, 99, (traits) => constrictOf(traits)?.dc),
    greaterConstrict: flag((traits) => constrictOf(traits)?.greater),
  }),
  ...inGroup("swallow", {
    swallowLargest: LARGEST_SWALLOWED,
    swallowCapacity: figure<number | null>(null, 30, (traits) => swallowOf(traits)?.capacity, 1),
    ...damageStats("swallow", (traits) => swallowOf(traits)?.damage),
    rupture: figure<number | null>(null, 999, (traits) => swallowOf(traits)?.threshold, 1),
  }),
  incorporeal: { ...flag((traits) => traits.incorporeal), group: "immunities" },
  immuneUnconscious: immunityTo("unconscious"),
  immuneGrappled: immunityTo("grappled"),
  immuneRestrained: immunityTo("restrained"),
  immuneProne: immunityTo("prone"),
};
