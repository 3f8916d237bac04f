import type { Adapter, DamageKind, Sheet } from "../adapter.ts";
import { at, callSystem, listAt } from "../reading.ts";

function weaponDamage({ items }: Sheet, name: string): DamageKind | undefined {
  const system = [...items].find((item) => item.name === name && item.type !== "spell")?.system;
  const activities = at(system, "activities");
  const [type] = [
    ...listAt(system, "damage.base.types"),
    ...(activities instanceof Map ? [...activities.values()] : []).flatMap((activity) =>
      listAt(activity, "damage.parts.0.types"),
    ),
  ];
  if (typeof type !== "string") return undefined;
  // Magic, silver and adamantine get past some resistances.
  const properties = listAt(system, "properties").filter((each) => typeof each === "string");
  return { type, properties };
}

export const dnd5eDamage: Pick<Adapter, "damage" | "weaponDamage"> = {
  weaponDamage,
  damage(sheet, amount, _host, _token, _isLethal, parts = []) {
    const typed = parts.map((part) => ({
      value: part.amount,
      type: part.type,
      properties: new Set(part.properties),
    }));
    // A bare number passes over every resistance, immunity and threshold.
    return callSystem(sheet, "applyDamage", typed.length > 0 ? typed : amount);
  },
};
