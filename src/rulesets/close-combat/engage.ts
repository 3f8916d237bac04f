import {
  check,
  choose,
  holdBetween,
  say,
  sizeGap,
  sum,
  weaponOfSheet,
  type Exchange,
  type Outcome,
  type Steps,
} from "../../engine/index.ts";
import { sideAgainst, winsUnarmedCheck } from "./checks.ts";
import {
  forbidden,
  impossible,
  modifiers,
  option,
  words,
  type Fighter,
  type MoveContext,
  type RulesMove,
  type RulesRefusal,
} from "./declarations.ts";
import { ROOM_TAKEN } from "./options.ts";
import { actorRefusal, oneFoeRefusal, usualRefusal } from "./refusals.ts";
import { joinHold } from "./stored.ts";
import { isArmed, weaponDamageOf, wound } from "./weapons.ts";

/** The error that fractions such as 0.1 may gain in being added up. */
const ROUNDING_ERROR = 1e-9;

/** A lone attacker always fits. */
function isCrowded(side: readonly Fighter[], defender: Fighter, { options }: MoveContext): boolean {
  const taken = side.map((member) => {
    const gap = sizeGap(member.stats.size, defender.stats.size);
    return ROOM_TAKEN.read(options, gap < 0 ? "smaller" : gap > 0 ? "larger" : "same");
  });
  return side.length > 1 && sum(taken) > options.room + ROUNDING_ERROR;
}

function newcomersIn({ by, on, holds }: MoveContext): Fighter[] {
  return by.filter(({ id }) => !holdBetween(holds, id, on[0]?.id ?? ""));
}

function engageRefusal(context: MoveContext): RulesRefusal | null {
  const { by, on, holds } = context;
  const [defender] = on;
  if (!defender || on.length > 1) return oneFoeRefusal(context);
  const isItsVictim = holds.some(
    ({ holder, held }) => holder === defender.id && by.some(({ id }) => id === held),
  );
  if (isItsVictim || newcomersIn(context).length === 0)
    return impossible("already-engaged", { foe: defender });
  const lacksRoom = isCrowded(sideAgainst(defender, context, by), defender, context);
  return usualRefusal(context) ?? (lacksRoom ? forbidden("crowded", { foe: defender }) : null);
}

/** An armed defender's one free attack. It takes nobody out of the check. */
function* freeAttack(
  context: MoveContext,
  defender: Fighter,
  attackers: readonly Fighter[],
): Steps<Outcome[]> {
  if (!isArmed(defender) || actorRefusal({ ...context, by: [defender] })) return [];
  if ((yield* choose(defender, words("asks.strike"), [option("strike"), option("pass")])) === "pass")
    return [];
  const options = attackers.map((foe, index) => ({
    ...option("victim", { foe, place: index + 1 }),
    id: foe.id,
  }));
  const victim = context.creature(yield* choose(defender, words("asks.victim"), options, attackers[0]?.id));

  const { thac0, strengthToHit } = defender.stats;
  const attack = {
    by: defender.id,
    label: words("rolls.attack"),
    dice: [context.options.attackDie],
    modifiers: modifiers({ strength: strengthToHit }),
  };
  const { passed } = yield* check(attack, thac0 - victim.stats.descendingAc);
  const weapon = weaponOfSheet(defender, defender.stats.weaponName);
  return passed ? [yield* wound(context, defender, victim, weaponDamageOf(defender, context), weapon)] : [];
}

export const engage: RulesMove = {
  aim: "foe",
  icon: "hand-fist",
  // An unarmed combat action may follow in the same round.
  free: true,
  refusal: engageRefusal,
  *run(context): Exchange {
    const { by, on, holds } = context;
    const [defender] = on;
    if (!defender) return [];
    const newcomers = newcomersIn(context);
    const wounds = yield* freeAttack(context, defender, newcomers);
    if (!(yield* winsUnarmedCheck(context, [sideAgainst(defender, context, by), on]))) return wounds;

    const ally = holds.find(({ held }) => held === defender.id);
    const isJoining = ally && ally.stage !== "engaged";
    yield* say(words(isJoining ? "said.joined" : "said.engaged", { by: newcomers, on }));
    return [...wounds, ...newcomers.map(({ id }) => joinHold({ holder: id, held: defender.id }, ally))];
  },
};
