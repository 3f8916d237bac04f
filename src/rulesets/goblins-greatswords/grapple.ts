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
  type Refusal,
} from "../../engine/index.ts";
import { combatRolls, type Pair } from "./combat-rolls.ts";
import { finish, keepHold } from "./control.ts";
import {
  forbidden,
  option,
  senseless,
  words,
  type Fight,
  type Fighter,
  type FightMove,
} from "./declarations.ts";
import { gripsLeft, heldBy, holdsWeapon } from "./fighter.ts";
import { overpoweringRolls } from "./overpowering-roll.ts";
import { crowdRefusal, downRefusal, optionRefusal } from "./refusals.ts";
import { woundsFrom } from "./wounds.ts";

const SWITCHES: FightMove["switches"] = {
  tackle: { type: "switch", default: false, option: "tackle" },
  mutual: { type: "switch", default: false, option: "mutual" },
  dropWeapon: { type: "switch", default: false },
};

function withoutWeapon(fighter: Fighter): Fighter {
  return { ...fighter, conditions: [...fighter.conditions, "disarmed"] };
}

function afterDroppingWeapons(fight: Fight): Fight {
  return fight.with.dropWeapon ? { ...fight, by: fight.by.map(withoutWeapon) } : fight;
}

function handRefusal(fight: Fight): Refusal | null {
  const lacksHands = (fighter: Fighter): boolean => gripsLeft(fighter, fight) < fight.on.length;
  const who = fight.by.find(lacksHands);
  if (who) {
    const refusal = forbidden(gripsLeft(who, fight) > 0 ? "too-few-hands" : "no-free-hand", { who });
    return fight.by.map(withoutWeapon).some(lacksHands) ? refusal : { ...refusal, remedy: "dropWeapon" };
  }
  const unwilling = fight.with.mutual
    ? fight.on.find((foe) => gripsLeft(foe, fight) < 1 || isDown(foe))
    : undefined;
  return unwilling ? forbidden("not-mutual", { who: unwilling }) : null;
}

function grappleRefusal(given: Fight): Refusal | null {
  const fight = afterDroppingWeapons(given);
  const { by, on, holds, options } = fight;
  for (const who of by) {
    const foe = on.find(({ id }) => holdBetween(holds, who.id, id));
    if (foe) return senseless("already-in-hold", { who, foe });
  }
  const dead = on.find(({ conditions }) => conditions.includes("dead"));
  const spreadsItself = on.length > 1 || by.some((who) => heldBy(who, fight).length > 0);
  return (
    crowdRefusal(fight) ??
    (by.length > 1 ? optionRefusal(options.severalAttackers) : null) ??
    (spreadsItself ? optionRefusal(options.severalDefenders) : null) ??
    downRefusal(fight) ??
    (dead ? forbidden("dead", { who: dead }) : handRefusal(fight))
  );
}

/** Those who were already overpowering the same creature are the side that a newcomer joins. */
function sideJoined(fight: Fight, grips: readonly Pair[]): Pair[] {
  if (!fight.options.sides) return [];
  return fight.holds
    .filter((hold) => hold.stage === "overpowering" && grips.some(({ held }) => held.id === hold.held))
    .map((hold): Pair => {
      return {
        holder: fight.creature(hold.holder),
        held: fight.creature(hold.held),
        hold,
        phase: "overpowering",
      };
    })
    .filter(({ holder }) => !isDown(holder));
}

function* runGrapple(given: Fight): Exchange {
  const fight = afterDroppingWeapons(given);
  const { by, on } = fight;
  const mutual = fight.with.mutual === true;
  const phase = mutual ? "overpowering" : "opening";
  const pairs: Pair[] = [];
  for (const holder of by) for (const held of on) pairs.push({ holder, held, hold: undefined, phase });

  const clashes = yield* combatRolls(fight, pairs);
  yield* verdict(mutual || clashes.some((clash) => clash.standing() === "win"));
  const grips = clashes.filter((clash) => mutual || clash.standing() === "win");
  const names = {
    by: unique(grips.map(({ holder }) => holder)),
    on: unique(grips.map(({ held }) => held)),
  };

  let overpower = mutual;
  if (grips[0] && !mutual) {
    yield* say(words("said.gripped", names));
    const choice = yield* choose(grips[0].holder, words("asks.grip"), [
      option("hold", { bonus: fight.options.holdingBonus, penalty: fight.options.heldPenalty }),
      option("overpower"),
    ]);
    overpower = choice === "overpower";
  }
  const struggles = overpower
    ? yield* overpoweringRolls(fight, [...grips, ...sideJoined(fight, grips)], grips)
    : [];
  const wounds = yield* woundsFrom(fight, clashes);

  const dropped = fight.with.dropWeapon ? given.by.filter(holdsWeapon) : [];
  const outcomes = [
    ...dropped.map((fighter) => setCondition(fighter, "disarmed")),
    ...(overpower ? [] : grips.map((pair) => keepHold(pair, "holding"))),
  ];
  const said = grips.length > 0 ? words("said.holding", names) : words("said.missed", { by, on });
  return yield* finish({ fight, clashes, wounds, outcomes, summary: overpower ? [] : [said] }, struggles);
}

export const grapple: FightMove = {
  aim: "foe",
  icon: "hand-fist",
  switches: SWITCHES,
  refusal: grappleRefusal,
  run: runGrapple,
};

export const help: FightMove = { ...helpBy(grapple), option: "sides" };
