import type { Adapter, DamagePart, Host } from "../../adapter.ts";
import { OWN_DAMAGE } from "../../parts/pathfinder2/context.ts";
import { at, callSystem, listAt, textAt } from "../../reading.ts";

/** The fifth edition's types that have another name here. */
const OWN_NAMES: Record<string, string> = {
  lightning: "electricity",
  necrotic: "void",
  psychic: "mental",
  radiant: "vitality",
  thunder: "sonic",
};

/** The system applies immunities, weaknesses and resistances only to a roll of its own class. */
function damageRoll(parts: readonly DamagePart[], { config }: Host): Promise<unknown> {
  const DamageRoll = listAt(config, "Dice.rolls").find(
    (each) => typeof each === "function" && each.name === "DamageRoll",
  );
  if (typeof DamageRoll !== "function") throw new Error("This game system has no DamageRoll class.");
  const terms = parts.map(({ amount, type = "untyped" }) => `${amount}[${OWN_NAMES[type] ?? type}]`);
  return callSystem(Reflect.construct(DamageRoll, [`{${terms.join(",")}}`]), "evaluate");
}

export const pathfinder2Damage: Pick<Adapter, "damage" | "weaponDamage"> = {
  weaponDamage({ items }, name) {
    const system = [...items].find(
      (item) => item.name === name && ["melee", "weapon"].includes(item.type),
    )?.system;
    const rolls = Object.values(at(system, "damageRolls") ?? [at(system, "damage")]);
    const [type, another] = new Set(
      rolls.filter((roll) => !at(roll, "category")).map((roll) => textAt(roll, "damageType")),
    );
    // A Strike's dice are rolled as one sum, which no one type describes if they have several.
    return type && !another ? { type } : undefined;
  },
  async damage(sheet, amount, host, token, _isLethal, parts = []) {
    const damage = parts.length > 0 ? await damageRoll(parts, host) : amount;
    return callSystem(sheet, "applyDamage", { damage, token, rollOptions: new Set([OWN_DAMAGE]) });
  },
};
