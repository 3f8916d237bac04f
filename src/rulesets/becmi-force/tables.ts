/** Every number of the rules. Each is an option, whose default is the source's value. */
import {
  optionTable,
  wholeNumber,
  type Fields,
  type Mastery,
  type OptionTable,
  type Size,
} from "../../engine/index.ts";

export type Options = {
  shoveForce: "stat" | "rating";
  failedGrind: "release" | "keep";
  tiesSucceed: boolean;
  armorResists: boolean;
  die: number;
  outsiders: number;
  leastDamage: number;
  leastResist: number;
};

function numbers<Row extends string>(
  table: string,
  group: string,
  defaults: Record<Row, number>,
  [min, max] = [-50, 50],
): OptionTable<Row, number> {
  return optionTable<Row, number>(table, defaults, { type: "number", min, max, group });
}

type Six = [number, number, number, number, number, number];

function bySize([tiny, small, medium, large, huge, gargantuan]: Six): Record<Size, number> {
  return { tiny, small, medium, large, huge, gargantuan };
}

function byRank([none, basic, skilled, expert, master, grandMaster]: Six): Record<Mastery, number> {
  return { none, basic, skilled, expert, master, "grand-master": grandMaster };
}

export const SIZE_DEFENSE = numbers("sizeDefense", "size", bySize([-2, -1, 0, 2, 4, 8]));
export const SIZE_DIE = numbers("sizeDie", "size", bySize([2, 4, 6, 8, 10, 12]), [2, 100]);
export const SIZE_RESIST = numbers("sizeResist", "size", bySize([1, 2, 3, 4, 5, 6]));
export const SIZE_GAP = numbers("sizeGap", "size", { pins: 2, noThrow: 2, swallows: 2, ignored: 2 }, [1, 6]);

export const ARMOR_DEFENSE = numbers("armorDefense", "armor", {
  none: 0,
  leather: 1,
  chain: 2,
  plate: 4,
  natural: 0,
  shield: 2,
});
export const ARMOR_PENALTY = numbers(
  "armorPenalty",
  "armor",
  { none: 0, leather: 0, chain: -1, plate: -3, natural: 0, shield: -4 },
  [-50, 0],
);

export const MASTERY_BONUS = numbers("masteryBonus", "mastery", byRank([0, 0, 2, 4, 6, 8]));
export const MASTERY_DEFENSE = numbers("masteryDefense", "mastery", byRank([0, 1, 2, 3, 4, 6]));
export const FEINT_DROP = numbers("feintDrop", "mastery", byRank([2, 2, 4, 6, 8, 10]), [0, 50]);
export const SHOVE_HIT = numbers("shoveHit", "mastery", byRank([0, 0, 1, 2, 3, 4]));
export const SHOVE_BONUS = numbers("shoveBonus", "mastery", byRank([0, 0, 2, 4, 6, 8]));

export const BASE = numbers("base", "wrestling", { forceDefense: 10, insight: 10, gullet: 10 });
export const WRESTLING = numbers("wrestling", "wrestling", {
  leverage: -4,
  armorRelief: 1,
  mesh: 1,
  prone: -2,
  greasedDefense: 5,
  greasedGrind: -5,
  swarm: 1,
});
export const ESCAPE = numbers("escape", "wrestling", {
  unarmored: 2,
  tinCan: -2,
  "double-leg": -2,
  slippery: 2,
});
export const ESCAPE_MARGIN = numbers("escapeMargin", "wrestling", { step: 5, reverse: 10 }, [0, 50]);

/** The manoeuvres are listed strongest first, which is their order on the card. */
export const MARGINS = {
  "joint-lock": 20,
  suplex: 15,
  "hip-throw": 10,
  "firemans-carry": 10,
  "double-leg": 7,
  "bear-hug": 5,
  "gator-roll": 5,
  "single-leg": 3,
  headlock: 0,
};
export type Manoeuvre = keyof typeof MARGINS;
export const MARGIN = numbers("margin", "manoeuvres", { ...MARGINS, skilledTrip: 0 }, [0, 50]);
export const TOWARDS = numbers("towards", "manoeuvres", { charged: 2, chained: 4, juggernaut: 4 });

export const SHOVING = numbers("shoving", "shoving", {
  runUp: 1,
  highGround: 1,
  stronger: 2,
  uphill: 2,
  braced: 2,
  polearmResist: 1,
  doubleSave: -2,
  maulSave: -2,
  followUp: -2,
  shieldSteps: 1,
});
export const RATIO = numbers(
  "ratio",
  "shoving",
  { double: 2, overwhelming: 4, forcePerStep: 3, forcePerDie: 2, dicePerResist: 2, feetPerDie: 10 },
  [1, 100],
);

export const FEET = numbers(
  "feet",
  "distances",
  {
    "hip-throw": 5,
    "firemans-carry": 5,
    suplex: 10,
    step: 5,
    push: 5,
    double: 10,
    overwhelming: 15,
    wallop: 15,
    pile: 10,
    polearmReach: 10,
    sweep: 5,
    vault: 10,
    stompRadius: 10,
    stomp: 5,
    boulder: 10,
    tailLength: 20,
    lift: 10,
  },
  [0, 200],
);

const DAMAGE_DICE = {
  "bear-hug": "1d4",
  "gator-roll": "1d4",
  "hip-throw": "1d6",
  "firemans-carry": "1d6",
  suplex: "2d6",
  wallop: "1d8",
  spikes: "1d6",
  wall: "1d6",
  fall: "1d6",
};
export type Harm = keyof typeof DAMAGE_DICE;
export const DAMAGE = optionTable<Harm, string>("damage", DAMAGE_DICE, { type: "formula", group: "damage" });

/** The tables, in the order of the options window. */
const TABLES = [
  [BASE, WRESTLING, ESCAPE, ESCAPE_MARGIN, MARGIN, TOWARDS, SHOVING, RATIO],
  [SIZE_DEFENSE, SIZE_DIE, SIZE_RESIST, SIZE_GAP, ARMOR_DEFENSE, ARMOR_PENALTY],
  [MASTERY_BONUS, MASTERY_DEFENSE, FEINT_DROP, SHOVE_HIT, SHOVE_BONUS, FEET, DAMAGE],
].flat();

export const OPTIONS: Fields<Options> = {
  shoveForce: { type: "choice", of: ["stat", "rating"], default: "stat" },
  failedGrind: { type: "choice", of: ["release", "keep"], default: "release" },
  tiesSucceed: { type: "switch", default: true },
  armorResists: { type: "switch", default: false },
  die: wholeNumber(20, 2, 100),
  outsiders: { ...wholeNumber(-4, -50, 0), group: "wrestling" },
  ...Object.fromEntries(TABLES.flatMap(({ fields }) => Object.entries(fields))),
  leastResist: { ...wholeNumber(1, 1, 50), group: "shoving" },
  leastDamage: { ...wholeNumber(1, 0, 50), group: "damage" },
};
