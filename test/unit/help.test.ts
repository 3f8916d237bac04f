import { expect, test } from "vitest";
import { attemptAsPlayed, helpBy, release } from "../../src/engine/index.ts";

const seize = { aim: "foe", refusal: () => null, run: () => [] };
const ruleset = { opening: "seize", moves: { seize, help: helpBy(seize), release } };
const snapshot = { creatures: [], holds: [{ holder: "ogre", held: "friend" }] };

test("Help is played as the opening move against the friend's foe, with its switches", () => {
  const attempt = { move: "help", by: ["hero"], on: ["friend"], with: { tackle: true } };
  expect(attemptAsPlayed(ruleset, snapshot, attempt)).toEqual({ ...attempt, move: "seize", on: ["ogre"] });
});

test("any other move is played as it was tried", () => {
  const attempt = { move: "seize", by: ["hero"], on: ["friend"], with: {} };
  expect(attemptAsPlayed(ruleset, snapshot, attempt)).toBe(attempt);
});

test("Help takes on the foe that it names, and nobody if that is no foe of the friend's", () => {
  const holds = ["ogre", "troll"].map((holder) => ({ holder, held: "friend" }));
  const played = (against) =>
    attemptAsPlayed(
      ruleset,
      { ...snapshot, holds },
      { move: "help", by: ["hero"], on: ["friend"], with: {}, against },
    );
  expect(played("troll")).toEqual({ move: "seize", by: ["hero"], on: ["troll"], with: {} });
  expect([played("friend").on, played("stranger").on]).toEqual([[], []]);
});
