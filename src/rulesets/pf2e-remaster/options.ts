import { inGroup, type Field, type Fields } from "../../engine/index.ts";

export type Options = Record<"needsHand" | "holdsRunOut" | "naturalSteps", boolean> &
  Record<"dcBase" | "criticalMargin" | "attackPenalty" | "agilePenalty" | "offGuard" | "flatCheck", number> &
  Record<"sizeLimit" | "actions" | "shoveFeet" | "tripDie", number>;

const ON = { type: "switch", default: true } as const;
const upTo = (max: number, usual: number, min = 0): Field<number> => ({
  type: "number",
  default: usual,
  min,
  max,
});

export const OPTIONS: Fields<Options> = {
  needsHand: ON,
  holdsRunOut: ON,
  ...inGroup("dice", {
    dcBase: upTo(30, 10),
    criticalMargin: upTo(50, 10, 1),
    naturalSteps: ON,
    attackPenalty: upTo(20, 5),
    agilePenalty: upTo(20, 4),
    offGuard: upTo(10, 2),
    flatCheck: upTo(20, 5, 1),
    tripDie: upTo(100, 6, 1),
  }),
  ...inGroup("limits", { sizeLimit: upTo(5, 1), actions: upTo(10, 3, 1), shoveFeet: upTo(50, 5, 1) }),
};
