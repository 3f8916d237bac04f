/** The words of a blind card, as a player may read them. */
import type { Prompt, Text } from "../../engine/index.ts";

const FIGURE = /^[+−-]?d?\d[\dd+−. -]*$/;
const MASK = "?";
/** Anybody can see on the map how far a creature went. */
const SEEN_ON_MAP = ["feet"];

function isFigure(value: unknown): boolean {
  return typeof value === "number" || (typeof value === "string" && FIGURE.test(value));
}

function isText(value: unknown): value is Text {
  return typeof value === "object" && !Array.isArray(value);
}

export function hasFigures(text: Text): boolean {
  return Object.values(text.with ?? {}).some((value) =>
    isText(value) ? hasFigures(value) : isFigure(value),
  );
}

/** A string's twin, whose key ends in `Blind`, is taken as it stands. A string that has none gets its figures masked. */
function withoutFigures(text: Text, kept: readonly string[] = []): Text {
  const hasTwin = game.i18n.has(`CLINCH.${text.key}Blind`);
  const values = Object.entries(text.with ?? {}).map(([name, value]): [string, typeof value] => {
    if (isText(value)) return [name, withoutFigures(value, kept)];
    return [name, !hasTwin && isFigure(value) && !kept.includes(name) ? MASK : value];
  });
  return { key: hasTwin ? `${text.key}Blind` : text.key, with: Object.fromEntries(values) };
}

/** For a sentence about what has happened. */
export function blindSentence(text: Text): Text {
  return withoutFigures(text, SEEN_ON_MAP);
}

export function blindPrompt(prompt: Prompt): Prompt {
  const label = withoutFigures(prompt.label);
  if (prompt.type !== "choice") return { ...prompt, label };
  const options = prompt.options.map((option) => ({
    id: option.id,
    label: withoutFigures(option.label),
    hint: withoutFigures(option.hint),
  }));
  return { ...prompt, label, options };
}
