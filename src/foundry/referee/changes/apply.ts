import {
  CARRIED,
  countsUnder,
  holdsAfter,
  holdsEndedBy,
  isSameMemo,
  memosAfter,
  rulesets,
  sum,
  tangleOf,
  TIED,
  type Hold,
  type Outcome,
  type Ruleset,
} from "../../../engine/index.ts";
import { holdJoinsSides } from "../../cards/draft.ts";
import { creatureIds, type Card, type Changes, type DamageEntry } from "../../cards/record.ts";
import { findCard, saveCard, unsettledCards } from "../../cards/store.ts";
import { allFinished } from "../../core/concurrency.ts";
import { confirmed } from "../../core/writes.ts";
import { locateResource, payOutsideTally, readResource, tallyAfter } from "../../creatures/resources.ts";
import { boardFor } from "../../creatures/ties.ts";
import { removeAdoptedEffects } from "../../effects/adoption.ts";
import { conditionsOf, toggleCondition } from "../../effects/statuses.ts";
import { plus, positionOf } from "../../map/geometry.ts";
import { carryOut, placeToken, withRoomOnGrid } from "../../map/placing.ts";
import { unlessDeleted } from "../../scene/deleted.ts";
import { bondsIn } from "../../scene/bonds.ts";
import { turnOf } from "../../scene/combat.ts";
import { holdsIn, memosIn, requireReadable, type SceneState } from "../../scene/state.ts";
import { requireScene, tokenIn, tokensOf, type SceneToken } from "../../scene/tokens.ts";
import { JobQueue } from "../job-queue.ts";
import { queue } from "../queue.ts";
import { Applier } from "./applier.ts";
import { dealDamage, plannedDamage } from "./damage.ts";
import { afterEarlierDamage } from "./earlier-damage.ts";
import { mirrorBonds } from "./linked-bonds.ts";
import { reconcileCreatures } from "./reconcile.ts";
import { settingDown } from "./setting-down.ts";
import { storeWithStatuses } from "./statuses-ahead.ts";
import { noteForTwins } from "./twins.ts";

function ofType<Type extends Outcome["type"]>(
  outcomes: readonly Outcome[],
  type: Type,
): Extract<Outcome, { type: Type }>[] {
  return outcomes.filter((outcome): outcome is Extract<Outcome, { type: Type }> => outcome.type === type);
}

/** A condition that the creature has already is left out, so that an undo does not take it away. */
function isKeptAsOutcome(scene: Scene, outcome: Outcome): boolean {
  if (outcome.type !== "condition") return ["hold", "end-hold", "memo"].includes(outcome.type);
  const actor = tokenIn(scene, outcome.creature)?.actor;
  return actor ? conditionsOf(actor).includes(outcome.condition) !== outcome.on : false;
}

/** The referee names each new hold. An id made from the card's would be a client's choice, and could be another hold's. */
function withHoldId(outcome: Outcome): Outcome {
  return outcome.type === "hold" ? { ...outcome, id: outcome.id ?? foundry.utils.randomID() } : outcome;
}

/** Turns relative outcomes into absolute values, so that applying them again changes nothing. */
function planChanges(ruleset: Ruleset, scene: Scene, card: Card, outcomes: Outcome[]): Changes {
  const changes: Changes = {
    outcomes: outcomes.filter((outcome) => isKeptAsOutcome(scene, outcome)).map(withHoldId),
    holdsBefore: tangleOf(holdsIn(scene), creatureIds(card)).holds,
    memosBefore: memosIn(scene).filter(
      (memo) =>
        countsUnder(memo, ruleset.id) && ofType(outcomes, "memo").some((each) => isSameMemo(each, memo)),
    ),
    turn: turnOf(scene, creatureIds(card)),
    damage: [],
    healing: [],
    moves: [],
    resources: [],
  };
  for (const token of tokensOf(scene, creatureIds(card))) {
    const creature = token.id;
    const wound = plannedDamage(scene, creature, outcomes);
    if (wound) changes.damage.push(wound);

    const legs = ofType(outcomes, "move").filter(({ creatures }) => creatures.includes(creature));
    const from = positionOf(token);
    if (legs.length > 0)
      changes.moves.push({ creature, from, to: legs.reduce((at, { offset }) => plus(at, offset), from) });

    const spent = ofType(outcomes, "resource").filter((each) => each.creature === creature);
    for (const stat of new Set(spent.map((each) => each.stat))) {
      const location = locateResource(ruleset, scene, token, stat);
      const before = readResource(scene, location);
      const change = sum(spent.filter((each) => each.stat === stat).map((each) => each.change));
      changes.resources.push({ ...location, from: before, to: before + change });
    }
  }
  changes.moves.push(...settingDown(scene, changes));
  if (changes.moves.length === 0) return changes;
  return { ...changes, moves: withRoomOnGrid(scene, boardFor(scene, creatureIds(card)), changes.moves) };
}

function holdsLeftBy(scene: Scene, card: Card, { outcomes, holdsBefore, holdsRestored }: Changes): Hold[] {
  const holds = holdsIn(scene);
  if (!holdsRestored) return holdsAfter(holds, outcomes, { ruleset: card.ruleset, exchange: card.id });
  const replaced = new Set([...holdsBefore, ...holdsRestored].map(({ id }) => id));
  return [...holds.filter(({ id }) => !replaced.has(id)), ...holdsRestored];
}

function stateLeftBy(scene: Scene, card: Card, changes: Changes): Partial<SceneState> {
  return {
    holds: holdsLeftBy(scene, card, changes),
    memos: memosAfter(memosIn(scene), changes.outcomes, card.ruleset),
    resources: tallyAfter(scene, changes.resources),
  };
}

/** An unlinked token's actor is stored inside the token, so its writes are made one after another. */
async function writeCreature(
  scene: Scene,
  card: Card,
  token: SceneToken,
  changes: Changes,
  onDealt: (entry: DamageEntry) => void,
): Promise<void> {
  const isIts = ({ creature }: { creature: string }): boolean => creature === token.id;
  const wound = changes.damage.find(isIts);
  if (wound) onDealt(await dealDamage(scene, wound));
  const healed = changes.healing.filter(isIts).map(({ path, value }) => [`system.${path}`, value] as const);
  if (token.actor && healed.length > 0) await confirmed(token.actor.update(Object.fromEntries(healed)));
  const isTarget = card.kind === "move" && card.attempt.on.includes(token.id);
  await payOutsideTally(token, changes.resources.filter(isIts), isTarget ? card.attempt.by[0] : undefined);
  for (const { condition, on } of ofType(changes.outcomes, "condition").filter(isIts)) {
    if (token.actor) await confirmed(toggleCondition(token.actor, condition, on));
  }
  const move = changes.moves.find(isIts);
  if (!move) return;
  // An undo must not walk back through whatever lies on the way.
  await (card.kind === "undo" || card.isTakingBack
    ? placeToken(token, { ...move.to, action: "displace" })
    : carryOut(scene, token, move, changes.moves));
}

function stageLeftBy(scene: Scene, card: Card, { holdsBefore, holdsRestored = [] }: Changes): string | null {
  const { holds } = tangleOf(holdsIn(scene), creatureIds(card));
  const made = holds.find(({ id }) => ![...holdsBefore, ...holdsRestored].some((old) => old.id === id));
  const hold = made ?? holds.find(({ holder, held }) => holdJoinsSides(card.attempt, holder, held));
  const { by, on } = card.attempt;
  return hold?.stage ?? ([...by, ...on].some((id) => bondsIn(scene, id)) ? TIED : null);
}

async function write(card: Card, onDealt: (entry: DamageEntry) => void): Promise<Pick<Card, "stage">> {
  const { changes } = card;
  const scene = game.scenes.get(card.scene);
  // A deleted scene has taken its holds and tokens with it, so nothing is left to write.
  if (!changes || !scene) return { stage: null };
  requireReadable(scene);
  const creatures = creatureIds(card);
  noteForTwins(scene, changes.holdsBefore);
  const undone = findCard(card.undoes ?? "");
  const stateLeft = (): Partial<SceneState> => stateLeftBy(scene, card, changes);
  await allFinished([
    ...tokensOf(scene, creatures).map((token) =>
      unlessDeleted(token, writeCreature(scene, card, token, changes, onDealt)),
    ),
    storeWithStatuses(scene, card, changes, stateLeft),
    ...(undone && undone.state !== "undone" ? [saveCard({ ...undone, state: "undone" })] : []),
  ]);
  await mirrorBonds(scene, changes.outcomes);
  await removeAdoptedEffects(scene, holdsEndedBy(changes.holdsBefore, changes.outcomes));
  await reconcileCreatures(scene, [...creatures, ...ofType(changes.outcomes, "memo").map(({ on }) => on)]);
  return { stage: stageLeftBy(scene, card, changes) };
}

function withoutUnpaid(card: Card): Card {
  const scene = game.scenes.get(card.scene);
  const paid =
    card.changes?.resources.filter((entry) => scene && readResource(scene, entry) === entry.to) ?? [];
  return { ...card, changes: card.changes && { ...card.changes, resources: paid } };
}

export const applier = new Applier({ all: unsettledCards, save: saveCard }, { write, withoutUnpaid });

export async function applyChanges(card: Card, changes: Changes): Promise<void> {
  requireReadable(requireScene(card.scene));
  await applier.apply({ ...card, changes });
}

async function planAndApply(card: Card, outcomes: Outcome[]): Promise<void> {
  const ruleset = await rulesets.load(card.ruleset);
  const changes = planChanges(ruleset, requireScene(card.scene), card, outcomes);
  const { damage, left } = afterEarlierDamage(changes.damage, card.earlierDamage ?? []);
  await applyChanges({ ...card, earlierDamage: card.earlierDamage && left }, { ...changes, damage });
}

/** Separate tangles share the map, so each must see where the last one's tokens came to rest. */
const journeys = new JobQueue(queue.parts);

export function applyOutcomes(card: Card, outcomes: Outcome[]): Promise<void> {
  const apply = (): Promise<void> => planAndApply(card, outcomes);
  const setsDown = holdsEndedBy(card.recording?.snapshot.holds ?? [], outcomes).some(
    ({ stage }) => stage === CARRIED,
  );
  return setsDown || ofType(outcomes, "move").length > 0 ? journeys.add(apply) : apply();
}
