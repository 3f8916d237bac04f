/** The figures that dnd5e 5.3 derives at run time, as far as Clinch reads them. */
import { getPath } from "../../common/merge.ts";
import { applyDamage } from "./dnd5e-damage.ts";

const CONDITIONS = ["dead", "grappled", "incapacitated", "prone", "restrained", "stunned", "unconscious"];
const SPEEDS = ["walk", "burrow", "climb", "fly", "swim"];

const flat = (...bonuses) => bonuses.reduce((total, bonus) => total + (Number(bonus) || 0), 0);

function deriveRolls({ system, statuses }) {
  const { abilities, skills = {}, bonuses, attributes } = system;
  // A bonus with any die in it counts for nothing in a total, flat part and all.
  const counted = (...formulas) =>
    flat(...formulas.map((formula = "") => (/d\d/.test(formula) ? 0 : simplify(String(formula), system))));
  const overall = bonuses?.abilities ?? {};
  for (const ability of Object.values(abilities)) {
    ability.dc = 8 + ability.mod + attributes.prof + flat(bonuses?.spell?.dc);
    const bonus = counted(ability.bonuses?.save, overall.save);
    ability.save = {
      ...ability.save,
      value: ability.mod + (ability.proficient ?? 0) * attributes.prof + bonus,
    };
  }
  if (statuses.has("restrained"))
    abilities.dex.save.roll = {
      mode: abilities.dex.save.roll?.mode === 1 ? 0 : -1,
      modeCounts: { override: null, advantages: { count: 0 }, disadvantages: { count: 1 } },
    };
  for (const skill of Object.values(skills)) {
    const ability = abilities[skill.ability];
    const bonus = counted(skill.bonuses?.check, ability.bonuses?.check, overall.check, overall.skill);
    skill.total = ability.mod + Math.floor(skill.value * attributes.prof) + bonus;
    skill.passive = 10 + skill.total + flat(skill.bonuses?.passive);
  }
}

function deriveDamage(damage) {
  const { number, denomination, bonus, custom } = damage;
  const parts = [number && denomination ? `${number}d${denomination}` : "", bonus].filter(Boolean);
  damage.formula = custom?.enabled ? custom.formula : parts.join(" + ");
}

/** A formula with no dice, such as `max(@abilities.str.dc, @abilities.dex.dc)`. Any other is worth 0. */
function simplify(formula: string, system): number {
  const total = (terms: string) => flat(...terms.replaceAll(" ", "").split(/(?=[+-])/));
  return total(
    formula
      .replace(/@([\w.]+)/g, (_, path) => getPath({ ...system, prof: system.attributes.prof }, path) ?? 0)
      .replace(/(max|min)\(([^()]*)\)/g, (_, pick, terms) => Math[pick](...terms.split(",").map(total))),
  );
}

/** A live item's activities are a collection. A DC is worked out from an ability or a formula. */
function deriveActivities({ system: item }, system) {
  item.activities = new Map(Object.entries(item.activities ?? {}));
  for (const { attack, check, save, damage } of item.activities.values()) {
    if (attack?.type) attack.type.value ||= item.type?.value?.endsWith("R") ? "ranged" : "melee";
    damage?.parts?.forEach(deriveDamage);
    if (attack && damage?.includeBase && item.damage?.base?.formula)
      damage.parts.unshift({ ...item.damage.base, base: true });
    if (save) save.ability = new Set([save.ability ?? []].flat());
    const dc = (save ?? check)?.dc;
    if (!dc) continue;
    const ability = dc.calculation === "spellcasting" ? system.attributes.spellcasting : dc.calculation;
    dc.value = dc.calculation
      ? (system.abilities[ability]?.dc ?? 8 + system.attributes.prof)
      : simplify(dc.formula ?? "", system) || null;
  }
}

function deriveSpeeds({ system: { attributes }, statuses }) {
  const isStopped = statuses.has("grappled") || statuses.has("restrained");
  for (const speed of attributes.movement ? SPEEDS : []) {
    const own = isStopped ? 0 : flat(attributes.movement[speed]);
    attributes.movement[speed] = own && own + flat(attributes.movement.bonus);
  }
}

function armourClass({ system, items }): number {
  const { calc, flat, bonus } = system.attributes.ac;
  if (calc === "flat") return flat;
  const worn = items
    .filter((item) => item.type === "equipment" && item.system.equipped)
    .map((item) => item.system);
  const armour = worn.find(({ type }) => ["light", "medium", "heavy"].includes(type.value));
  const shield = worn.find(({ type }) => type.value === "shield")?.armor.value ?? 0;
  const dexterity =
    armour?.type.value === "heavy" ? 0 : Math.min(system.abilities.dex.mod, armour?.armor.dex ?? Infinity);
  const second = system.abilities[{ unarmoredMonk: "wis", unarmoredBarb: "con" }[calc]];
  if (second) return 10 + system.abilities.dex.mod + second.mod + shield + Number(bonus ?? 0);
  return (calc === "natural" ? flat : (armour?.armor.value ?? 10) + dexterity) + shield + Number(bonus ?? 0);
}

function deriveWeapon({ system }) {
  system.properties = new Set(system.properties);
  system.range.reach ??= system.properties.has("rch") ? 10 : 5;
  deriveDamage(system.damage.base);
}

/** A character takes the whole of its first hit die, and the average of the rest. */
function characterHitPoints(system, classes): number {
  const dice = classes.flatMap(({ levels, hd, hitDice }) =>
    Array(levels).fill(Number((hd?.denomination ?? hitDice).slice(1))),
  );
  return dice.reduce(
    (total, sides, level) => total + (level ? sides / 2 + 1 : sides) + system.abilities.con.mod,
    0,
  );
}

export const dnd5e = {
  settings: { rulesVersion: "modern", attackRollVisibility: "hideAC" },
  sheets: "V2",
  hitPoints: "system.attributes.hp",
  /** A character has its species' speeds before any effect applies. */
  deriveBase({ system, items }) {
    const species = items.find(({ type }) => type === "race")?.system.movement;
    for (const speed of species ? SPEEDS : []) system.attributes.movement[speed] ||= species[speed];
  },
  derive(actor) {
    const { system, items } = actor;
    const { attributes, details } = system;
    for (const ability of Object.values(system.abilities)) ability.mod = Math.floor((ability.value - 10) / 2);
    const classes = items.filter(({ type }) => type === "class").map((item) => item.system);
    details.level = classes.reduce((total, { levels }) => total + levels, 0);
    attributes.prof =
      details.cr === null ? null : Math.floor((Math.max(details.cr ?? 0, details.level, 1) + 7) / 4);
    attributes.hd = {
      max:
        actor.type === "npc" ? Number(/(\d+)d/i.exec(attributes.hp.formula ?? "")?.[1] ?? 0) : details.level,
    };
    if (actor.type === "character") attributes.hp.max ??= characterHitPoints(system, classes);
    attributes.hp.effectiveMax = attributes.hp.max + (attributes.hp.tempmax ?? 0);
    attributes.ac.value = armourClass(actor);
    items.filter(({ type }) => type === "weapon").forEach(deriveWeapon);
    system.traits.ci.value = new Set(system.traits.ci.value);
    for (const immunity of system.traits.ci.value) actor.statuses.delete(immunity);
    deriveRolls(actor);
    deriveSpeeds(actor);
    for (const item of items) deriveActivities(item, system);
  },
  /** Runs in `i18nInit`, and drops whatever a module added in `init`. Its effects have fixed ids. */
  statusEffects: () =>
    CONDITIONS.map((id) => ({
      id,
      _id: `dnd5e${id}`.padEnd(16, "0").slice(0, 16),
      order: Infinity,
      name: id[0].toUpperCase() + id.slice(1),
      img: `systems/dnd5e/icons/svg/statuses/${id}.svg`,
    })),
  actorMethods: {
    applyDamage,
  },
};
