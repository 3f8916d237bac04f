/** Foundry cuts a movement into legs, at waypoints and at the edges of some regions, and reports each by itself. */
import type { Movement } from "../core/foundry-types.ts";
import { inBackground } from "../core/notices.ts";
import { confirmed } from "../core/writes.ts";
import type { SceneToken } from "../scene/tokens.ts";
import { placementAt, type Placed } from "./geometry.ts";

export interface Journey {
  /** The id of its first leg. */
  readonly id: string;
  /** The tokens that set out together, this one among them. */
  readonly company: ReadonlySet<string>;
}

const LONGEST_WAIT_MS = 3000;

const journeys = new WeakMap<SceneToken, Journey>();

/** The first legs of tokens that are dragged together are reported in the same tick. */
let settingOut: Set<string> | null = null;

export function journeyOf(token: SceneToken, { id, chain }: Movement): Journey {
  const known = journeys.get(token);
  if (known && chain.includes(known.id)) return known;
  if (!settingOut) setTimeout(() => (settingOut = null));
  const company = (settingOut ??= new Set()).add(token.id);
  const journey = { id, company };
  journeys.set(token, journey);
  return journey;
}

/** Read from the state, since a movement that was stopped keeps its pending waypoints. */
export function isUnderWay({ movement }: SceneToken): boolean {
  return movement.state === "pending" || movement.state === "paused";
}

/** The places that a token has yet to pass, the last being where it will stand. */
export function restOfWay(token: SceneToken): Placed[] {
  return isUnderWay(token) ? token.movement.pending.waypoints.map((each) => placementAt(token, each)) : [];
}

/** Undoing a walk teleports the token back, and should take its tangle back too. */
export function isTeleport({ method, passed }: Movement): boolean {
  const { actions } = CONFIG.Token.movement;
  return method !== "undo" && passed.waypoints.some(({ action }) => actions[action]?.teleport);
}

/** Waits for a movement, but not once it is paused or has taken long. A failure after that is still reported. */
export function unlessHeldUp(token: SceneToken, moving: Promise<unknown>): Promise<void> {
  const earlier = token.movement.id;
  return new Promise((resolve, reject) => {
    const stopWatching = (): void => {
      clearTimeout(timer);
      Hooks.off("pauseToken", onPause);
    };
    const carryOn = (): void => {
      stopWatching();
      // With no leg made yet, this is a write that hangs, and the GM is told of it.
      inBackground(token.movement.id === earlier ? confirmed(moving) : moving);
      resolve();
    };
    const onPause = (paused: TokenDocument): void => {
      if (paused === token) carryOn();
    };
    const timer = setTimeout(carryOn, LONGEST_WAIT_MS);
    Hooks.on("pauseToken", onPause);
    moving.then(() => resolve(), reject).finally(stopWatching);
  });
}
