/** Plans the way that a tangle follows a token that is moved by hand, one step of the leader's at a time. */
import { placeOn, withPlaces, without, type Board } from "./board.ts";
import { anchorOf, centreOf, feetASpace, minus, shifted, type Placed } from "./geometry.ts";
import { isClearWay, isFree, obstacleTo, stepsAlong } from "./obstacles.ts";
import { findRoute, ontoGrid } from "./routes.ts";
import { holdsTogether, tieBetween, type Tie } from "./ties.ts";

/** How many spaces a follower goes to get round something, besides its slack and those that it has fallen behind. */
const DETOUR_SPACES = 3;
/** A follower that is kept from its leader for more steps than this is left behind. */
const MAX_STEPS_BEHIND = 6;

/** A creature that is taken along, and the one that takes it. */
export interface Tow {
  readonly follower: string;
  readonly leader: string;
  readonly tie: Tie;
}

interface Walker {
  readonly start: Placed;
  readonly route: Placed[];
  /** Where it stood before the present step, and where it stands now. */
  last: Placed;
  now: Placed;
  stepsBehind: number;
}

function walkerAt(start: Placed): Walker {
  return { start, route: [start], last: start, now: start, stepsBehind: 0 };
}

/** The leader's step, in whole spaces. A follower sinks no lower than its leader, who may have landed. */
function inStep({ grid }: Board, follower: Placed, { last, now }: Walker): Placed {
  const spaceOf = (place: Placed): Placed["at"] =>
    grid.isGridless ? place.at : grid.getCenterPoint(anchorOf(place));
  const climb = Math.max(now.elevation - last.elevation, Math.min(0, now.elevation - follower.elevation));
  const step = minus(spaceOf(now), spaceOf(last));
  return { ...shifted(follower, { ...step, elevation: climb }), level: now.level };
}

/** The places by which a follower keeps up with one step, or null if it cannot. */
function keepUp(
  board: Board,
  { tie }: Tow,
  follower: Walker,
  leader: Walker,
  others: Walker[],
): Placed[] | null {
  const { now, start } = follower;
  const staysWith = (place: Placed, partner: Walker, each: Tie | undefined): boolean =>
    !each ||
    holdsTogether(board, { ...each, reach: each.slack }, [start, partner.start], [place, partner.now]);
  const suits = (place: Placed): boolean => isFree(board, place) && staysWith(place, leader, tie);
  const suitsAll = (place: Placed): boolean =>
    suits(place) &&
    others.every((other) => staysWith(place, other, tieBetween(board.ties, now.id, other.now.id)));
  if (tie.slack > 0 && suitsAll(now)) return [];

  const from = ontoGrid(board, now);
  const beside = inStep(board, from, leader);
  if (tie.slack === 0 && isClearWay(board, from, beside) && suitsAll(beside)) return [from, beside];

  const lifted = { ...beside, at: from.at };
  const goal = {
    near: centreOf(tie.slack > 0 ? leader.now : beside),
    maxSpaces: DETOUR_SPACES + follower.stepsBehind + tie.slack / feetASpace(board),
  };
  const origin = obstacleTo(board, from, lifted) ? from : lifted;
  const nearest = findRoute(board, origin, { ...goal, suits });
  // A place that keeps the follower's other holds too is worth a longer way.
  const isBest = nearest?.slice(-1).every(suitsAll) ?? true;
  const route = isBest ? nearest : (findRoute(board, origin, { ...goal, suits: suitsAll }) ?? nearest);
  return route ?? (tie.sharesSpace ? [{ ...beside, at: leader.now.at }] : null);
}

/**
 * Gives each follower's route, beginning where it stands. A follower keeps its place beside its leader while it can,
 * and falls in wherever there is room when it cannot. One that finds no way stops where it has got to.
 *
 * `tows` names each leader before those whom it leads. `company` are moved by hand too, so only their ends are in the way.
 */
export function planFollowing(
  whole: Board,
  way: readonly [Placed, ...Placed[]],
  tows: readonly Tow[],
  company: readonly Placed[] = [],
): Placed[][] {
  const first = walkerAt(way[0]);
  const followers = tows.flatMap(({ follower }) => placeOn(whole, follower) ?? []).map(walkerAt);
  const walkers = new Map([first, ...followers].map((each) => [each.start.id, each]));
  const bystanders = without(whole, [way[0], ...followers.map(({ start }) => start), ...company]);
  const steps = way.slice(1).flatMap((to, index) => stepsAlong(whole, way[index] ?? to, to));
  const atEnd = withPlaces(whole, [steps.at(-1) ?? way[0], ...company]);
  const onRopes = new Set(tows.filter(({ tie }) => tie.slack > 0).map(({ follower }) => follower));
  let routes = followers.map(({ route }) => [...route]);

  for (const [index, step] of steps.entries()) {
    [first.last, first.now] = [first.now, step];
    const ground = index === steps.length - 1 ? withPlaces(bystanders, company) : bystanders;
    const placed = [first];
    for (const tow of tows) {
      const [follower, leader] = [walkers.get(tow.follower), walkers.get(tow.leader)];
      if (!follower || !leader) continue;
      // Those who have yet to take this step are in the way only if they may not take it.
      const mayStay = followers.filter(({ start, stepsBehind }) => stepsBehind > 0 || onRopes.has(start.id));
      const board = withPlaces(
        ground,
        [...placed, ...mayStay].map(({ now }) => now),
      );
      const places =
        follower.stepsBehind > MAX_STEPS_BEHIND ? null : keepUp(board, tow, follower, leader, placed);
      follower.route.push(...(places ?? []));
      [follower.last, follower.now] = [follower.now, places?.at(-1) ?? follower.now];
      follower.stepsBehind = places ? 0 : follower.stepsBehind + 1;
      placed.push(follower);
    }
    // A follower that is boxed in can be trodden on, so the plan is kept only as far as all have room to stop.
    const ifStopped = withPlaces(
      atEnd,
      followers.map(({ now }) => now),
    );
    if (followers.every(({ start, now }) => now === start || isFree(ifStopped, now)))
      routes = followers.map(({ route }) => [...route]);
  }
  return routes;
}
