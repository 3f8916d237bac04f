/** Conditions, which this system keeps as items. */
import { STATUSES, type Status } from "../../../engine/index.ts";
import type { ItemStatuses, Sheet } from "../../adapter.ts";
import { at, callSystem, listAt, textAt } from "../../reading.ts";
import { hasTrait } from "./strikes.ts";

const HELD = ["grabbed", "restrained"];
const CONDITIONS = [...HELD, "prone", "unconscious", "stunned", "blinded"];
const SWARM_IMMUNITIES = [...HELD, "prone"];

const MODIFIERS = "clinch-hold";
const SLOWED = {
  key: "GrantItem",
  inMemoryOnly: true,
  uuid: "Compendium.pf2e.conditionitems.Item.xYTAsEpcJE1Ccni3",
};

function effectItem(slug: string, look: object, rules: object[]): object {
  return { ...look, type: "effect", system: { slug, rules, tokenIcon: { show: slug !== MODIFIERS } } };
}

export const itemStatuses: ItemStatuses = {
  async statusItem(id, look, { game }) {
    if (!CONDITIONS.includes(id)) return effectItem(id, look, id === "swallowed" ? [SLOWED] : []);
    return (await callSystem(
      await callSystem(at(game, "pf2e.ConditionManager"), "getCondition", id),
      "toObject",
    )) as object;
  },
  modifierItem({ ac, attack }, look) {
    const rules = Object.entries({ ac, "attack-roll": attack }).filter(([, value]) => value !== 0);
    return effectItem(
      MODIFIERS,
      look,
      rules.map(([selector, value]) => ({ key: "FlatModifier", selector, value })),
    );
  },
  idOf: ({ type, system }) =>
    type === "condition" || type === "effect" ? textAt(system, "slug") : undefined,
  nameOf: (id, { config }) => textAt(config, `PF2E.conditionTypes.${id}`) || undefined,
  // These are pf2e-assistant's effects. Each grants its condition, which goes when the effect does.
  grapplerOf: ({ type, system }) =>
    type === "effect" && textAt(system, "slug").startsWith("effect-grapple-")
      ? textAt(system, "context.origin.token") || textAt(system, "context.origin.actor")
      : undefined,
};

/** A swarm's immunities come with its trait, and its sheet need not list them. */
export function immunitiesOf(sheet: Sheet): Status[] {
  const listed = listAt(sheet.system, "attributes.immunities").map((each) => textAt(each, "type"));
  const slugs = [...listed, ...(hasTrait(sheet, "swarm") ? SWARM_IMMUNITIES : [])];
  return STATUSES.filter((status) => slugs.includes(status === "grappled" ? "grabbed" : status)).sort();
}

/** Whether being held is all that leaves the creature off-guard. A condition that another brings is not an item. */
export function isOffGuardOnlyForHold(sheet: Sheet): boolean {
  const conditions = listAt(sheet, "conditions.contents");
  const having = (slugs: string[]): unknown[] =>
    conditions.filter((each) => slugs.includes(textAt(each, "system.slug")));
  const holds = having(HELD).map((each) => textAt(each, "id"));
  const causes = having(["off-guard"]).map((each) => textAt(each, "flags.pf2e.grantedBy.id"));
  return causes.length > 0 && causes.every((id) => holds.includes(id));
}
