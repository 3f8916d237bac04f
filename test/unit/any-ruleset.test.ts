import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { english } from "../../scripts/scenario/english.ts";
import * as engine from "../../src/engine/index.ts";
import { BUILT_IN_RULESETS } from "../../src/rulesets/index.ts";

const NAMES = ["a", "b", "c", "d"];
const EVENTS = ["turnStart", "turnEnd", "roundEnd"];

function valueOf(field) {
  const usual = fc.constant(field.default);
  if (field.type === "switch") return fc.oneof(usual, usual, fc.boolean());
  if (field.type === "choice") return fc.constantFrom(field.default, ...field.of);
  if (field.type === "formula") return fc.constantFrom(field.default, "1d6+1");
  if (field.type !== "number") return usual;
  const min = Math.ceil(Math.max(field.min, -2));
  return fc.oneof(usual, fc.integer({ min, max: Math.min(field.max, Math.max(14, min + 14)) }));
}
const valuesOf = (fields = {}) =>
  fc.record(Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, valueOf(field)])));

/** These runs have no map and no bonds, and hardly ever a corpse with somebody inside. */
const OUT_OF_REACH = ["fall", "work-loose", "force-open", "cut-open"];

/** These rules floor nobody by themselves, so one creature starts Prone. */
const FLOORING_NOBODY = ["goblins-greatswords", "covenant"];

/** Only the GM makes a long hold, so some runs start with one. */
function ropeHold({ id, stages }) {
  return {
    id: "rope",
    holder: "a",
    held: "b",
    ruleset: id,
    stage: Object.keys(stages)[0],
    length: 15,
    data: {},
  };
}

/** The holds that a champion makes with each choice of each move, since chance alone seldom reaches some of them. */
function championHolds(ruleset) {
  const usual = engine.readFields(ruleset.stats, {}).values;
  const high = Object.entries(ruleset.stats).filter(([, { type }]) => type === "number");
  const strong = { ...usual, ...Object.fromEntries(high.map(([id, { max }]) => [id, Math.min(max, 14)])) };
  const snapshot = {
    options: engine.filledOptions(ruleset),
    holds: [],
    creatures: [strong, usual].map((stats, index) => ({ id: NAMES[index], stats, conditions: [] })),
  };
  const highest = (_arbitrary, { max }) => max;
  const made = Object.entries(ruleset.moves).flatMap(([move, { switches = {} }]) => {
    const choices = Object.entries(switches).flatMap(([name, { of = [] }]) =>
      of.map((id) => ({ [name]: id })),
    );
    return [{}, ...choices].flatMap((chosen) => {
      const attempt = { move, by: ["a"], on: ["b"], with: chosen };
      if (engine.refusalOf(ruleset, snapshot, attempt)) return [];
      const exchange = engine.startMove(ruleset, snapshot, attempt);
      const { outcomes } = engine.play(exchange, ({ prompt }) => answerFor(prompt, highest));
      return engine.holdsAfter([], outcomes, { ruleset: ruleset.id, exchange: "start" });
    });
  });
  return [...new Map(made.map((hold) => [JSON.stringify(hold), hold])).values()];
}

/** Whether the GM could have its holder let go of it, were nothing else the matter with the holder. */
function canEnd(ruleset, snapshot, hold): boolean {
  const healthy = engine.readFields(ruleset.stats, {}).values;
  const creatures = snapshot.creatures.map((each) =>
    each.id === hold.holder ? { ...each, stats: healthy, conditions: [] } : each,
  );
  const [alone, attempt] = [
    { ...snapshot, creatures },
    { move: "release", by: [hold.holder], on: [hold.held], with: {} },
  ];
  if (engine.refusalOf(ruleset, alone, attempt)?.impossible) return false;
  const { outcomes } = engine.replay(ruleset, { snapshot: alone, attempt, answers: [] });
  const after = engine.snapshotAfter(alone, outcomes, { ruleset: ruleset.id, exchange: "release" });
  // One with two holds on the same creature may let go of them one at a time.
  const isLooser = after.holds.length < snapshot.holds.length;
  return isLooser && (!after.holds.some(({ id }) => id === hold.id) || canEnd(ruleset, after, hold));
}

function answerFor(prompt, gen) {
  const upTo = (min, max) => gen(fc.integer, { min, max });
  if (prompt.type === "roll")
    return { type: "roll", faces: engine.diceToThrow(prompt).map((sides) => upTo(1, sides)) };
  if (prompt.type === "choice")
    return { type: "choice", id: prompt.options[upTo(0, prompt.options.length - 1)].id };
  if (prompt.type !== "bid") return engine.unhindered(prompt);
  const affordable = [0, 1, 2, 3, 4].filter((amount) => engine.costOf(prompt, { amount }) <= prompt.purse);
  return { type: "bid", amount: affordable[upTo(0, affordable.length - 1)] };
}

/** Walks anything that the rules produce: every number is finite, and every text is in the language file, filled in. */
function expectSound(value) {
  if (typeof value === "number" && !Number.isFinite(value)) expect.fail(`${value} is not a finite number`);
  if (typeof value !== "object" || value === null) return;
  if (typeof value.key === "string" && /[{}]/.test(english(value) ?? "{"))
    expect.fail(`${JSON.stringify(value)} is not whole in English`);
  Object.values(value).forEach(expectSound);
}

describe.each(BUILT_IN_RULESETS)("$id", async (entry) => {
  const ruleset = await entry.load();
  const string = (key: string) => english({ key: `rulesets.${ruleset.id}.${key}` }) ?? english({ key });

  test("everything that it declares has its strings", () => {
    const fieldKeys = (group, fields = {}) =>
      Object.entries(fields).flatMap(([name, { of = [] }]) =>
        ["label", "hint", ...of].map((part) => `${group}.${name}.${part}`),
      );
    const keys = [
      ...["name", "summary"],
      ...Object.keys(ruleset.stages).map((stage) => `stages.${stage}`),
      ...Object.keys(ruleset.stats).map((stat) => `stats.${stat}`),
      ...Object.entries(ruleset.options).flatMap(([name, { of = [], group, cell }]) => [
        ...["label", ...of].map((part) => `options.${cell?.table ?? name}.${part}`),
        ...(group ? [`optionGroups.${group}`] : []),
        ...(cell && !engine.isFigure(cell.row) ? [`rows.${cell.row}`] : []),
      ]),
      ...Object.values(ruleset.stats).flatMap(({ group }) => (group ? [`statGroups.${group}`] : [])),
      ...Object.values(ruleset.moves).flatMap(({ group }) => (group ? [`groups.${group}`] : [])),
      ...Object.keys(ruleset.presets ?? {}).map((preset) => `presets.${preset}`),
      ...fieldKeys("moves", ruleset.moves),
      ...Object.values(ruleset.moves).flatMap(({ switches }) => fieldKeys("switches", switches)),
    ];
    expect(keys.filter((key) => !string(key))).toEqual([]);
  });

  test("any run of offered or overridden moves plays out soundly, and replays the same", () => {
    const played = new Set();
    const startingHolds = [ropeHold(ruleset), ...championHolds(ruleset)];
    const property = fc.property(
      fc.oneof(fc.constant({}), valuesOf(ruleset.options)),
      fc.array(valuesOf(ruleset.stats), { minLength: 4, maxLength: 4 }),
      fc.gen(),
      (options, stats, gen) => {
        let snapshot = {
          options: engine.filledOptions(ruleset, options),
          holds: gen(fc.nat, 2) === 0 ? [] : [gen(fc.constantFrom, ...startingHolds)],
          creatures: NAMES.map((id, index) => ({
            id,
            stats: stats[index],
            conditions: index === 0 && FLOORING_NOBODY.includes(ruleset.id) ? ["prone"] : [],
          })),
        };
        for (let turn = 0; turn < 25; turn++) {
          const [creature, ...others] = gen(fc.shuffledSubarray, NAMES, {
            minLength: 2,
            maxLength: turn % 2 ? 2 : NAMES.length,
          });
          const split = gen(fc.integer, { min: 0, max: others.length - 1 });
          const offers = engine.offersTo(ruleset, snapshot, {
            creature,
            allies: others.slice(0, split),
            targets: others.slice(split),
          });
          expectSound(offers.map(({ refusal }) => refusal));
          const possible = offers.filter(
            ({ refusal }) => !refusal || (turn % 5 === 4 && !refusal.impossible),
          );
          if (possible.length === 0) continue;
          const untried = possible.filter(({ attempt }) => !played.has(attempt.move));
          const wanted = untried.length > 0 ? untried : possible;
          const offer = wanted[gen(fc.nat, wanted.length - 1)];
          const attempt = { ...offer.attempt, with: gen(valuesOf, offer.move.switches) };
          if (engine.refusalOf(ruleset, snapshot, attempt)?.impossible) continue;

          const answers = [];
          const result = engine.play(engine.startMove(ruleset, snapshot, attempt), ({ number, prompt }) => {
            expectSound(prompt);
            return answers[answers.push({ number, answer: answerFor(prompt, gen) }) - 1].answer;
          });
          expect(result.report.summary.length).toBeGreaterThan(0);
          expect(engine.replay(ruleset, JSON.parse(JSON.stringify({ snapshot, attempt, answers })))).toEqual(
            result,
          );
          played.add(attempt.move);
          snapshot = engine.snapshotAfter(snapshot, result.outcomes, {
            ruleset: ruleset.id,
            exchange: `move${turn}`,
          });

          const reaction = engine.startReaction(ruleset, snapshot, EVENTS[turn % EVENTS.length], [creature]);
          const reacted = engine.play(reaction, ({ prompt }) => answerFor(prompt, gen));
          snapshot = engine.snapshotAfter(snapshot, reacted.outcomes, {
            ruleset: ruleset.id,
            exchange: `event${turn}`,
          });

          for (const hold of snapshot.holds)
            expect(canEnd(ruleset, snapshot, hold), JSON.stringify(hold)).toBe(true);
          const world = engine.worldOf(snapshot);
          const reminders = snapshot.holds.map((hold) => ruleset.stages[hold.stage].reminders(hold, world));
          expectSound([
            result,
            reacted,
            snapshot,
            reminders,
            snapshot.creatures.map((each) => ruleset.caption?.(each, world)),
          ]);
        }
      },
    );
    fc.assert(property, { seed: 1, numRuns: 100, endOnFailure: true });
    expect([...played].sort()).toEqual(
      Object.keys(ruleset.moves)
        .filter((id) => !ruleset.moves[id].forScene && !OUT_OF_REACH.includes(id))
        .sort(),
    );
  });
});
