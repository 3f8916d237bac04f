import { choose, moveBy, pull, tangleOf, travel, type Steps, type Text } from "../../engine/index.ts";
import { option, SWITCH, words, type Duel, type MoveContext } from "./declarations.ts";
import { defineMove, duelOf, settle, tell } from "./define-move.ts";
import { floor, isOtherwiseHeld, letGo, pushBack, shift, topple } from "./displacement.ts";
import { shovesAs } from "./mastery.ts";
import { forceOf, hitRollOf } from "./ratings.ts";
import { captiveRefusal, heldRefusal } from "./refusals.ts";
import { against, hurt, save, toBeat, toHit } from "./rolls.ts";
import { isAtPoleLength, isOutmuscled, resistAgainst, shoveRoll, weaponReach } from "./shove-roll.ts";
import { remember } from "./stored.ts";
import { FEET, RATIO, SHOVING } from "./tables.ts";

type Tier = "push" | "double" | "overwhelming";

function tierOf(total: number, resist: number, duel: Duel): Tier {
  const reaches = (tier: "double" | "overwhelming"): boolean =>
    total >= toBeat(resist * RATIO.read(duel.options, tier), duel);
  if (isOutmuscled(duel)) return "push";
  return reaches("overwhelming") ? "overwhelming" : reaches("double") ? "double" : "push";
}

/** A foe that would be driven into a hazard saves against death to stop at its edge. */
function* feetAllowed(duel: Duel, feet: number): Steps<number> {
  const edge = Number(duel.with.edge);
  if (!duel.with.hazard || edge >= feet) return feet;
  const { passed } = yield* save(duel, duel.foe, "death");
  yield* tell(duel, passed ? "caughtEdge" : "overEdge");
  return passed ? edge : feet;
}

function* shoveFree(duel: Duel): Steps<void> {
  const { actor, foe, options } = duel;
  yield* tell(duel, "shovedFree");
  yield* letGo(duel, duel.hold);
  yield* pushBack(duel, yield* feetAllowed(duel, FEET.read(options, "push")));
  duel.outcomes.push(remember("shoved-off", foe, actor));
}

/** Gives whether the holder chose to. */
function* movesPile(duel: Duel): Steps<boolean> {
  const { actor, holds, options } = duel;
  const feet = FEET.read(options, "pile");
  const offered = [option("pile", { feet }), option("away")];
  if ((yield* choose(actor, words("asks.pile"), offered, "pile")) !== "pile") return false;
  const { creatures } = tangleOf(holds, [actor.id]);
  const travelled = yield* travel(actor, words("asks.way"), creatures, yield* feetAllowed(duel, feet));
  duel.outcomes.push(...moveBy(creatures, travelled));
  yield* tell(duel, "piled", { feet: travelled.feet });
  return true;
}

function* stepIn(duel: Duel): Steps<void> {
  const { actor, foe, options } = duel;
  if (isAtPoleLength(duel) || isOtherwiseHeld(duel)) return;
  if ((yield* choose(actor, words("asks.follow"), [option("follow"), option("stay")], "follow")) === "follow")
    yield* shift(duel, actor, (movers) => pull(foe, movers, FEET.read(options, "step")));
}

function* drive(duel: Duel, tier: Tier): Steps<void> {
  const { actor, foe, options, outcomes } = duel;
  const isWallop = tier !== "push" && shovesAs(actor, "master");
  const isMaul = actor.stats.shoveWeapon === "maul";
  const whole = FEET.read(options, isWallop && tier === "double" ? "wallop" : tier);
  const feet = yield* feetAllowed(duel, whole);
  const travelled = yield* pushBack(duel, feet);
  yield* letGo(duel, duel.hold);
  if (isWallop) yield* hurt(duel, "wallop", { strength: actor.stats.strength });

  if (tier === "overwhelming") {
    floor(duel);
    yield* tell(duel, isMaul ? "stunned" : "floored");
    if (isMaul) outcomes.push(remember("stun", foe, foe));
    const times = Math.floor(forceOf(actor, duel) / RATIO.read(options, "forcePerDie"));
    if (times > 0 && (travelled.wall || (duel.with.wall && feet === whole)))
      yield* hurt(duel, "wall", {}, times);
  }
  const penalties = {
    shoved: SHOVING.read(options, "doubleSave"),
    maul: isMaul ? SHOVING.read(options, "maulSave") : 0,
  };
  const isFloored = tier === "overwhelming" || (tier === "double" && (yield* topple(duel, [foe], penalties)));

  yield* tell(
    duel,
    duel.with.setVsCharge && actor.stats.shoveWeapon === "polearm" ? "chargeStopped" : "disrupted",
  );
  if (isFloored && !actor.stats.shield) yield* tell(duel, "takedown");
  if (shovesAs(actor, "skilled"))
    yield* tell(duel, "followUp", { penalty: -SHOVING.read(options, "followUp") });
  if (travelled.feet > 0) yield* stepIn(duel);
}

function warnings(context: MoveContext): Text[] {
  const { actor, hold } = duelOf(context);
  return hold
    ? []
    : [words(`warnings.${actor.stats.shoveWeapon === "shield" ? "shieldBash" : "twoHanded"}`, { by: actor })];
}

export const shove = defineMove({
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
  refusal: (duel) => (duel.hold?.held === duel.actor.id ? captiveRefusal(duel) : heldRefusal(duel)),
  *run(duel): Steps<void> {
    const { actor, foe, hold } = duel;
    if (
      !hold &&
      !(yield* toHit(duel, "touch", foe.stats.touchAc, hitRollOf(actor, duel, "shoving"))).passed
    ) {
      yield* settle(duel, false, "missed");
      return;
    }
    const resist = resistAgainst(duel);
    const { passed, roll } = yield* against(duel, resist, shoveRoll(duel));
    if (!(yield* settle(duel, passed, "resisted", { resist }))) return;
    if (hold?.held === actor.id) return yield* shoveFree(duel);

    const tier = tierOf(roll.total, resist, duel);
    yield* tell(duel, tier, { resist });
    if (!hold || tier === "push" || !(yield* movesPile(duel))) yield* drive(duel, tier);
  },
});
