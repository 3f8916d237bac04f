import { describe, expect, test } from "vitest";
import { english } from "../../../scripts/scenario/english.ts";
import { filledOptions, optionFields, optionTable, Registry } from "../../../src/engine/index.ts";
import { BUILT_IN_RULESETS } from "../../../src/rulesets/index.ts";
import { optionsFile, readOptionsFile } from "../../../src/ui/settings/options-file.ts";

const installed = new Registry();
BUILT_IN_RULESETS.forEach((entry) => installed.add(entry));
const read = (content) => readOptionsFile(Buffer.from(content), installed);
const file = (options, rest = {}) => JSON.stringify({ format: 1, ruleset: "close-combat", options, ...rest });

function otherThanDefault(field) {
  const values = { switch: [true, false], choice: field.of, number: [field.min, field.max] }[field.type];
  return (values ?? ["1d7"]).find((value) => value !== field.default);
}

describe.each(installed.ids)("%s", (id) => {
  test("exports nothing but its changes, and reads every one of them back", async () => {
    const ruleset = await installed.load(id);
    expect(optionsFile(ruleset, filledOptions(ruleset)).options).toEqual({});
    const options = Object.fromEntries(
      Object.entries(optionFields(ruleset)).map(([name, field]) => [name, otherThanDefault(field)]),
    );
    expect((await read(JSON.stringify(optionsFile(ruleset, options), null, 2))).options).toEqual(options);
  });
});

test.each(["utf8", "utf16le"])(
  "a file saved as %s with a byte-order mark is read, with defaults for the rest",
  async (encoding) =>
    expect((await read(Buffer.from(`\uFEFF${file({ inch: 30 })}\r\n`, encoding))).options).toMatchObject({
      inch: 30,
      room: 6,
    }),
);

test.each([
  ["", undefined, /not JSON/],
  [file({}).slice(0, -2), undefined, /not JSON/],
  [file({}).padEnd(200_001), undefined, /larger than 200 kB/],
  ["null", undefined, /“format” is missing/],
  [file({}, { format: 2 }), undefined, /newer version/],
  [JSON.stringify({ format: 1, system: "ose", traits: {} }), undefined, /“ruleset” is missing/],
  [file([]), undefined, /“options” is missing or wrong/],
  [file({}, { ruleset: "sumo" }), undefined, /“sumo”, which is not installed/],
  [file({ inch: 30, room: 0 }), "room", /whole number from 1 to 30/],
  [file({ inch: "30" }), "inch", /whole number/],
  [file({ inch: null }), "inch", /whole number/],
  [file({ statuses_held_held_prone: true }), "statuses_held_held_prone", /rules, always, never/],
  [file({ statuses_held_held_dead: "always" }), "statuses_held_held_dead", /unknown/],
  [file({ x: 1 }).replace('"x"', '"__proto__"'), "__proto__", /unknown/],
])("bad file %# is refused with its cause", async (content, field, cause) => {
  const result = await read(content);
  expect([result.field, english(result.problem)]).toEqual([field, expect.stringMatching(cause)]);
});

test("a table's figures keep their order, whole numbers among ranges", () => {
  const { fields } = optionTable(
    "bonus",
    { "1-3": 0, 4: 1, "5-9": 2, 10: 3 },
    { type: "number", min: 0, max: 9 },
  );
  expect(Object.keys(fields)).toEqual(["bonus_1-3", "bonus_4", "bonus_5-9", "bonus_10"]);
});
