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
import { option, words, type Brawl, type Brawler, type BrawlMove } from "./declarations.ts";
import { holderRefusal, sharedHolds } from "./ladder.ts";
import { PUMMEL_DIE } from "./options.ts";
import { oneFoeRefusal, usualRefusal } from "./refusals.ts";
import { isArmed, weaponDamageOf, wound } from "./weapons.ts";

const GRAPPLED_OR_WORSE = ["grappled", "pinned", "held"];

function pummelDice(by: Brawler, on: Brawler, brawl: Brawl): string {
  if (isArmed(by) && by.stats.weapon === "small") return weaponDamageOf(by, brawl);
  return `1d${PUMMEL_DIE.read(brawl.options, on.stats.size)}`;
}

export const pummel: BrawlMove = {
  aim: "either",
  icon: "burst",
  asSide: true,
  // Additional attacks may pummel beyond the round's one move.
  free: true,
  refusal: (brawl) => (brawl.by.length > 1 ? oneFoeRefusal(brawl) : null) ?? usualRefusal(brawl),
  *run(brawl): Exchange {
    const [victim] = brawl.on;
    if (!victim || !(yield* winsUnarmedCheck(brawl))) return [];
    const striker = rollerOf(sidesOf(brawl)[0]);
    yield* say(words("said.pummelled", { by: striker, on: victim }));
    return [yield* wound(brawl, striker, victim, pummelDice(striker, victim, brawl))];
  },
};

export const drag: BrawlMove = {
  aim: "hold",
  icon: "person-walking-arrow-right",
  asSide: true,
  refusal: (brawl) => holderRefusal(brawl, GRAPPLED_OR_WORSE, "not-grappled"),
  *run(brawl): Exchange {
    if (!(yield* winsUnarmedCheck(brawl))) return [];
    const { by, on, holds, options } = brawl;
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

export const shove: BrawlMove = {
  aim: "hold",
  icon: "person-falling",
  asSide: true,
  refusal: (brawl) => holderRefusal(brawl, GRAPPLED_OR_WORSE, "not-grappled"),
  *run(brawl): Exchange {
    const { by, on } = brawl;
    const [shover] = by;
    if (!shover || !(yield* winsUnarmedCheck(brawl))) return [];
    const feet = brawl.options.shoveFeet;
    const ended = sharedHolds(brawl).map(endHold);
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
