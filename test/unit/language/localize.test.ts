import * as v from "valibot";
import { afterAll, expect, test, vi } from "vitest";
import { ENGLISH } from "../../../scripts/translation/strings.ts";
import { text, TextSchema } from "../../../src/engine/index.ts";
import { blindSentence } from "../../../src/foundry/cards/blind.ts";
import { summaryOf } from "../../../src/foundry/cards/content.ts";
import { localize, t } from "../../../src/foundry/core/i18n.ts";

function read(lang: string, strings = {}) {
  const own =
    lang === "en"
      ? ENGLISH
      : new Map(Object.entries(strings).map(([key, words]) => [`CLINCH.${key}`, words]));
  const find = (key) => own.get(key) ?? ENGLISH.get(key);
  const i18n = {
    lang,
    has: (key, fallback = true) => own.has(key) || (fallback && ENGLISH.has(key)),
    localize: find,
    format: (key, values) => find(key).replace(/{(\w+)}/g, (_, name) => values[name]),
    getListFormatter: () => new Intl.ListFormat(lang),
  };
  vi.stubGlobal("game", { i18n });
}
afterAll(() => vi.unstubAllGlobals());

const KEY = "rulesets.covenant.standing.disadvantages";
const counted = (...counts) => counts.map((count) => t(KEY, { count }));

test("a number picks its form by the reader's language", () => {
  read("en");
  expect(counted(1, 2)).toEqual(["1 disadvantage", "2 disadvantages"]);
  read("pl", { [KEY]: "{count} rest", [`${KEY}_count_few`]: "{count} few", [`${KEY}_count_3`]: "three" });
  expect(counted(1, 2, 3, 5, 22)).toEqual(["1 rest", "2 few", "three", "5 rest", "22 few"]);
});

test("an untranslated string follows English's rules", () => {
  read("ru");
  expect(counted(1, 21)).toEqual(["1 disadvantage", "21 disadvantages"]);
});

test("a list of creatures picks its form by its length", () => {
  read("en");
  const ruled = (...holder) => localize({ key: "said.set", with: { holder, held: ["Ogre"] } });
  expect([ruled("Ann"), ruled("Ann", "Bo")]).toEqual([
    "The GM ruled that Ann has hold of Ogre.",
    "The GM ruled that Ann and Bo have hold of Ogre.",
  ]);
});

test("an open card says who is trying what, or names the move where it has no sentence for that", () => {
  read("en");
  const saying = (move: string, by: string[]) => {
    const attempt = { move, by, on: ["Ogre"] };
    const card = {
      state: "open",
      ruleset: "covenant",
      title: text("card.ruling"),
      attempt,
      report: { summary: [] },
    };
    return summaryOf(card, (name) => name, true);
  };
  expect([saying("pin", ["Ann"]), saying("pin", ["Ann", "Bo"]), saying("sumo", ["Ann"])]).toEqual([
    "Ann is trying to pin Ogre.",
    "Ann and Bo are trying to pin Ogre.",
    "Ann: Hold…",
  ]);
});

test("a text within a text is stored as a key, and read in the reader's language", () => {
  const stored = v.parse(TextSchema, text("said.undid", { title: text("card.ruling") }));
  read("xx", { "said.undid": "<{title}>", "card.ruling": "Griff" });
  expect(localize(stored)).toBe("<Griff>");
  expect(localize({ key: "said.undid", with: { title: "Hold" } })).toBe("<Hold>");
});

test("a blind card masks the figures of a text within a text", () => {
  read("en");
  const inner = text(KEY, { count: 1 });
  expect(localize(blindSentence(text("card.asStored", { words: inner })))).toBe("? disadvantages");
});

test("texts that lie too deep are refused", () => {
  const nested = (depth) =>
    depth === 0 ? text("title") : text("card.asStored", { words: nested(depth - 1) });
  expect([3, 4].map((depth) => v.is(TextSchema, nested(depth)))).toEqual([true, false]);
});
