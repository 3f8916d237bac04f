import { isDown, sharedRefusal, type Refusal } from "../../engine/index.ts";
import { forbidden, impossible, type MoveContext } from "./declarations.ts";
import { isSubdued } from "./fighter.ts";

/** The rules cover one against several, not several against several. */
export function crowdRefusal({ by, on }: MoveContext): Refusal | null {
  return by.length > 1 && on.length > 1 ? impossible("several-on-several") : null;
}

export function downRefusal(context: MoveContext): Refusal | null {
  const who = context.by.find(isDown);
  return who ? forbidden(isSubdued(who, context) ? "subdued" : "down", { who }) : null;
}

export function optionRefusal(isOn: boolean): Refusal | null {
  return isOn ? null : sharedRefusal("rule-off");
}
