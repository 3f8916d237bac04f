/** Takes bonds and holds to another scene, along with the tokens that are copied or teleported there. */
import { holdsOf, partnerIn, text, type Hold, type Memo } from "../../../engine/index.ts";
import { saveCard } from "../../cards/store.ts";
import { rawFlag } from "../../core/module.ts";
import { effectsOn, isManaged } from "../../effects/documents.ts";
import { bondsIn } from "../../scene/bonds.ts";
import { changeState } from "../../scene/state-writes.ts";
import { holdsIn, memosIn, stateOf, stateProblem } from "../../scene/state.ts";
import { tokenIn, type SceneToken } from "../../scene/tokens.ts";
import { reconcileCreatures } from "../changes/reconcile.ts";
import { appearancesOf } from "../changes/wanted.ts";
import { draftRuling } from "./ending-card.ts";

/** A token that has gone ahead keeps its holds for a partner that follows within this time. */
const FOLLOW_WITHIN_MS = 5 * 60_000;

/** A new token, with what was stored for the one that it came from. */
export interface Arrival {
  readonly token: SceneToken;
  readonly from: Scene;
  readonly source: string;
  readonly holds: readonly Hold[];
  readonly bonds: Memo | undefined;
  readonly time: number;
}

/** The arrivals whose partners may yet follow, by the scene that they came to. */
const arrived = new WeakMap<Scene, Arrival[]>();
const travelled = new Set<string>();

/** Returns whether a hold has gone on in another scene, so that its token's deletion ends nothing. */
export function hasTravelled({ id }: Hold): boolean {
  return travelled.has(id);
}

/** A token with nothing stored counts too, since its holder may have gone ahead of it. */
export function arrivalFrom(from: Scene, source: string, token: SceneToken): Arrival[] {
  const [holds, bonds] = [holdsOf(stateOf(from).holds, source), bondsIn(from, source)];
  // A linked actor's second token on one scene is Bound too, and has none of the first one's holds.
  const isElsewhere = token.parent !== from;
  if (!isElsewhere && !(bonds && token.actorLink)) return [];
  return [{ token, from, source, holds: isElsewhere ? holds : [], bonds, time: Date.now() }];
}

/** A linked token is its actor's other tokens. An unlinked copy has the effects of its original, which name their owner. */
export function arrivalsOf(token: SceneToken): Arrival[] {
  const { actor } = token;
  if (!actor) return [];
  if (token.actorLink)
    return appearancesOf(actor).flatMap((each) => arrivalFrom(each.scene, each.token.id, token));
  const owners = effectsOn(actor)
    .filter(isManaged)
    .map((effect) => String(rawFlag(effect, "owner")));
  const [, sceneId = "", source = ""] =
    owners.map((uuid) => /^Scene\.(\w+)\.Token\.(\w+)/.exec(uuid)).find(Boolean) ?? [];
  const from = game.scenes.get(sceneId);
  return from ? arrivalFrom(from, source, token) : [];
}

/** A copy's hold must still stand in the old scene. One whose token has left is taken as it was then. */
function holdsBroughtBy({ from, source, holds, time }: Arrival): readonly Hold[] {
  if (holds.length === 0) return [];
  if (from.tokens.has(source)) return holdsOf(holdsIn(from), source);
  return Date.now() - time < FOLLOW_WITHIN_MS ? holds : [];
}

interface Passage {
  readonly old: Hold;
  readonly hold: Hold;
  readonly pair: readonly [Arrival, Arrival];
}

/** A ruleset may keep a creature's id anywhere in its own data, so every mention is changed. */
function renamed(hold: Hold, arrivals: readonly Arrival[]): Hold {
  const ids = new Map(arrivals.map(({ source, token }) => [source, token.id]));
  const copy = JSON.parse(
    JSON.stringify(hold),
    (_key, value: unknown) => ids.get(value as string) ?? value,
  ) as Hold;
  return { ...copy, id: foundry.utils.randomID() };
}

/** Returns the holds whose two creatures have both come, at least one of them just now. */
function passagesOf(scene: Scene, all: readonly Arrival[], fresh: readonly Arrival[]): Passage[] {
  const passages = new Map<string, Passage>();
  for (const one of all) {
    const company = all.filter(({ from }) => from === one.from);
    for (const old of holdsBroughtBy(one)) {
      const other = company.findLast(({ source }) => source === partnerIn(old, one.source));
      if (!other || !(fresh.includes(one) || fresh.includes(other))) continue;
      passages.set(old.id, { old, hold: renamed(old, company), pair: [one, other] });
    }
  }
  const isThere = ({ holder, held, stage }: Hold): boolean =>
    holdsIn(scene).some((each) => each.holder === holder && each.held === held && each.stage === stage);
  return [...passages.values()].filter(({ hold }) => !isThere(hold));
}

/** A linked actor cannot be held in two scenes, or an escape in the new one would leave it its statuses. */
async function leaveOldScenes(passages: readonly Passage[]): Promise<void> {
  const moved = passages.filter(({ pair }) =>
    pair.some(({ token, from, source }) => token.actorLink || !tokenIn(from, source)),
  );
  for (const { old } of moved) travelled.add(old.id);
  for (const from of new Set(moved.map(({ pair }) => pair[0].from))) {
    if (!game.scenes.has(from.id ?? "") || stateProblem(from)) continue;
    const left = stateOf(from).holds.filter((hold) => moved.some(({ old }) => old.id === hold.id));
    await changeState(from, { holds: stateOf(from).holds.filter((hold) => !left.includes(hold)) });
    await reconcileCreatures(
      from,
      left.flatMap(({ holder, held }) => [holder, held]),
    );
  }
}

/** A creature's moves are offered on its latest card, and a new token has none. */
async function announce(scene: Scene, holds: readonly Hold[], tied: readonly string[]): Promise<void> {
  const alone = tied.filter((id) => holdsOf(holds, id).length === 0);
  const groups = [...new Set(holds.map(({ ruleset }) => ruleset))].map((id) => ({
    own: holds.filter(({ ruleset }) => ruleset === id),
    others: [] as string[],
  }));
  for (const { own, others } of [...groups, ...(alone.length > 0 ? [{ own: [], others: alone }] : [])]) {
    const who = [...new Set([...own.map(({ held }) => held), ...others])].map((id) => ({ id }));
    const card = await draftRuling(scene, own, [text("said.arrived", { who })], [], others);
    await saveCard({ ...card, state: "done" });
  }
}

export async function settleArrivals(scene: Scene, arrivals: readonly Arrival[]): Promise<void> {
  const isHere = ({ token }: Arrival): boolean => scene.tokens.has(token.id);
  const fresh = arrivals.filter(isHere);
  if (fresh.length === 0) return;
  const isAgain = (one: Arrival): boolean =>
    fresh.some(({ from, source }) => from === one.from && source === one.source);
  const all = [...(arrived.get(scene) ?? []).filter((each) => isHere(each) && !isAgain(each)), ...fresh];
  arrived.set(scene, all);

  const passages = passagesOf(scene, all, fresh);
  const holds = passages.map(({ hold }) => hold);
  const tied = new Map(
    fresh.flatMap(({ token: { id }, bonds }) =>
      bonds && !bondsIn(scene, id) ? [[id, { ...bonds, by: id, on: id }] as const] : [],
    ),
  );
  if (holds.length + tied.size === 0) return;
  await changeState(scene, {
    holds: [...stateOf(scene).holds, ...holds],
    memos: [...memosIn(scene), ...tied.values()],
  });
  await leaveOldScenes(passages);
  await announce(scene, holds, [...tied.keys()]);
}
