/** A string may have forms for a number or a list, under keys such as `rounds_count_one` and `hint_taken_0`. */

const rulesByLanguage = new Map<string, Intl.PluralRules>();

function categoryOf(count: number, language: string): Intl.LDMLPluralRule {
  const rules = rulesByLanguage.get(language) ?? new Intl.PluralRules(language);
  rulesByLanguage.set(language, rules);
  return rules.select(count);
}

/** The key of the form that fits the first value to have one, or else `key` itself. A list counts by its length. */
export function formOf(
  key: string,
  values: Readonly<Record<string, unknown>>,
  language: string,
  has: (key: string) => boolean,
): string {
  const fitting = Object.entries(values).flatMap(([name, value]) => {
    const count: unknown = Array.isArray(value) ? value.length : value;
    if (typeof count !== "number") return [];
    return [count, categoryOf(count, language)].map((form) => `${key}_${name}_${form}`);
  });
  return fitting.find(has) ?? key;
}
