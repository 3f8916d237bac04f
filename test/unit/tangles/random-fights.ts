import * as engine from "../../../src/engine/index.ts";
import { seededRandom } from "../../../src/engine/odds/random.ts";

const NAMES = ["a", "b", "c", "d", "e", "f"];
const STEPS = 16;

function diceOf(seed: number) {
  const random = seededRandom(seed);
  const between = (min, max) => min + Math.floor(random() * (max - min + 1));
  const pick = (list) => list[between(0, list.length - 1)];
  return { between, pick, chance: (odds) => random() < odds };
}

function valueOf(id, field, { between, pick, chance }) {
  if (id === "hp") return between(5, 40);
  if (id === "discipline" || id === "initiative") return between(8, 30);
  if (field.type === "choice") return chance(0.5) ? pick(field.of) : field.default;
  if (field.type === "switch") return chance(id.startsWith("immune") ? 0.03 : 0.1) !== field.default;
  if (field.type !== "number" || field.default === null || chance(0.3)) return field.default;
  return Math.min(field.max, Math.max(field.min, between(1, 6)));
}

function answerFor(prompt, isLucky: boolean, { between, pick }) {
  if (prompt.type === "choice") return { type: "choice", id: pick(prompt.options).id };
  if (prompt.type === "travel") return engine.unhindered(prompt);
  if (prompt.type === "bid") return { type: "bid", amount: isLucky ? 1 : 0 };
  const faces = engine.diceToThrow(prompt).map((sides) => between(1, sides));
  return { type: "roll", faces, modifier: isLucky ? pick([0, 3, 10, 20]) : 0 };
}

/** A hold at any stage between two who share none, as the GM may set. */
function setByGm(ruleset, { creatures, holds }, { pick }) {
  const [holder, held] = [pick(creatures).id, pick(creatures).id];
  if (holder === held || engine.holdBetween(holds, holder, held)) return [];
  return [engine.setHold({ holder, held }, pick(Object.keys(ruleset.stages)))];
}

function playOut(exchange, by: string[], dice) {
  return engine.play(exchange, ({ prompt }) => answerFor(prompt, by.includes(prompt.by), dice));
}

/**
 * Yields each exchange of a seeded fight among three to six creatures: the world before it, the attempt, and what came of it.
 * Every allowed move of one creature is tried, and the fight goes on from one of them. Now and then a creature falls.
 */
export function* exchangesOf(ruleset, seed: number) {
  const dice = diceOf(seed);
  const { between, pick, chance } = dice;
  const names = NAMES.slice(0, between(3, NAMES.length));
  const statsOf = () =>
    Object.fromEntries(Object.entries(ruleset.stats).map(([id, field]) => [id, valueOf(id, field, dice)]));
  let snapshot = {
    options: engine.filledOptions(ruleset),
    holds: [],
    creatures: names.map((id) => ({ id, stats: statsOf(), conditions: [] })),
  };
  let count = 0;
  const after = (outcomes) =>
    engine.snapshotAfter(snapshot, outcomes, { ruleset: ruleset.id, exchange: `x${count++}` });

  for (let step = 0; step < STEPS; step++) {
    if (snapshot.holds.length < names.length - 1) snapshot = after(setByGm(ruleset, snapshot, dice));
    if (chance(0.06))
      snapshot = after([engine.setCondition({ id: pick(names) }, pick(["dead", "unconscious"]))]);
    const creature = pick(names);
    const others = names.filter((name) => name !== creature);
    const selection = { creature, allies: chance(0.3) ? [pick(others)] : [], targets: [] };
    const attempts = [[], [pick(others)]]
      .flatMap((targets) => engine.offersTo(ruleset, snapshot, { ...selection, targets }))
      .flatMap(({ attempt, refusal }) => (refusal ? [] : [[JSON.stringify(attempt), attempt]]));
    const exchanges = [...new Map(attempts).values()].map((attempt) => {
      const { report, outcomes } = playOut(engine.startMove(ruleset, snapshot, attempt), attempt.by, dice);
      return { snapshot, attempt, report, outcomes, after: after(outcomes) };
    });
    yield* exchanges;
    if (exchanges.length > 0) snapshot = pick(exchanges).after;

    const event = pick(["turnStart", "turnEnd", "roundEnd"]);
    const by = event === "roundEnd" ? names : [creature];
    const { report, outcomes } = playOut(engine.startReaction(ruleset, snapshot, event, by), by, dice);
    const reaction = { snapshot, event, report, outcomes, after: after(outcomes) };
    yield reaction;
    if (chance(0.5)) snapshot = reaction.after;
  }
}
