import { choose, moveBy, pull, tangleOf, travel, type Steps, type Text } from "../../engine/index.ts";
import { boutOf, forceMove, settle, tell } from "./bout.ts";
import { option, SWITCH, words, type Bout, type ForceContext } from "./declarations.ts";
import { floor, isOtherwiseHeld, letGo, pushBack, shift, topple } from "./displacement.ts";
import { remember } from "./lingering.ts";
import { shovesAs } from "./mastery.ts";
import { forceOf, hitRollOf } from "./ratings.ts";
import { captiveRefusal, heldRefusal } from "./refusals.ts";
import { against, hurt, save, toBeat, toHit } from "./rolls.ts";
import { isAtPoleLength, isOutmuscled, resistAgainst, shoveRoll, weaponReach } from "./shove-roll.ts";
import { FEET, RATIO, SHOVING } from "./tables.ts";

type Tier = "push" | "double" | "overwhelming";

function tierOf(total: number, resist: number, bout: Bout): Tier {
  const reaches = (tier: "double" | "overwhelming"): boolean =>
    total >= toBeat(resist * RATIO.read(bout.options, tier), bout);
  if (isOutmuscled(bout)) return "push";
  return reaches("overwhelming") ? "overwhelming" : reaches("double") ? "double" : "push";
}

/** A foe that would be driven into a hazard saves against death to stop at its edge. */
function* feetAllowed(bout: Bout, feet: number): Steps<number> {
  const edge = Number(bout.with.edge);
  if (!bout.with.hazard || edge >= feet) return feet;
  const { passed } = yield* save(bout, bout.foe, "death");
  yield* tell(bout, passed ? "caughtEdge" : "overEdge");
  return passed ? edge : feet;
}

function* shoveFree(bout: Bout): Steps<void> {
  const { actor, foe, options } = bout;
  yield* tell(bout, "shovedFree");
  yield* letGo(bout, bout.hold);
  yield* pushBack(bout, yield* feetAllowed(bout, FEET.read(options, "push")));
  bout.outcomes.push(remember("shoved-off", foe, actor));
}

/** Gives whether the holder chose to. */
function* movesPile(bout: Bout): Steps<boolean> {
  const { actor, holds, options } = bout;
  const feet = FEET.read(options, "pile");
  const offered = [option("pile", { feet }), option("away")];
  if ((yield* choose(actor, words("asks.pile"), offered, "pile")) !== "pile") return false;
  const { creatures } = tangleOf(holds, [actor.id]);
  const travelled = yield* travel(actor, words("asks.way"), creatures, yield* feetAllowed(bout, feet));
  bout.outcomes.push(...moveBy(creatures, travelled));
  yield* tell(bout, "piled", { feet: travelled.feet });
  return true;
}

function* stepIn(bout: Bout): Steps<void> {
  const { actor, foe, options } = bout;
  if (isAtPoleLength(bout) || isOtherwiseHeld(bout)) return;
  if ((yield* choose(actor, words("asks.follow"), [option("follow"), option("stay")], "follow")) === "follow")
    yield* shift(bout, actor, (movers) => pull(foe, movers, FEET.read(options, "step")));
}

function* drive(bout: Bout, tier: Tier): Steps<void> {
  const { actor, foe, options, outcomes } = bout;
  const isWallop = tier !== "push" && shovesAs(actor, "master");
  const isMaul = actor.stats.shoveWeapon === "maul";
  const whole = FEET.read(options, isWallop && tier === "double" ? "wallop" : tier);
  const feet = yield* feetAllowed(bout, whole);
  const travelled = yield* pushBack(bout, feet);
  yield* letGo(bout, bout.hold);
  if (isWallop) yield* hurt(bout, "wallop", { strength: actor.stats.strength });

  if (tier === "overwhelming") {
    floor(bout);
    yield* tell(bout, isMaul ? "stunned" : "floored");
    if (isMaul) outcomes.push(remember("stun", foe, foe));
    const times = Math.floor(forceOf(actor, bout) / RATIO.read(options, "forcePerDie"));
    if (times > 0 && (travelled.wall || (bout.with.wall && feet === whole)))
      yield* hurt(bout, "wall", {}, times);
  }
  const penalties = {
    shoved: SHOVING.read(options, "doubleSave"),
    maul: isMaul ? SHOVING.read(options, "maulSave") : 0,
  };
  const isFloored = tier === "overwhelming" || (tier === "double" && (yield* topple(bout, [foe], penalties)));

  yield* tell(
    bout,
    bout.with.setVsCharge && actor.stats.shoveWeapon === "polearm" ? "chargeStopped" : "disrupted",
  );
  if (isFloored && !actor.stats.shield) yield* tell(bout, "takedown");
  if (shovesAs(actor, "skilled"))
    yield* tell(bout, "followUp", { penalty: -SHOVING.read(options, "followUp") });
  if (travelled.feet > 0) yield* stepIn(bout);
}

function warnings(context: ForceContext): Text[] {
  const { actor, hold } = boutOf(context);
  return hold
    ? []
    : [words(`warnings.${actor.stats.shoveWeapon === "shield" ? "shieldBash" : "twoHanded"}`, { by: actor })];
}

export const shove = forceMove({
  aim: "either",
  icon: "hand",
  group: "shoving",
  singly: true,
  switches: {
    runUp: SWITCH,
    highGround: SWITCH,
    uphill: SWITCH,
    wall: SWITCH,
    hazard: SWITCH,
    edge: { type: "number", default: 0, min: 0, max: 200 },
    setVsCharge: SWITCH,
  },
  warnings,
  isFree: ({ by, with: given }) =>
    by.every(
      ({ stats }) => stats.brutePush || (given.setVsCharge === true && stats.shoveWeapon === "polearm"),
    ),
  reach: weaponReach,
  refusal: (bout) => (bout.hold?.held === bout.actor.id ? captiveRefusal(bout) : heldRefusal(bout)),
  *run(bout): Steps<void> {
    const { actor, foe, hold } = bout;
    if (
      !hold &&
      !(yield* toHit(bout, "touch", foe.stats.touchAc, hitRollOf(actor, bout, "shoving"))).passed
    ) {
      yield* settle(bout, false, "missed");
      return;
    }
    const resist = resistAgainst(bout);
    const { passed, roll } = yield* against(bout, resist, shoveRoll(bout));
    if (!(yield* settle(bout, passed, "resisted", { resist }))) return;
    if (hold?.held === actor.id) return yield* shoveFree(bout);

    const tier = tierOf(roll.total, resist, bout);
    yield* tell(bout, tier, { resist });
    if (!hold || tier === "push" || !(yield* movesPile(bout))) yield* drive(bout, tier);
  },
});
