import { describe, expect, test } from "vitest";
import * as engine from "../../../src/engine/index.ts";
import { closeCombat } from "../../../src/rulesets/close-combat/close-combat.ts";
import { covenant } from "../../../src/rulesets/covenant/covenant.ts";
import { goblinsGreatswords } from "../../../src/rulesets/goblins-greatswords/goblins-greatswords.ts";

const NAMES = ["a", "b", "c", "d", "e"];
const SCORES = [3, 4, 5, 6, 8, 16, 17, 18, 18.5, 18.75, 18.9, 18.99, 18.999];
const SEEDS = Array.from({ length: 400 }, (_, seed) => seed);
/** Only a reminder tells of it, and wording is left out of the comparison. */
const ONLY_WORDS = ["attacksNeutralised"];

function picker(seed: number) {
  let state = seed;
  return (list) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return list[Math.floor((state / 2 ** 32) * list.length)];
  };
}

function creatureFor(ruleset, options, id: string, pick) {
  const kind = pick([null, "natural", "small", "medium", "large"]);
  const traits = {
    ...Object.fromEntries(Object.keys(engine.NUMBER_TRAITS).map((trait) => [trait, null])),
    size: pick([null, ...engine.SIZES]),
    strengthScore: pick(SCORES),
    dexterityScore: pick(SCORES),
    legs: pick([0, 2, 4]),
    freeHands: pick([1, 2]),
    weapon: kind && { name: kind, kind, hands: 1, damage: null },
  };
  const stats = Object.entries(ruleset.stats).map(([name, stat]) => [
    name,
    stat.read?.(traits, options) ?? options[stat.defaultOption] ?? stat.default,
  ]);
  return { id, conditions: [], stats: { ...Object.fromEntries(stats), advantages: pick([0, 2, 7]) } };
}

/** Small faces and bids make ties common. */
function answerFor(prompt, pick) {
  if (prompt.type === "roll")
    return {
      type: "roll",
      faces: engine.diceToThrow(prompt).map((sides) => Math.min(sides, pick([1, 1, 5, 20]))),
    };
  if (prompt.type === "choice") return { type: "choice", id: pick(prompt.options).id };
  if (prompt.type !== "bid") return engine.unhindered(prompt);
  const amount = pick([0, 1, 3]);
  return { type: "bid", amount: engine.costOf(prompt, { amount }) > prompt.purse ? 0 : amount };
}

/** Every stat, roll and outcome of a seeded fight, without its wording. */
function fightOf(ruleset, options, seed: number): string {
  const pick = picker(seed);
  let snapshot = {
    options,
    holds: [],
    creatures: NAMES.map((id) => creatureFor(ruleset, options, id, pick)),
  };
  const log = [snapshot.creatures];
  const run = (exchange) => {
    const { report, outcomes } = engine.play(exchange, ({ prompt }) => answerFor(prompt, pick));
    snapshot = engine.snapshotAfter(snapshot, outcomes, {
      ruleset: ruleset.id,
      exchange: `turn${log.length}`,
    });
    log.push([report.dice, outcomes, engine.modifiersFromHolds(ruleset, snapshot, "b")]);
  };
  for (let turn = 0; turn < 20; turn++) {
    const [creature, allies, targets] = pick([
      ["a", [], ["b"]],
      ["a", [], ["b"]],
      ["b", [], ["a"]],
      ["a", ["c", "d", "e"], ["b"]],
      ["c", [], ["a"]],
      ["a", [], ["b", "c"]],
    ]);
    const allowed = engine
      .offersTo(ruleset, snapshot, { creature, allies, targets })
      .filter(({ refusal }) => !refusal);
    log.push(allowed.map(({ attempt }) => attempt.move));
    if (allowed.length === 0) continue;
    const { attempt, move } = pick(allowed);
    const switches = Object.entries(move.switches ?? {}).map(([name, { type }]) => [
      name,
      pick(type === "switch" ? [false, false, true] : [1, 2]),
    ]);
    const tried = { ...attempt, with: Object.fromEntries(switches) };
    if (!engine.refusalOf(ruleset, snapshot, tried)) run(engine.startMove(ruleset, snapshot, tried));
    run(engine.startReaction(ruleset, snapshot, "roundEnd", NAMES));
  }
  return JSON.stringify(log, (key, value) => {
    if (typeof value === "number" && !Number.isFinite(value)) expect.fail(`${key} is ${value}`);
    return key === "label" || key === "working" ? undefined : value;
  });
}

function extremesOf(field) {
  return { switch: [false, true], choice: field.of, number: [field.min, field.max] }[field.type];
}

describe.each([goblinsGreatswords, closeCombat, covenant])("$id", (ruleset) => {
  const usual = [];
  const usualFight = (seed: number) =>
    (usual[seed] ??= fightOf(ruleset, engine.filledOptions(ruleset), seed));
  const changes = Object.entries(ruleset.options)
    .filter(([id]) => !ONLY_WORDS.includes(id))
    .map(([id, field]) => [id, extremesOf(field).findLast((value) => value !== field.default)]);

  test("a fight is the same each time that its options are", () =>
    expect(fightOf(ruleset, engine.filledOptions(ruleset), 1)).toBe(usualFight(1)));

  test.each(changes)("%s set to %s changes some fight", (id, value) => {
    const options = engine.filledOptions(ruleset, { [id]: value });
    expect(SEEDS.some((seed) => fightOf(ruleset, options, seed) !== usualFight(seed))).toBe(true);
  });

  test("holds are still made, and every number is finite, with all the options at their bounds", () => {
    const fights = SEEDS.slice(0, 30).map((seed) => {
      const pick = picker(seed);
      const options = Object.entries(ruleset.options).map(([id, field]) => [id, pick(extremesOf(field))]);
      return fightOf(ruleset, Object.fromEntries(options), seed);
    });
    expect(fights.filter((fight) => fight.includes('"type":"hold"')).length).toBeGreaterThan(10);
  });
});
