/** Reads and writes the data that this ruleset stores on a hold. */
import { dataReader, setHold, type DataOf, type HoldWriter, type Value } from "../../engine/index.ts";

const creatureId = (stored?: Value): string | null => (typeof stored === "string" ? stored : null);

const KEYS = {
  /** The loser of the latest overpowering roll. */
  loser: creatureId,
  /** The winner of that roll, if it chose to reduce the damage. */
  warding: creatureId,
  /** The number of times in a row that it has so chosen. A hold that names a warder and no count has had one. */
  wards: (stored?: Value) => Number(stored ?? 1),
  /** The held creature has a grip of its own, so the holder cannot simply let go. */
  mutual: Boolean,
  /** The holder chose to deal no damage at its latest move. */
  holderHoldsBack: Boolean,
  /** The held creature did. */
  heldHoldsBack: Boolean,
};

export type HoldData = DataOf<typeof KEYS>;
export const readData = dataReader(KEYS);
export const writeHold: HoldWriter<HoldData> = setHold;
