import { textAt } from "../reading.ts";
import type { Party } from "../system-part.ts";

/** The creature that a chat message, or the data for one, speaks for. */
export function speakerOf(message: unknown): Party {
  const id = (key: string): string => textAt(message, `speaker.${key}`);
  return id("token") ? `Scene.${id("scene")}.Token.${id("token")}` : `Actor.${id("actor")}`;
}
