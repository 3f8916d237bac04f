/** How things stand. Only a tangle's latest card shows this, and it is drawn from the holds as they are now. */
import { stageOf, statusesFromHolds, worldOf, type Creature } from "../../engine/index.ts";
import { hasFigures } from "../../foundry/cards/blind.ts";
import { creatureIds, isUnfinished } from "../../foundry/cards/record.ts";
import { latestCardOf } from "../../foundry/cards/store.ts";
import { listNames, localize, t, type NameLookup } from "../../foundry/core/i18n.ts";
import { situationOf, type Situation } from "../../foundry/creatures/situation.ts";
import { statusName } from "../../foundry/effects/status-names.ts";
import { iconOf } from "../../foundry/effects/statuses.ts";
import type { StatusChip } from "./view-models.ts";
import type { Viewer } from "./viewer.ts";

/** The present state of those for whom this card is the latest. Null for a card that has been overtaken. */
export function presentOf({ card, scene }: Viewer): Situation | null {
  if (!scene || isUnfinished(card)) return null;
  const current = creatureIds(card).filter(
    (id) => scene.tokens.has(id) && latestCardOf(card.scene, id) === card,
  );
  return current.length > 0 ? situationOf(scene, current) : null;
}

/** Gives each thing once, with the members of a side that have it. */
function ownersOf<Thing>(
  members: readonly Creature[],
  thingsOf: (member: Creature) => Thing[],
): [Thing, string[]][] {
  const owners = new Map<Thing, string[]>();
  for (const member of members)
    for (const thing of new Set(thingsOf(member)))
      owners.set(thing, [...(owners.get(thing) ?? []), member.id]);
  return [...owners];
}

/** Says whose a line is, unless it is the whole side's. */
function attributed(
  nameOf: NameLookup,
  line: string,
  owners: readonly string[],
  side: readonly Creature[],
): string {
  return owners.length === side.length ? line : t("card.whose", { names: listNames(owners, nameOf), line });
}

export function statusChips(
  { ruleset, snapshot }: Situation,
  creatures: readonly string[],
  nameOf: NameLookup,
): StatusChip[] {
  const fromHolds = statusesFromHolds(ruleset, snapshot);
  const side = snapshot.creatures.filter(({ id }) => creatures.includes(id));
  return ownersOf(side, ({ id, conditions }) => [...(fromHolds.get(id) ?? []), ...conditions]).map(
    ([status, owners]) => ({
      icon: iconOf(status),
      label: attributed(nameOf, statusName(status), owners, side),
      creatures: owners,
    }),
  );
}

/** Lines on how creatures stand, such as a count of disadvantages. */
export function standingLines(
  viewer: Viewer,
  { ruleset, snapshot }: Situation,
  creatures: readonly string[],
): string[] {
  const side = snapshot.creatures.filter(({ id }) => creatures.includes(id));
  const linesOf = (creature: Creature): string[] =>
    (ruleset.standing?.(creature, worldOf(snapshot)) ?? [])
      .filter(
        ({ text, secret, statusOnly }) =>
          !statusOnly && (secret ? viewer.owns(creature.id) : viewer.seesNumbers || !hasFigures(text)),
      )
      .map(({ text }) => localize(text));
  return ownersOf(side, linesOf).map(([line, owners]) =>
    attributed(viewer.distinctNameOf, line, owners, side),
  );
}

export function remindersOf({ nameOf }: Viewer, { ruleset, snapshot }: Situation): string[] {
  const world = worldOf(snapshot);
  const texts = snapshot.holds.flatMap((hold) => stageOf(ruleset, hold).reminders(hold, world));
  return [...new Set(texts.map((text) => localize(text, nameOf)))];
}
