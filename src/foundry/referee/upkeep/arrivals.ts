/** Takes bonds and holds to another scene, along with the tokens that are copied or teleported there. */
import { holdsOf, isInside, partnerIn, text, worldOf, type Hold, type Memo } from "../../../engine/index.ts";
import { saveCard } from "../../cards/store.ts";
import { rawFlag } from "../../core/module.ts";
import { loadSituation } from "../../creatures/situation.ts";
import { tieOf } from "../../creatures/ties.ts";
import { effectsOn, isManaged } from "../../effects/documents.ts";
import { currentPlacement } from "../../map/geometry.ts";
import { tearOf } from "../../map/ties.ts";
import { wallsOf } from "../../map/walls.ts";
import { bondsIn } from "../../scene/bonds.ts";
import { GULLET_FLAG } from "../../scene/inside.ts";
import { changeState } from "../../scene/state-writes.ts";
import { holdsIn, memosIn, stateOf, stateProblem } from "../../scene/state.ts";
import { requireToken, tokenIn, tokensOf, type SceneToken } from "../../scene/tokens.ts";
import { reconcileCreatures } from "../changes/reconcile.ts";
import { familyOf, twinId, withCreatures } from "../changes/twins.ts";
import { appearancesOf } from "../changes/wanted.ts";
import { draftRuling } from "./ending-card.ts";
import type { Ending } from "./endings.ts";
import { leaveFor, passengersOf, tokenBeside } from "./passengers.ts";
import { endHereOnly } from "./twin-upkeep.ts";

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
  owners.push(String(rawFlag(token, GULLET_FLAG)));
  const [, sceneId = "", source = ""] =
    owners.map((uuid) => /^Scene\.(\w+)\.Token\.(\w+)/.exec(uuid)).find(Boolean) ?? [];
  const from = game.scenes.get(sceneId);
  // A player can write these flags, so they count only on a token of the same actor.
  const original = tokenIn(from, source);
  const isCopy = !original || original.actorId === token.actorId;
  return from && isCopy ? arrivalFrom(from, source, token) : [];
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

function hasLeft({ from, source }: Arrival): boolean {
  return !from.tokens.has(source);
}

/** Returns the holds whose two creatures have both come, at least one of them just now. */
function passagesOf(all: readonly Arrival[], fresh: readonly Arrival[]): Passage[] {
  const passages = new Map<string, Passage>();
  for (const one of all) {
    const company = all.filter(({ from }) => from === one.from);
    for (const old of holdsBroughtBy(one)) {
      const other = company.findLast(({ source }) => source === partnerIn(old, one.source));
      if (!other || !(fresh.includes(one) || fresh.includes(other))) continue;
      const ids = new Map(company.map(({ source, token }) => [source, token.id]));
      const id = one.token.actorLink || other.token.actorLink ? twinId(old) : foundry.utils.randomID();
      passages.set(old.id, { old, hold: { ...withCreatures(old, ids), id }, pair: [one, other] });
    }
  }
  return [...passages.values()];
}

/** A scene shows a linked actor's hold once, however many scenes or tokens could bring it. */
function newTo(scene: Scene, passages: readonly Passage[]): Passage[] {
  const isThere = ({ hold, pair }: Passage): boolean =>
    holdsIn(scene).some(
      (each) =>
        (each.holder === hold.holder && each.held === hold.held && each.stage === hold.stage) ||
        (familyOf(each) === familyOf(hold) && !pair.some(hasLeft)),
    );
  return [
    ...new Map(passages.filter((each) => !isThere(each)).map((each) => [familyOf(each.hold), each])).values(),
  ];
}

/** A gap that was allowed between the originals is allowed between their copies. */
async function partedOnArrival(scene: Scene, { old, hold, pair: [{ from }] }: Passage): Promise<Ending[]> {
  const situation = await loadSituation(scene, [hold.held]);
  const tie = tieOf(situation, hold);
  if (!tie || isInside(situation.ruleset, worldOf(situation.snapshot), hold)) return [];
  const [holder, held] = [requireToken(scene, hold.holder), requireToken(scene, hold.held)];
  const pair = [currentPlacement(holder), currentPlacement(held)] as const;
  const originals = from.grid.size === scene.grid.size ? tokensOf(from, [old.holder, old.held]) : [];
  const [one, other] = originals.map(currentPlacement);
  const before = { pair: one && other ? ([one, other] as const) : ([pair[0], pair[0]] as const), walls: [] };
  const tear = tearOf(scene, tie, before, { pair, walls: wallsOf(scene) });
  return tear ? [{ hold, why: text("said.arrivedApart", { holder, held }) }] : [];
}

/** Returns the arrivals of the victims inside monsters that came without them. */
async function passengersWith(
  scene: Scene,
  fresh: readonly Arrival[],
  all: readonly Arrival[],
): Promise<Arrival[]> {
  const brought: Arrival[] = [];
  for (const monster of fresh) {
    const { from, source, token } = monster;
    for (const victim of passengersOf(from, source, holdsBroughtBy(monster))) {
      const hasCome = [...all, ...brought].some((each) => each.from === from && each.source === victim.id);
      if (!hasCome) brought.push(...arrivalFrom(from, victim.id, await tokenBeside(scene, token, victim)));
    }
  }
  return brought;
}

/** A hold stays on the old scene for as long as both its tokens do. A victim leaves with the monster that it is in. */
async function leaveOldScenes(passages: readonly Passage[]): Promise<void> {
  const moved = passages.filter(({ pair }) => pair.some(hasLeft));
  for (const { old } of moved) travelled.add(old.id);
  for (const { old, pair } of moved) {
    const victim = pair.find(({ source }) => source === old.held);
    if (victim)
      for (const token of passengersOf(victim.from, old.holder, [old])) await leaveFor(token, victim.token);
  }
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
    const card = await draftRuling(
      scene,
      own,
      [text(own.length > 0 ? "said.arrived" : "said.stillBound", { who })],
      [],
      others,
    );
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
  const passengers = await passengersWith(scene, fresh, all);
  for (const list of [fresh, all]) list.push(...passengers);
  arrived.set(scene, all);

  const passages = passagesOf(all, fresh);
  const added = newTo(scene, passages);
  const holds = added.map(({ hold }) => hold);
  const tied = new Map(
    fresh.flatMap(({ token: { id }, bonds }) =>
      bonds && !bondsIn(scene, id) ? [[id, { ...bonds, by: id, on: id }] as const] : [],
    ),
  );
  const replaced = stateOf(scene).holds.filter((each) =>
    holds.some((hold) => familyOf(hold) === familyOf(each)),
  );
  if (holds.length + tied.size > 0)
    await changeState(scene, {
      holds: [...stateOf(scene).holds.filter((each) => !replaced.includes(each)), ...holds],
      memos: [...memosIn(scene), ...tied.values()],
    });
  await leaveOldScenes(passages);
  await reconcileCreatures(
    scene,
    replaced.flatMap(({ holder, held }) => [holder, held]),
  );
  const parted = (await Promise.all(added.map((each) => partedOnArrival(scene, each)))).flat();
  await announce(
    scene,
    holds.filter((hold) => !parted.some((each) => each.hold === hold)),
    [...tied.keys()],
  );
  await endHereOnly(scene, parted, []);
}
