/** Whether a card's rolls may still be changed. A client asks before it rolls, and the referee asks again. */
import * as v from "valibot";
import {
  changedOptions,
  HoldSchema,
  holdsAfter,
  isInside,
  rollsMade,
  tangleOf,
  text,
  worldOf,
  type Hold,
  type MadeRoll,
  type Ruleset,
  type Text,
  type TextValues,
} from "../../engine/index.ts";
import { moduleVersion } from "../core/module.ts";
import { Declined } from "../core/notices.ts";
import { optionsOf } from "../core/settings.ts";
import { conditionsOf } from "../effects/statuses.ts";
import { isSamePlace, positionOf } from "../map/geometry.ts";
import { turnOf } from "../scene/combat.ts";
import { outsideOf } from "../scene/inside.ts";
import { holdsIn } from "../scene/state.ts";
import { requireScene, requireToken, type SceneToken } from "../scene/tokens.ts";
import { creatureIds, hasOpenSeals, isBeingApplied, type Card, type Changes } from "./record.ts";
import { recordingOf } from "./recording.ts";
import { latestCardOf } from "./store.ts";

const MAX_CHANGES = 20;

export function changeRefusal(why: string, values?: TextValues): Text {
  return text(`rerolls.refused.${why}`, values);
}

export function rollsOn(ruleset: Ruleset, card: Card): MadeRoll[] {
  const recording = recordingOf(ruleset, card);
  return recording ? rollsMade(ruleset, recording) : [];
}

export function isSettled(card: Card): boolean {
  const wasAbandoned = card.notes.some(({ key }) => key === "card.abandoned");
  return (card.state === "open" || card.state === "done") && !isBeingApplied(card) && !wasAbandoned;
}

export function isNewestForAll(card: Card): boolean {
  return card.creatures.every(({ id }) => latestCardOf(card.scene, id)?.id === card.id);
}

export function hasSameRules(ruleset: Ruleset, card: Card): boolean {
  const then = changedOptions(ruleset, recordingOf(ruleset, card)?.snapshot.options ?? {});
  const now = changedOptions(ruleset, optionsOf(ruleset));
  return card.version === moduleVersion() && JSON.stringify(then) === JSON.stringify(now);
}

function fingerprint(holds: readonly Hold[]): string {
  return holds
    .map((hold) => JSON.stringify(v.parse(HoldSchema, hold)))
    .sort()
    .join();
}

/** Healing would not lift a mark that the game system or the GM has made. */
function hasFallen({ id, actor }: SceneToken, { recording }: Card, { outcomes }: Changes): boolean {
  const known = [
    ...(recording?.snapshot.creatures.find((each) => each.id === id)?.conditions ?? []),
    ...outcomes.flatMap((each) => (each.type === "condition" && each.creature === id ? each.condition : [])),
  ];
  const now = actor ? conditionsOf(actor) : [];
  return now.some((each) => (each === "dead" || each === "unconscious") && !known.includes(each));
}

/** Clinch moves a token into a monster and out of it, and no card records those moves. */
function isPlacedByGullet(ruleset: Ruleset, card: Card, token: SceneToken): boolean {
  const then = recordingOf(ruleset, card)?.snapshot;
  const wasInside = then?.holds.some(
    (hold) => hold.held === token.id && isInside(ruleset, worldOf(then), hold),
  );
  return wasInside === true || outsideOf(token) !== undefined;
}

function howWorldMovedOn(ruleset: Ruleset, card: Card, changes: Changes): Text | null {
  const scene = requireScene(card.scene);
  const creatures = creatureIds(card);
  if ((changes.turn ?? null) !== turnOf(scene, creatures)) return changeRefusal("turn");
  for (const { id, at } of card.creatures) {
    const who = requireToken(scene, id);
    const left = changes.moves.find(({ creature }) => creature === id)?.to ?? at;
    if (!isSamePlace(positionOf(who), left) && !isPlacedByGullet(ruleset, card, who))
      return changeRefusal("moved", { who });
    if (hasFallen(who, card, changes)) return changeRefusal("fallen", { who });
  }
  const left = holdsAfter(changes.holdsBefore, changes.outcomes, {
    ruleset: card.ruleset,
    exchange: card.id,
  });
  const isSame = fingerprint(left) === fingerprint(tangleOf(holdsIn(scene), creatures).holds);
  return isSame ? null : changeRefusal("later");
}

function whyUnchangeable(ruleset: Ruleset, card: Card): Text | null {
  if (!isSettled(card)) return changeRefusal("unsettled");
  if (!isNewestForAll(card)) return changeRefusal("later");
  if (!hasSameRules(ruleset, card)) return changeRefusal("rules");
  if (hasOpenSeals(card)) return changeRefusal("bids");
  if ((card.changedRolls?.length ?? 0) >= MAX_CHANGES) return changeRefusal("tooMany", { max: MAX_CHANGES });
  return card.changes && howWorldMovedOn(ruleset, card, card.changes);
}

export function requireChangeable(ruleset: Ruleset, card: Card): void {
  const reason = whyUnchangeable(ruleset, card);
  if (reason) throw new Declined(reason);
}
