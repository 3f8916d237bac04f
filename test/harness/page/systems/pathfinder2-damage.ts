/** pf2e's damage roll, for flat amounts only, as in `{5[slashing],3[fire]}`. */
export class DamageRoll {
  instances = [];

  constructor(readonly formula: string) {}

  async evaluate() {
    if (!/^\{\d+\[[\w-]+\](,\d+\[[\w-]+\])*\}$/.test(this.formula))
      throw new Error(`The stand-in cannot roll "${this.formula}".`);
    this.instances = [...this.formula.matchAll(/(\d+)\[([\w-]+)\]/g)].map(([, total, type]) => ({
      total: Number(total),
      type,
    }));
    return this;
  }
}

/** A bare number passes over immunities, weaknesses and resistances. */
export function finalDamage({ immunities = [], weaknesses = [], resistances = [] }, damage): number {
  if (typeof damage === "number") return damage;
  return damage.instances.reduce((sum, { total, type }) => {
    const to = (list) => list.find((each) => each.type === type);
    if (to(immunities)) return sum;
    return sum + Math.max(0, total + (to(weaknesses)?.value ?? 0) - (to(resistances)?.value ?? 0));
  }, 0);
}
