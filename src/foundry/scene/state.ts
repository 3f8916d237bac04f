import { PLAY_FORMAT, type Hold, type Memo, type Text } from "../../engine/index.ts";
import { StoredFlag } from "../core/flags.ts";
import { Declined } from "../core/notices.ts";
import {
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

export function sortedStateOf(scene: Scene): SortedState {
  const data = stateFlag.read(scene)?.data;
  if (data?.scene !== scene.id) return NOTHING_STORED;
  const sorted = sortedStates.get(data) ?? sortEntries(data);
  sortedStates.set(data, sorted);
  return sorted;
}

let supposed: { readonly scene: Scene; readonly state: SceneState } | undefined;

/** Leaves out whatever cannot be read. */
export function stateOf(scene: Scene): SceneState {
  return supposed?.scene === scene ? supposed.state : sortedStateOf(scene).state;
}

/** Reads the world as it will be once `state` is stored. The supposition ends as `read` returns, so `read` cannot await. */
export function supposing<T>(scene: Scene, state: SceneState, read: () => T): T {
  const outer = supposed;
  supposed = { scene, state };
  try {
    return read();
  } finally {
    supposed = outer;
  }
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
