import {
  readFields,
  rulesets,
  tangleOf,
  type Hold,
  type Ruleset,
  type Snapshot,
} from "../../engine/index.ts";
import { summaryOf, visibleNamesOn } from "../../foundry/cards/content.ts";
import { creatureIds, type Card } from "../../foundry/cards/record.ts";
import { recordingOf } from "../../foundry/cards/recording.ts";
import { cardsAbout } from "../../foundry/cards/store.ts";
import { optionsOf } from "../../foundry/core/settings.ts";
import { snapshotOf } from "../../foundry/creatures/situation.ts";
import { withoutEarlyBids } from "./answers.ts";
import { scenarioOf } from "./scenario.ts";

function holdsBefore({ recording, changes }: Card): Hold[] | undefined {
  return recording?.snapshot.holds ?? changes?.holdsBefore;
}

/** A turn's card changes no hold and records none, so it found those that the next card did. */
function holdsFoundBy(card: Card): Hold[] | undefined {
  const sinceThen = cardsAbout(card.scene, creatureIds(card)).filter(
    ({ sequence }) => sequence >= card.sequence,
  );
  return sinceThen.map(holdsBefore).findLast((holds) => holds !== undefined);
}

/** A card with no move has no snapshot, so its creatures are read as they are now, or take the defaults if gone. */
function reconstruct(ruleset: Ruleset, card: Card): Snapshot {
  const scene = game.scenes.get(card.scene);
  const now = scene && snapshotOf(ruleset, scene, creatureIds(card));
  const holds = holdsFoundBy(card) ?? now?.holds ?? [];
  const tangle = tangleOf(holds, creatureIds(card));
  const stats = readFields(ruleset.stats, {}).values;
  return {
    options: optionsOf(ruleset),
    ...now,
    holds: tangle.holds,
    creatures: tangle.creatures.map(
      (id) => now?.creatures.find((each) => each.id === id) ?? { id, stats, conditions: [] },
    ),
  };
}

export async function exportCard(card: Card): Promise<void> {
  const ruleset = await rulesets.load(card.ruleset);
  const scenario = {
    title: summaryOf(
      card,
      visibleNamesOn(card, () => true),
      true,
    ),
    ...scenarioOf(
      ruleset,
      recordingOf(ruleset, card)?.snapshot ?? reconstruct(ruleset, card),
      withoutEarlyBids(card),
    ),
  };
  const name = `clinch-${card.ruleset}-${card.attempt.move || card.kind}-${card.sequence}.json`;
  foundry.utils.saveDataToFile(JSON.stringify(scenario, null, 2), "application/json", name);
}
