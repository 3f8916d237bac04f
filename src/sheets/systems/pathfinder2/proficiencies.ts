/** Skills and saves as the system has prepared them, and the feats that bear on Athletics. */
import type { Traits } from "../../../engine/index.ts";
import type { Sheet, SheetItem } from "../../adapter.ts";
import { at, listAt, numberAt, textAt } from "../../reading.ts";

const LEGENDARY = 4;

/** An item that was made by hand has no slug, and the system then makes one from its name. */
export function slugOf({ name, system }: SheetItem): string {
  return textAt(system, "slug") || name.trim().toLowerCase().replace(/\W+/g, "-");
}

/** The whole modifier of a skill or a save. */
export function modifierIn({ system }: Sheet, slug: string): number | null {
  return numberAt(system, `skills.${slug}.totalModifier`) ?? numberAt(system, `saves.${slug}.totalModifier`);
}

function isAssuranceInAthletics(item: SheetItem): boolean {
  return (
    slugOf(item) === "assurance" &&
    listAt(item.system, "rules").some((rule) => at(rule, "selection") === "athletics")
  );
}

export function proficiencyTraits(sheet: Sheet): Partial<Traits> {
  const { system, items } = sheet;
  const [athletics, fortitude, reflex] = ["athletics", "fortitude", "reflex"].map((slug) =>
    modifierIn(sheet, slug),
  ) as [number | null, number | null, number | null];
  const proficiency = listAt(system, "skills.athletics.modifiers").find(
    (modifier) => at(modifier, "type") === "proficiency" && at(modifier, "enabled") === true,
  );
  return {
    athletics,
    acrobatics: modifierIn(sheet, "acrobatics"),
    thievery: modifierIn(sheet, "thievery"),
    fortitude,
    reflex,
    // The fifth edition's figures of the same use.
    strengthSave: fortitude,
    dexteritySave: reflex,
    grappleDc: athletics === null ? null : 10 + athletics,
    assurance: [...items].some(isAssuranceInAthletics) ? numberAt(proficiency, "modifier") : null,
    titanWrestler: [...items].some((item) => slugOf(item) === "titan-wrestler"),
    legendaryAthletics: numberAt(system, "skills.athletics.rank") === LEGENDARY,
  };
}
