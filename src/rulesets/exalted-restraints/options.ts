import { optionTable, type Field, type Fields, type OptionTable } from "../../engine/index.ts";

const NUMBERS = {
  dice: { dieSides: 10, successFrom: 7, doubleFrom: 10 },
  initiative: {
    baseInitiative: 3,
    joinBattleBonus: 3,
    gambitSurcharge: 1,
    missCost: 2,
    highMissCost: 3,
    highInitiative: 11,
    hitGain: 1,
    breakBonus: 5,
    selfCrashCost: 5,
    crashTurns: 3,
    recoveryRounds: 2,
  },
  clinch: { restrainRounds: 1, attackedRounds: 1, damagedRounds: 1, intrusionDice: 3, roundsByHand: 3 },
  bindings: { escapeDecay: 1, slackDecay: 1 },
  weapons: { savageAccuracy: 4, overwhelming: 1, smashCost: 2 },
};

const SWITCHES = {
  doubleTensOnInitiative: true,
  penalisesIntrusion: true,
  countsOnslaught: false,
  countsActions: false,
  armsHinderControl: true,
  holderWinsTies: false,
  draggedWinsTies: false,
};

type KeysOf<T> = T extends unknown ? keyof T : never;
export type Options = Record<KeysOf<(typeof NUMBERS)[keyof typeof NUMBERS]>, number> & typeof SWITCHES;

function table<Row extends string>(
  name: string,
  group: string,
  defaults: Record<Row, number>,
  { min = 0, max = 30 } = {},
): OptionTable<Row, number> {
  return optionTable<Row, number>(name, defaults, { type: "number", min, max, group });
}

export const DIFFICULTY = table("difficulty", "difficulties", {
  grapple: 2,
  net: 3,
  disarm: 4,
  tetheredDisarm: 2,
  escape: 1,
  embattled: 2,
  cut: 2,
  rise: 2,
});
export const BOLA_DIFFICULTY = table("bolaDifficulty", "difficulties", { legs: 4, arms: 4, arm: 3 });
export const LASSO_DIFFICULTY = table("lassoDifficulty", "difficulties", {
  legs: 4,
  arms: 4,
  arm: 3,
  leg: 3,
  neck: 5,
});
export const THROW_DICE = table("throwDice", "clinch", { withering: 2, decisive: 1 });
export const HOOK_DRAIN = table("hookDrain", "bindings", { light: 1, medium: 2, heavy: 3 });
export const DEFENSE_PENALTY = table("defensePenalty", "penalties", {
  clinch: 2,
  net: 2,
  flurry: 1,
  action: 1,
  smash: 1,
  onslaught: 1,
});
export const PARRY_PENALTY = table("parryPenalty", "penalties", { arms: 2, prone: 1 });
export const EVASION_PENALTY = table("evasionPenalty", "penalties", { legs: 2, prone: 2 });
export const DICE_PENALTY = table("dicePenalty", "penalties", {
  grappled: 1,
  grappledTwoHanded: 3,
  net: 1,
  arms: 3,
  arm: 1,
  armTwoHanded: 3,
  prone: 3,
  flurry: 3,
});
export const WEAPON_DAMAGE = table("weaponDamage", "weapons", { light: 7, medium: 9, heavy: 11 });
export const ACCURACY = table(
  "accuracy",
  "weapons",
  { close: 4, short: 3, medium: 2, long: -1, extreme: -3 },
  { min: -30 },
);
export const RANGE = table(
  "range",
  "weapons",
  { close: 5, short: 30, medium: 100, long: 300 },
  { min: 1, max: 1000 },
);

const TABLES = [
  ...[DIFFICULTY, BOLA_DIFFICULTY, LASSO_DIFFICULTY, THROW_DICE, HOOK_DRAIN],
  ...[DEFENSE_PENALTY, PARRY_PENALTY, EVASION_PENALTY, DICE_PENALTY, WEAPON_DAMAGE, ACCURACY, RANGE],
];

/** The bounds of the options for which 0 to 30 will not do. */
const BOUNDS: Record<string, { min: number; max: number }> = {
  dieSides: { min: 2, max: 100 },
  successFrom: { min: 1, max: 100 },
  doubleFrom: { min: 1, max: 101 },
  baseInitiative: { min: 1, max: 30 },
};

function numberField(id: string, group: string, usual: number): Field {
  return { type: "number", default: usual, min: 0, max: 30, group, ...BOUNDS[id] };
}

export const OPTIONS = Object.fromEntries<Field>([
  ...Object.entries(SWITCHES).map(([id, usual]) => [id, { type: "switch", default: usual }] as const),
  ...Object.entries(NUMBERS).flatMap(([group, numbers]) =>
    Object.entries<number>(numbers).map(([id, usual]) => [id, numberField(id, group, usual)] as const),
  ),
  ...TABLES.flatMap(({ fields }) => Object.entries(fields)),
]) as Fields<Options>;
