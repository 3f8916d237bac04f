import { impossible, type Refusal, type TextValues } from "../../engine/index.ts";
import { words, type Fight } from "./declarations.ts";
import { isDown, isSubdued } from "./fighter.ts";

export function forbidden(code: string, values?: TextValues): Refusal {
  return { code, reason: words(`refusals.${code}`, values) };
}

export function senseless(code: string, values?: TextValues): Refusal {
  return { ...forbidden(code, values), impossible: true };
}

/** The rules cover one against several, not several against several. */
export function crowdRefusal({ by, on }: Fight): Refusal | null {
  return by.length > 1 && on.length > 1 ? senseless("several-on-several") : null;
}

export function downRefusal(fight: Fight): Refusal | null {
  const who = fight.by.find(isDown);
  return who ? forbidden(isSubdued(who, fight) ? "subdued" : "down", { who }) : null;
}

export function optionRefusal(isOn: boolean): Refusal | null {
  return isOn ? null : impossible("rule-off");
}
