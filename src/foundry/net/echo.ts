/** Lets the world check hear from another client, which is the only way to try the socket. */
import * as v from "valibot";
import { CHANNEL } from "./channel.ts";

const EchoSchema = v.object({
  kind: v.picklist(["call", "echo"]),
  id: v.pipe(v.string(), v.maxLength(16)),
  /** In an echo, the sender that the server named for the call. */
  heard: v.optional(v.unknown()),
});
export type Echo = v.InferOutput<typeof EchoSchema> & { readonly sender: unknown };

let call: { id: string; hear(echo: Echo): void } | undefined;

export function answerCalls(): void {
  game.socket.on(CHANNEL, (data: unknown, sender: unknown) => {
    if (!v.is(EchoSchema, data)) return;
    if (data.id === call?.id) call.hear({ ...data, sender });
    else if (data.kind === "call") game.socket.emit(CHANNEL, { kind: "echo", id: data.id, heard: sender });
  });
}

/** Resolves to the first packet that comes back, if one does. */
export function callOut(): Promise<Echo> {
  return new Promise((hear) => {
    call = { id: foundry.utils.randomID(), hear };
    game.socket.emit(CHANNEL, { kind: "call", id: call.id });
  });
}
