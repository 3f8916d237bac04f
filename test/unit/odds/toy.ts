/** Builders for moves that exist only to test the engine. */
import { text } from "../../../src/engine/index.ts";

export const label = text("title");
export const dice = (by, sides: number[], more = {}) => ({
  by: by.id,
  label,
  dice: sides,
  modifiers: [],
  ...more,
});
export const pool = (by, size: number) =>
  dice(by, Array(size).fill(10), { pool: { successFrom: 7, doubleFrom: 10 } });
export const move = (run, more = {}) => ({ aim: "foe", icon: "", refusal: () => null, run, ...more });
export const option = (id) => ({ id, label, hint: label });
export const stage = {
  statuses: () => ({ holder: [], held: ["pinned"] }),
  leader: () => null,
  reminders: () => [],
};
