import { afterEach, expect, test, vi } from "vitest";
import english from "../../lang/en.json" with { type: "json" };
import { listNames } from "../../src/foundry/core/i18n.ts";

afterEach(() => vi.unstubAllGlobals());

/** English stands behind the reader's own strings, as in Foundry. */
function listed(names: string[], lang = "en", own: object = lang === "en" ? english : {}): string {
  const find = (key: string, fallback = true) =>
    [own, fallback ? english : {}]
      .map((strings) => key.split(".").reduce((node, part) => node?.[part], strings))
      .find((found) => typeof found === "string");
  const i18n = {
    lang,
    has: (key, fallback) => find(key, fallback) !== undefined,
    localize: (key) => find(key),
    format: (key, values) => find(key).replace(/{(\w+)}/g, (_, name) => values[name]),
    getListFormatter: () => new Intl.ListFormat(lang),
  };
  vi.stubGlobal("game", { i18n });
  return listNames(names, (name) => name);
}

const times = (count: number, name: string) => Array(count).fill(name);

test.each([
  ["Kobold", "12 kobolds"],
  ["Wolf", "12 wolves"],
  ["Thief", "12 thieves"],
  ["Human", "12 humans"],
  ["Lizardfolk", "12 lizardfolk"],
  ["Man-at-arms", "12 men-at-arms"],
  ["Dire Wolf", "12 Dire Wolves"],
  ["Half-orc", "12 Half-orcs"],
  ["Red Hand goblin", "12 Red Hand goblins"],
  ["GIANT RAT", "12 GIANT RATS"],
  ["Kobold (2)", "12 kobolds"],
  ["Unknown creature", "12 unknown creatures"],
  ["Something unseen", "12 unseen creatures"],
])("twelve of %s are %s", (name, words) => expect(listed(times(12, name))).toBe(words));

test.each([
  "Ratte",
  "Großer Kobold",
  "Chef de Goblin",
  "ゴブリン",
  "Кобольд",
  "Grimgor",
  "Goblins",
  "Rat, Giant",
  "Knight of the Wolf",
  "Kobold (archer)",
  "Unit 731",
  "constructor",
  "<b>Kobold</b>",
])("%s is counted but left as it is", (name) => expect(listed(times(12, name))).toBe(`${name} ×12`));

test("numbered tokens are counted together, and one alone keeps its number", () => {
  expect(listed(["Kobold (1)", "Wolf 2", "Kobold (2)", "Kobold"])).toBe("3 kobolds and Wolf 2");
  expect(listed(["Ratte 1", "Ratte 2"])).toBe("Ratte ×2");
});

test("English endings are not put on names for a reader of another language", () => {
  expect(listed(times(12, "Kobold"), "de")).toBe("Kobold ×12");
});

test("a translation lists its nouns for each of its plural categories", () => {
  const nouns = { nouns_count_few: "kobold+y", nouns_count_many: "kobold+ów" };
  const polish = { CLINCH: { names: nouns } };
  expect([3, 12, 22].map((count) => listed(times(count, "Kobold"), "pl", polish))).toEqual([
    "3 koboldy",
    "12 koboldów",
    "22 koboldy",
  ]);
});
