import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { runScenario } from "../../scripts/scenario/run.ts";
import * as engine from "../../src/engine/index.ts";
import { BUILT_IN_RULESETS } from "../../src/rulesets/index.ts";
import { scenarioOf } from "../../src/ui/export/scenario.ts";

/** Token ids, with names that clash, that objects have already, and that sort the other way. */
const NAMES = { token1: 'The "Ogre"', token2: "Goblin", token3: "Goblin", token4: "__proto__" };
const EXPORTED = { token1: 'The "Ogre"', token2: "Goblin", token3: "Goblin 2", token4: "__proto__ 2" };
const IDS = Object.keys(NAMES);

function valuesOf(fields = {}, random) {
  const valueOf = (field) => {
    if (random(0, 1)) return field.default;
    if (field.type === "switch") return !field.default;
    if (field.type === "choice") return field.of[random(0, field.of.length - 1)];
    if (field.type !== "number") return field.default;
    return Math.min(field.max, Math.max(field.min, random(0, 14)));
  };
  return Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, valueOf(field)]));
}

function switchesOf({ options }, random) {
  const switches = Object.entries(options).filter(([, { type }]) => type === "switch");
  return valuesOf(Object.fromEntries(switches), random);
}

function answerFor(prompt, random) {
  if (prompt.type === "choice")
    return { type: "choice", id: prompt.options[random(0, prompt.options.length - 1)].id };
  if (prompt.type === "bid")
    return { type: "bid", amount: random(0, Math.min(4, Math.floor(prompt.purse / 2))) };
  if (prompt.type === "travel")
    return { ...engine.unhindered(prompt), ...(random(0, 1) && { feet: 0, blocked: true }) };
  const faces = engine.diceToThrow(prompt).map((sides) => random(1, sides));
  const thrown = [{ faces }, { faces }, { faces, modifier: 2 }, { faces: [], total: random(1, 20) }];
  return { type: "roll", ...thrown[random(0, 3)] };
}

/** A move that somebody may make or the GM may force, or else an event. */
function pickExchange(ruleset, snapshot, random) {
  const creature = IDS[random(0, 3)];
  const targets = [IDS.filter((id) => id !== creature)[random(0, 2)]];
  const offers = engine.offersTo(ruleset, snapshot, { creature, allies: [], targets });
  const attempts = offers
    .map(({ move, attempt }) => ({ ...attempt, with: valuesOf(move.switches, random) }))
    .filter((attempt) => !engine.refusalOf(ruleset, snapshot, attempt)?.impossible);
  const attempt = attempts[random(0, attempts.length)];
  if (attempt) return { attempt, exchange: engine.startMove(ruleset, snapshot, attempt) };
  const name = engine.GAME_EVENTS[random(0, engine.GAME_EVENTS.length - 1)];
  return {
    event: { name, by: [creature] },
    exchange: engine.startReaction(ruleset, snapshot, name, [creature]),
  };
}

/** Plays an exchange, sometimes leaving a prompt unanswered, and gives it as the referee would have stored it. */
function playCard(ruleset, snapshot, random) {
  const { attempt, event, exchange } = pickExchange(ruleset, snapshot, random);
  const answers = [];
  const { outcomes } = engine.play(exchange, ({ number, prompt }) => {
    if (random(0, 15) === 0) return undefined;
    answers.push({ number, answer: answerFor(prompt, random) });
    return answers.at(-1).answer;
  });
  return {
    attempt,
    creatures: IDS.map((id) => ({ id, name: NAMES[id] })),
    recording: { snapshot, event, answers },
    changes: outcomes && { outcomes },
  };
}

function resultOf(ruleset, after, outcomes) {
  const world = engine.worldOf(after);
  const statuses = engine.statusesFromHolds(ruleset, after);
  const each = (read) => Object.fromEntries(IDS.map((id) => [EXPORTED[id], read(id)]));
  const total = (type, read) => engine.sum(outcomes.filter((outcome) => outcome.type === type).map(read));
  return {
    refused: null,
    holds: after.holds
      .map(({ holder, held, stage }) => `${EXPORTED[holder]}>${EXPORTED[held]}:${stage}`)
      .sort(),
    statuses: each((id) => [...new Set([...statuses.get(id), ...world.creature(id).conditions])].sort()),
    damage: each((id) => total("damage", ({ creature, amount }) => (creature === id ? amount : 0))),
    moved: each((id) => total("move", ({ creatures, feet }) => (creatures.includes(id) ? feet : 0))),
    values: each((id) => ruleset.values?.(world.creature(id), world) ?? {}),
  };
}

const asFile = (ruleset, snapshot, card) => JSON.parse(JSON.stringify(scenarioOf(ruleset, snapshot, card)));

describe.each(BUILT_IN_RULESETS)("$id", (entry) => {
  test("every card of a random fight, finished or not, exports to a scenario with the same result", async () => {
    const ruleset = await entry.load();
    const fight = fc.asyncProperty(fc.gen(), async (gen) => {
      const random = (min, max) => gen(() => fc.noBias(fc.integer({ min, max })));
      const place = (index) => ({ x: 5 * index, y: 0, elevation: 0, width: 5, space: 5, allies: 1, foes: 1 });
      let snapshot = {
        options: { ...engine.filledOptions(ruleset), ...switchesOf(ruleset, random) },
        inCombat: random(0, 1) === 1,
        holds: [],
        creatures: IDS.map((id, index) => ({
          ...{ id, stats: valuesOf(ruleset.stats, random), conditions: index === 3 ? ["prone"] : [] },
          ...(ruleset.readsMap && { place: place(index) }),
        })),
      };
      for (let turn = 0; turn < 20; turn++) {
        const card = playCard(ruleset, snapshot, random);
        const file = asFile(ruleset, snapshot, card);
        const outcomes = card.changes?.outcomes ?? [];
        snapshot = engine.snapshotAfter(snapshot, outcomes, { ruleset: ruleset.id, exchange: `card${turn}` });
        const [result] = await runScenario(file, BUILT_IN_RULESETS);
        expect(result).toEqual(resultOf(ruleset, snapshot, outcomes));
        expect(file.steps[0].expect.holds).toEqual(result.holds);
      }
    });
    await fc.assert(fight, { seed: 1, numRuns: 12, endOnFailure: true });
  });
});

describe("under a ruleset from another module", () => {
  const words = { key: "words" };
  const ruleset = {
    ...{ id: "odd", options: {}, stages: {}, opening: "jump" },
    stats: { luck: { type: "number", default: 0, min: 0, max: 3 } },
    moves: {
      jump: {
        aim: "self",
        refusal: () => null,
        *run({ by: [jumper], memos }) {
          const { total } = yield* engine.roll({ by: jumper.id, label: words, dice: [6], modifiers: [] });
          if (total === 1) throw new Error("It fell off the table.");
          return memos[0].data.lucky.split(",").includes(jumper.id)
            ? [engine.damage(jumper, jumper.stats.luck)]
            : [];
        },
      },
    },
  };
  const snapshot = {
    options: {},
    holds: [],
    memos: [{ ruleset: "odd", kind: "luck", by: "token1", on: "token1", data: { lucky: "token1,token9" } }],
    creatures: [{ id: "token1", stats: { luck: 7 }, conditions: [] }],
  };
  function exportAndPlay(face, changes) {
    const card = {
      ...{ changes, creatures: [{ id: "token1", name: "Smith, John" }] },
      attempt: { move: "jump", by: ["token1"], on: [], with: {} },
      recording: { snapshot, answers: [{ number: 0, answer: { type: "roll", faces: [face] } }] },
    };
    return runScenario(asFile(ruleset, snapshot, card), [{ id: "odd", load: async () => ruleset }]);
  }

  test("a stat past its limit is kept, and so is an id inside a longer text", async () => {
    expect((await exportAndPlay(4, { outcomes: [] }))[0].damage).toEqual({ token1: 7 });
  });

  test("a card whose rule threw exports to a scenario that throws the same", () =>
    expect(exportAndPlay(1, null)).rejects.toThrow("step 1: It fell off the table."));
});
