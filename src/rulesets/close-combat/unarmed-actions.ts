import {
  choose,
  endHold,
  holdBetween,
  holdFrom,
  isDown,
  moveBy,
  push,
  say,
  setCondition,
  tangleOf,
  travel,
  whoDeclines,
  type Exchange,
} from "../../engine/index.ts";
import { winsUnarmedCheck } from "./checks.ts";
import { forbidden, option, words, type Fighter, type MoveContext, type RulesMove } from "./declarations.ts";
import { freeAttack } from "./free-attack.ts";
import { holderRefusal, sharedHolds } from "./ladder.ts";
import { PUMMEL_DIE } from "./options.ts";
import { isGrappled, oneFoeRefusal, usualRefusal } from "./refusals.ts";
import { canResist, sideAgainst } from "./sides.ts";
import { isArmed, weaponDamageOf, wound } from "./weapons.ts";

const GRAPPLED_OR_WORSE = ["grappled", "pinned", "held"];

function pummelDice(by: Fighter, on: Fighter, context: MoveContext): string {
  if (isArmed(by) && by.stats.weapon === "small") return weaponDamageOf(by, context);
  return `1d${PUMMEL_DIE.read(context.options, on.stats.size)}`;
}

/** A pummel has one victim. A defender may name its whole side of holders, who roll as one. */
function isAtOneSide({ by, on, holds }: MoveContext): boolean {
  const [striker, ally] = by;
  return on.length === 1 || (!ally && on.every(({ id }) => holdFrom(holds, id, striker?.id ?? "")));
}

export const pummel: RulesMove = {
  aim: "either",
  icon: "burst",
  asSide: true,
  // Additional attacks may pummel beyond the round's one move.
  free: true,
  refusal: (context) => (isAtOneSide(context) ? null : oneFoeRefusal(context)) ?? usualRefusal(context),
  *run(context): Exchange {
    const { by, on, holds } = context;
    const [striker] = by;
    const victim = on.find((foe) => !isDown(foe)) ?? on[0];
    if (!striker || !victim) return [];
    const outsiders = by.filter(({ id }) => !holdBetween(holds, id, victim.id));
    const wounds = outsiders.length > 0 ? yield* freeAttack(context, victim, outsiders) : [];
    if (!(yield* winsUnarmedCheck(context))) return wounds;
    yield* say(words("said.pummelled", { by: striker, on: victim }));
    return [...wounds, yield* wound(context, striker, victim, pummelDice(striker, victim, context))];
  },
};

export const drag: RulesMove = {
  aim: "hold",
  icon: "person-walking-arrow-right",
  asSide: true,
  refusal(context) {
    const who = context.by.find((dragger) => isGrappled(dragger, context));
    return (
      holderRefusal(context, GRAPPLED_OR_WORSE, "not-grappled") ??
      (who ? forbidden("anchored", { who }) : null)
    );
  },
  *run(context): Exchange {
    const { by, on, holds, options, creature } = context;
    const [[dragger], [victim]] = [by, on];
    if (!dragger || !victim || !(yield* winsUnarmedCheck(context))) return [];
    yield* say(words("said.won", { by, on }));
    const allies = sideAgainst(victim, context).filter(
      (ally) => ally !== dragger && canResist(ally, context),
    );
    const staying = yield* whoDeclines(allies, words("asks.follow", { by: dragger, on }), [
      option("follow"),
      option("let-go"),
    ]);
    const dropped = sharedHolds(context).filter(
      ({ holder }) =>
        holder !== dragger.id && (staying.includes(creature(holder)) || isDown(creature(holder))),
    );
    const kept = holds.filter((hold) => !dropped.includes(hold));
    const { creatures } = tangleOf(kept, [victim.id]);
    const travelled = yield* travel(dragger, words("asks.drag"), creatures, options.inch);
    yield* say(
      ...(staying.length > 0 ? [words("said.letGo", { who: staying, on })] : []),
      words("said.dragged", { by: by.filter((one) => !staying.includes(one)), on, feet: travelled.feet }),
    );
    return [...dropped.map(endHold), ...moveBy(creatures, travelled)];
  },
};

export const shove: RulesMove = {
  aim: "hold",
  icon: "person-falling",
  asSide: true,
  refusal: (context) => holderRefusal(context, GRAPPLED_OR_WORSE, "not-grappled"),
  *run(context): Exchange {
    const { by, on } = context;
    const [shover] = by;
    if (!shover || !(yield* winsUnarmedCheck(context))) return [];
    const feet = context.options.shoveFeet;
    const ended = sharedHolds(context).map(endHold);
    yield* say(words("said.won", { by, on }));
    if ((yield* choose(shover, words("asks.shove"), [option("away", { feet }), option("down")])) === "down") {
      yield* say(words("said.floored", { by, on }));
      return [...ended, ...on.map((foe) => setCondition(foe, "prone"))];
    }
    const shoved = on.map(({ id }) => id);
    const travelled = yield* push(shover, shoved, feet);
    yield* say(
      words(travelled.blocked ? "said.pushedShort" : "said.pushed", { by, on, feet: travelled.feet }),
    );
    return [...ended, ...moveBy(shoved, travelled)];
  },
};
