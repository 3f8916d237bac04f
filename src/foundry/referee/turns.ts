/** Turns the combat tracker's movements, or the GM's clicks outside combat, into events for the rules. */
import {
  advanceClock,
  clockAt,
  holdsAfter,
  memosAbout,
  memosAfter,
  play,
  rulesets,
  startReaction,
  tangleOf,
  text,
} from "../../engine/index.ts";
import type { Position, Tick } from "../../engine/index.ts";
import { draftCard, facing, unaskedHeading } from "../cards/draft.ts";
import { creatureIds } from "../cards/record.ts";
import { isBusy, latestCardOf, requireCard } from "../cards/store.ts";
import { actingIn, combatOf, orderIn, scenesOf } from "../combat.ts";
import { loadSituation, requireScene, rulesetIdFor } from "../creatures.ts";
import { adapter } from "../game-system.ts";
import { changeState, holdsIn, keepsTime, memosIn, stateOf, type SceneState } from "../hold-store.ts";
import type { RequestOf } from "../net/protocol.ts";
import { declined, reportError } from "../notices.ts";
import { reconcileCreatures } from "../reconcile.ts";
import { advance } from "./advance.ts";
import { asReferee } from "./queue.ts";
import { promptTurn } from "./turn-prompts.ts";

type Event = SceneState["events"][number];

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

/** A reaction that says and asks nothing only updates its holds and memos, and gets no card. */
async function react(scene: Scene, { id, event, by }: Event): Promise<Partial<SceneState>> {
  if (game.messages.has(id) || !by.every((creature) => scene.tokens.has(creature))) return {};
  const situation = await loadSituation(scene, by);
  const { ruleset, snapshot } = situation;
  const { report, outcomes } = play(startReaction(ruleset, snapshot, event, by), () => undefined);
  if (report.summary.length === 0 && outcomes?.every(({ type }) => type === "hold" || type === "memo")) {
    return {
      holds: holdsAfter(holdsIn(scene), outcomes, { ruleset: ruleset.id, exchange: id }),
      memos: memosAfter(memosIn(scene), outcomes, ruleset.id),
    };
  }
  const heading = {
    ...unaskedHeading(scene, by[0] ?? ""),
    id,
    kind: "reaction",
    title: text(`events.${event}`),
  } as const;
  const card = draftCard(
    {
      ...heading,
      attempt: snapshot.holds.length > 0 ? facing(snapshot.holds) : { move: "", by, on: [], with: {} },
    },
    situation,
  );
  await advance({ ...card, recording: { snapshot, event: { name: event, by }, answers: [] } });
  return {};
}

/** An event waits for as long as its tangle has an exchange open. */
export async function runEvents(scene: Scene): Promise<void> {
  for (const event of stateOf(scene).events) {
    const { creatures } = tangleOf(holdsIn(scene), event.by);
    if (isBusy(scene, creatures) && !game.messages.has(event.id)) continue;
    const bystanders = memosAbout(memosIn(scene), creatures).map(({ on }) => on);
    // A reaction that throws is dropped, or it would be tried for ever.
    const change = await react(scene, event).catch(reportError);
    await changeState(scene, {
      ...change,
      events: stateOf(scene).events.filter(({ id }) => id !== event.id),
    });
    await reconcileCreatures(scene, [...creatures, ...bystanders]);
  }
}

/** Lets the rules react to what was done to a creature outside Clinch. */
export async function reactTo(scene: Scene, creature: string, name: "moved" | "changed"): Promise<void> {
  const { ruleset, snapshot } = await loadSituation(scene, [creature]);
  const { outcomes } = play(startReaction(ruleset, snapshot, name, [creature]), () => undefined);
  if (outcomes?.length === 0) return;
  const event: Event = { id: foundry.utils.randomID(), event: name, by: [creature] };
  await changeState(scene, { events: [...stateOf(scene).events, event] });
  await runEvents(scene);
}

/** For when a card that held events up has been cancelled or deleted. */
export function resumeEvents(): void {
  for (const scene of game.scenes.filter((each) => stateOf(each).events.length > 0))
    asReferee(() => runEvents(scene));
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
