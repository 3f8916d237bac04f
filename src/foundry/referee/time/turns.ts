/** Turns the combat tracker's movements, or the GM's clicks outside combat, into events for the rules. */
import {
  advanceClock,
  clockAt,
  memosAbout,
  reactsAmong,
  rulesets,
  tangleOf,
  type Position,
  type Tick,
} from "../../../engine/index.ts";
import { creatureIds } from "../../cards/record.ts";
import { isBusy, latestCardOf, requireCard } from "../../cards/store.ts";
import { adapter } from "../../core/game-system.ts";
import { declined } from "../../core/notices.ts";
import { rulesetIdFor } from "../../creatures/situation.ts";
import type { RequestOf } from "../../net/protocol.ts";
import { combatOf, orderIn, scenesOf } from "../../scene/combat.ts";
import { holdsIn, memosIn, needsTurnEvents, stateOf, type SceneState } from "../../scene/state.ts";
import { requireScene } from "../../scene/tokens.ts";
import { promptTurn } from "../exchanges/turn-prompts.ts";
import { asReferee } from "../queue.ts";
import { dueToAct, isBeingReordered, needsReordering, reorder } from "./acting-last.ts";
import { runEvents, type PendingEvent } from "./events.ts";
import { awaitsInitiative, lastSettledTurns, noteSettledOrder } from "./initiative-order.ts";

/** The key of the scene's clock outside combat. No combat has this id. */
const OUT_OF_COMBAT = "manual";
/** A system that resets initiative may do so just after the round has changed, one combatant at a time. */
const SETTLE_MS = 300;

const looks = new WeakMap<Combat, ReturnType<typeof setTimeout>>();
/** Combats whose round has begun, and whose first turn has not. */
const unbegun = new WeakSet<Combat>();
/** Combats that had no initiative when this code was fetched. Only a roll shows that their round was waiting for one. */
const foundUnrolled = new WeakSet<Combat>();

interface Step {
  /** Who is handed their moves. */
  readonly combatantId: string | null;
  /** The order changed under the turn marker, so those now ahead of it have not been passed over. */
  readonly isReorder: boolean;
}

/** One event for each tangle that a tick concerns, if its ruleset reacts and it keeps time by this combat. */
async function eventsFor(
  scene: Scene,
  combat: Combat | undefined,
  { event, creatures }: Tick,
): Promise<PendingEvent[]> {
  const events: PendingEvent[] = [];
  const seen = new Set<string>();
  for (const creature of creatures) {
    const tangle = tangleOf(holdsIn(scene), [creature]);
    if (seen.has(creature) || tangle.holds.length + memosAbout(memosIn(scene), [creature]).length === 0)
      continue;
    for (const member of tangle.creatures) seen.add(member);
    const by = event === "turnStart" || event === "turnEnd" ? [creature] : tangle.creatures;
    const ruleset = await rulesets.load(rulesetIdFor(scene, by));
    if (reactsAmong(ruleset, tangle.holds) && combatOf(scene, by) === combat)
      events.push({ id: foundry.utils.randomID(), event, by });
  }
  return events;
}

/** The clock and its events are stored in one write, so that no event is lost or made twice. */
async function record(
  scene: Scene,
  combat: Combat | undefined,
  { clock, ticks }: { clock: SceneState["clocks"][string]; ticks: Tick[] },
): Promise<void> {
  const { clocks, events } = stateOf(scene);
  const added = await Promise.all(ticks.map((tick) => eventsFor(scene, combat, tick)));
  const running = Object.entries(clocks).filter(([key]) => key === OUT_OF_COMBAT || game.combats.has(key));
  const key = combat?.id ?? OUT_OF_COMBAT;
  await runEvents(scene, {
    clocks: { ...Object.fromEntries(running), [key]: clock },
    events: [...events, ...added.flat()],
  });
}

/** A round ends in the order that it was played in. Nobody's turn begins with the next, whose order may not be known. */
function moveClock(combat: Combat, from: Position, to: Position, how: Step): void {
  const isOrderFixed = !adapter().spendsInitiative;
  for (const scene of scenesOf(combat).filter(needsTurnEvents)) {
    // Read now, since the tracker may have moved on again by the time the job runs.
    const [played, order] = [orderIn({ turns: lastSettledTurns(combat) }, scene), orderIn(combat, scene)];
    const acting = dueToAct(combat, scene, how.combatantId);
    asReferee(async () => {
      const clock = stateOf(scene).clocks[combat.id ?? ""] ?? clockAt(from, played, isOrderFixed);
      const ended = advanceClock(clock, { round: to.round, creature: null }, played, isOrderFixed);
      const begun = advanceClock(ended.clock, to, order, isOrderFixed && !how.isReorder);
      if (how.isReorder && ended.ticks.length + begun.ticks.length === 0) return;
      const isCurrent = to.round >= clock.round && to.round === combat.round;
      const due = acting.filter((creature) => isCurrent && combatOf(scene, [creature]) === combat);
      const unprompted = due.filter((creature) => isBusy(scene, [creature]));
      await record(scene, combat, {
        clock: { ...begun.clock, unprompted: unprompted.length > 0 ? unprompted : undefined },
        ticks: [...ended.ticks, ...begun.ticks],
      });
      for (const creature of due) {
        // A prompt made after Next Round would count as the new round's, and that round would get none.
        if (to.round !== combat.round) return;
        if (scene.tokens.has(creature) && !unprompted.includes(creature)) await promptTurn(scene, creature);
      }
    });
  }
}

function beginTurnAtMarker(combat: Combat, from: Position, isReorder: boolean): void {
  const { round, combatant } = combat;
  const to = { round, creature: combatant?.tokenId ?? null };
  moveClock(combat, from, to, { combatantId: combatant?.id ?? null, isReorder });
  noteSettledOrder(combat);
  unbegun.delete(combat);
}

/** Whoever must act last gives way first. */
function beginCurrentTurn(combat: Combat, from: Position, isReorder: boolean): void {
  if (isBeingReordered(combat)) return;
  const isNewRound = unbegun.has(combat);
  const begin = (): void => beginTurnAtMarker(combat, from, isReorder);
  if (needsReordering(combat, isNewRound)) asReferee(() => reorder(combat, isNewRound).finally(begin));
  else begin();
}

/** Looks at the tracker once the system has stopped writing to it. */
function lookSoon(combat: Combat, isReorder: boolean): void {
  clearTimeout(looks.get(combat));
  const look = (): void => {
    if (!game.combats.has(combat.id ?? "") || !combat.started) return;
    if (awaitsInitiative(combat)) {
      unbegun.add(combat);
      return;
    }
    const creature = unbegun.has(combat) ? null : (combat.combatant?.tokenId ?? null);
    beginCurrentTurn(combat, { round: combat.round, creature }, isReorder);
  };
  looks.set(combat, setTimeout(look, SETTLE_MS));
}

/** Call once this code has been fetched, which may be in the middle of a round. */
export function noteCombats(): void {
  for (const combat of game.combats.filter(({ started }) => started)) {
    if (awaitsInitiative(combat)) foundUnrolled.add(combat);
    else noteSettledOrder(combat);
  }
}

/** The hook's own `current` is not used: it was taken before the system's end of round, which may roll again. */
export function onTurnChange(combat: Combat, prior: Combat.HistoryData): void {
  const from = { round: prior.round ?? 0, creature: prior.tokenId };
  clearTimeout(looks.get(combat));
  foundUnrolled.delete(combat);
  if (!combat.started) return;
  const mayRollAgain = !adapter().spendsInitiative && from.round !== combat.round;
  if (mayRollAgain) {
    moveClock(combat, from, { round: combat.round, creature: null }, { combatantId: null, isReorder: false });
    if (!awaitsInitiative(combat)) noteSettledOrder(combat);
    unbegun.add(combat);
    lookSoon(combat, false);
    return;
  }
  // The GM has moved on before the round's first turn was begun.
  if (unbegun.has(combat) && prior.turn === 0 && combat.turn === 1) {
    const first = { combatantId: prior.combatantId, isReorder: false };
    moveClock(combat, { ...from, creature: null }, from, first);
  }
  beginCurrentTurn(combat, from, false);
}

/** New initiative can make somebody else current with no turn event. Takes a combatant or a group. */
export function onInitiativeChanged({ parent }: { parent: Combat | null }, changed: object): void {
  if (!parent || !("initiative" in changed) || adapter().spendsInitiative) return;
  if (foundUnrolled.delete(parent)) unbegun.add(parent);
  lookSoon(parent, true);
}

export async function passTime({ card: cardId, turnOf }: RequestOf<"pass-time">, id: string): Promise<void> {
  const card = requireCard(cardId);
  const scene = requireScene(card.scene);
  const { creatures, holds } = tangleOf(holdsIn(scene), creatureIds(card));
  const [memo] = memosAbout(memosIn(scene), creatures);
  const first = holds[0]?.holder ?? creatures.find((each) => each === memo?.by || each === memo?.on);
  // An earlier referee moved the clock and was cut short before it made the card.
  if (first && stateOf(scene).clocks[OUT_OF_COMBAT]?.request === id)
    return promptTurn(scene, turnOf ?? first, id);
  if (!first || latestCardOf(card.scene, first) !== card) throw declined("stale");
  if (combatOf(scene, creatures)) throw declined("combatKeepsTime");
  if (turnOf !== null && !creatures.includes(turnOf)) throw declined("stale");

  const active = stateOf(scene).clocks[OUT_OF_COMBAT]?.active;
  const ended: Tick[] = active ? [{ event: "turnEnd", creatures: [active] }] : [];
  const begun: Tick =
    turnOf === null ? { event: "roundEnd", creatures } : { event: "turnStart", creatures: [turnOf] };
  await record(scene, undefined, {
    clock: { round: 0, started: [], active: turnOf, request: id },
    ticks: [...ended, begun],
  });
  await promptTurn(scene, turnOf ?? first, id);
}
