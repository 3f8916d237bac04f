import { askEach, choose, holdBetween, say, setHold, sum, text, verdict } from "../../engine/index.ts";
import type { Exchange, Steps, Text } from "../../engine/index.ts";
import { impossible, option, words, type Fighter, type RulesMove } from "./declarations.ts";
import { Ledger, usualRefusal, winners } from "./ledger.ts";

export const SWITCHES: RulesMove["switches"] = { landed: { type: "switch", default: false } };

/** The close attack that must land first. Gives those who landed it, and what there is to say of it. */
export function* closeAttack(
  ledger: Ledger,
  target: Fighter,
): Steps<{ landed: readonly Fighter[]; said: Text[] }> {
  const { by } = ledger.context;
  if (ledger.context.with.landed) return { landed: by, said: [] };
  const landed = winners(yield* ledger.opposed(by, target, ["attack", "defence"]), "attack", ledger.context);
  if (landed.length === 0) return { landed, said: [words("said.missed", { by, on: target })] };

  yield* say(words("said.landed", { by: landed, on: target }));
  const choices = yield* askEach(landed, (attacker) =>
    choose(attacker, words("asks.attack"), [
      option("damage", { amount: attacker.stats.unarmedDamage }),
      option("spare"),
    ]),
  );
  const strikers = choices.filter(([, choice]) => choice === "damage").map(([attacker]) => attacker);
  const amount = sum(strikers.map(({ stats }) => ledger.resist(target, stats.unarmedDamage)));
  return {
    landed,
    said: strikers.length > 0 ? [words("said.struck", { by: strikers, on: target, amount })] : [],
  };
}

export const restrain: RulesMove = {
  aim: "foe",
  icon: "hand-fist",
  free: true,
  switches: SWITCHES,
  refusal(context) {
    const { by, on, holds } = context;
    const who = by.find(({ id }) => on.some((foe) => holdBetween(holds, id, foe.id)));
    if (who) return impossible("already-in-hold", { who });
    const dead = on.find(({ conditions }) => conditions.includes("dead"));
    return (
      usualRefusal(context) ?? (dead ? { code: "dead", reason: text("refusals.dead", { who: dead }) } : null)
    );
  },
  *run(context): Exchange {
    const [target] = context.on;
    if (!target) return [];
    const ledger = new Ledger(context);
    const { landed, said } = yield* closeAttack(ledger, target);
    const holders =
      landed.length > 0
        ? winners(yield* ledger.opposed(landed, target, ["restraining", "escape"]), "restrain", context)
        : [];
    yield* verdict(holders.length > 0);
    if (holders.length > 0) said.push(words("said.restrained", { by: holders, on: target }));
    else if (landed.length > 0) said.push(words("said.slipped", { by: landed, on: target }));
    return yield* ledger.close(
      said,
      holders.map(({ id }) => setHold({ holder: id, held: target.id }, "restrained")),
    );
  },
};
