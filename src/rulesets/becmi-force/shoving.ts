import {
  choose,
  holdFrom,
  moveBy,
  pull,
  tangleOf,
  travel,
  text,
  whoDeclines,
  type Hold,
  type Steps,
  type Text,
} from "../../engine/index.ts";
import { impossible, option, SWITCH, words, type Duel, type MoveContext } from "./declarations.ts";
import { defineMove } from "./define-move.ts";
import { between, duelOf, settle, tell } from "./duel.ts";
import { canFell, canStep, floor, letGo, pushBack, shift, topple } from "./displacement.ts";
import { shovesAs } from "./mastery.ts";
import { movementRefusal } from "./mobility.ts";
import { forceOf, hitRollOf } from "./ratings.ts";
import { captiveRefusal, heldRefusal } from "./refusals.ts";
import { against, hurt, saves, toBeat, toHit } from "./rolls.ts";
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
  const passed = yield* saves(duel, duel.foe, "death");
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

/** Returns the holds of the fellow holders who would rather let go than move with the pile. */
function* holdsGivenUp(duel: Duel): Steps<Hold[]> {
  const { actor, foe, holds } = duel;
  const fellows = holds
    .filter(({ holder, held }) => held === foe.id && holder !== actor.id)
    .map(({ holder }) => duel.creature(holder));
  const staying = yield* whoDeclines(fellows, words("asks.goAlong", { by: actor, on: foe }), [
    option("go-along"),
    option("let-go"),
  ]);
  for (const fellow of staying) {
    yield* tell(between(duel, fellow, foe), "stayedBehind");
    yield* letGo(duel, holdFrom(holds, fellow.id, foe.id));
  }
  return staying.flatMap(({ id }) => holdFrom(holds, id, foe.id) ?? []);
}

/** Returns whether the holder moved the pile. One that is itself held, or has no movement left, cannot. */
function* movesPile(duel: Duel): Steps<boolean> {
  const { actor, holds, options } = duel;
  if (movementRefusal(actor, duel)) return false;
  const feet = FEET.read(options, "pile");
  const offered = [option("pile", { feet }), option("away")];
  if ((yield* choose(actor, words("asks.pile"), offered, "pile")) !== "pile") return false;
  const givenUp = yield* holdsGivenUp(duel);
  const { creatures } = tangleOf(
    holds.filter((hold) => !givenUp.includes(hold)),
    [actor.id],
  );
  const travelled = yield* travel(actor, words("asks.way"), creatures, yield* feetAllowed(duel, feet));
  duel.outcomes.push(...moveBy(creatures, travelled));
  yield* tell(duel, "piled", { feet: travelled.feet });
  return true;
}

function isSetAgainstCharge({ by, with: given }: MoveContext): boolean {
  return given.setVsCharge === true && by.every(({ stats }) => stats.shoveWeapon === "polearm");
}

/** The charger's movement is lost until its turn ends. Outside combat no turn would end, so nothing is kept. */
function* halt(duel: Duel): Steps<void> {
  const { foe, inCombat, outcomes } = duel;
  if (inCombat) outcomes.push(remember("halted", foe, foe, { lastTurn: true, lastRound: true }));
  yield* tell(duel, "chargeStopped");
}

function* stepIn(duel: Duel): Steps<void> {
  const { actor, foe, options } = duel;
  if (isAtPoleLength(duel) || isSetAgainstCharge(duel) || !canStep(duel)) return;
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

  const isFelled = tier === "overwhelming" && canFell(duel, foe);
  if (tier === "overwhelming") {
    if (isFelled) floor(duel);
    yield* tell(duel, isFelled ? (isMaul ? "stunned" : "floored") : isMaul ? "dazed" : "stood");
    if (isMaul) outcomes.push(remember("stun", foe, foe));
    const times = Math.floor(forceOf(actor, duel) / RATIO.read(options, "forcePerDie"));
    if (times > 0 && (travelled.wall || (duel.with.wall && feet === whole)))
      yield* hurt(duel, "wall", {}, times);
  }
  const penalties = {
    shoved: SHOVING.read(options, "doubleSave"),
    maul: isMaul ? SHOVING.read(options, "maulSave") : 0,
  };
  const isFloored = isFelled || (tier === "double" && (yield* topple(duel, [foe], penalties)));

  yield* isSetAgainstCharge(duel) ? halt(duel) : tell(duel, "disrupted");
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

function* runShove(duel: Duel): Steps<void> {
  const { actor, foe, hold } = duel;
  if (!hold && !(yield* toHit(duel, "touch", foe.stats.touchAc, hitRollOf(actor, duel, "shoving"))).passed) {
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
}

const TERRAIN = {
  highGround: SWITCH,
  uphill: SWITCH,
  wall: SWITCH,
  hazard: SWITCH,
  edge: { type: "number", default: 0, min: 0, max: 200 },
} as const;

export const shove = defineMove({
  aim: "either",
  icon: "hand",
  group: "shoving",
  singly: true,
  struggles: true,
  switches: { runUp: SWITCH, ...TERRAIN, setVsCharge: SWITCH },
  warnings,
  isFree: (context) => isSetAgainstCharge(context) || context.by.every(({ stats }) => stats.brutePush),
  reach: weaponReach,
  refusal: (duel) => (duel.hold?.held === duel.actor.id ? captiveRefusal(duel) : heldRefusal(duel)),
  run: runShove,
});

/** A polearm's shove as a reaction, at a creature that is coming at its bearer. */
export const stopCharge = defineMove({
  aim: "foe",
  icon: "person-military-pointing",
  group: "shoving",
  free: true,
  switches: TERRAIN,
  isListed: ({ stats }) => stats.shoveWeapon === "polearm",
  warnings: ({ by, thisRound }) =>
    thisRound.some((made) => made.move === "stop-charge" && by.some(({ id }) => made.by.includes(id)))
      ? [text("card.again", { by })]
      : [],
  reach: weaponReach,
  refusal({ actor: who, foe, hold }) {
    if (who.stats.shoveWeapon !== "polearm") return impossible("no-polearm", { who });
    return hold ? impossible("already", { who, foe }) : null;
  },
  run: (duel) => runShove({ ...duel, with: { ...duel.with, setVsCharge: true } }),
});
