import { PLAY_FORMAT, type Hold, type Memo, type Text } from "../../engine/index.ts";
import { forgetFlags, StoredFlag } from "../core/flags.ts";
import { Declined } from "../core/notices.ts";
import { replaceFlag } from "../core/versions.ts";
import { confirmed } from "../core/writes.ts";
import {
  mergeEntries,
  NOTHING_STORED,
  sortEntries,
  StoredStateSchema,
  type SceneState,
  type SortedState,
} from "./state-format.ts";

export type { SceneState } from "./state-format.ts";

export const stateFlag = new StoredFlag("state", StoredStateSchema, PLAY_FORMAT);

/** Why the scene's holds cannot be read, or null if they can. */
export function stateProblem(scene: Scene): Text | null {
  const stored = stateFlag.read(scene);
  return stored?.data === null ? stored.problem : null;
}

export function requireReadable(scene: Scene): void {
  const problem = stateProblem(scene);
  if (problem) throw new Declined(problem);
}

const sortedStates = new WeakMap<object, SortedState>();

function sortedStateOf(scene: Scene): SortedState {
  const data = stateFlag.read(scene)?.data;
  if (data?.scene !== scene.id) return NOTHING_STORED;
  const sorted = sortedStates.get(data) ?? sortEntries(data);
  sortedStates.set(data, sorted);
  return sorted;
}

/** Leaves out whatever cannot be read. */
export function stateOf(scene: Scene): SceneState {
  return sortedStateOf(scene).state;
}

/** Whether some or all of the scene's data is damaged. Data from a newer version is not. */
export function hasDamagedState(scene: Scene): boolean {
  return (
    stateProblem(scene)?.key === "notices.damagedData" ||
    Object.values(sortedStateOf(scene).misshapen).some((entries) => Object.keys(entries).length > 0)
  );
}

/** Without those whose token has been deleted, which the referee may not have cleared yet. */
export function holdsIn(scene: Scene): Hold[] {
  return stateOf(scene).holds.filter(
    ({ holder, held }) => scene.tokens.has(holder) && scene.tokens.has(held),
  );
}

export function memosIn(scene: Scene): Memo[] {
  return stateOf(scene).memos.filter(({ by, on }) => scene.tokens.has(by) && scene.tokens.has(on));
}

/** Whether anything in the scene depends on turns and rounds. */
export function needsTurnEvents(scene: Scene): boolean {
  return holdsIn(scene).length + memosIn(scene).length > 0;
}

async function writeState(scene: Scene, sorted: SortedState): Promise<void> {
  const stored = { format: PLAY_FORMAT, scene: scene.id, ...mergeEntries(sorted) };
  await confirmed(scene.update(replaceFlag(scene, stateFlag.key, stored)));
  forgetFlags(scene);
}

/** Entries that cannot be read are written back untouched. */
export async function changeState(scene: Scene, change: Partial<SceneState>): Promise<void> {
  requireReadable(scene);
  const { state: before, misshapen } = sortedStateOf(scene);
  const after = { ...before, ...change };
  if (after.holds.length + after.memos.length === 0) Object.assign(after, { clocks: {}, events: [] });
  if (JSON.stringify(after) === JSON.stringify(before)) return;
  await writeState(scene, { state: after, misshapen });
}

export async function discardDamagedState(scene: Scene): Promise<void> {
  if (hasDamagedState(scene)) await writeState(scene, { ...NOTHING_STORED, state: stateOf(scene) });
}

/** Cheap enough to ask on every token's every move. */
export function isInHold({ parent, id }: TokenDocument): boolean {
  return parent !== null && holdsIn(parent).some(({ holder, held }) => holder === id || held === id);
}

/** The creatures to which the rules may be giving a status: all in a hold or under a memo, and all that have spent a resource. */
export function creaturesInPlay(scene: Scene): string[] {
  const inHolds = holdsIn(scene).flatMap(({ holder, held }) => [holder, held]);
  return [
    ...new Set([...inHolds, ...memosIn(scene).map(({ on }) => on), ...Object.keys(stateOf(scene).resources)]),
  ];
}
