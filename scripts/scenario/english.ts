import { readFileSync } from "node:fs";
import manifest from "../../module.json" with { type: "json" };
import type { Text } from "../../src/engine/index.ts";

const FILES = manifest.languages.map(({ path }): unknown =>
  JSON.parse(readFileSync(new URL(`../../${path}`, import.meta.url), "utf8")),
);

/** A text in English, with creature ids standing for names. Undefined if the language files lack it. */
export function english({ key, with: values = {} }: Text): string | undefined {
  const path = ["CLINCH", ...key.split(".")];
  const found = FILES.map((file) =>
    path.reduce((node, part) => (node as Record<string, unknown> | undefined)?.[part], file),
  ).find((each) => typeof each === "string");
  return found?.replace(/{(\w+)}/g, (placeholder, name: string) =>
    [values[name] ?? placeholder].flat().join(", "),
  );
}
