/** The moves that an Expert can make in place of the push, each on FR against FD. */
import { choose, displace, isAgainstWall, push, type Steps } from "../../engine/index.ts";
import {
  forbidden,
  option,
  SWITCH,
  words,
  type Duel,
  type Fighter,
  type RulesMove,
  type RulesRefusal,
} from "./declarations.ts";
import { defineMove, type MoveTerms } from "./define-move.ts";
import { settle, tell } from "./duel.ts";
import { letGo, pushBack, shift, topple } from "./displacement.ts";
import { shovesAs } from "./mastery.ts";
import { movementRefusal } from "./mobility.ts";
import { forceRatingOf } from "./ratings.ts";
import { heldRefusal, seizingRefusal } from "./refusals.ts";
import { forceCheck } from "./rolls.ts";
import { weaponReach } from "./shove-roll.ts";
import { stageOfGrip } from "./stages.ts";
import { readData, writeHold } from "./stored.ts";
import { FEET } from "./tables.ts";

function withWeapon(weapons: readonly string[], terms: MoveTerms): RulesMove {
  const isAble = (who: Fighter): boolean =>
    shovesAs(who, "expert") && weapons.includes(who.stats.shoveWeapon);
  return defineMove({
    ...terms,
    group: "shoving",
    isListed: isAble,
    refusal: (duel) =>
      heldRefusal(duel) ??
      (isAble(duel.actor) ? (terms.refusal?.(duel) ?? null) : forbidden("unskilled", { who: duel.actor })),
  });
}

function* prevails(duel: Duel): Steps<boolean> {
  const { passed } = yield* forceCheck(duel, "force", [forceRatingOf(duel.actor, duel, "shoving")]);
  return yield* settle(duel, passed, "withstood");
}

export const sweep = withWeapon(["polearm", "staff"], {
  aim: "foe",
  icon: "arrows-left-right",
  reach: weaponReach,
  *run(duel): Steps<void> {
    if (!(yield* prevails(duel))) return;
    const { actor, foe, options } = duel;
    const way = yield* choose(actor, words("asks.way"), [option("left"), option("right")], "left");
    const { feet } = yield* shift(duel, foe, (movers) =>
      displace(actor, way, movers, FEET.read(options, "sweep")),
    );
    yield* tell(duel, "swept", { feet });
    yield* topple(duel, [foe]);
  },
});

/** The players are taken at their word about a wall when there is no map. */
function wallRefusal({ actor, foe, hold, with: given }: Duel): RulesRefusal | null {
  const hasWall =
    given.wall === true ||
    readData(hold, "manoeuvre") === "shield-pin" ||
    isAgainstWall(foe, actor) !== false;
  return hasWall ? null : { ...forbidden("no-wall", { foe }), remedy: "wall" };
}

export const shieldPin = withWeapon(["shield"], {
  aim: "either",
  icon: "shield-halved",
  singly: true,
  switches: { wall: SWITCH },
  refusal: (duel) => seizingRefusal(duel.foe, duel.actor, duel) ?? wallRefusal(duel),
  *run(duel): Steps<void> {
    const { actor, foe, hold } = duel;
    if (yield* prevails(duel)) {
      const pin = hold ?? { holder: actor.id, held: foe.id };
      duel.outcomes.push(
        writeHold(pin, hold?.stage ?? stageOfGrip(actor, foe, duel), { manoeuvre: "shield-pin" }),
      );
      yield* tell(duel, "shield-pin");
    } else if (readData(hold, "manoeuvre") === "shield-pin") yield* letGo(duel, hold);
  },
});

export const vault = withWeapon(["staff"], {
  aim: "foe",
  icon: "person-walking-arrow-loop-left",
  refusal: (duel) => movementRefusal(duel.actor, duel),
  *run(duel): Steps<void> {
    if (!(yield* prevails(duel))) return;
    const { actor, foe, options } = duel;
    yield* pushBack(duel, FEET.read(options, "push"));
    const { feet } = yield* shift(duel, actor, (movers) => push(foe, movers, FEET.read(options, "vault")));
    yield* tell(duel, "vaulted", { feet });
  },
});
