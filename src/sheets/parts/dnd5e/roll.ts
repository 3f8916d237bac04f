/** Has dnd5e roll a check or a save, so that other modules' automation applies to it. */
import { modifierOf, type D20Test, type Edge, type Roll } from "../../../engine/index.ts";
import type { Host, Sheet } from "../../adapter.ts";
import { at, callSystem, listAt, numberAt, textAt } from "../../reading.ts";
import type { MadeRoll, RollRequest } from "../../system-part.ts";
import { exhaustionOf, readTest, TESTS } from "./tests.ts";

/**
 * Returns what must be added to the sheet's own edge to get the roll that was asked for, or null if nothing can do it.
 * A false would wipe out the sheet's own, so it is never passed.
 */
function edgeToAdd(own: Edge, keep: Roll["keep"]): object | null {
  const wanted = keep === undefined ? "normal" : keep === "higher" ? "advantage" : "disadvantage";
  if (own === wanted || (own === "both" && wanted === "normal")) return {};
  if (own === "normal") return { [wanted]: true };
  return wanted === "normal" ? { [own === "advantage" ? "disadvantage" : "advantage"]: true } : null;
}

function bonusDiceOf(roll: unknown): MadeRoll["bonus"] {
  let sign: 1 | -1 = 1;
  return listAt(roll, "terms")
    .slice(1)
    .flatMap((term) => {
      const operator = textAt(term, "operator");
      if (operator === "-") sign = sign > 0 ? -1 : 1;
      if (operator) return [];
      const die = { sides: numberAt(term, "faces") ?? 0, sign };
      sign = 1;
      return listAt(term, "results")
        .filter((each) => die.sides > 0 && at(each, "active"))
        .map((each) => ({ ...die, face: numberAt(each, "result") ?? 0 }));
    });
}

function madeRollOf(roll: unknown): MadeRoll | null {
  const [total, natural] = [numberAt(roll, "total"), numberAt(roll, "d20.total")];
  if (total === null || natural === null) return null;
  const mode = numberAt(roll, "options.advantageMode");
  return {
    total,
    natural,
    formula: textAt(roll, "formula"),
    faces: listAt(roll, "d20.results").map((each) => numberAt(each, "result") ?? 0),
    keep: mode ? (mode > 0 ? "higher" : "lower") : undefined,
    bonus: bonusDiceOf(roll),
    shown: roll,
  };
}

/** The system rolls its sheet's numbers, so it is also given whatever the rules or a GM's correction add to them. */
export async function rollTest(sheet: Sheet, { roll }: RollRequest, host: Host): Promise<MadeRoll | null> {
  if (!Object.hasOwn(TESTS, roll.test ?? "") || String(roll.dice) !== "20") return null;
  const test = roll.test as D20Test;
  const { total, edge } = readTest(sheet, test);
  const edges = edgeToAdd(edge, roll.keep);
  if (total === null || !edges) return null;
  const added = modifierOf(roll) - total + (exhaustionOf(sheet, host) ?? 0);
  const config = {
    ...TESTS[test],
    ...edges,
    ...(added === 0 ? {} : { rolls: [{ parts: [String(added)] }] }),
  };
  const method = "skill" in config ? "rollSkill" : "rollSavingThrow";
  return madeRollOf(
    at(await callSystem(sheet, method, config, { configure: false }, { create: false }), "0"),
  );
}
