import {
  askEach,
  check,
  moveBy,
  push,
  say,
  setCondition,
  tangleOf,
  verdict,
  type Exchange,
} from "../../engine/index.ts";
import { closeCheck, isResisted, isWon, rollerOf, winsCheck } from "./checks.ts";
import { forbidden, impossible, words, type RulesMove } from "./declarations.ts";
import { chargeRefusal, oneFoeRefusal, usualRefusal } from "./refusals.ts";
import { hasJustBrokenFree } from "./rounds.ts";
import { canResist, sidesOf } from "./sides.ts";
import { isArmed } from "./weapons.ts";

/** The targets are one line. Each creature that tries to pass it makes its own check. */
export const overrun: RulesMove = {
  aim: "foe",
  icon: "angles-right",
  free: true,
  switches: { linesTried: { type: "number", default: 0, min: 0, max: 20 } },
  refusal(context) {
    const who = context.by.find((runner) => hasJustBrokenFree(runner, context));
    return chargeRefusal(context) ?? (who ? forbidden("just-free", { who }) : null);
  },
  *run(context): Exchange {
    const { by, on, thisRound, options } = context;
    const results = yield* askEach(isResisted(context, on) ? by : [], (runner) => {
      const counted = thisRound.filter(
        (made) => made.move === "overrun" && made.by.includes(runner.id),
      ).length;
      return closeCheck(context, [runner], on, {
        isManoeuvre: true,
        opponents: 1,
        extra: { linesTried: options.perLineTried * Math.max(counted, Number(context.with.linesTried)) },
      });
    });
    yield* verdict(results[0] === undefined || isWon(results[0][1], options));
    const stopped = results.filter(([, result]) => !isWon(result, options)).map(([runner]) => runner);
    const groups = Object.entries({ overran: by.filter((runner) => !stopped.includes(runner)), stopped });
    yield* say(
      ...groups
        .filter(([, who]) => who.length > 0)
        .map(([said, who]) => words(`said.${said}`, { by: who, on })),
    );
    return [];
  },
};

export const rush: RulesMove = {
  aim: "foe",
  icon: "forward",
  switches: { lines: { type: "number", default: 1, min: 1, max: 20 } },
  refusal: chargeRefusal,
  *run(context): Exchange {
    const { by, on, holds, options } = context;
    const terms = { isManoeuvre: true, opponents: Number(context.with.lines) };
    const result = isResisted(context, on) ? yield* closeCheck(context, by, on, terms) : null;
    const won = !result || isWon(result, options);
    yield* verdict(won);
    if (!won) {
      yield* say(words("said.failed", { by, on }));
      return [];
    }
    // A creature that is engaged with the targets cannot be parted from them, so it goes too.
    const { creatures } = tangleOf(
      holds,
      on.map(({ id }) => id),
    );
    const margin = result ? result.rolls[1].total - result.rolls[0].total : 0;
    const travelled = yield* push(
      rollerOf(by),
      creatures,
      options.rushFeet + margin * options.rushFeetPerPoint,
    );
    yield* say(
      words(travelled.blocked ? "said.pushedShort" : "said.pushed", { by, on, feet: travelled.feet }),
    );
    return moveBy(creatures, travelled);
  },
};

export const disarm: RulesMove = {
  aim: "foe",
  icon: "hand-scissors",
  refusal: (context) =>
    oneFoeRefusal(context) ??
    (context.on.every(isArmed) ? usualRefusal(context) : impossible("unarmed", { foe: context.on })),
  *run(context): Exchange {
    const { by, on, options } = context;
    const defender = rollerOf(on);
    const { weaponHands, savePetrification } = defender.stats;
    const extra = { hands: options.perHand * weaponHands };
    const won = yield* winsCheck(context, sidesOf(context), { isManoeuvre: true, extra });
    const save = { by: defender.id, label: words("rolls.save"), dice: [options.saveDie], modifiers: [] };
    const isLost = won && !(canResist(defender, context) && (yield* check(save, savePetrification)).passed);
    yield* verdict(isLost);
    yield* say(words(isLost ? "said.disarmed" : won ? "said.saved" : "said.failed", { by, on }));
    return isLost ? [setCondition(defender, "disarmed")] : [];
  },
};
