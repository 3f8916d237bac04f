/** The module's socket. The requests' shapes are in `protocol.ts`, which only the referee needs. */
import * as v from "valibot";
import { TextSchema } from "../../engine/index.ts";
import { MODULE_ID } from "../core/module.ts";

export const Id = v.pipe(v.string(), v.regex(/^[A-Za-z0-9]{16}$/));

const PacketSchema = v.variant("kind", [
  v.object({ kind: v.literal("request"), id: Id, request: v.unknown() }),
  v.object({ kind: v.literal("received"), id: Id, tab: Id }),
  v.object({ kind: v.literal("finished"), id: Id, problem: v.nullable(TextSchema) }),
  v.object({ kind: v.picklist(["claim", "leading"]), tab: Id }),
]);
export type Packet = v.InferOutput<typeof PacketSchema>;
type Listener = (packet: Packet, sender: User) => void;

export const CHANNEL = `module.${MODULE_ID}`;
const listeners: Listener[] = [];

function deliver(data: unknown, senderId: unknown): void {
  const packet = v.safeParse(PacketSchema, data);
  const sender = typeof senderId === "string" ? game.users.get(senderId) : undefined;
  // Anyone may ask; only a GM speaks for the referee.
  if (!packet.success || !sender || (packet.output.kind !== "request" && !sender.isGM)) return;
  for (const listener of listeners) listener(packet.output, sender);
}

export function listen(listener: Listener): void {
  if (listeners.length === 0) game.socket.on(CHANNEL, deliver);
  listeners.push(listener);
}

/** Reaches every client, this one included: the server does not echo to the sender. */
export function broadcast(packet: Packet): void {
  game.socket.emit(CHANNEL, packet);
  deliver(JSON.parse(JSON.stringify(packet)), game.user.id);
}
