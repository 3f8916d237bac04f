/** Reads dnd5e's attack and save cards. The system stores no hit or miss, so that is worked out as it does. */
import type { Host } from "../../adapter.ts";
import { at, numberAt, textAt } from "../../reading.ts";
import type { Strike } from "../../system-part.ts";
import { speakerOf } from "../speaker.ts";
import { fieldOf, originIdOf, rollTypeOf, targetsOf } from "./cards.ts";

function sourceOf(message: unknown): string[] {
  return ["activity", "item"].map((key) => textAt(fieldOf(message, key), "id"));
}

function hitsOf(message: unknown): Strike["on"] {
  const roll = at(message, "rolls.0");
  const total = numberAt(roll, "total");
  if (total === null) return [];
  return targetsOf(message).map(({ who, ac }) => ({
    who,
    isHit: ac !== null && (at(roll, "isCritical") === true || (at(roll, "isFumble") !== true && total >= ac)),
  }));
}

/** Legendary Resistance turns a failure into a success without changing the roll. */
function readSave(message: unknown, { game }: Host): Strike | null {
  const call = (game as { messages: Map<string, unknown> }).messages.get(originIdOf(message));
  const [total, dc] = [numberAt(message, "rolls.0.total"), numberAt(message, "rolls.0.options.target")];
  if (!call || total === null || dc === null) return null;
  const isResisted =
    at(message, "flags.dnd5e.roll.forceSuccess") === true || at(message, "system.resisted") === true;
  return {
    type: "save",
    by: speakerOf(call),
    on: [{ who: speakerOf(message), isHit: total < dc && !isResisted }],
    source: sourceOf(call),
    call: { message: call, targets: targetsOf(call).map(({ who }) => who) },
  };
}

export function readStrike(message: unknown, host: Host, hits: Strike["on"] | undefined): Strike | null {
  const type = rollTypeOf(message);
  if (type === "save") return readSave(message, host);
  if (type !== "attack" && !hits) return null;
  return {
    type: "attack",
    by: speakerOf(message),
    on: hits ?? hitsOf(message),
    source: sourceOf(message),
    isHitSecret: host.setting("attackRollVisibility") === "none",
  };
}
