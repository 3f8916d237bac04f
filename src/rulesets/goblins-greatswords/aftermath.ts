import {
  endHold,
  holdBetween,
  holdsOf,
  isDown,
  release as letGo,
  say,
  setCondition,
  text,
  type Exchange,
} from "../../engine/index.ts";
import { forbidden, senseless, words, type FightMove } from "./declarations.ts";
import { hasDroppedWeapon } from "./fighter.ts";
import { downRefusal } from "./refusals.ts";

/** A hold keeps its first direction, so whoever has subdued its holder may let go as well. */
export const release: FightMove = {
  ...letGo,
  refusal: (fight) => (fight.on.every(isDown) ? null : letGo.refusal(fight)) ?? downRefusal(fight),
  *run({ by, on, holds }): Exchange {
    yield* say(text("said.released", { by, on }));
    return by.flatMap((one) => on.flatMap((foe) => holdBetween(holds, one.id, foe.id) ?? [])).map(endHold);
  },
};

export const slay: FightMove = {
  aim: "hold",
  icon: "skull",
  confirm: true,
  singly: true,
  free: true,
  refusal(fight) {
    const who = fight.on.find((foe) => !isDown(foe));
    return downRefusal(fight) ?? (who ? forbidden("not-subdued", { who }) : null);
  },
  *run({ by, on, holds }): Exchange {
    yield* say(words("said.slain", { by, on }));
    return on.flatMap((foe) => [...holdsOf(holds, foe.id).map(endHold), setCondition(foe, "dead")]);
  },
};

export const recover: FightMove = {
  aim: "self",
  icon: "hand-holding",
  free: true,
  isListed: hasDroppedWeapon,
  refusal(fight) {
    if (!fight.by.every(hasDroppedWeapon)) return senseless("not-disarmed");
    const who = fight.by.find(({ id }) => holdsOf(fight.holds, id).length > 0);
    return downRefusal(fight) ?? (who ? forbidden("hands-busy", { who }) : null);
  },
  *run({ by }): Exchange {
    yield* say(words("said.recovered", { by }));
    return by.map((fighter) => setCondition(fighter, "disarmed", false));
  },
};
