/** A generated language that is a third longer than English and has no Latin letters, so that any English stands out. */
import { ENGLISH } from "../../scripts/translation/strings.ts";

/** Greek, so that `Intl` joins lists without Latin letters too. */
export const PSEUDO = "el";
const LETTERS = "αβςδεφγηιϊκλμνοπθρστυϋωχψζ";

function greek(letter: string): string {
  const lower = LETTERS[letter.toLowerCase().charCodeAt(0) - 97];
  return letter === letter.toLowerCase() ? lower : lower.toUpperCase();
}

/** Lengthens each word, as German would, since a long word is harder to fit than a long sentence. */
export function pseudo(words: string): string {
  return words.replace(/{\w+}|[A-Za-z]+/g, (word) =>
    word.startsWith("{")
      ? word
      : [...word].map(greek).join("") + "ε".repeat(Math.round((word.length + 1) / 3)),
  );
}

export function pseudoLanguageFile(): object {
  const file = {};
  for (const [key, words] of ENGLISH) {
    const path = key.split(".");
    const last = path.pop();
    path.reduce((node, part) => (node[part] ??= {}), file)[last] = pseudo(words);
  }
  return file;
}

/** Runs in the page. Unfolds what the selector finds, and lists the English and the text that is cut off in it. */
export function flawsIn(selector: string, allowed: string): string[] {
  const roots = [...document.querySelectorAll<HTMLElement>(selector)];
  if (roots.length === 0) return [`Nothing matches ${selector}.`];
  const flaws = new Set<string>();
  const read = (words: string | null) => {
    if (/[A-Za-z]{2}/.test((words ?? "").replace(new RegExp(allowed, "g"), "")))
      flaws.add(`English: ${words}`);
  };
  const ruler = document.createElement("canvas").getContext("2d");
  const checkSelect = (select: HTMLSelectElement) => {
    ruler.font = getComputedStyle(select).font;
    const words = select.selectedOptions[0]?.text ?? "";
    const ARROW = 16;
    if (ruler.measureText(words).width > select.clientWidth - ARROW) flaws.add(`Cut off: ${words}`);
  };
  const checkText = (node: Text, root: HTMLElement) => {
    const range = document.createRange();
    range.selectNode(node);
    const { left, right, top, bottom, width } = range.getBoundingClientRect();
    for (
      let box: HTMLElement = node.parentElement;
      width > 0 && root.contains(box);
      box = box.parentElement
    ) {
      const edge = box.getBoundingClientRect();
      const { overflowX, overflowY } = getComputedStyle(box);
      const bounds = overflowX !== "visible" || box.matches(".clinch-button, .clinch-card, .clinch-form");
      const isTooWide = bounds && (left < edge.left - 1 || right > edge.right + 1);
      const isTooTall = /hidden|clip/.test(overflowY) && (top < edge.top - 3 || bottom > edge.bottom + 3);
      if (isTooWide || isTooTall)
        flaws.add(`Cut off by ${box.className || box.tagName}: ${node.data.trim()}`);
      // Text that can be scrolled to may lie outside the boxes around its own.
      if (/auto|scroll/.test(overflowY)) break;
    }
  };
  for (const root of roots) {
    for (const fold of root.querySelectorAll("details")) fold.open = true;
    for (const element of [root, ...root.querySelectorAll<HTMLElement>("*")]) {
      if (element.closest("textarea, datalist")) continue;
      for (const name of [
        "aria-label",
        "aria-description",
        "title",
        "placeholder",
        "data-tooltip-text",
        "label",
      ])
        read(element.getAttribute(name));
      const isSeen = element.checkVisibility() && !element.closest(".clinch-unseen");
      const scrolls = /auto|scroll/.test(getComputedStyle(element).overflowX);
      if (isSeen && scrolls && element.scrollWidth > element.clientWidth + 1)
        flaws.add(`Scrolls sideways: ${element.className}`);
      if (isSeen && element instanceof HTMLSelectElement) checkSelect(element);
      for (const node of element.childNodes) {
        if (!(node instanceof Text) || !node.data.trim()) continue;
        read(node.data.trim());
        if (isSeen) checkText(node, root);
      }
    }
  }
  return [...flaws];
}
