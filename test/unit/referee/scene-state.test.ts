import { expect, test } from "vitest";
import { mergeEntries, sortEntries } from "../../../src/foundry/scene/state-format.ts";

const hold = (id, holder, held) => ({ id, holder, held, ruleset: "any", stage: "holding", data: {} });
const READABLE = {
  holds: { one: hold("one", "a", "b") },
  memos: [{ ruleset: "any", kind: "feint", by: "a", on: "b", data: {} }],
  resources: { a: { discipline: -2 } },
  clocks: { fight: { round: 1, started: ["a"], active: "a" } },
  events: [{ id: "e", event: "roundEnd", by: ["a"] }],
};

test.each([
  ["holds", { bad: { ...hold("bad", "c", "d"), stage: 7 } }],
  ["holds", { bad: hold("bad", "c", "c") }],
  ["holds", { bad: null }],
  ["memos", ["oops"]],
  ["resources", { c: { discipline: "two" } }],
  ["clocks", { other: {} }],
  ["events", [{ id: "f", event: "unheard-of", by: [] }]],
])("a misshapen entry among the %s spoils no other, and is written back as it was: %j", (part, bad) => {
  const mixed = Array.isArray(bad) ? [...bad, ...READABLE[part]] : { ...bad, ...READABLE[part] };
  const stored = { ...READABLE, [part]: mixed };
  const sorted = sortEntries(stored);
  expect(sorted.state).toEqual({ ...READABLE, holds: [READABLE.holds.one] });
  expect(mergeEntries(sorted)).toEqual(stored);
});
