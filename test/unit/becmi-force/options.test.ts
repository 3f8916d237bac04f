import fc from "fast-check";
import { expect, test } from "vitest";
import * as engine from "../../../src/engine/index.ts";
import { becmiForce as ruleset } from "../../../src/rulesets/becmi-force/becmi-force.ts";

const USUAL = engine.filledOptions(ruleset);
/** Only a sentence tells of it, and wording is left out of the comparison. */
const ONLY_WORDS = ["shoving_followUp"];

const small = fc.integer({ min: -1, max: 4 });
function valuesOf(fields = {}) {
  const valueOf = (field) =>
    ({ switch: fc.boolean(), choice: field.of && fc.constantFrom(...field.of) })[field.type] ??
    (field.default === null ? fc.constant(null) : small.map((value) => Math.max(field.min, value)));
  return fc.record(Object.fromEntries(Object.entries(fields).map(([id, field]) => [id, valueOf(field)])));
}

const creature = (id: string, x: number) =>
  fc.record({
    id: fc.constant(id),
    stats: fc.tuple(valuesOf(ruleset.stats), small).map(([stats, force]) => ({ ...stats, force })),
    conditions: fc.constantFrom([], ["prone"]),
    place: fc.constantFrom(undefined, { x, y: 0, elevation: 2 * x, width: 5, space: 5, allies: 1, foes: 1 }),
  });

const hold = (holder, held, stage, data) => [{ id: "hold", holder, held, ruleset: ruleset.id, stage, data }];
const HOLDS = [
  ...[[], [], []],
  hold("a", "b", "grappled", { manoeuvre: "headlock" }),
  hold("a", "b", "pinned", { ground: 0 }),
  hold("b", "a", "grappled", { manoeuvre: "double-leg" }),
  hold("b", "a", "swallowed", {}),
];
/** The moves with the most numbers come up most often. */
const MOVES = [
  ...Object.keys(ruleset.moves),
  "roundEnd",
  ...Array(6).fill(["grind", "shove"]).flat(),
  "escape",
];

const CASES = fc.sample(
  fc.record({
    creatures: fc.tuple(creature("a", 0), creature("b", 10)),
    holds: fc.constantFrom(...HOLDS),
    memos: fc.constantFrom([], [{ ruleset: ruleset.id, kind: "brace", by: "b", on: "b", data: {} }]),
    move: fc.constantFrom(...MOVES),
    switches: valuesOf({ ...ruleset.moves.shove.switches, ...ruleset.moves.grind.switches }),
    face: fc.constantFrom(1, 6, 20, 20),
    choice: fc.nat(8),
  }),
  { seed: 1, numRuns: 8000, unbiased: true },
);

function* noting(exchange, log) {
  for (let next = exchange.next([]); ; next = exchange.next(yield next.value)) {
    if (next.value.type !== "say") log.push(next.value);
    if (next.done) return next.value;
  }
}

/** The refusal, reach, questions and outcomes of one move, without their wording. */
function playedOut({ creatures, holds, memos, move, switches, face, choice }, options): string {
  const snapshot = { creatures, holds, memos, options };
  const attempt = { move, by: ["a"], on: ruleset.moves[move]?.aim === "self" ? [] : ["b"], with: switches };
  const log = [engine.modifiersFromHolds(ruleset, snapshot, "a")];
  if (move !== "roundEnd") {
    const [terms, context] = engine.prepareMove(ruleset, snapshot, attempt);
    const refusal = engine.refusalOf(ruleset, snapshot, attempt);
    if (refusal?.impossible) return "";
    log.push(refusal?.code, terms.reach?.(context), terms.area?.(context.by[0], context));
  }
  const exchange =
    move === "roundEnd"
      ? engine.startReaction(ruleset, snapshot, move, ["a", "b"])
      : engine.startMove(ruleset, snapshot, attempt);
  engine.play(noting(exchange, log), ({ prompt }) => {
    if (prompt.type === "travel") return engine.unhindered(prompt);
    if (prompt.type === "choice")
      return { type: "choice", id: prompt.options[choice % prompt.options.length].id };
    return { type: "roll", faces: engine.diceToThrow(prompt).map((sides) => Math.min(sides, face)) };
  });
  return JSON.stringify(log, (key, value) => (key === "label" || key === "hint" ? undefined : value));
}

test("changing any option changes how some move plays out", () => {
  const readers = new Map(Object.keys(USUAL).map((id) => [id, new Set()]));
  for (const each of CASES)
    playedOut(each, new Proxy(USUAL, { get: (options, id) => readers.get(id).add(each) && options[id] }));

  const idle = Object.entries(ruleset.options).filter(([id, field]) => {
    const others = {
      switch: [!field.default],
      choice: field.of,
      formula: ["3d3"],
      number: [field.min, field.max],
    }[field.type];
    const changes = (each) =>
      others.some((value) => playedOut(each, { ...USUAL, [id]: value }) !== playedOut(each, USUAL));
    return ![...readers.get(id)].some(changes);
  });
  expect(idle.map(([id]) => id)).toEqual(ONLY_WORDS);
});
