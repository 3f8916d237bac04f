/** A dnd5e creature's own grapple DC, and the features that change how it grapples. */
import type { GrapplingFeatures } from "../../engine/index.ts";
import type { Host, Sheet, SheetItem } from "../adapter.ts";
import { itemsOfType, numberAt, textAt } from "../reading.ts";
import { activitiesOf, identifierOf, isGrappleShove } from "./dnd5e-items.ts";
import { isModern } from "./dnd5e-rolls.ts";

const DC_BASE = 8;

/** A monk has two Unarmed Strikes if it kept the common one, and uses the better. */
function activityDcOf(sheet: Sheet): number | null {
  const dcs = [...sheet.items].flatMap((item) =>
    activitiesOf(item)
      .filter((activity) => isGrappleShove(activity, item))
      .map((activity) => numberAt(activity, "save.dc.value") ?? 0),
  );
  return Math.max(0, ...dcs) || null;
}

export function featureTraits(sheet: Sheet, host: Host): GrapplingFeatures {
  const feature = (identifier: string): SheetItem | undefined =>
    itemsOfType(sheet, "feat").find((item) => identifierOf(item) === identifier);
  // Both editions have features of these names, and only the newer ones bear on dragging and escaping.
  const isNewer = (item: SheetItem | undefined): boolean =>
    item !== undefined && (textAt(item.system, "source.rules") || (isModern(host) ? "2024" : "")) === "2024";
  const dcBy = (ability: string): number | null => {
    const modifier = numberAt(sheet.system, `abilities.${ability}.mod`);
    const proficiency = numberAt(sheet.system, "attributes.prof");
    return modifier === null || proficiency === null ? null : DC_BASE + modifier + proficiency;
  };
  const usual = dcBy("str");
  const byFeatures = usual !== null && feature("martial-arts") ? Math.max(usual, dcBy("dex") ?? 0) : usual;
  const grappleDc = activityDcOf(sheet) ?? byFeatures;
  return {
    grappleDc,
    isGrappleDcUsual: grappleDc === usual,
    grappler: feature("grappler") !== undefined,
    fastWrestler: isNewer(feature("grappler")),
    powerfulBuild: isNewer(feature("powerful-build")),
  };
}
