import { readFileSync } from "node:fs";
import manifest from "../../module.json" with { type: "json" };
import { isRecord } from "../../src/engine/index.ts";

/** By dotted key, from `CLINCH`. */
export type Strings = ReadonlyMap<string, unknown>;

/** Foundry takes nested keys, dotted keys, or a mixture. */
export function flatten(node: unknown, stem = ""): [string, unknown][] {
  if (!isRecord(node)) return [[stem, node]];
  return Object.entries(node).flatMap(([key, child]) => flatten(child, stem ? `${stem}.${key}` : key));
}

export function filesOf(language: string): URL[] {
  return manifest.languages
    .filter(({ lang }) => lang === language)
    .map(({ path }) => new URL(`../../${path}`, import.meta.url));
}

export const ENGLISH: ReadonlyMap<string, string> = new Map(
  filesOf("en")
    .flatMap((file) => flatten(JSON.parse(readFileSync(file, "utf8"))))
    .map(([key, words]) => [key, String(words)]),
);

export function placeholdersIn(words: string): string[] {
  return [...words.matchAll(/{([^{}]*)}/g)].map(([, name = ""]) => name);
}
