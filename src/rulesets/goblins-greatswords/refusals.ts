import { impossible, isDown, type Refusal } from "../../engine/index.ts";
import { forbidden, senseless, type Fight } from "./declarations.ts";
import { isSubdued } from "./fighter.ts";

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
