/** Swallow Whole, and the ways out that need no Escape. */
import {
  askEach,
  choose,
  endHold,
  holdFrom,
  holdsOf,
  isDown,
  isSuccess,
  say,
  setHold,
  sizeGap,
  verdict,
  type Exchange,
  type Hold,
  type Steps,
} from "../../engine/index.ts";
import { ATTACK_SWITCHES, attempt, dcOf } from "./checks.ts";
import { dealt, rollListed } from "./damage.ts";
import {
  forbidden,
  impossible,
  option,
  words,
  type Fighter,
  type RulesMove,
  type RulesRefusal,
  type RulesWorld,
} from "./declarations.ts";
import { actorRefusal, attackRefusal, gripsOf, gulletOf, isHeldAt, oneOnOne, pairIn } from "./refusals.ts";
import { readData, writeHold } from "./stored.ts";
import { ONE_ACTION, spendAction, spendAttack } from "./turns.ts";

const ACTIONS_TO_CUT_OPEN = 3;

function roomRefusal(who: Fighter, foe: Fighter, world: RulesWorld): RulesRefusal | null {
  const { swallowLargest: largest, swallowCapacity } = who.stats;
  if (largest === "none") return impossible("no-swallow", { who });
  if (sizeGap(foe.stats.size, largest) > 0) return { ...forbidden("size", { who, foe }), sizesOf: [foe.id] };
  const inside = gulletOf(who, world).map(({ held }) => world.creature(held));
  const isFull =
    inside.length >= (swallowCapacity ?? Infinity) ||
    inside.some(({ stats }) => sizeGap(stats.size, largest) >= 0);
  return isFull ? forbidden("stomach-full", { who }) : null;
}

export const swallow: RulesMove = {
  ...ONE_ACTION,
  aim: "hold",
  icon: "teeth-open",
  singly: true,
  switches: { attack: ATTACK_SWITCHES.attack },
  isListed: ({ stats }) => stats.swallowLargest !== "none",
  refusal: oneOnOne((who, foe, context) => {
    if (!holdFrom(gripsOf(who, context), who.id, foe.id)) return impossible("not-holding", { who, foe });
    const room = roomRefusal(who, foe, context);
    return room?.impossible ? room : (attackRefusal(who, foe, context) ?? room);
  }),
  *run(context): Exchange {
    const { who, foe } = pairIn(context);
    const hold = who && foe && holdFrom(context.holds, who.id, foe.id);
    if (!who || !foe || !hold) return [];
    const { degree } = yield* attempt(who, { id: "swallow", dc: dcOf(foe, "reflex", context) }, context);
    yield* verdict(degree);
    yield* say(words(isSuccess(degree) ? "said.swallowed" : "said.notSwallowed", { who, foe }));
    const spent = spendAttack(who, context);
    if (!isSuccess(degree)) return spent;
    const leftBehind = holdsOf(context.holds, foe.id).filter(
      (each) => each !== hold && each.stage !== "swallowed",
    );
    return [
      ...leftBehind.map(endHold),
      setHold({ ...hold, length: 0, grab: { statuses: [], riders: ["suffocating"] } }, "swallowed"),
      ...dealt(foe, yield* rollListed(who, "swallow")),
      ...spent,
    ];
  },
};

/** Deals the listed damage to a swallowed creature, while the monster lives and is awake. */
export function* digest(victim: Fighter, world: RulesWorld): Steps<ReturnType<typeof dealt>> {
  const hold = world.holds.find(({ held, stage }) => held === victim.id && stage === "swallowed");
  const monster = hold && world.creature(hold.holder);
  return monster && !isDown(monster) ? dealt(victim, yield* rollListed(monster, "swallow")) : [];
}

/** Only the table knows which body part has hold of whom, so the monster is asked. */
export function* holdsOfMouth(monster: Fighter, world: RulesWorld): Steps<Hold[]> {
  const answers = yield* askEach(gripsOf(monster, world), ({ held }) =>
    choose(monster, words("asks.mouth", { foe: { id: held } }), [option("mouth"), option("limb")], "mouth"),
  );
  return answers.filter(([, answer]) => answer === "mouth").map(([hold]) => hold);
}

/** The attack itself is rolled and dealt as any other, so this takes no action and deals nothing. */
export const rupture: RulesMove = {
  aim: "hold",
  icon: "burst",
  free: true,
  asSide: false,
  switches: { damage: { type: "number", default: 0, min: 0, max: 999 } },
  asks: () => ["damage"],
  isListed: (who, world) => isHeldAt("swallowed", who, world),
  refusal: oneOnOne((who, foe, context) => {
    if (!holdFrom(gulletOf(foe, context), foe.id, who.id)) return impossible("not-swallowed");
    return foe.stats.rupture === null ? impossible("no-rupture", { foe }) : null;
  }),
  *run(context): Exchange {
    const [[who], [foe], { damage = 0 }] = [context.by, context.on, context.with];
    const hold = who && foe && holdFrom(context.holds, foe.id, who.id);
    if (!who || !foe || !hold) return [];
    const isOut = damage >= (foe.stats.rupture ?? Infinity);
    yield* say(words(isOut ? "said.ruptured" : "said.notRuptured", { who, foe }));
    return isOut ? [endHold(hold)] : [];
  },
};

function isCorpse({ stats: { hp }, conditions }: Fighter): boolean {
  return conditions.includes("dead") || (hp !== null && hp <= 0);
}

export const cutOpen: RulesMove = {
  ...ONE_ACTION,
  aim: "either",
  icon: "scissors",
  offeredOn: (_who, other, world) => isCorpse(other) && gulletOf(other, world).length > 0,
  refusal: oneOnOne((who, foe, context) => {
    if (gulletOf(foe, context).length === 0) return impossible("nobody-inside", { foe });
    if (isHeldAt("swallowed", who, context)) return impossible("inside", { who });
    return actorRefusal(who) ?? (isCorpse(foe) ? null : forbidden("alive", { foe }));
  }),
  *run(context): Exchange {
    const { who, foe } = pairIn(context);
    if (!who || !foe) return [];
    const holds = gulletOf(foe, context);
    const cuts = 1 + Math.max(...holds.map((hold) => readData(hold, "cuts")));
    const left = ACTIONS_TO_CUT_OPEN - cuts;
    const freed = holds.map(({ held }) => ({ id: held }));
    yield* say(
      left > 0 ? words("said.cutting", { who, foe, left }) : words("said.cutOpen", { who, foe, freed }),
    );
    const changes = holds.map((hold) => (left > 0 ? writeHold(hold, hold.stage, { cuts }) : endHold(hold)));
    return [...changes, ...spendAction(who, context)];
  },
};
