/** Guesses a creature's grabs and swallow from English prose. Only adapters import this, so it is fetched with them. */
import type { GrabTraits } from "../../engine/index.ts";
import type { Sheet } from "../adapter.ts";
import { textAt } from "../reading.ts";
import { grabKindIn, modernGrab, modernSwallow, swallowKindIn } from "./modern-wording.ts";
import { oldSchoolGrab, oldSchoolSwallow } from "./old-school-wording.ts";
import { abilitiesOf, descriptionOf, itemPassage, passageOf, type Passage } from "./passages.ts";

export type Guess = Pick<GrabTraits, "grabs" | "swallow">;

/** The fields in which game systems describe a monster. */
const BIOGRAPHIES = [
  "biography",
  "details.biography",
  "details.biography.value",
  "details.notes.value",
  "description",
];
/** The fields that list a monster's special attacks by name. */
const SPECIALS = ["special", "attributes.special.value", "specialAttacks"];
const MAX_SPECIALS_LENGTH = 1000;
const MAX_REMEMBERED = 200;
const MONSTER = /npc|monster/i;

/** Stats are read afresh for every redraw, and the same prose always gives the same guess. */
const remembered = new Map<string, Guess>();

function modernGuess(passages: readonly Passage[], isCharacter: boolean): Guess {
  const grabs = passages.flatMap((passage) => {
    const kind = grabKindIn(passage, isCharacter);
    return kind ? modernGrab(passage, kind, passages) : [];
  });
  const [swallow = null] = passages.flatMap((passage) => {
    const kind = isCharacter ? undefined : swallowKindIn(passage);
    return kind ? modernSwallow(passage, kind, passages) : [];
  });
  return { grabs, swallow };
}

/** Reads only the fifth edition's wording, in a sheet's items. */
export function guessFromItems(sheet: Sheet): Guess {
  const items = abilitiesOf(sheet).filter((item) =>
    /escape|grappled|attaches|swallow|engulf/i.test(descriptionOf(item)),
  );
  return modernGuess(
    items.map((item) => itemPassage(item)),
    !MONSTER.test(sheet.type),
  );
}

function guessFrom(items: readonly Passage[], specials: string, biography: string): Guess {
  const listed = specials
    .split(/[,;]/)
    .map((name) => passageOf({ name: name.trim(), isAttack: false }, name));
  const passages = [...items, ...listed, passageOf({ name: "", isAttack: false }, biography)];
  const modern = modernGuess(items, false);
  // "Attaches to the target" belongs to both wordings, and only the older one reads a monster's other passages.
  const grabs = modern.grabs.filter(({ kind, escapeDc }) => kind === "grab" || escapeDc);
  const grab = grabs.length > 0 ? undefined : oldSchoolGrab(passages);
  return { grabs: grab ? [grab] : grabs, swallow: modern.swallow ?? oldSchoolSwallow(passages) ?? null };
}

/** Reads either wording, in a monster's items and its biography. */
export function guessFromProse(sheet: Sheet): Guess {
  if (!MONSTER.test(sheet.type)) return guessFromItems(sheet);
  const items = abilitiesOf(sheet);
  const biography = BIOGRAPHIES.map((path) => textAt(sheet.system, path))
    .filter(Boolean)
    .join("<br>");
  const specials = SPECIALS.map((path) => textAt(sheet.system, path))
    .join()
    .slice(0, MAX_SPECIALS_LENGTH);
  const fields = items.map((item) => [
    textAt(item, "_id"),
    item.name,
    item.type,
    textAt(item.system, "counter.max"),
    descriptionOf(item),
  ]);
  const key = [...fields.flat(), specials, biography].join("\n");
  const guess =
    remembered.get(key) ??
    guessFrom(
      items.map((item) => itemPassage(item)),
      specials,
      biography,
    );
  if (remembered.size >= MAX_REMEMBERED) remembered.clear();
  remembered.set(key, guess);
  return guess;
}
