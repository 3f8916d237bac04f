import {
  choose,
  endHold,
  moveBy,
  push,
  say,
  setCondition,
  tangleOf,
  travel,
  type Exchange,
} from "../../engine/index.ts";
import { rollerOf, sidesOf, winsUnarmedCheck } from "./checks.ts";
import { option, words, type Fighter, type MoveContext, type RulesMove } from "./declarations.ts";
import { holderRefusal, sharedHolds } from "./ladder.ts";
import { PUMMEL_DIE } from "./options.ts";
import { oneFoeRefusal, usualRefusal } from "./refusals.ts";
import { isArmed, weaponDamageOf, wound } from "./weapons.ts";

const GRAPPLED_OR_WORSE = ["grappled", "pinned", "held"];

function pummelDice(by: Fighter, on: Fighter, context: MoveContext): string {
  if (isArmed(by) && by.stats.weapon === "small") return weaponDamageOf(by, context);
  return `1d${PUMMEL_DIE.read(context.options, on.stats.size)}`;
}

export const pummel: RulesMove = {
  aim: "either",
  icon: "burst",
  asSide: true,
  // Additional attacks may pummel beyond the round's one move.
  free: true,
  refusal: (context) => (context.by.length > 1 ? oneFoeRefusal(context) : null) ?? usualRefusal(context),
  *run(context): Exchange {
    const [victim] = context.on;
    if (!victim || !(yield* winsUnarmedCheck(context))) return [];
    const striker = rollerOf(sidesOf(context)[0]);
    yield* say(words("said.pummelled", { by: striker, on: victim }));
    return [yield* wound(context, striker, victim, pummelDice(striker, victim, context))];
  },
};

export const drag: RulesMove = {
  aim: "hold",
  icon: "person-walking-arrow-right",
  asSide: true,
  refusal: (context) => holderRefusal(context, GRAPPLED_OR_WORSE, "not-grappled"),
  *run(context): Exchange {
    if (!(yield* winsUnarmedCheck(context))) return [];
    const { by, on, holds, options } = context;
    const { creatures } = tangleOf(
      holds,
      on.map(({ id }) => id),
    );
    yield* say(words("said.won", { by, on }));
    const travelled = yield* travel(by[0] ?? rollerOf(by), words("asks.drag"), creatures, options.inch);
    yield* say(words("said.dragged", { by, on, feet: travelled.feet }));
    return moveBy(creatures, travelled);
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
