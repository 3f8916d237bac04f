import { holdsAfter, sum, tangleOf, type Outcome } from "../../engine/index.ts";
import { takePart } from "../cards/draft.ts";
import { creatureIds, type Card, type Changes, type DamageEntry } from "../cards/record.ts";
import { saveCard } from "../cards/store.ts";
import { requireScene, tokensOf, type Token } from "../creatures.ts";
import { changeState, holdsIn, requireReadable, stateOf } from "../hold-store.ts";
import { plus, positionOf } from "../map/geometry.ts";
import { placeToken } from "../map/travel.ts";
import { reconcileCreatures } from "../reconcile.ts";
import { toggleCondition } from "../statuses.ts";
import { dealDamage, planDamage, withDamage } from "./damage.ts";

function ofType<Type extends Outcome["type"]>(
  outcomes: readonly Outcome[],
  type: Type,
): Extract<Outcome, { type: Type }>[] {
  return outcomes.filter((outcome): outcome is Extract<Outcome, { type: Type }> => outcome.type === type);
}

/** Turns relative outcomes into absolute values, so that applying them again changes nothing. */
function planChanges(scene: Scene, card: Card, outcomes: Outcome[]): Changes {
  const changes: Changes = {
    outcomes: outcomes.filter(({ type }) => type === "hold" || type === "end-hold" || type === "condition"),
    holdsBefore: tangleOf(holdsIn(scene), creatureIds(card)).holds,
    damage: [],
    moves: [],
    resources: [],
  };
  for (const token of tokensOf(scene, creatureIds(card))) {
    const creature = token.id;
    const wounds = ofType(outcomes, "damage").filter((each) => each.creature === creature);
    const amount = sum(wounds.map((wound) => wound.amount));
    if (amount > 0)
      changes.damage.push(
        planDamage(scene, { creature, amount, working: wounds.flatMap(({ working }) => working) }),
      );

    const legs = ofType(outcomes, "move").filter(({ creatures }) => creatures.includes(creature));
    const from = positionOf(token);
    if (legs.length > 0)
      changes.moves.push({ creature, from, to: legs.reduce((at, { offset }) => plus(at, offset), from) });

    const spent = ofType(outcomes, "resource").filter((each) => each.creature === creature);
    for (const stat of new Set(spent.map((each) => each.stat))) {
      const before = stateOf(scene).resources[creature]?.[stat] ?? 0;
      const change = sum(spent.filter((each) => each.stat === stat).map((each) => each.change));
      changes.resources.push({ creature, stat, from: before, to: before + change });
    }
  }
  return changes;
}

async function writeScene(scene: Scene, card: Card, changes: Changes): Promise<void> {
  const resources = structuredClone(stateOf(scene).resources);
  for (const { creature, stat, to } of changes.resources) (resources[creature] ??= {})[stat] = to;
  const holds = holdsAfter(holdsIn(scene), changes.outcomes, { ruleset: card.ruleset, exchange: card.id });
  await changeState(scene, { holds, resources });
}

/** An unlinked token's actor is stored inside the token, so its writes are made one after another. */
async function writeCreature(scene: Scene, token: Token, changes: Changes): Promise<DamageEntry | undefined> {
  const wound = changes.damage.find(({ creature }) => creature === token.id);
  const dealt = wound && (await dealDamage(scene, wound));
  for (const { creature, condition, on } of ofType(changes.outcomes, "condition")) {
    if (creature === token.id && token.actor) await toggleCondition(token.actor, condition, on);
  }
  const move = changes.moves.find(({ creature }) => creature === token.id);
  if (move) await placeToken(token, move.to);
  return dealt;
}

/** Makes the writes that a card records, and marks it done. Safe to repeat, as damage is dealt only when begun. */
export async function finishApplying(card: Card): Promise<void> {
  const { changes } = card;
  if (!changes) return;
  const scene = requireScene(card.scene);
  const creatures = creatureIds(card);
  const [dealt] = await Promise.all([
    Promise.all(tokensOf(scene, creatures).map((token) => writeCreature(scene, token, changes))),
    writeScene(scene, card, changes),
  ]);
  await reconcileCreatures(scene, creatures);

  const holds = tangleOf(holdsIn(scene), creatures).holds;
  const made = holds.filter(({ id }) => id.startsWith(card.id));
  const stage =
    (made[0] ?? holds.find(({ holder, held }) => takePart(card.attempt, holder, held)))?.stage ?? null;
  const settled = withDamage(
    card,
    (entry) => dealt.find((each) => each?.creature === entry.creature) ?? entry,
  );
  await saveCard({ ...settled, state: "done", stage });
}

/** Records the outcomes on the card first, so that a referee who reloads halfway can finish. */
export async function applyOutcomes(card: Card, outcomes: Outcome[]): Promise<void> {
  const scene = requireScene(card.scene);
  requireReadable(scene);
  const recorded: Card = { ...card, state: "applying", changes: planChanges(scene, card, outcomes) };
  await saveCard(recorded);
  await finishApplying(recorded);
}
