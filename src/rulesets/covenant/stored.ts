/** Reads and writes the data that this ruleset stores on holds. */
import { dataReader, setHold, type DataOf, type Hold, type Outcome } from "../../engine/index.ts";

/** Whether each of a hold's two has been reminded, since its turn began, of what moving costs. */
const KEYS = { holderReminded: Boolean, heldReminded: Boolean };

export type StoredData = DataOf<typeof KEYS>;
export const readData = dataReader(KEYS);

/** Changes some of a hold's data, and keeps the rest. */
export function amendHold(hold: Hold, changes: StoredData): Outcome {
  return setHold(hold, hold.stage, { ...hold.data, ...changes });
}
