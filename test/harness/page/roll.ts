import { CONFIG } from "./config.ts";
import { settings } from "./settings.ts";
import { strict } from "./strict.ts";

settings.register("core", "diceConfiguration", { scope: "client", default: {} });

/** Sums of plain dice only. */
export class Roll {
  dice = [];
  terms: { denomination: string }[];

  /** The terms whose kind of die this client's dice configuration has thrown some other way, such as by hand. */
  static identifyFulfillableTerms(terms) {
    const methods = settings.get("core", "diceConfiguration");
    return terms.filter(({ denomination }) => methods[denomination]);
  }

  constructor(readonly formula: string) {
    if (!/^\d+d\d+( \+ \d+d\d+)*$/.test(formula)) throw new Error(`The stand-in cannot roll "${formula}".`);
    this.terms = formula.match(/d\d+/g).map((denomination) => ({ denomination }));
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
