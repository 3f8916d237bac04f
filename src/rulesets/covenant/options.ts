import { inGroup, optionTable, wholeNumber, type Fields, type Size } from "../../engine/index.ts";

export type Options = {
  areaFeet: number;
  startingDiscipline: number;
  unarmedDamage: number;
  costAhead: number;
  costBehind: number;
  perSizeSmaller: number;
  perSizeHeld: number;
  perSizeInPowerMove: number;
};

export type Contest = "attack" | "restrain" | "pin" | "escape" | "unpin" | "push";

/** The moves in which the actor wins on equal bids. */
export const WINS_TIE = optionTable<Contest, boolean>(
  "winsTie",
  { attack: false, restrain: false, pin: false, escape: true, unpin: false, push: false },
  { type: "switch", group: "ties" },
);

export const SIZE_NUMBER = optionTable<Size, number>(
  "size",
  { tiny: 3, small: 4, medium: 5, large: 6, huge: 7, gargantuan: 8 },
  { type: "number", min: 1, max: 10, group: "size" },
);

export const OPTIONS: Fields<Options> = {
  areaFeet: wholeNumber(10, 1, 500),
  ...inGroup("discipline", {
    startingDiscipline: wholeNumber(100, 1, 10_000),
    unarmedDamage: wholeNumber(20, 0, 1000),
  }),
  // A bid that cost nothing would have no limit.
  costAhead: { type: "number", default: 0.5, min: 0.1, max: 1, fractions: true, group: "discipline" },
  costBehind: { type: "number", default: 2, min: 1, max: 10, fractions: true, group: "discipline" },
  ...WINS_TIE.fields,
  ...inGroup("size", {
    perSizeSmaller: wholeNumber(1, 0, 5),
    perSizeHeld: wholeNumber(1, 0, 5),
    perSizeInPowerMove: wholeNumber(1, 0, 5),
  }),
  ...SIZE_NUMBER.fields,
};
