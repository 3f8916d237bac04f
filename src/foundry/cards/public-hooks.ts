/** Works out, from the document updates that reach every client, when an exchange ends and when a hold changes. */
import { inBackground } from "../core/notices.ts";
import type { HoldInfo } from "../core/public-shapes.ts";
import { holdsIn, stateProblem } from "../scene/state.ts";
import { isCard, isUnfinishedCard } from "./in-play.ts";

/** An update hook is not told what was there before, so that is kept here. */
const knownHolds = new WeakMap<Scene, HoldInfo[]>();
const unfinished = new WeakSet<ChatMessage>();

export function holdInfosIn(scene: Scene): HoldInfo[] {
  return holdsIn(scene).flatMap(({ id, ruleset, stage, length = 0, ...pair }) => {
    const [holder, held] = [scene.tokens.get(pair.holder), scene.tokens.get(pair.held)];
    return holder && held ? Object.freeze({ id, holder, held, ruleset, stage, length }) : [];
  });
}

function isSame(one: HoldInfo, other: HoldInfo): boolean {
  return (["holder", "held", "stage", "length"] as const).every((key) => one[key] === other[key]);
}

function announceHolds(scene: Scene, now: HoldInfo[]): void {
  const before = knownHolds.get(scene) ?? [];
  knownHolds.set(scene, now);
  for (const previous of before) {
    if (!now.some(({ id }) => id === previous.id)) Hooks.callAll("clinch.holdChanged", null, previous);
  }
  for (const hold of now) {
    const previous = before.find(({ id }) => id === hold.id) ?? null;
    if (!previous || !isSame(hold, previous)) Hooks.callAll("clinch.holdChanged", hold, previous);
  }
}

export function onSceneUpdated(scene: Scene): void {
  if (!stateProblem(scene)) announceHolds(scene, holdInfosIn(scene));
}

export function onSceneDeleted(scene: Scene): void {
  announceHolds(scene, []);
}

function ended(message: ChatMessage): void {
  inBackground(import("./exchange-hooks.ts").then(({ announceEnd }) => announceEnd(message)));
}

export function onMessageCreated(message: ChatMessage): void {
  if (isUnfinishedCard(message)) unfinished.add(message);
  else if (isCard(message)) ended(message);
}

export function onMessageUpdated(message: ChatMessage): void {
  // Changing a roll reopens a card that has ended.
  if (isUnfinishedCard(message)) unfinished.add(message);
  else if (unfinished.delete(message)) ended(message);
}

export function onMessageDeleted(message: ChatMessage): void {
  if (unfinished.delete(message)) ended(message);
}

/** Call on `ready`. Holds and cards that exist by then are not announced. */
export function noteWorld(): void {
  for (const scene of game.scenes) knownHolds.set(scene, holdInfosIn(scene));
  for (const message of game.messages) if (isUnfinishedCard(message)) unfinished.add(message);
}
