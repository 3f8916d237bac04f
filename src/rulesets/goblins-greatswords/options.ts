import { inGroup, optionTable, wholeNumber, type Fields } from "../../engine/index.ts";

export type Options = {
  damageMode: "margin" | "dice";
  severalAttackers: boolean;
  sides: boolean;
  severalDefenders: boolean;
  sweeps: boolean;
  mutual: boolean;
  disarm: boolean;
  tackle: boolean;
  combatDice: number;
  combatDie: number;
  holdingBonus: number;
  heldPenalty: number;
  outsiderBonus: number;
  tackleBonus: number;
  sweepPenalty: number;
  unansweredMiss: number;
  overpoweringDice: number;
  overpoweringDie: number;
  busyHandPenalty: number;
  allyBonus: number;
  damagePerPoint: number;
  wardPerPoint: number;
  feetPerPoint: number;
  winsToDisarm: number;
  gripTie: "defender" | "attacker";
  holdTie: "holder" | "held";
  overpoweringTie: "nobody" | "holder" | "held";
  breakFreeOnTie: boolean;
  unarmedPenalty: number;
};

const ON = { type: "switch", default: true } as const;

/** The sizes of weapons, from the smallest up. */
export const WEAPON_SIZES = ["small", "medium", "large"] as const;

export const USUAL_MAX_DAMAGE = optionTable<"none" | "natural" | (typeof WEAPON_SIZES)[number], number>(
  "usualMaxDamage",
  { none: 2, natural: 4, small: 4, medium: 6, large: 8 },
  { type: "number", min: 0, max: 100, group: "weapons" },
);

export const LARGEST_WEAPON = optionTable<string, string>(
  "largestWeapon",
  { holding: "medium", overpowering: "small" },
  { type: "choice", of: ["none", ...WEAPON_SIZES], group: "weapons" },
);

export const OPTIONS: Fields<Options> = {
  damageMode: { type: "choice", of: ["margin", "dice"], default: "margin" },
  ...inGroup("optional", {
    severalAttackers: ON,
    sides: ON,
    severalDefenders: ON,
    sweeps: ON,
    mutual: ON,
    disarm: ON,
    tackle: ON,
  }),
  ...inGroup("combat", {
    combatDice: wholeNumber(1, 1, 4),
    combatDie: wholeNumber(20, 2, 100),
    holdingBonus: wholeNumber(2, 0, 20),
    heldPenalty: wholeNumber(2, 0, 20),
    outsiderBonus: wholeNumber(2, 0, 20),
    tackleBonus: wholeNumber(2, 0, 20),
    sweepPenalty: wholeNumber(2, 0, 20),
    unansweredMiss: wholeNumber(1, 0, 19),
  }),
  ...inGroup("overpowering", {
    overpoweringDice: wholeNumber(1, 1, 4),
    overpoweringDie: wholeNumber(6, 2, 100),
    busyHandPenalty: wholeNumber(1, 0, 20),
    allyBonus: wholeNumber(1, 0, 20),
    damagePerPoint: wholeNumber(1, 1, 10),
    wardPerPoint: wholeNumber(1, 1, 10),
    feetPerPoint: wholeNumber(5, 1, 30),
    winsToDisarm: wholeNumber(2, 1, 10),
  }),
  gripTie: { type: "choice", of: ["defender", "attacker"], default: "defender", group: "ties" },
  holdTie: { type: "choice", of: ["holder", "held"], default: "holder", group: "ties" },
  overpoweringTie: { type: "choice", of: ["nobody", "holder", "held"], default: "nobody", group: "ties" },
  breakFreeOnTie: { type: "switch", default: false, group: "ties" },
  unarmedPenalty: { ...wholeNumber(2, 0, 20), group: "weapons" },
  ...USUAL_MAX_DAMAGE.fields,
  ...LARGEST_WEAPON.fields,
};
