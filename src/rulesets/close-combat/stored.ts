/** Reads and writes the data that this ruleset stores on a hold. */
import { dataReader, setHold } from "../../engine/index.ts";
import type { DataOf, Grip, Hold, HoldWriter, Outcome, Value } from "../../engine/index.ts";

const KEYS = {
  /** A round has begun under this pin. */
  wholeRound: Boolean,
  /** The number of such rounds. A hold that is marked and has no count has seen one. */
  rounds: (stored?: Value) => Number(stored ?? 1),
};

export type HoldData = DataOf<typeof KEYS>;
export const readData = dataReader(KEYS);
export const writeHold: HoldWriter<HoldData> = setHold;

/** Makes a hold at the stage of an ally's, and with its count of rounds. With no ally the new hold is Engaged. */
export function joinHold(grip: Grip, ally: Hold | undefined): Outcome {
  return setHold(grip, ally?.stage ?? "engaged", ally?.data);
}
