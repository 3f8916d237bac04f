import type { Server as HttpServer } from "node:http";
import { Server } from "socket.io";
import { merge } from "../common/merge.ts";
import { applyOperation, type Operation } from "../common/world.ts";
import { checkOperation, checkSetting } from "./permissions.ts";

/** Ways for a test to make the connection misbehave. */
export interface Faults {
  /** Added to everything that a client sends. */
  delayMs: number;
  /** Sees each write first. It may throw to refuse it, or give "unanswered" to store it and never tell the writer. */
  onWrite: ((operation: Operation, user) => "unanswered" | void) | null;
  /** May give a promise, until which a write or a packet is kept back, with all that its client sends after it. */
  holdUp: ((payload, user) => Promise<unknown> | false) | null;
  /** Sees each module packet. False drops it. */
  onPacket: ((packet, user) => boolean | void) | null;
}

/** Flags that a test has read from the server stay as they were, so that it can compare them with later ones. */
function mergeIntoNewFlags(document, changes) {
  if (changes.flags) document.flags = structuredClone(document.flags);
  return merge(document, changes);
}

export function serveSockets(http: HttpServer, { world, manifest, boot, faults }): Server {
  const io = new Server(http, {
    transports: ["websocket"],
    // Any web page can open a socket to loopback, so only the table's own pages are let in.
    allowRequest: ({ headers }, decide) =>
      decide(null, !headers.origin || headers.origin === `http://${headers.host}`),
  });
  const activeUsers = () => [...new Set([...io.sockets.sockets.values()].map(({ data }) => data.user?._id))];
  const activities = () => [...io.sockets.sockets.values()].flatMap(({ data }) => data.activity ?? []);

  io.on("connection", (socket) => {
    const user = (socket.data.user = world.users.find(({ _id }) => _id === socket.handshake.auth.user));
    if (!user) return void socket.disconnect();
    socket.emit("world", { ...boot, manifest, world, active: activeUsers(), activities: activities() });
    socket.broadcast.emit("active", activeUsers());
    socket.on("disconnect", () => io.emit("active", activeUsers()));

    // A chain keeps one client's messages in order, whatever the delay.
    let inOrder = Promise.resolve();
    const on = (event: string, handle) =>
      socket.on(event, (payload, reply) => {
        const due = faults.delayMs > 0 && new Promise((resolve) => setTimeout(resolve, faults.delayMs));
        inOrder = inOrder.then(async () => {
          await due;
          await faults.holdUp?.(payload, user);
          try {
            if (handle(payload) !== "unanswered") reply?.({});
          } catch (error) {
            reply?.({ error: error.message });
          }
        });
      });

    on("operation", (operation: Operation) => {
      checkOperation(world, user, operation);
      const fault = faults.onWrite?.(operation, user);
      applyOperation(world, operation, mergeIntoNewFlags);
      (fault ? socket.broadcast : io).emit("operation", operation, user._id);
      return fault;
    });
    on("setting", ({ key, value }) => {
      checkSetting(user, key);
      world.settings[key] = value;
      io.emit("setting", { key, value });
    });
    on("activity", (sceneId: string) => {
      socket.data.activity = { user: user._id, sceneId };
      socket.broadcast.emit("activity", socket.data.activity);
    });
    on("movement", (news) => void socket.broadcast.emit("movement", news));
    on(`module.${manifest.id}`, (packet) => {
      if (manifest.socket && faults.onPacket?.(packet, user) !== false)
        socket.broadcast.emit(`module.${manifest.id}`, packet, user._id);
    });
  });
  return io;
}
