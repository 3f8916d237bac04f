/** The figures that Old-School Essentials derives at run time, as far as Clinch reads them. */
import { classicModifier } from "./tables.ts";

/** The real ones are class instances, whose values are lost if they are spread or cloned. */
function withGetter(own, name: string, get) {
  return Object.assign(Object.create(Object.defineProperty({}, name, { get })), own);
}

function deriveCharacter({ system, items }) {
  for (const [key, { value }] of Object.entries(system.scores))
    system.scores[key] = withGetter({ value }, "mod", () => classicModifier(value));
  const worn = items
    .filter((item) => item.type === "armor" && item.system.equipped)
    .map((item) => item.system);
  const [shield, armour] = [
    worn.find(({ type }) => type === "shield"),
    worn.find(({ type }) => type !== "shield"),
  ];
  for (const [scale, base, sign] of [
    ["ac", 9, -1],
    ["aac", 10, 1],
  ] as const) {
    const { mod = 0 } = system[scale];
    const bonus = system.scores.dex.mod + (shield?.[scale].value ?? 0) + mod;
    system[scale] = withGetter({ mod }, "value", () => (armour?.[scale].value ?? base) + sign * bonus);
  }
}

/** Each side rolls one die. Here the sides are the players and the rest; the real system goes by disposition. */
async function rollInitiative(combat) {
  for (const combatant of combat.combatants.filter(({ _source }) => !_source.group)) {
    const name = combatant.token.actor?.hasPlayerOwner ? "green" : "red";
    if (!combat.groups.getName(name)) await combat.createEmbeddedDocuments("CombatantGroup", [{ name }]);
    await combatant.update({ group: combat.groups.getName(name).id });
  }
  const sides = combat.groups.contents.sort((a, b) => a.name.localeCompare(b.name));
  await combat.rollFor("CombatantGroup", sides, "1d6");
}

export const ose = {
  settings: { ascendingAC: false, rerollInitiative: "reset" },
  rollInitiative,
  async onEndRound(combat, setting) {
    if (setting("rerollInitiative") === "reset") await combat.resetAll();
    if (setting("rerollInitiative") === "reroll") await rollInitiative(combat);
  },
  hitPoints: "system.hp",
  derive(actor) {
    if (actor.type === "character") deriveCharacter(actor);
  },
  actorMethods: {
    applyDamage(amount = 0, multiplier = 1) {
      const { value, max } = this.system.hp;
      return this.update({
        "system.hp.value": Math.min(max, Math.max(0, value - Math.floor(amount * multiplier))),
      });
    },
  },
};
