import {
  ARMS_LENGTH,
  choose,
  endHold,
  holdFrom,
  isDown,
  isSuccess,
  say,
  setCondition,
  verdict,
  type Exchange,
  type Hold,
  type Outcome,
  type Text,
} from "../../engine/index.ts";
import { HAND_SWITCHES, attempt, dcOf } from "./checks.ts";
import {
  option,
  words,
  type Fighter,
  type MoveContext,
  type RulesMove,
  type RulesWorld,
} from "./declarations.ts";
import { attackRefusal, gripsOf, handRefusal, oneOnOne, sizeRefusal, pairIn } from "./refusals.ts";
import { amendHold, readData, writeHold, type Grip } from "./stored.ts";
import { ONE_ACTION, spendAttack } from "./turns.ts";

export function reachWith(grip: Grip, { stats }: Fighter): number {
  return { hand: stats.reach, weapon: stats.weaponReach, grab: stats.grabReach }[grip];
}

/** The hold has a reach and no length, because nobody is drawn along by it. */
function takeHold(who: Fighter, foe: Fighter, stage: string, grip: Grip, { holds }: RulesWorld): Outcome {
  const before = holdFrom(holds, who.id, foe.id);
  const reach = reachWith(grip, who);
  const grab = reach > ARMS_LENGTH ? { statuses: [], ...before?.grab, reach } : undefined;
  return writeHold({ id: before?.id, holder: who.id, held: foe.id, grab }, stage, { grip });
}

/** Returns the hold that Grab can extend. One that the GM set is taken to be by the body part that has Grab. */
export function heldByGrab(who: Fighter, foe: Fighter, world: RulesWorld): Hold | undefined {
  if (!who.stats.hasGrab) return undefined;
  return gripsOf(who, world).find(
    (hold) => hold.held === foe.id && (readData(hold, "grip") ?? "grab") === "grab",
  );
}

/** A victim of Grab stays in the same body part. A weapon holds one creature at a time. */
function gripFor(who: Fighter, foe: Fighter, context: MoveContext): Grip {
  if (heldByGrab(who, foe, context)) return "grab";
  if (!context.with.weapon || !who.stats.grappleWeapon || who.conditions.includes("disarmed")) return "hand";
  const isTaken = gripsOf(who, context).some(
    (hold) => hold.held !== foe.id && readData(hold, "grip") === "weapon",
  );
  return isTaken ? "hand" : "weapon";
}

function* fumble(who: Fighter, foe: Fighter, grip: Grip, said: Text[], context: MoveContext): Exchange {
  yield* say(...said);
  if (grip === "weapon") {
    const kept = yield* choose(who, words("asks.drop"), [option("keep"), option("drop")], "keep");
    if (kept === "drop") {
      yield* say(...said, words("said.dropped", { who }));
      return [setCondition(who, "disarmed")];
    }
  }
  const canGrab = !isDown(foe) && !who.stats.immuneGrappled;
  const options = [...(canGrab ? [option("grab")] : []), ...(who.stats.immuneProne ? [] : [option("prone")])];
  if (options.length === 0) return [];
  const chosen = yield* choose(foe, words("asks.fumble", { who }), options);
  yield* say(
    ...said,
    chosen === "grab" ? words("said.grabbed", { who: foe, foe: who }) : words("said.fell", { who }),
  );
  if (chosen === "prone") return [setCondition(who, "prone")];
  // A hold that the foe has already is renewed, and not loosened.
  const held = holdFrom(context.holds, foe.id, who.id);
  return [held ? amendHold(held, { due: false }) : takeHold(foe, who, "grabbed", "hand", context)];
}

/** Plays a Grapple check. One that is made by Grab stands outside the multiple attack penalty. */
export function* grappleCheck(
  who: Fighter,
  foe: Fighter,
  grip: Grip,
  context: MoveContext,
  { isGrab = false } = {},
): Exchange {
  const { weaponAgile, weaponBonus } = who.stats;
  const isArmed = grip === "weapon" && !isGrab;
  const action = {
    id: "grapple",
    dc: dcOf(foe, "fortitude", context),
    attack: isGrab ? 1 : undefined,
    agile: isArmed && weaponAgile,
    bonuses: { weaponBonus: isArmed ? weaponBonus : 0 },
  };
  const { degree } = yield* attempt(who, action, context);
  yield* verdict(degree);
  if (isSuccess(degree)) {
    const stage = degree === "criticalSuccess" && !foe.stats.immuneRestrained ? "restrained" : "grabbed";
    yield* say(words(`said.${stage}`, { who, foe }));
    return [takeHold(who, foe, stage, grip, context)];
  }
  const held = holdFrom(context.holds, who.id, foe.id);
  const said = [words(held ? "said.lostHold" : "said.notGrabbed", { who, foe })];
  const lost = held ? [endHold(held)] : [];
  if (degree === "criticalFailure") return [...lost, ...(yield* fumble(who, foe, grip, said, context))];
  yield* say(...said);
  return lost;
}

export const grapple: RulesMove = {
  ...ONE_ACTION,
  aim: "foe",
  icon: "hand-fist",
  switches: { ...HAND_SWITCHES, weapon: { type: "switch", default: true } },
  reach(context) {
    const { who, foe } = pairIn(context);
    return who && foe ? reachWith(gripFor(who, foe, context), who) : ARMS_LENGTH;
  },
  refusal: oneOnOne((who, foe, context) => {
    const needsHand = gripFor(who, foe, context) === "hand" && !holdFrom(context.holds, who.id, foe.id);
    return (
      attackRefusal(who, foe, context) ??
      sizeRefusal(who, foe, context) ??
      (needsHand ? handRefusal(who, context) : null)
    );
  }),
  *run(context): Exchange {
    const { who, foe } = pairIn(context);
    if (!who || !foe) return [];
    const outcomes = yield* grappleCheck(who, foe, gripFor(who, foe, context), context);
    return outcomes.concat(spendAttack(who, context));
  },
};
