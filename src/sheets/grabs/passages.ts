/** Cuts a sheet's prose into passages of plain sentences. Every pattern that reads them has bounded repeats. */
import type { Sheet, SheetItem } from "../adapter.ts";
import { numberAt, textAt } from "../reading.ts";

const MAX_TEXT_LENGTH = 8000;
const MAX_SENTENCE_LENGTH = 600;
const MAX_ITEMS = 300;
const NOT_ATTACKS = /spell|consumable|equipment|loot|tool|armou?r|shield|container|treasure|class|^item$/i;
const ENTITIES: Record<string, string> = { amp: "&", rsquo: "'", prime: "'", times: "×", ndash: "–" };

/** An attack, a feature or a biography. */
export interface Passage {
  readonly name: string;
  readonly itemId?: string | undefined;
  readonly isAttack: boolean;
  /** The number of these attacks in a round. */
  readonly count?: number | undefined;
  /** The words as a reader sees them. */
  readonly text: string;
  /** The same words in lower case, cut at each full stop and paragraph. */
  readonly sentences: readonly string[];
}

/** Returns the text that an inline command in double brackets shows. */
export type ShowCommand = (command: string) => string;

/** Core's own commands are rolls, which show their formula. */
function showRoll(command: string): string {
  return command.replace(/^\/\w{1,20} /, "").split("#", 1)[0] ?? "";
}

export function passageOf(
  source: Omit<Passage, "text" | "sentences">,
  html: string,
  show = showRoll,
): Passage {
  const paragraphs = html
    .slice(0, MAX_TEXT_LENGTH)
    .replace(/\s+/g, " ")
    .replace(/<(?:\/(?:p|li|tr|div|h\d)|br ?\/?)>/g, "\n")
    .replace(/<[^<>]{0,4000}>/g, " ")
    .replace(/&(\w{1,8});/g, (_, name: string) => ENTITIES[name] ?? " ")
    .replace(/&Reference\[(?:\w{1,20}=)?(\w{1,30})[^[\]]{0,100}](?:{[^{}]{0,100}})?/gi, "$1")
    .replace(/@\w{1,20}\[[^[\]]{0,200}](?:{([^{}]{0,100})})?/g, "$1")
    .replace(/\[\[([^[\]]{0,200})]](?:{[^{}]{0,100}})?/g, (_, command: string) => show(command))
    .replace(/ +/g, " ")
    .replace(/ ([.,)])/g, "$1")
    .replace(/[’′]/g, "'")
    .replaceAll("DC DC", "DC")
    .split("\n")
    .map((paragraph) => paragraph.trim().replace(/^\. ?/, ""))
    .filter(Boolean);
  const sentences = paragraphs
    .flatMap((paragraph) => paragraph.split(/(?<=[.!?])(?<!\b(?:vs|No)\.) ?(?=[A-Z])/))
    .map((sentence) => sentence.slice(0, MAX_SENTENCE_LENGTH).toLowerCase());
  return { ...source, text: paragraphs.join(" "), sentences };
}

export function descriptionOf({ system }: SheetItem): string {
  return (textAt(system, "description.value") || textAt(system, "description")).slice(0, MAX_TEXT_LENGTH);
}

/** Spells and gear are left out. */
export function abilitiesOf(sheet: Sheet): SheetItem[] {
  return [...sheet.items].filter(({ type }) => !NOT_ATTACKS.test(type)).slice(0, MAX_ITEMS);
}

export function itemPassage(item: SheetItem, html = descriptionOf(item), show?: ShowCommand): Passage {
  const source = {
    name: item.name.slice(0, MAX_SENTENCE_LENGTH),
    itemId: textAt(item, "_id") || undefined,
    isAttack: /^(weapon|melee|(npc )?attack)$/i.test(item.type),
    count: numberAt(item.system, "counter.max") ?? undefined,
  };
  return passageOf(source, html, show);
}

/** Returns the first match in any of the sentences. */
export function findIn(sentences: readonly string[], pattern: RegExp): RegExpExecArray | undefined {
  for (const sentence of sentences) {
    const match = pattern.exec(sentence);
    if (match) return match;
  }
  return undefined;
}
