import { at, textAt } from "../reading.ts";
import type { Strike, SystemPart } from "../system-part.ts";
import { speakerOf } from "./speaker.ts";

const isAttack = (message: unknown): boolean => at(message, "flags.ose.roll") === "attack";

/** The system posts a message for each target. Only its markup names the target, and only a hit shows damage. */
function read(message: unknown): Strike | null {
  const content = textAt(message, "content");
  const who = /class="chat-target" data-id="([\w.]+)"/.exec(content)?.[1];
  if (!isAttack(message) || !who) return null;
  return {
    type: "attack",
    by: speakerOf(message),
    on: [{ who, isHit: content.includes('class="damage-roll"') }],
    source: [textAt(message, "flags.ose.itemId")],
  };
}

export const osePart: SystemPart = { mayReport: isAttack, play: () => Promise.resolve({ read }) };
