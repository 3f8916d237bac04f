/** The one check of holds: it ends those that cannot stand, on one card, and makes the statuses match the rest. */
import { holdsOf, tangleOf, type Status } from "../../../engine/index.ts";
import { reportError } from "../../core/notices.ts";
import { loadRulesetsInUse, type Situation } from "../../creatures/situation.ts";
import { statusText } from "../../effects/status-names.ts";
import { isReferee } from "../../net/this-tab.ts";
import { holdsIn, stateProblem } from "../../scene/state.ts";
import { reconcile, reconcileCreatures } from "../changes/reconcile.ts";
import { tangleReader } from "../changes/tangles.ts";
import { cancelOutdatedCards } from "../exchanges/advance.ts";
import { asReferee } from "../queue.ts";
import { settleArrivals, type Arrival } from "./arrivals.ts";
import { settleDepartures, type Departure } from "./departures.ts";
import { endingsIn, holdsGiving, oneForEachHold, type Ending } from "./endings.ts";
import { tornByMap } from "./torn.ts";
import { fitSuccessors } from "./towed.ts";
import { endHereOnly, settleTwins, shareEndings } from "./twin-upkeep.ts";
import { untie } from "./untying.ts";
import { vitalsIn } from "./vitals.ts";

/** Changes come together if no more than this passes between them, as when a fireball's damage is dealt target by target. */
const QUIET_MS = 200;
/** A stream of changes puts the check off no longer than this. */
const LONGEST_WAIT_MS = 1000;

/** An effect that somebody took off by hand, which ends the holds that it showed. */
export interface Removal {
  readonly creature: string;
  readonly effect: string | null;
  /** The status that Clinch added the effect for, if it did. */
  readonly status: Status | undefined;
  /** The ids of the creature's holds at the time. */
  readonly holds: readonly string[];
}

/** Something that may bear on a scene's holds. */
export interface Change {
  readonly creatures: readonly string[];
  readonly arrivals?: readonly Arrival[];
  readonly departure?: Departure;
  readonly removal?: Removal;
  /** Actors that may have Clinch's effects, though they stand for none of the creatures. */
  readonly actors?: readonly Actor[];
}

/** Changes to actors alone have no scene. */
const unchecked = new Map<Scene | null, Change[]>();
let timer: ReturnType<typeof setTimeout> | undefined;
let deadline = 0;

function endedBy({ creature, effect, status, holds }: Removal, { ruleset, snapshot }: Situation): Ending[] {
  const shown = status
    ? holdsGiving(ruleset, snapshot, creature, status)
    : holdsOf(snapshot.holds, creature).filter(
        ({ held, adopted }) => held === creature && adopted === effect,
      );
  const values = { who: [creature], status: statusText(status ?? "grappled") };
  return shown
    .filter(({ id }) => holds.includes(id))
    .map((hold) => ({ hold, why: { key: "said.statusRemoved", with: values } }));
}

function judge(scene: Scene, creatures: readonly string[], removals: readonly Removal[]): Ending[] {
  const [tangleAround, vitalsOf] = [tangleReader(), vitalsIn(scene)];
  const situations = new Set(creatures.flatMap((id) => tangleAround(scene, id) ?? []));
  return [...situations].flatMap((situation) => [
    ...endingsIn(situation.ruleset, situation.snapshot, vitalsOf),
    ...removals.flatMap((removal) => endedBy(removal, situation)),
    ...tornByMap(scene, situation),
  ]);
}

async function checkScene(scene: Scene, changes: readonly Change[]): Promise<void> {
  if (!game.scenes.has(scene.id ?? "") || stateProblem(scene)) return;
  await loadRulesetsInUse();
  const departures = changes.flatMap(({ departure }) => departure ?? []);
  const removals = changes.flatMap(({ removal }) => removal ?? []);
  const lost = await settleDepartures(scene, departures);
  await fitSuccessors(scene, departures);
  await untie(
    scene,
    removals.flatMap(({ creature, status }) => (status === "bound" ? creature : [])),
  );
  const seeds = changes.flatMap((change) => change.creatures).filter((id) => scene.tokens.has(id));
  const { creatures } = tangleOf(holdsIn(scene), seeds);
  const portraits = departures.flatMap(({ portrait }) => portrait ?? []);
  const endings = oneForEachHold([...lost, ...judge(scene, creatures, removals)]);
  await endHereOnly(scene, endings, portraits);
  await shareEndings(scene, endings);
  await reconcileCreatures(scene, creatures);
}

/** Checks all that has changed, inside a referee's job. A scene that fails is reported, and holds up nothing else. */
export async function checkChanges(): Promise<void> {
  if (unchecked.size === 0) return;
  const batch = [...unchecked];
  unchecked.clear();
  clearTimeout(timer);
  await settleTwins().catch(reportError);
  // Arrivals go before any scene's departures, which would end the holds that they bring.
  for (const [scene, changes] of batch) {
    const arrivals = changes.flatMap((change) => change.arrivals ?? []);
    if (scene && arrivals.length > 0 && !stateProblem(scene))
      await settleArrivals(scene, arrivals).catch(reportError);
  }
  // An unlinked token inherits its actor's effects, so the actors go before the tokens.
  const actors = batch.flatMap(([, changes]) => changes.flatMap((change) => change.actors ?? []));
  await reconcile(actors.filter(({ id }) => game.actors.has(id ?? ""))).catch(reportError);
  for (const [scene, changes] of batch) if (scene) await checkScene(scene, changes).catch(reportError);
  await cancelOutdatedCards().catch(reportError);
}

function note(scene: Scene | null, change: Change): void {
  if (unchecked.size === 0) deadline = Date.now() + LONGEST_WAIT_MS;
  unchecked.set(scene, [...(unchecked.get(scene) ?? []), change]);
  clearTimeout(timer);
  timer = setTimeout(checkWithoutWaiting, Math.min(QUIET_MS, deadline - Date.now()));
}

export function isCheckDue(): boolean {
  return unchecked.size > 0;
}

/** Returns whether a change that has yet to be checked may bear on these creatures. */
export function awaitsCheck(creatures: readonly string[]): boolean {
  return [...unchecked.values()]
    .flat()
    .some(
      (change) =>
        (change.departure ?? change.arrivals ?? change.actors) !== undefined ||
        change.creatures.some((id) => creatures.includes(id)),
    );
}

/** For when the rules are about to read the holds. */
export function checkWithoutWaiting(): void {
  if (isCheckDue()) asReferee(checkChanges);
}

/** Checks a change, with any others that are waiting, inside a referee's job. */
export function checkNow(scene: Scene, ...changes: Change[]): Promise<void> {
  for (const change of changes) note(scene, change);
  return checkChanges();
}

/** Has the referee check a change along with those that come with it. */
export function checkSoon(scene: Scene | null, change: Change): void {
  if (isReferee()) note(scene, change);
  else asReferee(() => Promise.resolve().then(() => note(scene, change)));
}
