import { getPath, merge } from "../common/merge.ts";
import { strict } from "./strict.ts";

const translations = {};

export function addTranslations(more): void {
  merge(translations, more);
}

const has = (key: string) => typeof getPath(translations, key) === "string";

function localize(key: string): string {
  if (has(key)) return getPath(translations, key);
  if (/^[A-Z]+\./.test(key)) console.error(`The language file lacks ${key}.`);
  return key;
}

export const i18n = strict("game.i18n", {
  translations,
  has,
  localize,
  /** Does not escape, as Foundry's may not. */
  format: (key: string, data = {}) =>
    localize(key).replace(/{(\w+)}/g, (_, name) => {
      if (!(name in data)) console.error(`${key} was given no value for {${name}}.`);
      return data[name];
    }),
  getListFormatter: () => new Intl.ListFormat("en", { style: "long", type: "conjunction" }),
});
