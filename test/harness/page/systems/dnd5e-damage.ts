/** `Actor5e#applyDamage` of dnd5e 5.3, without healing and flat modifications. */
const PHYSICAL = ["bludgeoning", "piercing", "slashing"];

function affects(trait, { type, properties }): boolean {
  if (PHYSICAL.includes(type) && [...(trait?.bypasses ?? [])].some((each) => properties?.has(each)))
    return false;
  return [...(trait?.value ?? [])].some((each) => each === "ALL" || each === type);
}

function amountOf({ traits, attributes }, damages): number {
  const total = damages.reduce((sum, damage) => {
    if (affects(traits.di, damage)) return sum;
    const resisted = affects(traits.dr, damage) ? Math.trunc(damage.value / 2) : damage.value;
    return sum + (affects(traits.dv, damage) ? 2 : 1) * resisted;
  }, 0);
  return total < (attributes.hp.dt ?? 0) ? 0 : total;
}

export function applyDamage(damages) {
  const amount = typeof damages === "number" ? damages : amountOf(this.system, damages);
  const { value, max, temp } = this.system.attributes.hp;
  const absorbed = Math.max(0, Math.min(temp ?? 0, amount));
  const left = Math.min(max, Math.max(0, value - amount + absorbed));
  return this.update({ "system.attributes.hp": { temp: (temp ?? 0) - absorbed, value: left } });
}
