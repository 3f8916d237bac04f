/** Turns the combat tracker's movements, or the GM's clicks outside combat, into events for the rules. */
import { advanceClock, clockAt, memosAbout, rulesets, tangleOf } from "../../engine/index.ts";
import type { Position, Tick } from "../../engine/index.ts";
import { creatureIds } from "../cards/record.ts";
import { latestCardOf, requireCard } from "../cards/store.ts";
import { actingIn, combatOf, orderIn, scenesOf } from "../combat.ts";
import { requireScene, rulesetIdFor } from "../creatures.ts";
import { adapter } from "../game-system.ts";
import { changeState, holdsIn, keepsTime, memosIn, stateOf, type SceneState } from "../hold-store.ts";
import type { RequestOf } from "../net/protocol.ts";
import { declined } from "../notices.ts";
import { runEvents, type Event } from "./events.ts";
import { asReferee } from "./queue.ts";
import { promptTurn } from "./turn-prompts.ts";

/** Its key among the scene's clocks, which no combat's id can be. */
const OUT_OF_COMBAT = "manual";

/** One event for each tangle that a tick concerns, if its ruleset reacts and it keeps time by this combat. */
async function eventsFor(
  scene: Scene,
  combat: Combat | undefined,
  { event, creatures }: Tick,
): Promise<Event[]> {
  const events: Event[] = [];
  const seen = new Set<string>();
  for (const creature of creatures) {
    const tangle = tangleOf(holdsIn(scene), [creature]);
    if (seen.has(creature) || tangle.holds.length + memosAbout(memosIn(scene), [creature]).length === 0)
      continue;
    for (const member of tangle.creatures) seen.add(member);
    const by = event === "turnStart" || event === "turnEnd" ? [creature] : tangle.creatures;
    const ruleset = await rulesets.load(rulesetIdFor(scene, by));
    if (ruleset.react && combatOf(scene, by) === combat)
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
  await changeState(scene, {
    clocks: { ...Object.fromEntries(running), [key]: clock },
    events: [...events, ...added.flat()],
  });
  await runEvents(scene);
}

function positionOf({ round, tokenId }: Combat.HistoryData): Position {
  return { round: round ?? 0, creature: tokenId };
}

export function onTurnChange(combat: Combat, prior: Combat.HistoryData, current: Combat.HistoryData): void {
  const [from, to] = [positionOf(prior), positionOf(current)];
  const isOrderFixed = !adapter().spendsInitiative;
  for (const scene of scenesOf(combat).filter(keepsTime)) {
    // Read now, since the tracker may have moved on again by the time the job runs.
    const [order, acting] = [orderIn(combat, scene), actingIn(combat, scene, current.combatantId)];
    asReferee(async () => {
      const clock = stateOf(scene).clocks[combat.id ?? ""] ?? clockAt(from, order, isOrderFixed);
      await record(scene, combat, advanceClock(clock, to, order, isOrderFixed));
      if (to.round < clock.round || to.round !== combat.round) return;
      for (const creature of acting) {
        if (scene.tokens.has(creature) && combatOf(scene, [creature]) === combat)
          await promptTurn(scene, creature);
      }
    });
  }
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
  if (!first || latestCardOf(card.scene, first) !== card || combatOf(scene, creatures))
    throw declined("stale");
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
