import { CONFIG } from "./config.ts";
import { strict } from "./strict.ts";

/** Sums of plain dice only. */
export class Roll {
  dice = [];

  constructor(readonly formula: string) {
    if (!/^\d+d\d+( \+ \d+d\d+)*$/.test(formula)) throw new Error(`The stand-in cannot roll "${formula}".`);
    return strict("Roll", this);
  }

  async evaluate() {
    this.dice = this.formula.split(" + ").map((term) => {
      const [number, faces] = term.split("d").map(Number);
      const results = Array.from({ length: number }, () => ({
        result: Math.ceil((1 - CONFIG.Dice.randomUniform()) * faces),
        active: true,
      }));
      return { number, faces, results };
    });
    return this;
  }
}
