/** pf2e's prepared data. Ancestries and classes are not imitated, so a character stores its AC, hit points and ranks. */
import { DamageRoll, finalDamage } from "./pathfinder2-damage.ts";

const SKILLS = { athletics: "str", acrobatics: "dex", thievery: "dex" };
const SAVES = { fortitude: "con", reflex: "dex", will: "wis" };
const REACH = { tiny: 0, huge: 10, grg: 15 };
/** The conditions that each condition brings with it, in memory only. */
const GRANTS = {
  grabbed: ["off-guard", "immobilized"],
  restrained: ["off-guard", "immobilized"],
  prone: ["off-guard"],
  unconscious: ["off-guard"],
};
const FIST = {
  _id: "xxPF2ExUNARMEDxx",
  name: "Unarmed Attack",
  type: "weapon",
  system: { traits: { value: ["agile", "finesse", "nonlethal", "unarmed"] }, range: null },
};

export const conditionSource = (slug: string) => ({
  name: slug[0].toUpperCase() + slug.slice(1),
  img: `icons/svg/${slug}.svg`,
  type: "condition",
  system: { slug },
});

const flatModifiers = (items, selectors: string[]) =>
  items
    .flatMap((item) => item.system.rules ?? [])
    .filter(({ key, selector }) => key === "FlatModifier" && selectors.includes(selector));

/** A predicate here is a plain list of roll options, all of which must be present. */
export function ruleBonus(items, selectors: string[], options: string[] = []): number {
  return flatModifiers(items, selectors)
    .filter(({ predicate = [] }) => predicate.every((option) => options.includes(option)))
    .reduce((sum, { value }) => sum + value, 0);
}

function conditionsOf(items) {
  return items
    .filter(({ type }) => type === "condition")
    .flatMap((item) => [
      { ...item, id: item._id },
      ...(GRANTS[item.system.slug] ?? []).map((slug) => ({
        ...conditionSource(slug),
        id: `${item._id}-${slug}`,
        flags: { pf2e: { grantedBy: { id: item._id, onDelete: "cascade" } } },
      })),
    ]);
}

const proficiency = (system, rank = 0) => (rank > 0 ? system.details.level.value + 2 * rank : 0);
const attributeOf = (system, name: string) => system.abilities?.[name]?.mod ?? 0;
const adjustmentOf = ({ attributes }) => ({ elite: 2, weak: -2 })[attributes.adjustment] ?? 0;

/** A monster stores its totals, and has just the attribute in a skill that it does not list. */
function statistics({ system, items }, stored = {}, attributes) {
  const prepared = Object.entries(attributes).map(([slug, attribute]) => {
    const own = stored[slug] ?? {};
    const trained = proficiency(system, own.rank);
    const base = own.base ?? own.value ?? trained + attributeOf(system, attribute);
    const total = base + adjustmentOf(system) + ruleBonus(items, [slug]);
    const modifiers = own.rank ? [{ type: "proficiency", modifier: trained, enabled: true }] : [];
    return [slug, { ...own, slug, value: total, totalModifier: total, dc: 10 + total, modifiers }];
  });
  return { ...stored, ...Object.fromEntries(prepared) };
}

function strikesOf({ type, system, items }) {
  const weapons = [...items.filter((item) => item.type === "weapon"), FIST];
  const ownBonus = ({ system: item }) =>
    type === "npc"
      ? (item.bonus?.value ?? 0) + adjustmentOf(system)
      : proficiency(system, system.proficiencies?.attacks?.[item.category ?? "unarmed"]?.rank ?? 1) +
        attributeOf(system, "str") +
        (item.runes?.potency ?? 0);
  return (type === "npc" ? items.filter((item) => item.type === "melee") : weapons).map((item) => ({
    type: "strike",
    item,
    ready: type === "npc" || item === FIST || item.system.equipped?.handsHeld > 0,
    totalModifier: ownBonus(item) + ruleBonus(items, ["attack-roll"]),
  }));
}

export const pf2e = {
  settings: { "automation.actorsDeadAtZero": "npcsOnly", metagame_showResults: true },
  rollClasses: [DamageRoll],
  hitPoints: "system.attributes.hp",
  statusEffects: () => [{ id: "dead", name: "Dead", img: "icons/svg/dead.svg" }],
  allowsEffect: ({ statuses }) => statuses.includes("dead"),
  derive(actor) {
    const { type, system, items } = actor;
    const { attributes } = system;
    actor.conditions = { contents: conditionsOf(items) };
    const isOffGuard = actor.conditions.contents.some((each) => each.system.slug === "off-guard");
    if (attributes.ac)
      attributes.ac.value += adjustmentOf(system) + ruleBonus(items, ["ac"]) - 2 * isOffGuard;
    attributes.reach = { base: REACH[system.traits?.size?.value] ?? 5 };
    if (type === "character")
      attributes.handsFree = items.reduce((free, item) => free - (item.system.equipped?.handsHeld ?? 0), 2);
    system.skills = statistics(actor, system.skills, SKILLS);
    system.saves = statistics(actor, system.saves, SAVES);
    system.actions = strikesOf(actor);
  },
  actorFields: ["conditions"],
  actorMethods: {
    /** Stamina goes before hit points. */
    applyDamage({ damage, token }) {
      if (token.actor !== this) throw new Error("pf2e wants the actor's token with its damage.");
      const { value, sp } = this.system.attributes.hp;
      const amount = finalDamage(this.system.attributes, damage);
      const stamina = Math.min(sp?.value ?? 0, amount);
      return this.update({
        "system.attributes.hp.value": Math.max(0, value - amount + stamina),
        ...(sp && { "system.attributes.hp.sp.value": sp.value - stamina }),
      });
    },
  },
  game: {
    pf2e: {
      ConditionManager: { getCondition: (slug: string) => ({ toObject: () => conditionSource(slug) }) },
    },
  },
};
