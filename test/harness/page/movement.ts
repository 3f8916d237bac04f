/** A token's movement. It is cut into legs at checkpoints, and the mover's client sends each leg as an update. */
import { randomID } from "../common/merge.ts";
import { cleaned } from "../common/schemas.ts";
import { fromUuidSync, world } from "./document.ts";
import { Hooks } from "./hooks.ts";
import { runRegions, withRegionCheckpoints } from "./regions.ts";
import { isV14, onServer, send, session, userId } from "./session.ts";
import { strict } from "./strict.ts";

export const ANIMATION_MS = 150;
const POSITION = ["x", "y", "elevation", "width", "height", ...(isV14 ? ["depth", "level"] : [])];
const PLAIN_WAYPOINT = { snapped: false, explicit: false, checkpoint: false, intermediate: false };

const positionIn = (data) =>
  Object.fromEntries(POSITION.filter((key) => key in data).map((key) => [key, data[key]]));
const isSamePosition = (one, other) => POSITION.every((key) => one[key] === other[key]);
const isUnderWay = ({ movement }) => ["pending", "paused"].includes(movement.state);

/** For each token that this client is moving: what it waits for before the next leg, and whom it tells at the end. */
const steering = new WeakMap();

export function atRest({ _source }) {
  const [place, none] = [positionIn(_source), { waypoints: [] }];
  const route = { origin: place, destination: place, passed: none, pending: none };
  return { id: "", chain: [], ...route, method: "api", user: world.User.get(userId), state: "completed" };
}

/** A field that a waypoint leaves out is as it was at the one before. */
function filledIn(origin, waypoints) {
  let previous = { ...positionIn(origin), action: "walk" };
  return waypoints.map((given) => {
    const position = cleaned("Token", positionIn(given), session.generation);
    previous = { ...previous, ...position, action: given.action ?? previous.action };
    return { ...PLAIN_WAYPOINT, ...given, ...previous };
  });
}

/** Before an update is sent: makes its first leg the change, and lets a hook refuse it. */
export function planLeg(token, changes, options): boolean {
  const origin = positionIn(token._source);
  const { waypoints, chain = [], method = options.method ?? "api" } = options.movement?.[token.id] ?? {};
  const given = filledIn(origin, waypoints ?? [positionIn(changes)]);
  const steps = given.filter((each, index) => !isSamePosition(each, given[index - 1] ?? origin));
  if (steps.length === 0) return true;
  steps.at(-1).checkpoint = true;
  const path = withRegionCheckpoints(token, origin, steps);
  const cut = path.findIndex(({ checkpoint }) => checkpoint) + 1;
  const destination = positionIn(path[cut - 1]);
  const [passed, pending] = [path.slice(0, cut), path.slice(cut)].map((part) => ({ waypoints: part }));
  const movement = { id: randomID(), chain, origin, destination, passed, pending, method };
  if (!Hooks.call("preMoveToken", token, strict("movement", movement), options)) return false;
  if (chain.length === 0 && token.movement.user.isSelf) stopMovement(token);
  Object.assign(changes, destination);
  options._movement = { ...options._movement, [token.id]: movement };
  return true;
}

/** After an update, on every client. A new movement takes the place of one that had legs to go. */
export function onLeg(token, movement, options, byUser: string): void {
  if (movement.chain.length === 0 && isUnderWay(token)) mark(token, "stopped");
  const updateOptions = { ...options, movement: undefined, _movement: undefined };
  const state = movement.pending.waypoints.length > 0 ? "pending" : "completed";
  const user = world.User.get(byUser);
  token.movement = strict("token.movement", { ...movement, user, state, updateOptions });
  if (user.isSelf && movement.chain.length === 0)
    steering.set(token, { pauses: new Map(), ...Promise.withResolvers() });
  Hooks.callAll("moveToken", token, strict("movement", movement), options, user);
  runRegions(token, movement, user);
  const steered = user.isSelf && steering.get(token);
  if (!steered) return;
  if (state === "completed") return steered.resolve(true);
  steered.animation = new Promise((resolve) => setTimeout(resolve, ANIMATION_MS));
  void goOn(token, movement.id);
}

async function goOn(token, legId: string): Promise<void> {
  const steered = steering.get(token);
  await steered.animation;
  const { id, chain, pending, method, updateOptions } = token.movement;
  if (id !== legId || !isUnderWay(token) || steered.pauses.size > 0 || steered.left === id) return;
  steered.left = id;
  if (!token.parent.tokens.has(token.id)) return steered.resolve(false);
  const movement = { [token.id]: { waypoints: pending.waypoints, chain: [...chain, id], method } };
  if (!(await token.update({}, { ...updateOptions, movement }))) stopMovement(token);
}

/** v13 resolves with the first leg, and v14 when the whole movement has ended. */
export async function move(token, waypoints, { method, ...options } = {}): Promise<boolean> {
  const movement = { [token.id]: { waypoints: [waypoints].flat(), method } };
  if (!(await token.update({}, { ...options, movement }))) return false;
  return isV14 ? steering.get(token).promise : true;
}

/** A stopped movement keeps its pending waypoints, as Foundry's does. */
function mark(token, state: "paused" | "stopped"): void {
  if (!isUnderWay(token) || token.movement.state === state) return;
  token.movement.state = state;
  if (state === "stopped") {
    for (const { resolve } of steering.get(token)?.pauses.values() ?? []) resolve(false);
    steering.get(token)?.resolve(false);
  }
  Hooks.callAll(state === "paused" ? "pauseToken" : "stopToken", token);
}

function announce(token, state: "paused" | "stopped"): void {
  if (!token.movement.user.isSelf) throw new Error("Only the user who began a movement can halt it.");
  if (!isUnderWay(token)) return;
  mark(token, state);
  void send("movement", { uuid: token.uuid, id: token.movement.id, state });
}

export function stopMovement(token): boolean {
  announce(token, "stopped");
  return token.movement.state === "stopped";
}

/** With a key it gives a promise of the resumption, and with none a function that resumes. */
export function pauseMovement(token, key?: string) {
  announce(token, "paused");
  if (token.movement.state !== "paused") return null;
  const [{ id }, name, pause] = [token.movement, key ?? randomID(), Promise.withResolvers()];
  steering.get(token).pauses.set(name, pause);
  if (key) return pause.promise;
  return () => {
    resumeMovement(token, id, name);
    return pause.promise;
  };
}

/** Any client may call it. */
export function resumeMovement(token, id: string, key: string): void {
  if (!token.movement.user.isSelf) return void send("movement", { uuid: token.uuid, id, key });
  const steered = token.movement.id === id && steering.get(token);
  if (!steered) return;
  steered.pauses.get(key)?.resolve(true);
  if (steered.pauses.delete(key)) void goOn(token, id);
}

onServer("movement", ({ uuid, id, state, key }) => {
  const token = fromUuidSync(uuid);
  if (token?.movement.id !== id) return;
  if (state) mark(token, state);
  else if (token.movement.user.isSelf) resumeMovement(token, id, key);
});

Hooks.on("userConnected", (user, isActive) => {
  const tokens = isActive ? [] : world.Scene.contents.flatMap((scene) => scene.tokens.contents);
  for (const token of tokens) if (token.movement.user === user) mark(token, "stopped");
});
