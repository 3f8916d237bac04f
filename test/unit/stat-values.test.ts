import fc from "fast-check";
import { expect, test } from "vitest";
import { filledOptions, rulesets } from "../../src/engine/index.ts";
import { BUILT_IN_RULESETS } from "../../src/rulesets/index.ts";
import { resolveStats, statValues } from "../../src/sheets/index.ts";
import { actorData, BRIGAND, LURKER, WRESTLER } from "../harness/server/creatures.ts";
import { subjectFor } from "../support/read-sheet.ts";

for (const entry of BUILT_IN_RULESETS) rulesets.add(entry);

const VALUES = fc.constantFrom(-3, 0, 2, 14, 5000, true, false, null, "none", "restrained", "1d6", "large");
const FORMULAS = fc.constantFrom("3", "@nowhere + 1", "1 / 0", "(");

test.each(BUILT_IN_RULESETS.map(({ id }) => id))(
  "under %s a fight uses the numbers that the stats window shows, whatever was typed or mapped",
  async (id) => {
    const ruleset = await rulesets.load(id);
    const some = (values) =>
      fc.dictionary(fc.constantFrom(...Object.keys(ruleset.stats)), values, { maxKeys: 30 });
    const overrides = fc.record({
      traits: fc.constant({}),
      stats: fc.record({ [id]: some(VALUES), _shared: some(VALUES) }),
    });
    const sheets = [fc.constantFrom("ose", "dnd5e", "pf2e"), fc.constantFrom(WRESTLER, BRIGAND, LURKER)];
    const agree = (system, creature, token, actor, formulas) => {
      const given = { overrides: { token, actor }, mapping: { stats: { [id]: formulas } } };
      const subject = subjectFor(system, actorData(creature, system), given);
      const shown = Object.entries(resolveStats(ruleset, subject)).map(([name, { value }]) => [name, value]);
      expect(Object.entries(statValues(ruleset, subject, filledOptions(ruleset)))).toEqual(shown);
    };
    fc.assert(fc.property(...sheets, overrides, overrides, some(FORMULAS), agree), { seed: 1, numRuns: 60 });
  },
);
