/** Writes a scene's state. Only the keys that changed are sent, so separate fights can write at the same time. */
import { PLAY_FORMAT } from "../../engine/index.ts";
import { forgetFlags } from "../core/flags.ts";
import { JoinedWrites } from "../core/joined-writes.ts";
import { MODULE_ID } from "../core/module.ts";
import { deletion, replaceFlag, replacement } from "../core/versions.ts";
import { confirmed } from "../core/writes.ts";
import { isSceneDeleted } from "./deleted.ts";
import { editsBetween, mayOverlap, type Edit } from "./state-edits.ts";
import { mergeEntries, NOTHING_STORED, type Entries, type SceneState } from "./state-format.ts";
import { hasDamagedState, requireReadable, sortedStateOf, stateFlag, stateOf } from "./state.ts";

const PATH = `flags.${MODULE_ID}.${stateFlag.key}`;

type Update = Record<string, unknown>;

const keyWrites = new WeakMap<Scene, JoinedWrites<Update>>();
/** Each scene's unconfirmed writes, with their edits. A write that replaces the whole flag has none. */
const unconfirmed = new WeakMap<Scene, Map<Promise<unknown>, Edit[] | null>>();

function updateFor(edits: readonly Edit[], stored: Entries): Update {
  const updates = edits.map(({ part, key, value }) => {
    if (Array.isArray(value) && key === undefined) return { [`${PATH}.${part}`]: value };
    const [parent, name] = key === undefined ? [PATH, part] : [`${PATH}.${part}`, key];
    if (value === undefined) return deletion(parent, name);
    const isNew = key !== undefined && !(key in stored[part]);
    return isNew ? { [`${parent}.${name}`]: value } : replacement(parent, name, value as object);
  });
  return Object.fromEntries<unknown>([[`${PATH}.format`, PLAY_FORMAT], ...updates.flatMap(Object.entries)]);
}

/** Updates that may overlap have no key in common but the format, so joining them loses none. */
function sendKeys(scene: Scene, update: Update): Promise<unknown> {
  const writes =
    keyWrites.get(scene) ??
    new JoinedWrites<Update>({
      write: (updates) => scene.update(Object.fromEntries<unknown>(updates.flatMap(Object.entries))),
      // Fights whose cards were stored together come here in step, and their statuses must not get ahead.
      gather: () => Promise.resolve(),
    });
  keyWrites.set(scene, writes);
  return writes.add(update);
}

function sendWhole(scene: Scene, entries: Entries): Promise<unknown> {
  return scene.update(
    replaceFlag(scene, stateFlag.key, { format: PLAY_FORMAT, scene: scene.id, ...entries }),
  );
}

async function track(scene: Scene, sent: Promise<unknown>, edits: Edit[] | null): Promise<void> {
  const writes = unconfirmed.get(scene) ?? new Map<Promise<unknown>, Edit[] | null>();
  const write = confirmed(sent).finally(() => {
    forgetFlags(scene);
    writes.delete(write);
  });
  unconfirmed.set(scene, writes.set(write, edits));
  await write.catch((error: unknown) => {
    if (!isSceneDeleted(scene)) throw error;
  });
}

/**
 * Entries that cannot be read are left untouched. A job that runs beside others gives its change as a function, which is
 * called again if the write has to wait for theirs.
 */
export async function changeState(
  scene: Scene,
  change: Partial<SceneState> | (() => Partial<SceneState>),
): Promise<void> {
  requireReadable(scene);
  const { state: before, misshapen } = sortedStateOf(scene);
  const after = { ...before, ...(typeof change === "function" ? change() : change) };
  if (after.holds.length + after.memos.length === 0) Object.assign(after, { clocks: {}, events: [] });
  if (JSON.stringify(after) === JSON.stringify(before)) return;

  const stored = stateFlag.read(scene)?.data;
  const entries = mergeEntries({ state: after, misshapen });
  const isCopied = stored && stored.scene !== scene.id;
  const edits = isCopied ? null : editsBetween(stored ?? mergeEntries(NOTHING_STORED), entries);
  const others = [...(unconfirmed.get(scene) ?? [])];
  const all = [edits, ...others.map(([, theirs]) => theirs)];
  const holds = before.holds.map(({ id }) => id);
  if (others.length > 0 && !(all.every((each) => each !== null) && mayOverlap(all.flat(), holds))) {
    await Promise.allSettled(others.map(([write]) => write));
    return changeState(scene, change);
  }
  const sent = stored && edits ? sendKeys(scene, updateFor(edits, stored)) : sendWhole(scene, entries);
  await track(scene, sent, edits);
}

export async function discardDamagedState(scene: Scene): Promise<void> {
  if (!hasDamagedState(scene)) return;
  const readable = mergeEntries({ ...NOTHING_STORED, state: stateOf(scene) });
  await track(scene, sendWhole(scene, readable), null);
}
