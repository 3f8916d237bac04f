import { getPath, merge } from "../common/merge.ts";
import { strict } from "./strict.ts";

const translations = {};
/** English, when the user reads another language. */
const fallback = {};

/** Replaces whatever was put among the translations before. `load` gives the files of a language. */
export async function setLanguage(lang: string, load: (lang: string) => Promise<object[]>): Promise<void> {
  i18n.lang = lang;
  for (const key of Object.keys(translations)) delete translations[key];
  for (const file of await load(lang)) merge(translations, file);
  if (lang !== "en") for (const file of await load("en")) merge(fallback, file);
}

const find = (key: string, withFallback = true) =>
  [translations, withFallback ? fallback : {}]
    .map((strings) => getPath(strings, key))
    .find((found) => typeof found === "string");

const has = (key: string, withFallback = true) => find(key, withFallback) !== undefined;

function localize(key: string): string {
  if (has(key)) return find(key);
  if (/^[A-Z]+\./.test(key)) console.error(`The language file lacks ${key}.`);
  return key;
}

export const i18n = strict("game.i18n", {
  lang: "en",
  translations,
  _fallback: fallback,
  has,
  localize,
  /** Does not escape, as Foundry's may not. */
  format: (key: string, data = {}) =>
    localize(key).replace(/{(\w+)}/g, (_, name) => {
      if (!(name in data)) console.error(`${key} was given no value for {${name}}.`);
      return data[name];
    }),
  getListFormatter: () => new Intl.ListFormat(i18n.lang, { style: "long", type: "conjunction" }),
});
