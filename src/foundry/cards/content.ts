import { hasRulesetString, localize, rulesetKey, t, unenrichable, type NameLookup } from "../core/i18n.ts";
import { renderNow } from "../core/templates.ts";
import { publicName } from "../scene/secrecy.ts";
import { blindSentence } from "./blind.ts";
import type { Card, DamageEntry } from "./record.ts";

/** Names a card's creatures, hiding those that the reader does not know. */
export function visibleNamesOn({ creatures }: Card, knows: (creature: string) => boolean): NameLookup {
  return (id) => {
    const creature = creatures.find((each) => each.id === id);
    if (!creature) return t("names.hidden");
    return knows(id) ? creature.name : publicName(creature.name, creature.secrecy);
  };
}

export function summaryOf(
  { report, title, attempt, state, ruleset }: Card,
  nameOf: NameLookup,
  showsNumbers: boolean,
): string {
  if (state === "undone") return t("card.undone");
  if (state === "cancelled") return t("card.cancelled");
  if (report.summary.length > 0)
    return report.summary
      .map((text) => localize(showsNumbers ? text : blindSentence(text), nameOf))
      .join(" ");
  const { move, by, on } = attempt;
  const hasSentence = on.length > 0 && hasRulesetString(ruleset, `trying.${move}`);
  const key = hasSentence ? rulesetKey(ruleset, `trying.${move}`) : "card.trying";
  return localize({ key, with: { by, on, move: localize(title) } }, nameOf);
}

export function damageLine({ creature, amount, taken }: DamageEntry, nameOf: NameLookup): string {
  const name = nameOf(creature);
  return taken === undefined
    ? t("card.damage", { name, amount })
    : t("damage.taken", { name, amount, taken });
}

function contentOf(card: Card, nameOf: NameLookup, showsNumbers: boolean): string {
  const damage = showsNumbers && card.state !== "undone" ? (card.changes?.damage ?? []) : [];
  const html = renderNow("card-content", {
    title: localize(card.title),
    summary: summaryOf(card, nameOf, showsNumbers),
    damage: damage.filter(({ state }) => state !== "skipped").map((entry) => damageLine(entry, nameOf)),
  });
  return unenrichable(html);
}

/** The message's own content: only what every recipient may see, and readable with Clinch disabled. */
export function storedContent(card: Card): string {
  return contentOf(
    card,
    visibleNamesOn(card, () => false),
    card.mode !== "blind",
  );
}

/** The content as a GM may read it. */
export function wholeContent(card: Card): string {
  return contentOf(
    card,
    visibleNamesOn(card, () => true),
    true,
  );
}

export function hasSecrets(card: Card): boolean {
  return storedContent(card) !== wholeContent(card);
}
