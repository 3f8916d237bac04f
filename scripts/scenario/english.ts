import language from "../../lang/en.json" with { type: "json" };
import type { Text } from "../../src/engine/index.ts";

/** A text in English, with creature ids standing for names. Undefined if the language file lacks it. */
export function english({ key, with: values = {} }: Text): string | undefined {
  const found = key
    .split(".")
    .reduce<unknown>((node, part) => (node as Record<string, unknown> | undefined)?.[part], language.CLINCH);
  if (typeof found !== "string") return undefined;
  return found.replace(/{(\w+)}/g, (placeholder, name: string) =>
    [values[name] ?? placeholder].flat().join(", "),
  );
}
