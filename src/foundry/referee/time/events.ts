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
import { loadSituation } from "../../creatures/situation.ts";
import { changeState, holdsIn, memosIn, stateOf, type SceneState } from "../../scene/state.ts";
import { reconcileCreatures } from "../changes/reconcile.ts";
import { advance } from "../exchanges/advance.ts";
import { promptTurn } from "../exchanges/turn-prompts.ts";
import { asReferee } from "../queue.ts";

export type PendingEvent = SceneState["events"][number];

/** A reaction's card takes its event's id. A player can read that id, so another kind of message with it proves nothing. */
function hasCard({ id }: PendingEvent): boolean {
  return findCard(id)?.kind === "reaction";
}

/** A reaction that says and asks nothing only updates its holds and memos, and gets no card. */
async function react(scene: Scene, pending: PendingEvent): Promise<Partial<SceneState>> {
  const { id, event, by } = pending;
  if (hasCard(pending) || !by.every((creature) => scene.tokens.has(creature))) return {};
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
  return {};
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

/** An event, or a turn's prompt, waits for as long as its tangle has an exchange open. */
export async function runEvents(scene: Scene): Promise<void> {
  for (const event of stateOf(scene).events) {
    const { creatures } = tangleOf(holdsIn(scene), event.by);
    if (isBusy(scene, creatures) && !hasCard(event)) continue;
    const bystanders = memosAbout(memosIn(scene), creatures).map(({ on }) => on);
    // A reaction that throws is dropped, or it would be tried for ever.
    const change = await react(scene, event).catch(reportError);
    await changeState(scene, {
      ...change,
      events: stateOf(scene).events.filter(({ id }) => id !== event.id),
    });
    await reconcileCreatures(scene, [...creatures, ...bystanders]);
  }
  await promptWaitingTurns(scene);
}

/** Lets the rules react to what was done to a creature outside Clinch. */
export async function reactTo(scene: Scene, creature: string, name: GameEvent): Promise<void> {
  const { ruleset, snapshot } = await loadSituation(scene, [creature]);
  const { outcomes } = play(startReaction(ruleset, snapshot, name, [creature]), () => undefined);
  if (outcomes?.length === 0) return;
  const event: PendingEvent = { id: foundry.utils.randomID(), event: name, by: [creature] };
  await changeState(scene, { events: [...stateOf(scene).events, event] });
  await runEvents(scene);
}

/** For when a card that held events up has been cancelled or deleted. */
export function resumeEvents(): void {
  for (const scene of game.scenes) {
    const { events, clocks } = stateOf(scene);
    if (events.length > 0 || Object.values(clocks).some(({ unprompted }) => unprompted?.length))
      asReferee(() => runEvents(scene));
  }
}
