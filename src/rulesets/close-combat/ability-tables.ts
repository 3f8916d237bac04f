import { optionTable, type Fields, type Traits, type Values } from "../../engine/index.ts";

/** Each row applies from its score upward. Exceptional Strength is the fraction of 18. */
const STRENGTH = [
  { row: "1-3", from: 0, toHit: -3, damage: -1 },
  { row: "4-5", from: 4, toHit: -2, damage: -1 },
  { row: "6-7", from: 6, toHit: -1, damage: 0 },
  { row: "8-15", from: 8, toHit: 0, damage: 0 },
  { row: "16", from: 16, toHit: 0, damage: 1 },
  { row: "17", from: 17, toHit: 1, damage: 1 },
  { row: "18", from: 18, toHit: 1, damage: 2 },
  { row: "18/01-50", from: 18.005, toHit: 1, damage: 3 },
  { row: "18/51-75", from: 18.505, toHit: 2, damage: 3 },
  { row: "18/76-90", from: 18.755, toHit: 2, damage: 4 },
  { row: "18/91-99", from: 18.905, toHit: 2, damage: 5 },
  { row: "18/00+", from: 18.995, toHit: 3, damage: 6 },
];

const DEXTERITY = [
  { row: "1-3", from: 0, reaction: -3 },
  { row: "4", from: 4, reaction: -2 },
  { row: "5", from: 5, reaction: -1 },
  { row: "6-15", from: 6, reaction: 0 },
  { row: "16", from: 16, reaction: 1 },
  { row: "17", from: 17, reaction: 2 },
  { row: "18+", from: 18, reaction: 3 },
];

interface Column {
  readonly fields: Fields;
  bonusFor(score: number, options: Readonly<Values>): number;
}

function column<Name extends string>(
  table: string,
  rows: readonly ({ row: string; from: number } & Record<NoInfer<Name>, number>)[],
  name: Name,
): Column {
  const usual = Object.fromEntries<number>(rows.map((each) => [each.row, each[name]]));
  const cells = optionTable(table, usual, { type: "number", min: -20, max: 20, group: "abilities" });
  return {
    fields: cells.fields,
    bonusFor: (score, options) =>
      cells.read(options, rows.findLast(({ from }) => score >= from)?.row ?? "1-3"),
  };
}

const BY_STRENGTH = {
  toHit: column("strengthToHit", STRENGTH, "toHit"),
  damage: column("strengthDamage", STRENGTH, "damage"),
};
const REACTION = column("dexterityReaction", DEXTERITY, "reaction");

export const ABILITY_OPTIONS = {
  ...BY_STRENGTH.toHit.fields,
  ...BY_STRENGTH.damage.fields,
  ...REACTION.fields,
};

/** A sheet with a modifier and no score gives the modifier, and a monster with neither gives 0. */
export function strengthBonus(
  { strengthScore, strength }: Traits,
  options: Readonly<Values>,
  use: keyof typeof BY_STRENGTH,
): number {
  return strengthScore === null ? (strength ?? 0) : BY_STRENGTH[use].bonusFor(strengthScore, options);
}

export function reactionBonus({ dexterityScore, dexterity }: Traits, options: Readonly<Values>): number {
  return dexterityScore === null ? (dexterity ?? 0) : REACTION.bonusFor(dexterityScore, options);
}
