/** A dnd5e sheet's checks and saves, and the conditions that bear on them. */
import { STATUSES, type D20Test, type FifthEditionTraits } from "../../engine/index.ts";
import type { Host, Sheet } from "../adapter.ts";
import { at, listAt, numberAt } from "../reading.ts";
import { exhaustionOf, readTest, TESTS, type SheetTest } from "../parts/dnd5e/tests.ts";

export { isModern } from "../parts/dnd5e/tests.ts";

const FAILS_SAVES = ["paralyzed", "petrified", "stunned", "unconscious"];

export function rollTraits(sheet: Sheet, host: Host): FifthEditionTraits {
  const { system, statuses } = sheet;
  const immunities = listAt(system, "traits.ci.value");
  const tests = (Object.keys(TESTS) as D20Test[]).map((test) => [test, readTest(sheet, test)] as const);
  const ofEach = <Part extends keyof SheetTest>(part: Part): Record<D20Test, SheetTest[Part]> =>
    Object.fromEntries(tests.map(([test, read]) => [test, read[part]])) as Record<D20Test, SheetTest[Part]>;
  return {
    ...ofEach("total"),
    constitutionSave: numberAt(system, "abilities.con.save.value"),
    proficiency: numberAt(system, "attributes.prof"),
    edges: ofEach("edge"),
    testDice: ofEach("dice"),
    lucky: Boolean(at(sheet, "flags.dnd5e.halflingLucky")),
    exhaustion: exhaustionOf(sheet, host),
    incapacitated: ["incapacitated", ...FAILS_SAVES].some((status) => statuses.has(status)),
    failsSaves: FAILS_SAVES.some((status) => statuses.has(status)),
    immunities: STATUSES.filter((status) => immunities.includes(status)),
  };
}
