import { at, numberAt, textAt } from "../reading.ts";
import type { Strike, SystemPart } from "../system-part.ts";
import { speakerOf } from "./speaker.ts";

/** An attack posts several cards. Only its accuracy roll has both a roller and a Defense to beat. */
function isAccuracyRoll(message: unknown): boolean {
  return ["roller", "defense", "targetTokenId"].every(
    (key) => at(message, `flags.exaltedthird.${key}`) !== undefined,
  );
}

function read(message: unknown): Strike | null {
  if (!isAccuracyRoll(message)) return null;
  const flags = at(message, "flags.exaltedthird");
  const isHit = (numberAt(flags, "total") ?? 0) >= (numberAt(flags, "defense") ?? 0);
  return {
    type: "attack",
    by: speakerOf(message),
    on: [{ who: `Token.${textAt(flags, "targetTokenId")}`, isHit }],
    source: [],
    isAccuracyOnly: true,
  };
}

export const exaltedPart: SystemPart = { mayReport: isAccuracyRoll, play: () => Promise.resolve({ read }) };
