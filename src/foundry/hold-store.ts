import * as v from "valibot";
import {
  ClockSchema,
  GAME_EVENTS,
  HoldSchema,
  MemoSchema,
  type Hold,
  type Memo,
  type Text,
} from "../engine/index.ts";
import { Declined } from "./notices.ts";
import { forgetFlags, FORMAT, StoredFlag } from "./stored.ts";
import { replaceFlag } from "./versions.ts";

const StateSchema = v.object({
  format: v.literal(FORMAT),
  /** A duplicated scene copies its flags, and this shows that they are not its own. */
  scene: v.string(),
  holds: v.record(v.string(), HoldSchema),
  memos: v.optional(v.array(MemoSchema), []),
  /** Token id to stat to how far it stands from the sheet's value. */
  resources: v.record(v.string(), v.record(v.string(), v.number())),
  /** By combat id. Kept only while the scene has holds or memos. `request` is the click that last moved it, if any. */
  clocks: v.record(v.string(), v.object({ ...ClockSchema.entries, request: v.optional(v.string()) })),
  /** Turn and round events that the rules have yet to react to, oldest first. */
  events: v.array(v.object({ id: v.string(), event: v.picklist(GAME_EVENTS), by: v.array(v.string()) })),
});
export type SceneState = Omit<v.InferOutput<typeof StateSchema>, "format" | "scene" | "holds"> & {
  readonly holds: Hold[];
};

export const stateFlag = new StoredFlag("state", StateSchema);

const EMPTY: SceneState = { holds: [], memos: [], resources: {}, clocks: {}, events: [] };

/** Why the scene's holds cannot be read, or null if they can. */
export function stateProblem(scene: Scene): Text | null {
  const stored = stateFlag.read(scene);
  return stored?.data === null ? stored.problem : null;
}

export function requireReadable(scene: Scene): void {
  const problem = stateProblem(scene);
  if (problem) throw new Declined(problem);
}

const states = new WeakMap<object, SceneState>();

/** Empty where the scene's data cannot be read. */
export function stateOf(scene: Scene): SceneState {
  const data = stateFlag.read(scene)?.data;
  if (data?.scene !== scene.id) return EMPTY;
  const state = states.get(data) ?? { ...data, holds: Object.values(data.holds) };
  states.set(data, state);
  return state;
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
export function keepsTime(scene: Scene): boolean {
  return holdsIn(scene).length + memosIn(scene).length > 0;
}

export async function changeState(scene: Scene, change: Partial<SceneState>): Promise<void> {
  requireReadable(scene);
  const before = stateOf(scene);
  const after = { ...before, ...change };
  if (after.holds.length + after.memos.length === 0) Object.assign(after, { clocks: {}, events: [] });
  if (JSON.stringify(after) === JSON.stringify(before)) return;
  const holds = Object.fromEntries(after.holds.map((hold) => [hold.id, hold]));
  await scene.update(replaceFlag(scene, stateFlag.key, { ...after, format: FORMAT, scene: scene.id, holds }));
  forgetFlags(scene);
}

/** Cheap enough to ask on every token's every move. */
export function isInHold({ parent, id }: TokenDocument): boolean {
  return parent !== null && holdsIn(parent).some(({ holder, held }) => holder === id || held === id);
}

/** Those whom the rules may be giving a status: all in a hold or under a memo, and all that have spent a resource. */
export function creaturesInPlay(scene: Scene): string[] {
  const inHolds = holdsIn(scene).flatMap(({ holder, held }) => [holder, held]);
  return [
    ...new Set([...inHolds, ...memosIn(scene).map(({ on }) => on), ...Object.keys(stateOf(scene).resources)]),
  ];
}
