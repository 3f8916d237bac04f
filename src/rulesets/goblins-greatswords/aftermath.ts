import {
  endHold,
  holdBetween,
  holdsOf,
  isDown,
  reelIn as drawIn,
  release as letGo,
  say,
  setCondition,
  text,
  unique,
  type Exchange,
  type Move,
} from "../../engine/index.ts";
import {
  forbidden,
  impossible,
  words,
  type MoveContext,
  type RulesMove,
  type RulesRefusal,
  type Stats,
} from "./declarations.ts";
import { hasDroppedWeapon } from "./fighter.ts";
import type { Options } from "./options.ts";
import { downRefusal } from "./refusals.ts";
import { readData } from "./stored.ts";

/** Letting go does not undo the other creature's own grip. */
function grippedRefusal({ by, on, holds }: MoveContext): RulesRefusal | null {
  for (const who of by) {
    const foe = on.find((each) => !isDown(each) && readData(holdBetween(holds, who.id, each.id), "mutual"));
    if (foe) return forbidden("gripped", { who, foe });
  }
  return null;
}

/** A hold keeps its first direction, so whoever has subdued its holder may let go as well. */
export const release: RulesMove = {
  ...letGo,
  refusal: (context) =>
    (context.on.every(isDown) ? null : letGo.refusal(context)) ??
    downRefusal(context) ??
    grippedRefusal(context),
  *run({ by, on, holds }): Exchange {
    yield* say(text("said.released", { by, on }));
    return by.flatMap((one) => on.flatMap((foe) => holdBetween(holds, one.id, foe.id) ?? [])).map(endHold);
  },
};

export const reelIn: Move<Stats, Options> = {
  ...drawIn,
  refusal: (context) => drawIn.refusal(context) ?? downRefusal(context),
};

export const slay: RulesMove = {
  aim: "hold",
  icon: "skull",
  confirm: true,
  singly: true,
  free: true,
  refusal(context) {
    const who = context.on.find((foe) => !isDown(foe));
    return downRefusal(context) ?? (who ? forbidden("not-subdued", { who }) : null);
  },
  *run({ by, on, holds }): Exchange {
    yield* say(words("said.slain", { by, on }));
    const ended = unique(on.flatMap((foe) => holdsOf(holds, foe.id)));
    return [...ended.map(endHold), ...on.map((foe) => setCondition(foe, "dead"))];
  },
};

export const recover: RulesMove = {
  aim: "self",
  icon: "hand-holding",
  free: true,
  isListed: hasDroppedWeapon,
  refusal(context) {
    if (!context.by.every(hasDroppedWeapon)) return impossible("not-disarmed");
    const who = context.by.find(({ id }) => holdsOf(context.holds, id).length > 0);
    return downRefusal(context) ?? (who ? forbidden("hands-busy", { who }) : null);
  },
  *run({ by }): Exchange {
    yield* say(words("said.recovered", { by }));
    return by.map((fighter) => setCondition(fighter, "disarmed", false));
  },
};
