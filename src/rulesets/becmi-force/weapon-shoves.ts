/** What an Expert can do in place of the push, each on FR against FD. */
import {
  choose,
  displace,
  isAgainstWall,
  push,
  setHold,
  type Refusal,
  type Steps,
} from "../../engine/index.ts";
import { forceMove, settle, tell, type Terms } from "./bout.ts";
import {
  forbidden,
  option,
  SWITCH,
  words,
  type Bout,
  type ForceMove,
  type Wrestler,
} from "./declarations.ts";
import { letGo, pushBack, shift, topple } from "./displacement.ts";
import { shovesAs } from "./mastery.ts";
import { forceRatingOf } from "./ratings.ts";
import { heldRefusal, seizingRefusal } from "./refusals.ts";
import { forceCheck } from "./rolls.ts";
import { weaponReach } from "./shove-roll.ts";
import { stageOfGrip } from "./stages.ts";
import { FEET } from "./tables.ts";

function withWeapon(weapons: readonly string[], terms: Terms): ForceMove {
  const isAble = (who: Wrestler): boolean =>
    shovesAs(who, "expert") && weapons.includes(who.stats.shoveWeapon);
  return forceMove({
    ...terms,
    group: "shoving",
    isListed: isAble,
    refusal: (bout) =>
      heldRefusal(bout) ??
      (isAble(bout.actor) ? (terms.refusal?.(bout) ?? null) : forbidden("unskilled", { who: bout.actor })),
  });
}

function* prevails(bout: Bout): Steps<boolean> {
  const { passed } = yield* forceCheck(bout, "force", [forceRatingOf(bout.actor, bout, "shoving")]);
  return yield* settle(bout, passed, "withstood");
}

export const sweep = withWeapon(["polearm", "staff"], {
  aim: "foe",
  icon: "arrows-left-right",
  reach: weaponReach,
  *run(bout): Steps<void> {
    if (!(yield* prevails(bout))) return;
    const { actor, foe, options } = bout;
    const way = yield* choose(actor, words("asks.way"), [option("left"), option("right")], "left");
    const { feet } = yield* shift(bout, foe, (movers) =>
      displace(actor, way, movers, FEET.read(options, "sweep")),
    );
    yield* tell(bout, "swept", { feet });
    yield* topple(bout, [foe]);
  },
});

/** With no map, the table is taken at its word. */
function wallRefusal({ actor, foe, hold, with: given }: Bout): Refusal | null {
  const hasWall =
    given.wall === true || hold?.data.manoeuvre === "shield-pin" || isAgainstWall(foe, actor) !== false;
  return hasWall ? null : { ...forbidden("no-wall", { foe }), remedy: "wall" };
}

export const shieldPin = withWeapon(["shield"], {
  aim: "either",
  icon: "shield-halved",
  singly: true,
  switches: { wall: SWITCH },
  refusal: (bout) => seizingRefusal(bout.foe, bout.actor, bout) ?? wallRefusal(bout),
  *run(bout): Steps<void> {
    const { actor, foe, hold } = bout;
    if (yield* prevails(bout)) {
      const pin = hold ?? { holder: actor.id, held: foe.id };
      bout.outcomes.push(
        setHold(pin, hold?.stage ?? stageOfGrip(actor, foe, bout), { manoeuvre: "shield-pin" }),
      );
      yield* tell(bout, "shield-pin");
    } else if (hold?.data.manoeuvre === "shield-pin") yield* letGo(bout, hold);
  },
});

export const vault = withWeapon(["staff"], {
  aim: "foe",
  icon: "person-walking-arrow-loop-left",
  *run(bout): Steps<void> {
    if (!(yield* prevails(bout))) return;
    const { actor, foe, options } = bout;
    yield* pushBack(bout, FEET.read(options, "push"));
    const { feet } = yield* shift(bout, actor, (movers) => push(foe, movers, FEET.read(options, "vault")));
    yield* tell(bout, "vaulted", { feet });
  },
});
