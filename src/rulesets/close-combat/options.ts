import { inGroup, optionTable, wholeNumber, type Fields, type Size } from "../../engine/index.ts";
import { ABILITY_OPTIONS } from "./ability-tables.ts";

export type Options = {
  inch: number;
  unarmedDice: number;
  unarmedDie: number;
  manoeuvreDice: number;
  manoeuvreDie: number;
  attackDie: number;
  saveDie: number;
  checkTie: "nobody" | "actor";
  perOpponent: number;
  outnumbered: number;
  usualLegs: number;
  perLeg: number;
  noLegs: number;
  perHand: number;
  perLineTried: number;
  sizeLimit: number;
  room: number;
  pinnedBonus: number;
  roundsToHeld: number;
  attacksNeutralised: number;
  shoveFeet: number;
  rushFeet: number;
  rushFeetPerPoint: number;
  leastDamage: number;
};

const DAMAGE_DIE = { type: "number", min: 1, max: 100, group: "damage" } as const;

export const ROOM_TAKEN = optionTable<"smaller" | "same" | "larger", number>(
  "roomTaken",
  { smaller: 0.5, same: 1, larger: 2 },
  { type: "number", min: 0, max: 30, fractions: true, group: "engagement" },
);

export const PUMMEL_DIE = optionTable<Size, number>(
  "pummelDie",
  { tiny: 2, small: 2, medium: 2, large: 3, huge: 3, gargantuan: 3 },
  DAMAGE_DIE,
);

export const WEAPON_DIE = optionTable<string, number>(
  "weaponDie",
  { small: 4, medium: 6, large: 8 },
  DAMAGE_DIE,
);

export const OPTIONS: Fields<Options> = {
  inch: wholeNumber(10, 1, 100),
  ...inGroup("dice", {
    unarmedDice: wholeNumber(1, 1, 4),
    unarmedDie: wholeNumber(30, 2, 100),
    manoeuvreDice: wholeNumber(1, 1, 4),
    manoeuvreDie: wholeNumber(20, 2, 100),
    attackDie: wholeNumber(20, 2, 100),
    saveDie: wholeNumber(20, 2, 100),
  }),
  checkTie: { type: "choice", of: ["nobody", "actor"], default: "nobody", group: "dice" },
  ...inGroup("modifiers", {
    perOpponent: wholeNumber(1, 0, 20),
    outnumbered: wholeNumber(4, 0, 20),
    usualLegs: wholeNumber(2, 1, 20),
    perLeg: wholeNumber(1, 0, 20),
    noLegs: wholeNumber(2, 0, 20),
    perHand: wholeNumber(8, 0, 20),
    perLineTried: wholeNumber(1, 0, 20),
  }),
  ...inGroup("engagement", {
    sizeLimit: wholeNumber(1, 0, 5),
    pinnedBonus: wholeNumber(4, 0, 20),
    roundsToHeld: wholeNumber(1, 1, 20),
    attacksNeutralised: wholeNumber(1, 0, 20),
    room: wholeNumber(6, 1, 30),
  }),
  ...ROOM_TAKEN.fields,
  ...inGroup("distances", {
    shoveFeet: wholeNumber(5, 1, 100),
    rushFeet: wholeNumber(5, 1, 100),
    rushFeetPerPoint: wholeNumber(1, 0, 10),
  }),
  leastDamage: { ...wholeNumber(1, 0, 20), group: "damage" },
  ...PUMMEL_DIE.fields,
  ...WEAPON_DIE.fields,
  ...ABILITY_OPTIONS,
};
