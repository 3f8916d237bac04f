import {
  ARMS_LENGTH,
  BONUS,
  HIT_POINTS,
  immunityTo,
  inGroup,
  SIZE,
  type Ruleset,
  type Size,
  type Stat,
  type Traits,
} from "../../engine/index.ts";

export type Statistic = "athletics" | "acrobatics" | "unarmedAttack" | "fortitude" | "reflex";

export type Stats = Record<Statistic | "freeHands" | "reach" | "weaponBonus" | "weaponReach", number> &
  Record<"unarmedAgile" | "titanWrestler" | "legendaryAthletics" | "grappleWeapon" | "weaponAgile", boolean> &
  Record<"immuneGrappled" | "immuneRestrained" | "immuneProne", boolean> &
  Record<"hasGrab" | "improvedGrab" | "greaterConstrict", boolean> &
  Record<"hp" | "assurance" | "grabCapacity", number | null> &
  Record<"grabReach" | "constrictDc", number> &
  Record<"constrictDamage" | "constrictType", string> & { size: Size };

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

export const STATS: Ruleset<Stats>["stats"] = {
  size: SIZE,
  hp: HIT_POINTS,
  athletics: statistic("athletics", (traits) => traits.strength),
  acrobatics: statistic("acrobatics", (traits) => traits.dexterity),
  unarmedAttack: statistic("unarmedAttack", (traits) => traits.strength),
  fortitude: statistic("fortitude", (traits) => traits.constitution),
  reflex: statistic("reflex", (traits) => traits.dexteritySave ?? traits.dexterity),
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
    grabReach: figure<number>(ARMS_LENGTH, 500, (traits) => traits.grab?.reach),
    grabCapacity: figure<number | null>(null, 30, (traits) => traits.grab?.capacity, 1),
  }),
  ...inGroup("constrict", {
    constrictDamage: { type: "formula", default: "", read: (traits) => constrictOf(traits)?.formula },
    constrictType: { type: "text", default: "bludgeoning", read: (traits) => constrictOf(traits)?.type },
    constrictDc: figure<number>(15, 99, (traits) => constrictOf(traits)?.dc),
    greaterConstrict: flag((traits) => constrictOf(traits)?.greater),
  } satisfies Record<string, Stat>),
  immuneGrappled: immunityTo("grappled"),
  immuneRestrained: immunityTo("restrained"),
  immuneProne: immunityTo("prone"),
};
