import {
  choose,
  helpBy,
  holdBetween,
  isDown,
  say,
  setCondition,
  unique,
  verdict,
  type Exchange,
} from "../../engine/index.ts";
import { combatRolls, spentAnswerWarnings } from "./combat-rolls.ts";
import { finish } from "./control.ts";
import {
  forbidden,
  ID,
  impossible,
  option,
  words,
  type Fighter,
  type MoveContext,
  type RulesMove,
  type RulesRefusal,
} from "./declarations.ts";
import { gripsLeft, heldBy, holdsWeapon } from "./fighter.ts";
import { overpoweringRolls } from "./overpowering-roll.ts";
import { keepHold, withTheirSides, type Pair } from "./pairs.ts";
import { crowdRefusal, downRefusal, optionRefusal } from "./refusals.ts";
import { woundsFrom } from "./wounds.ts";

const SWITCHES: RulesMove["switches"] = {
  tackle: { type: "switch", default: false, option: "tackle" },
  mutual: { type: "switch", default: false, option: "mutual" },
  dropWeapon: { type: "switch", default: false },
};

function withoutWeapon(fighter: Fighter): Fighter {
  return { ...fighter, conditions: [...fighter.conditions, "disarmed"] };
}

function afterDroppingWeapons(context: MoveContext): MoveContext {
  return context.with.dropWeapon ? { ...context, by: context.by.map(withoutWeapon) } : context;
}

function handRefusal(context: MoveContext): RulesRefusal | null {
  const lacksHands = (fighter: Fighter): boolean => gripsLeft(fighter, context) < context.on.length;
  const who = context.by.find(lacksHands);
  if (who) {
    const refusal = forbidden(gripsLeft(who, context) > 0 ? "too-few-hands" : "no-free-hand", { who });
    return context.by.map(withoutWeapon).some(lacksHands) ? refusal : { ...refusal, remedy: "dropWeapon" };
  }
  const unwilling = context.with.mutual
    ? context.on.find((foe) => gripsLeft(foe, context) < 1 || isDown(foe))
    : undefined;
  return unwilling ? forbidden("not-mutual", { who: unwilling }) : null;
}

function grappleRefusal(given: MoveContext): RulesRefusal | null {
  const context = afterDroppingWeapons(given);
  const { by, on, holds, options } = context;
  for (const who of by) {
    const foe = on.find(({ id }) => holdBetween(holds, who.id, id));
    if (foe) return impossible("already-in-hold", { who, foe });
  }
  const dead = on.find(({ conditions }) => conditions.includes("dead"));
  const spreadsItself = on.length > 1 || by.some((who) => heldBy(who, context).length > 0);
  return (
    crowdRefusal(context) ??
    (by.length > 1 ? optionRefusal(options.severalAttackers) : null) ??
    (spreadsItself ? optionRefusal(options.severalDefenders) : null) ??
    downRefusal(context) ??
    (dead ? forbidden("dead", { who: dead }) : handRefusal(context))
  );
}

function pairsOf({ by, on, with: switches }: MoveContext): Pair[] {
  const phase = switches.mutual ? "overpowering" : "opening";
  return by.flatMap((holder) => on.map((held): Pair => ({ holder, held, hold: undefined, phase })));
}

/** A mutual grapple starts as overpowering, so its first blows are struck with only the weapons that fit that stage. */
function atCloseQuarters(context: MoveContext, pairs: readonly Pair[]): MoveContext {
  const locked = pairs.map(({ holder, held }) => {
    return { id: "", holder: holder.id, held: held.id, ruleset: ID, stage: "overpowering", data: {} };
  });
  return { ...context, holds: [...context.holds, ...locked] };
}

function* runGrapple(given: MoveContext): Exchange {
  const context = afterDroppingWeapons(given);
  const { by, on } = context;
  const mutual = context.with.mutual === true;
  const pairs = pairsOf(context);

  const clashes = yield* combatRolls(context, pairs);
  yield* verdict(mutual || clashes.some((clash) => clash.standing() === "win"));
  const grips = clashes.filter((clash) => mutual || clash.standing() === "win");
  const names = {
    by: unique(grips.map(({ holder }) => holder)),
    on: unique(grips.map(({ held }) => held)),
  };

  // The fallen cannot be overpowered, since they make no roll.
  const resisted = grips.filter(({ held }) => !isDown(held));
  let overpower = mutual;
  if (resisted[0] && !mutual) {
    yield* say(words("said.gripped", names));
    const choice = yield* choose(resisted[0].holder, words("asks.grip"), [
      option("hold", { bonus: context.options.holdingBonus, penalty: context.options.heldPenalty }),
      option("overpower"),
    ]);
    overpower = choice === "overpower";
  }
  const contested = overpower ? resisted : [];
  const struggles = yield* overpoweringRolls(context, withTheirSides(context, contested), grips);
  const wounds = yield* woundsFrom(mutual ? atCloseQuarters(context, pairs) : context, clashes);

  const dropped = context.with.dropWeapon ? given.by.filter(holdsWeapon) : [];
  const outcomes = [
    ...dropped.map((fighter) => setCondition(fighter, "disarmed")),
    ...grips.filter((pair) => !contested.includes(pair)).map((pair) => keepHold(context, pair, "holding")),
  ];
  const said = grips.length > 0 ? words("said.holding", names) : words("said.missed", { by, on });
  return yield* finish(
    { context, clashes, wounds, outcomes, summary: contested.length > 0 ? [] : [said] },
    struggles,
  );
}

export const grapple: RulesMove = {
  aim: "foe",
  icon: "hand-fist",
  switches: SWITCHES,
  refusal: grappleRefusal,
  warnings: (context) => spentAnswerWarnings(context, pairsOf(context)),
  run: runGrapple,
};

export const help: RulesMove = { ...helpBy(grapple), option: "sides" };
