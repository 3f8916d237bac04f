import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import manifest from "../../module.json" with { type: "json" };
import { english } from "../../scripts/scenario/english.ts";
import { blindPrompt, blindSentence } from "../../src/foundry/cards/blind.ts";
import { withoutEarlyBids } from "../../src/ui/export/answers.ts";

beforeAll(() => {
  const has = (key) => english({ key: key.replace("CLINCH.", "") }) !== undefined;
  vi.stubGlobal("game", { i18n: { has } });
});
afterAll(() => vi.unstubAllGlobals());

const stringsIn = (node, path = []) =>
  typeof node === "string"
    ? [[path.join("."), node]]
    : Object.entries(node).flatMap(([key, child]) => stringsIn(child, [...path, key]));
const STRINGS = manifest.languages.flatMap(({ path }) =>
  stringsIn(JSON.parse(readFileSync(path, "utf8")).CLINCH),
);

/** Every ruleset's strings in these groups, with one value in all their blanks. */
const textsIn = (groups: string[], value) =>
  STRINGS.filter(
    ([key]) => key.startsWith("rulesets.") && groups.includes(key.split(".")[2]) && !key.endsWith("Blind"),
  ).map(([key, words]) => ({
    key,
    with: Object.fromEntries([...words.matchAll(/{(\w+)}/g)].map(([, name]) => [name, value(name)])),
  }));
const NAMES = /^(opponent|foe|who|by|on|holders?|held|winners|losers|from|other)$/;
const filledWith = (figure) => (name) => (NAMES.test(name) ? ["Ogre"] : figure);

test.each([17, "+17", "2d6+1"])(
  "no ruleset's question or choice shows the figure %s on a blind card",
  (figure) => {
    const texts = textsIn(["choices", "asks", "rolls", "ways"], filledWith(figure));
    const shown = texts.flatMap((text) => {
      const { label, options } = blindPrompt({
        type: "choice",
        label: text,
        options: [{ label: text, hint: text }],
      });
      return [label, options[0].label, options[0].hint].map(english);
    });
    expect(texts.map(english).filter((words) => words.includes(figure)).length).toBeGreaterThan(20);
    // An attacker's place in a list tells namesakes apart, and says nothing of the dice.
    expect(shown.filter((words) => /\d/.test(words) && words !== `Attacker ${figure}`)).toEqual([]);
  },
);

test("no ruleset's account of an exchange shows a figure, other than a distance that the map shows", () => {
  const texts = textsIn(["said", "warnings"], (name) => (name === "feet" ? 5 : filledWith(17)(name)));
  const shown = texts.map((text) => english(blindSentence(text)));
  expect(shown.filter((words) => words.includes("17"))).toEqual([]);
  expect(shown).toContain("Ogre drove Ogre back 5 ft.");
});

test("a string with no blind twin has its figures masked, and keeps its words", () => {
  const text = { key: "rulesets.sumo.said.threw", with: { by: ["a1"], margin: 4, weapon: "Sword +1" } };
  expect(blindSentence(text).with).toEqual({ by: ["a1"], margin: "?", weapon: "Sword +1" });
});

test("an export leaves out a bid that was opened before the rest of its set", () => {
  const exported = (...numbers) =>
    withoutEarlyBids({
      seals: [{ number: 1 }, { number: 2 }],
      recording: { answers: numbers.map((number) => ({ number })) },
    }).recording.answers.map(({ number }) => number);
  expect([exported(0, 2), exported(0, 1, 2)]).toEqual([[0], [0, 1, 2]]);
});
