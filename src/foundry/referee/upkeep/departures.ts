/** Deals with tokens that have been deleted: their holds end, or pass to the tokens that replaced them. */
import { holdsOf, memosAbout, type Hold, type Memo } from "../../../engine/index.ts";
import { allCards, latestCardOf, saveCard } from "../../cards/store.ts";
import { removeAdoptedEffects } from "../../effects/adoption.ts";
import type { Placed } from "../../map/geometry.ts";
import { changeState } from "../../scene/state-writes.ts";
import { stateOf, type SceneState } from "../../scene/state.ts";
import { hasTravelled } from "./arrivals.ts";
import { draftRuling, type Portrait } from "./ending-card.ts";
import { endingWithout, type Ending } from "./endings.ts";

/** A deleted token, with all that was stored for it. Any write of the scene's state may drop that. */
export interface Departure {
  readonly id: string;
  readonly holds: readonly Hold[];
  readonly memos: readonly Memo[];
  readonly tally: SceneState["resources"][string] | undefined;
  readonly portrait: Portrait | undefined;
  /** The token that takes its place in the scene. */
  readonly successor?: string | undefined;
  readonly stood?: Placed;
}

export function departureOf(scene: Scene, id: string): Departure {
  const { holds, memos, resources } = stateOf(scene);
  return {
    id,
    holds: holdsOf(holds, id),
    memos: memosAbout(memos, [id]),
    tally: resources[id],
    portrait: latestCardOf(scene.id ?? "", id)?.creatures.find((each) => each.id === id),
  };
}

/** The tokens that were deleted while no referee was there to see it. */
export function unseenDepartures(scene: Scene): Departure[] {
  const { holds, memos, resources } = stateOf(scene);
  const known = new Set([
    ...holds.flatMap(({ holder, held }) => [holder, held]),
    ...memos.flatMap(({ by, on }) => [by, on]),
    ...Object.keys(resources),
  ]);
  return [...known].filter((id) => !scene.tokens.has(id)).map((id) => departureOf(scene, id));
}

/** An exchange that was under way as the token went may have ended its hold already. */
function isUnended(hold: Hold): boolean {
  if (hasTravelled(hold)) return false;
  return !allCards().some(
    ({ state, changes }) =>
      state !== "undone" && changes?.outcomes.some((each) => each.type === "end-hold" && each.id === hold.id),
  );
}

function withoutRepeats<Entry>(entries: readonly Entry[], keyOf: (entry: Entry) => string): Entry[] {
  return [...new Map(entries.map((entry) => [keyOf(entry), entry])).values()];
}

/** A ruleset may keep a creature's id anywhere in its own data, so every mention is changed. */
function handedOn(state: SceneState, departures: readonly Departure[]): SceneState {
  let json = JSON.stringify(state);
  for (const { id, successor = id } of departures)
    json = json.replaceAll(JSON.stringify(id), JSON.stringify(successor));
  return JSON.parse(json) as SceneState;
}

function stateAfter(scene: Scene, departures: readonly Departure[]): SceneState {
  const stored = stateOf(scene);
  const tallies = departures.flatMap(({ id, tally }) => (tally ? [[id, tally] as const] : []));
  const holds = [...stored.holds, ...departures.flatMap((each) => each.holds.filter(isUnended))];
  const memos = [...stored.memos, ...departures.flatMap((each) => each.memos)];
  const resources = { ...stored.resources, ...Object.fromEntries(tallies) };
  const whole = handedOn({ ...stored, holds, memos, resources }, departures);
  // Repeats are dropped last, since a linked successor arrives with its actor's bonds already.
  return {
    ...whole,
    holds: withoutRepeats(whole.holds, ({ id }) => id),
    memos: withoutRepeats(whole.memos, ({ ruleset, kind, by, on }) => [ruleset, kind, by, on].join()),
  };
}

/** Stores the scene without the departed, and returns the endings of the holds that nobody took over. */
export async function settleDepartures(scene: Scene, departures: readonly Departure[]): Promise<Ending[]> {
  if (departures.length === 0) return [];
  const state = stateAfter(scene, departures);
  const areThere = (...ids: string[]): boolean => ids.every((id) => scene.tokens.has(id));
  const holds = state.holds.filter(({ holder, held }) => areThere(holder, held) && holder !== held);
  await changeState(scene, {
    ...state,
    holds,
    memos: state.memos.filter(({ by, on }) => areThere(by, on)),
    resources: Object.fromEntries(Object.entries(state.resources).filter(([id]) => areThere(id))),
  });
  const lost = state.holds.filter((hold) => !holds.includes(hold) && isUnended(hold));
  await removeAdoptedEffects(scene, lost);

  // A creature's moves are offered on its latest card, and a new token has none.
  for (const { successor = "" } of departures) {
    const kept = holdsOf(holds, successor);
    if (kept.length === 0) continue;
    const card = await draftRuling(scene, kept, [{ key: "said.stillInHold", with: { who: [successor] } }]);
    await saveCard({ ...card, state: "done" });
  }
  return lost.flatMap((hold) => {
    const who = departures.find(({ id }) => id === hold.holder || id === hold.held)?.id;
    return who ? [endingWithout(who, hold)] : [];
  });
}
