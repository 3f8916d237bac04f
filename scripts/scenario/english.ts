import { readFileSync } from "node:fs";
import manifest from "../../module.json" with { type: "json" };
import type { Text } from "../../src/engine/index.ts";
import { formOf } from "../../src/foundry/core/plurals/forms.ts";

const FILES = manifest.languages.map(({ path }): unknown =>
  JSON.parse(readFileSync(new URL(`../../${path}`, import.meta.url), "utf8")),
);

function stringAt(key: string): string | undefined {
  const path = ["CLINCH", ...key.split(".")];
  return FILES.map((file) =>
    path.reduce((node, part) => (node as Record<string, unknown> | undefined)?.[part], file),
  ).find((each) => typeof each === "string");
}

/** A text in English, with creature ids standing for names. Undefined if the language files lack it. */
export function english({ key, with: values = {} }: Text): string | undefined {
  const form = formOf(key, values, "en", (each) => stringAt(each) !== undefined);
  return stringAt(form)?.replace(/{(\w+)}/g, (placeholder, name: string) => {
    const value = values[name] ?? placeholder;
    if (typeof value !== "object") return String(value);
    return Array.isArray(value) ? value.join(", ") : (english(value) ?? placeholder);
  });
}

/** A problem without its subject, for a line that has already said what is wrong. */
export function terse(problem: Text): string {
  return english(problem)?.replace(/^(?:This|That answer|The bid) (.*)\.$/, "$1") ?? problem.key;
}
