/** Pathfinder 1e, as far as Clinch reads it. Characters' ancestries, feats and buffs are not imitated. */
import { modernModifier } from "./tables.ts";

const SIZE_BONUS = { fine: 8, dim: 4, tiny: 2, sm: 1, med: 0, lg: -1, huge: -2, grg: -4, col: -8 };
const ITEM_DEFAULTS = {
  weapon: { equipped: true, subType: "simple" },
  equipment: { equipped: true, subType: "armor" },
};
const status = (id: string) => ({ id, name: id[0].toUpperCase() + id.slice(1), img: `icons/svg/${id}.svg` });

export const pf1 = {
  hitPoints: "system.attributes.hp",
  statusEffects: () =>
    ["dead", "grappled", "pinned", "entangled", "helpless", "prone", "unconscious"].map(status),
  derive({ system, items, statuses }) {
    const { attributes, abilities } = system;
    // Files from compendiums leave out whatever has its default value.
    system.traits = { size: "med", ...system.traits };
    for (const item of items) item.system = { ...ITEM_DEFAULTS[item.type], ...item.system };
    const hampered = ["grappled", "entangled"].filter((id) => statuses.has(id)).length;
    for (const name of ["str", "dex", "con"]) {
      const { value = 10 } = abilities[name] ?? {};
      const total = value === null ? null : value - (name === "dex" ? 4 * hampered : 0);
      abilities[name] = { value, total, mod: total === null ? 0 : modernModifier(total) };
    }
    const classes = items
      .filter(({ type }) => type === "class")
      .map((item) => ({ level: 1, hd: 8, ...item.system }));
    const total = (of) => classes.reduce((sum, each) => sum + of(each), 0);
    const worn = items.filter((item) => item.type === "equipment" && item.system.equipped !== false);
    const armour = worn.reduce(
      (sum, item) => sum + (item.system.armor?.value ?? 0),
      attributes.naturalAC ?? 0,
    );
    const max = total(
      ({ level, hd, hp }) => (hp ?? Math.floor((level * (hd + 1)) / 2)) + level * abilities.con.mod,
    );
    const lost = statuses.has("pinned") ? 4 : 0;
    attributes.hd = { total: total(({ level }) => level) };
    attributes.bab = {
      total: total(({ level, bab }) => Math.floor(level * ({ high: 1, med: 0.75 }[bab] ?? 0.5))),
    };
    const sizeBonus = SIZE_BONUS[system.traits.size.base ?? system.traits.size];
    attributes.ac = { normal: { total: 10 + armour + abilities.dex.mod + sizeBonus - lost } };
    const manoeuvre = attributes.bab.total + abilities.str.mod - sizeBonus;
    attributes.cmb = { total: manoeuvre - 2 * hampered };
    attributes.cmd = { total: 10 + manoeuvre + abilities.dex.mod - lost };
    system.skills = { ...system.skills, esc: { mod: (system.skills?.esc?.rank ?? 0) + abilities.dex.mod } };
    attributes.hp = { ...attributes.hp, max, value: max + (attributes.hp?.offset ?? 0) };
  },
  actorMethods: {
    applyDamage(amount: number) {
      return this.update({ "system.attributes.hp.offset": (this.system.attributes.hp.offset ?? 0) - amount });
    },
  },
};
