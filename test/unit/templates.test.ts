import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Handlebars from "handlebars";
import { expect, test } from "vitest";

const FOLDER = join(import.meta.dirname, "../../templates");
const FOUNDRY_HELPERS = ["if", "unless", "each", "with", "localize"];

/** The names that a compiled template looks for among the helpers, which all of a world's packages share. */
function helpersSought(source: string): string[] {
  const sought = Handlebars.precompile(source)
    .toString()
    .matchAll(/lookupProperty\(helpers,"([^"]+)"\)/g);
  return [...new Set([...sought].map(([, name]) => name))].filter((name) => !FOUNDRY_HELPERS.includes(name));
}

test("a bare name is looked for among the helpers, and one that starts with `this` is not", () => {
  expect(helpersSought("{{icon}} {{#rows}}{{@index}}{{/rows}}").sort()).toEqual(["icon", "index", "rows"]);
  expect(helpersSought("{{this.icon}} {{#each rows}}{{@this.index}}{{/each}}")).toEqual([]);
});

const templates = readdirSync(FOLDER, { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".hbs"))
  .map((name) => ({ name, source: readFileSync(join(FOLDER, name), "utf8") }));

test.each(templates)("no other package's helper can replace a value in $name", ({ source }) => {
  expect(helpersSought(source), "Write {{this.name}} or {{@this.index}}").toEqual([]);
});

test.each(templates)("$name draws no value as HTML", ({ source }) => {
  expect(source).not.toMatch(/{{[{&]/);
  expect(source, "Foundry draws data-tooltip as HTML: use data-tooltip-text").not.toMatch(
    /data-tooltip(-html)?="[^"]*{{/,
  );
});
