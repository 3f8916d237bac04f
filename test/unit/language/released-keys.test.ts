import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { ENGLISH, placeholdersIn } from "../../../scripts/translation/strings.ts";

/** Each line has a key that a released card can hold, and the names of the values that go with it. */
const RELEASED = readFileSync("test/fixtures/released-keys.txt", "utf8")
  .trim()
  .split(/\r?\n/)
  .map((line) => `CLINCH.${line}`.split(" "));

test("every key that a released card can hold still has a string", () => {
  expect(RELEASED.length).toBeGreaterThan(500);
  expect(RELEASED.filter(([key]) => !ENGLISH.has(key))).toEqual([]);
});

test("no such string, nor its blind twin or a plural form, quotes a value that those cards lack", () => {
  const stored = new Map(RELEASED.map(([key, ...values]) => [key, values]));
  const unfilled = [...ENGLISH].flatMap(([key, words]) => {
    const values = stored.get(key.replace(/(Blind)?(_\w+)?$/, ""));
    const lacking = values ? placeholdersIn(words).filter((name) => !values.includes(name)) : [];
    return lacking.map((name) => `${key} {${name}}`);
  });
  expect(unfilled).toEqual([]);
});
