/** A dnd5e monster's grabs and swallow. Activities and effects read the same in any language, and prose fills the gaps. */
import {
  parseFormula,
  RIDERS,
  type DescribedDamage,
  type DescribedGrab,
  type DescribedSwallow,
  type Rider,
} from "../../engine/index.ts";
import type { Sheet, SheetItem } from "../adapter.ts";
import type { Guess } from "../grabs/guess.ts";
import { grabKindIn, modernGrab, modernSwallow, swallowKindIn } from "../grabs/modern-wording.ts";
import { abilitiesOf, descriptionOf, itemPassage, type Passage } from "../grabs/passages.ts";
import { at, numberAt, textAt } from "../reading.ts";
import { activitiesOf, identifierOf, isGrappleShove, isUnarmedStrike, statusesOf } from "./dnd5e-items.ts";
import { damageOf, saveOf, shownBy } from "./dnd5e-text.ts";

const FEET_A_METRE = 10 / 3;
const CONCERNS_HOLDS = /grappl|escape|attach|swallow|engulf|inside|up to|hit points/i;
/** A translation keeps the link to the condition, and the DC in brackets after it. */
const LINKED_DC = /Reference\[grappled[^[\]]{0,30}][^().]{0,50}\([^()\d]{0,40}(\d+)/i;

/** An item with its prose. */
interface Entry {
  readonly item: SheetItem;
  readonly passage: Passage;
}

function applying(item: SheetItem, ...statuses: string[]): unknown {
  return activitiesOf(item).find(
    (activity) =>
      statuses.every((id) => statusesOf(activity, item).includes(id)) && !isGrappleShove(activity, item),
  );
}

function isEnglish({ text }: Passage): boolean {
  return /\bthe\b/i.test(text);
}

function ridersOf(activity: unknown, item: SheetItem, written: readonly Rider[] = []): Rider[] {
  const ids = statusesOf(activity, item).map((id) => (id === "suffocation" ? "suffocating" : id));
  return RIDERS.filter((rider) => ids.includes(rider) || written.includes(rider));
}

function feetAt(source: unknown, field: string): number | undefined {
  // A range of Self may keep the figure that it had before.
  if (field === "value" && at(source, "range.units") === "self") return undefined;
  const distance = numberAt(source, `range.${field}`) ?? 0;
  return (at(source, "range.units") === "m" ? Math.round(distance * FEET_A_METRE) : distance) || undefined;
}

function escapeDcOf(item: SheetItem): number | undefined {
  return numberAt(activitiesOf(item, "check")[0], "check.dc.value") || undefined;
}

/** A damage activity beside a hold is its damage each turn. English prose would have said so, and says whose turn. */
function recurringDamage({ item, passage }: Entry, sheet: Sheet): DescribedDamage | undefined {
  const [activity] = activitiesOf(item, "damage");
  const dice = damageOf(activity, sheet);
  if (isEnglish(passage) || !parseFormula(dice.formula)) return undefined;
  return { ...dice, at: at(activity, "activation.type") === "turnEnd" ? "end" : "start", turnOf: "holder" };
}

function grabOf(entry: Entry, passages: readonly Passage[], sheet: Sheet): DescribedGrab[] {
  const { item, passage } = entry;
  const isCharacter = sheet.type === "character";
  if (activitiesOf(item).some((each) => isGrappleShove(each, item)) && isUnarmedStrike(item)) return [];
  const grappling = applying(item, "grappled");
  const linkedDc = isCharacter ? undefined : Number(LINKED_DC.exec(descriptionOf(item))?.[1]) || undefined;
  const isBuilt = (grappling !== undefined && (!isCharacter || escapeDcOf(item))) || linkedDc;
  const kind = isBuilt
    ? "grab"
    : (grabKindIn(passage, isCharacter) ?? (identifierOf(item) === "attach" ? "attach" : undefined));
  if (!kind) return [];
  const written = modernGrab(passage, kind, passages);
  const activity = grappling ?? activitiesOf(item, written.save ? "save" : "attack")[0];
  const statuses = ridersOf(grappling, item, written.statuses);
  const feature = (identifier: string): SheetItem | undefined =>
    [...sheet.items].find((each) => identifierOf(each) === identifier);
  const reel = feature("reel");
  const hasCard =
    item.type === "weapon" || ["attack", "save"].some((type) => activitiesOf(item, type).length > 0);
  return [
    {
      ...written,
      // A trait that grabs has no roll of its own, and follows the monster's hits.
      itemId: hasCard ? written.itemId : undefined,
      activityId: textAt(activity, "_id") || undefined,
      causes: statuses.includes("restrained") ? "restrained" : "grappled",
      statuses,
      save: saveOf(activity) ?? written.save,
      escapeDc: written.escapeDc ?? escapeDcOf(item) ?? linkedDc,
      reach: written.reach ?? feetAt(item.system, "reach") ?? feetAt(activity, "value"),
      damage: written.damage ?? recurringDamage(entry, sheet),
      dragsFreely: written.dragsFreely ?? (feature("abduct") && true),
      reel: written.reel ?? (reel && feetAt(activitiesOf(reel)[0], "value")),
    },
  ];
}

function swallowOf(entry: Entry, passages: readonly Passage[], sheet: Sheet): DescribedSwallow[] {
  const { item, passage } = entry;
  // An engulfing that leaves its victim Grappled is a grab.
  if (sheet.type === "character" || applying(item, "grappled")) return [];
  const named = (["swallow", "engulf"] as const).find((id) => identifierOf(item).startsWith(id));
  const enclosing = applying(item, "coverTotal", "restrained");
  const kind = named ?? swallowKindIn(passage) ?? (enclosing ? "swallow" : undefined);
  if (!kind) return [];
  const written = modernSwallow(passage, kind, passages);
  const spitting = activitiesOf(item, "save").find(
    (each) => each !== enclosing && statusesOf(each, item).includes("prone"),
  );
  return [
    {
      ...written,
      activityId: textAt(enclosing ?? activitiesOf(item)[0], "_id") || undefined,
      needsHold: isEnglish(passage) ? written.needsHold : kind === "swallow",
      save: saveOf(enclosing) ?? written.save,
      statuses: ridersOf(enclosing, item, written.statuses),
      damage: written.damage ?? recurringDamage(entry, sheet),
      escapeDc: written.escapeDc ?? escapeDcOf(item),
      spitSave: saveOf(spitting) ?? written.spitSave,
    },
  ];
}

function mayHold(item: SheetItem): boolean {
  return (
    CONCERNS_HOLDS.test(`${identifierOf(item)} ${descriptionOf(item)}`) ||
    (applying(item, "grappled") ?? applying(item, "coverTotal")) !== undefined
  );
}

export function grabsOf(sheet: Sheet): Guess {
  const entries = abilitiesOf(sheet)
    .filter(mayHold)
    .map((item) => ({
      item,
      passage: itemPassage(item, descriptionOf(item), (command) => shownBy(command, item, sheet)),
    }));
  const passages = entries.map(({ passage }) => passage);
  return {
    grabs: entries.flatMap((entry) => grabOf(entry, passages, sheet)),
    swallow: entries.flatMap((entry) => swallowOf(entry, passages, sheet))[0] ?? null,
  };
}
