import { inGroup, type Fields } from "../../engine/index.ts";

export type Options = {
  needsHand: boolean;
  dragHalvesSpeed: boolean;
  die: number;
  sizeLimit: number;
  freeDragGap: number;
  reach: number;
  shoveFeet: number;
  meetingDcSucceeds: boolean;
};

/** Six sizes apart is more than any two can be. */
const SIZE_GAP = { type: "number", min: 0, max: 6 } as const;

export const OPTIONS: Fields<Options> = {
  needsHand: { type: "switch", default: true },
  dragHalvesSpeed: { type: "switch", default: true },
  ...inGroup("dice", {
    die: { type: "number", default: 20, min: 2, max: 100 },
    meetingDcSucceeds: { type: "switch", default: true },
  }),
  ...inGroup("limits", {
    sizeLimit: { ...SIZE_GAP, default: 1 },
    freeDragGap: { ...SIZE_GAP, default: 2 },
    reach: { type: "number", default: 5, min: 5, max: 100 },
    shoveFeet: { type: "number", default: 5, min: 1, max: 100 },
  }),
};
