/** This page's connection, and its copy of the world. */
export const socket = globalThis.io({
  transports: ["websocket"],
  reconnection: false,
  auth: { user: new URLSearchParams(location.search).get("userid") },
});

/** Resolves with what the server sends first. Later messages are held back until `release` is called. */
const held = [];
const handlers = {};
let isReleased = false;
const EVENTS = ["operation", "setting", "active", "activity", "movement"] as const;
for (const event of EVENTS) {
  socket.on(event, (...args) => (isReleased ? handlers[event](...args) : held.push([event, args])));
}

export const session = await new Promise<{
  system: string;
  generation: number;
  manifest;
  world;
  active: string[];
  activities: { user: string; sceneId: string }[];
  worldId: string;
}>((resolve) => socket.once("world", resolve));
export const userId: string = socket.auth.user;
export const isV14 = session.generation >= 14;

export function onServer(event: (typeof EVENTS)[number], handler): void {
  handlers[event] = handler;
}

export function release(): void {
  isReleased = true;
  for (const [event, args] of held.splice(0)) handlers[event](...args);
}

export async function send(event: string, payload): Promise<void> {
  const { error } = await socket.emitWithAck(event, payload);
  if (error) throw new Error(error);
}
