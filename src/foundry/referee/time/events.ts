/** Has the rules react to the events that wait in a scene. */
import {
  holdsAfter,
  memosAbout,
  memosAfter,
  play,
  startReaction,
  tangleOf,
  text,
  type GameEvent,
} from "../../../engine/index.ts";
import { automaticCardHeader, draftCard, facing } from "../../cards/draft.ts";
import { findCard, isBusy } from "../../cards/store.ts";
import { reportError } from "../../core/notices.ts";
import { loadRulesetsInUse, loadSituation, situationOf } from "../../creatures/situation.ts";
import { changeState } from "../../scene/state-writes.ts";
import { holdsIn, memosIn, stateOf, supposing, type SceneState } from "../../scene/state.ts";
import { reconcileCreatures } from "../changes/reconcile.ts";
import { advance } from "../exchanges/advance.ts";
import { promptTurn } from "../exchanges/turn-prompts.ts";
import { asReferee } from "../queue.ts";

export type PendingEvent = SceneState["events"][number];

/** A reaction's card takes its event's id. A player can read that id, so another kind of message with it proves nothing. */
function hasCard({ id }: PendingEvent): boolean {
  return findCard(id)?.kind === "reaction";
}

/**
 * Returns what a reaction that says and asks nothing changes, which is only holds and memos. Returns null for a reaction
 * that needs a card.
 */
function quietChange(scene: Scene, pending: PendingEvent): Partial<SceneState> | null {
  const { id, event, by } = pending;
  if (hasCard(pending) || !by.every((creature) => scene.tokens.has(creature))) return {};
  const situation = situationOf(scene, by);
  if (!situation) return null;
  const { ruleset, snapshot } = situation;
  const { report, outcomes } = play(startReaction(ruleset, snapshot, event, by), () => undefined);
  if (report.summary.length > 0 || !outcomes?.every(({ type }) => type === "hold" || type === "memo"))
    return null;
  if (outcomes.length === 0) return {};
  return {
    holds: holdsAfter(holdsIn(scene), outcomes, { ruleset: ruleset.id, exchange: id }),
    memos: memosAfter(memosIn(scene), outcomes, ruleset.id),
  };
}

async function reactOnCard(scene: Scene, { id, event, by }: PendingEvent): Promise<void> {
  const situation = await loadSituation(scene, by);
  const { snapshot } = situation;
  const heading = {
    ...automaticCardHeader(scene, by[0] ?? ""),
    ...(game.messages.has(id) ? {} : { id }),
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
}

async function promptWaitingTurns(scene: Scene): Promise<void> {
  for (const [key, { unprompted = [], ...clock }] of Object.entries(stateOf(scene).clocks)) {
    const ready = unprompted.filter((creature) => !isBusy(scene, [creature]));
    if (ready.length === 0) continue;
    for (const creature of ready)
      if (scene.tokens.has(creature) && game.combats.has(key)) await promptTurn(scene, creature);
    const waiting = unprompted.filter((creature) => !ready.includes(creature));
    await changeState(scene, {
      clocks: { ...stateOf(scene).clocks, [key]: { ...clock, unprompted: waiting } },
    });
  }
}

/** Returns the creatures that an event bears on, or null while the event must wait. */
function concernedIn(scene: Scene, event: PendingEvent): string[] | null {
  const { creatures } = tangleOf(holdsIn(scene), event.by);
  if (isBusy(scene, creatures) && !hasCard(event)) return null;
  return [...creatures, ...memosAbout(memosIn(scene), creatures).map(({ on }) => on)];
}

/** A reaction that throws is dropped, or it would be tried for ever. */
function unlessItThrows(react: () => Partial<SceneState> | null): Partial<SceneState> | null {
  try {
    return react();
  } catch (error) {
    reportError(error);
    return {};
  }
}

/** Reactions with no card are worked out one upon another, and stored together before the next card. */
async function reactToEach(scene: Scene, start: SceneState): Promise<void> {
  let state = start;
  const touched = new Set<string>();
  const store = async (): Promise<void> => {
    await changeState(scene, state);
    if (touched.size > 0) await reconcileCreatures(scene, [...touched]);
    touched.clear();
  };
  for (const event of start.events) {
    const concerned = supposing(scene, state, () => concernedIn(scene, event));
    if (!concerned) continue;
    const change = supposing(scene, state, () => unlessItThrows(() => quietChange(scene, event)));
    if (!change) {
      await store();
      await reactOnCard(scene, event).catch(reportError);
      state = stateOf(scene);
    }
    state = { ...state, ...change, events: state.events.filter(({ id }) => id !== event.id) };
    for (const creature of concerned) touched.add(creature);
  }
  await store();
}

/**
 * An event, or a turn's prompt, waits for as long as its tangle has an exchange open. `moved` is a clock with the events
 * of its ticks. An event is stored only if it must wait, or comes at or after one that needs a card.
 */
export async function runEvents(scene: Scene, moved?: Pick<SceneState, "clocks" | "events">): Promise<void> {
  if (moved || stateOf(scene).events.length > 0) {
    await loadRulesetsInUse();
    await reactToEach(scene, { ...stateOf(scene), ...moved });
  }
  await promptWaitingTurns(scene);
}

/** Lets the rules react to what was done to a creature outside Clinch. */
export async function reactTo(scene: Scene, creature: string, name: GameEvent): Promise<void> {
  const { ruleset, snapshot } = await loadSituation(scene, [creature]);
  const { outcomes } = play(startReaction(ruleset, snapshot, name, [creature]), () => undefined);
  if (outcomes?.length === 0) return;
  const event: PendingEvent = { id: foundry.utils.randomID(), event: name, by: [creature] };
  // A scene with nothing in play stores no events, and this one may be what puts a first memo there.
  const { clocks, events } = stateOf(scene);
  await runEvents(scene, { clocks, events: [...events, event] });
}

export function hasWaitingEvents(scene: Scene): boolean {
  const { events, clocks } = stateOf(scene);
  return events.length > 0 || Object.values(clocks).some(({ unprompted }) => unprompted?.length);
}

/** For when a card that held events up has been cancelled or deleted. */
export function resumeEvents(): void {
  for (const scene of game.scenes.filter(hasWaitingEvents)) asReferee(() => runEvents(scene));
}
