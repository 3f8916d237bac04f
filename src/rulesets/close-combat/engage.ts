import {
  check,
  choose,
  holdBetween,
  say,
  setHold,
  sum,
  type Exchange,
  type Outcome,
  type Refusal,
  type Steps,
} from "../../engine/index.ts";
import { sideAgainst, sizeGap, winsUnarmedCheck } from "./checks.ts";
import {
  forbidden,
  modifiers,
  option,
  senseless,
  words,
  type Brawl,
  type Brawler,
  type BrawlMove,
} from "./declarations.ts";
import { ROOM_TAKEN } from "./options.ts";
import { actorRefusal, oneFoeRefusal, usualRefusal } from "./refusals.ts";
import { isArmed, weaponDamageOf, wound } from "./weapons.ts";

/** What fractions such as 0.1 may gain in being added up. */
const ROUNDING_ERROR = 1e-9;

/** One attacker always fits. */
function isCrowded(side: readonly Brawler[], defender: Brawler, { options }: Brawl): boolean {
  const taken = side.map((member) => {
    const gap = sizeGap(member, defender);
    return ROOM_TAKEN.read(options, gap < 0 ? "smaller" : gap > 0 ? "larger" : "same");
  });
  return side.length > 1 && sum(taken) > options.room + ROUNDING_ERROR;
}

function newcomersIn({ by, on, holds }: Brawl): Brawler[] {
  return by.filter(({ id }) => !holdBetween(holds, id, on[0]?.id ?? ""));
}

function engageRefusal(brawl: Brawl): Refusal | null {
  const { by, on, holds } = brawl;
  const [defender] = on;
  if (!defender || on.length > 1) return oneFoeRefusal(brawl);
  const isItsVictim = holds.some(
    ({ holder, held }) => holder === defender.id && by.some(({ id }) => id === held),
  );
  if (isItsVictim || newcomersIn(brawl).length === 0) return senseless("already-engaged", { foe: defender });
  const lacksRoom = isCrowded(sideAgainst(defender, brawl, by), defender, brawl);
  return usualRefusal(brawl) ?? (lacksRoom ? forbidden("crowded", { foe: defender }) : null);
}

/** An armed defender's one free attack. It takes nobody out of the check. */
function* freeAttack(brawl: Brawl, defender: Brawler, attackers: readonly Brawler[]): Steps<Outcome[]> {
  if (!isArmed(defender) || actorRefusal({ ...brawl, by: [defender] })) return [];
  if ((yield* choose(defender, words("asks.strike"), [option("strike"), option("pass")])) === "pass")
    return [];
  const options = attackers.map((foe, index) => ({
    ...option("victim", { foe, place: index + 1 }),
    id: foe.id,
  }));
  const victim = brawl.creature(yield* choose(defender, words("asks.victim"), options, attackers[0]?.id));

  const { thac0, strengthToHit } = defender.stats;
  const attack = {
    by: defender.id,
    label: words("rolls.attack"),
    dice: [brawl.options.attackDie],
    modifiers: modifiers({ strength: strengthToHit }),
  };
  const { passed } = yield* check(attack, thac0 - victim.stats.descendingAc);
  return passed ? [yield* wound(brawl, defender, victim, weaponDamageOf(defender, brawl))] : [];
}

export const engage: BrawlMove = {
  aim: "foe",
  icon: "hand-fist",
  // An unarmed combat action may follow in the same round.
  free: true,
  refusal: engageRefusal,
  *run(brawl): Exchange {
    const { by, on, holds } = brawl;
    const [defender] = on;
    if (!defender) return [];
    const newcomers = newcomersIn(brawl);
    const wounds = yield* freeAttack(brawl, defender, newcomers);
    if (!(yield* winsUnarmedCheck(brawl, [sideAgainst(defender, brawl, by), on]))) return wounds;

    const { stage = "engaged", data = {} } = holds.find(({ held }) => held === defender.id) ?? {};
    yield* say(words(stage === "engaged" ? "said.engaged" : "said.joined", { by: newcomers, on }));
    return [...wounds, ...newcomers.map(({ id }) => setHold({ holder: id, held: defender.id }, stage, data))];
  },
};
