import { isDown, sharedRefusal } from "../../engine/index.ts";
import { forbidden, impossible, type MoveContext, type RulesRefusal } from "./declarations.ts";
import { isSubdued } from "./fighter.ts";

/** The rules cover one against several, not several against several. */
export function crowdRefusal({ by, on }: MoveContext): RulesRefusal | null {
  return by.length > 1 && on.length > 1 ? impossible("several-on-several") : null;
}

export function downRefusal(context: MoveContext): RulesRefusal | null {
  const who = context.by.find(isDown);
  return who ? forbidden(isSubdued(who, context) ? "subdued" : "down", { who }) : null;
}

export function optionRefusal(isOn: boolean): RulesRefusal | null {
  return isOn ? null : sharedRefusal("rule-off");
}
