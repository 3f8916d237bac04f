/** How things stand. Only a tangle's latest card shows this, and it is drawn from the holds as they are now. */
import { stageOf, statusesFromHolds, worldOf } from "../../engine/index.ts";
import { hasFigures } from "../../foundry/cards/blind.ts";
import { creatureIds, isUnfinished } from "../../foundry/cards/record.ts";
import { latestCardOf } from "../../foundry/cards/store.ts";
import { localize, t } from "../../foundry/core/i18n.ts";
import { situationOf, type Situation } from "../../foundry/creatures/situation.ts";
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

export function statusChips({ ruleset, snapshot }: Situation, creatures: readonly string[]): StatusChip[] {
  const fromHolds = statusesFromHolds(ruleset, snapshot);
  const shown = snapshot.creatures.filter(({ id }) => creatures.includes(id));
  const statuses = new Set(
    shown.flatMap(({ id, conditions }) => [...(fromHolds.get(id) ?? []), ...conditions]),
  );
  return [...statuses].map((status) => ({ icon: iconOf(status), label: t(`statuses.${status}`) }));
}

/** Lines on how creatures stand, such as a count of disadvantages. On a side, each line is given once however many members share it. */
export function standingLines(
  viewer: Viewer,
  { ruleset, snapshot }: Situation,
  creatures: readonly string[],
): string[] {
  const lines = snapshot.creatures
    .filter(({ id }) => creatures.includes(id))
    .flatMap((creature) =>
      (ruleset.standing?.(creature, worldOf(snapshot)) ?? []).filter(
        ({ text, secret, statusOnly }) =>
          !statusOnly && (secret ? viewer.owns(creature.id) : viewer.seesNumbers || !hasFigures(text)),
      ),
    );
  return [...new Set(lines.map(({ text }) => localize(text)))];
}

export function remindersOf({ nameOf }: Viewer, { ruleset, snapshot }: Situation): string[] {
  const world = worldOf(snapshot);
  const texts = snapshot.holds.flatMap((hold) => stageOf(ruleset, hold).reminders(hold, world));
  return [...new Set(texts.map((text) => localize(text, nameOf)))];
}
