/** Clinch's moves are legal, and no hold outlasts its reach. The geometry is written apart from the product's, for squares. */
const GRID = 70;
const FEET_A_SQUARE = 5;
/** An obstacle that is newer than this many steps may have come after Clinch planned its move. */
const STEPS_TO_SETTLE = 3;
const SHARES_SPACE = ["swallowed", "swallowed-whole", "engulfed", "prisoner-carried"];

const squaresOf = ({ x, y, width }) =>
  Array.from({ length: Math.ceil(width) ** 2 }, (_, index) => ({
    x: x + GRID * (Math.min(width, 1) / 2 + (index % Math.ceil(width))),
    y: y + GRID * (Math.min(width, 1) / 2 + Math.floor(index / Math.ceil(width))),
  }));

/** With a negative `margin`, a line that only touches the wall counts. */
function crosses(from, to, { c: [x1, y1, x2, y2], ds }, margin = 0.001): boolean {
  const [dx, dy, wx, wy, ox, oy] = [to.x - from.x, to.y - from.y, x2 - x1, y2 - y1, x1 - from.x, y1 - from.y];
  const parts = [ox * wy - oy * wx, ox * dy - oy * dx].map((part) => part / (dx * wy - dy * wx));
  return ds !== 1 && parts.every((part) => part > margin && part < 1 - margin);
}

/** The empty squares between two tokens, on the axis where there are most. Negative if they overlap. */
function gapOf(one, other): number {
  const along = (key, unit) =>
    Math.max((other[key] - one[key]) / unit - one.width, (one[key] - other[key]) / unit - other.width);
  return Math.max(along("x", GRID), along("y", GRID), along("elevation", FEET_A_SQUARE));
}

const takesUpRoom = ({ hidden, statuses }) => !hidden && !statuses.includes("dead");

/** The faults of one leg that Clinch made, among walls and creatures that have been there all along. */
export function legViolations({ name, origin, waypoints }, { walls, creatures }): string[] {
  const end = waypoints.at(-1);
  const unit = GRID * Math.min(end.width, 1);
  const isLifted = end.action === "displace";
  const lines = isLifted ? [] : waypoints.map((to, index) => [waypoints[index - 1] ?? origin, to]);
  const meets = (wall) =>
    lines.some(([from, to]) =>
      squaresOf(from).some((point, index) => crosses(point, squaresOf(to)[index], wall)),
    );
  const passed = lines.flatMap(([from, to]) => {
    const steps = Math.round(Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) / GRID);
    const at = (key, step) => from[key] + ((to[key] - from[key]) * step) / steps;
    return Array.from({ length: steps }, (_, step) => ({
      ...to,
      x: at("x", step + 1),
      y: at("y", step + 1),
    }));
  });
  const isTrodden = (other) =>
    gapOf(origin, other) >= 0 && [...passed, end].some((place) => gapOf(place, other) < -0.05);
  return [
    ...walls.filter(meets).map(({ c }) => `through the wall at ${c}`),
    ...creatures.filter(isTrodden).map((other) => `through or onto ${other.name}`),
    ...(!isLifted && (end.x % unit || end.y % unit) ? ["off the grid"] : []),
    ...(end.elevation < 0 ? ["under the floor"] : []),
  ].map((fault) => `Clinch moved ${name} ${fault}: ${JSON.stringify([origin, ...waypoints])}`);
}

/** How far apart a hold's two are, and whether walls cut `some` or `every` line between them. */
function standingOf({ holder, held }, { tokens, walls }) {
  const [one, other] = [holder, held].map((id) => tokens.find((token) => token.id === id));
  if (!one || !other) return null;
  const lines = squaresOf(one).flatMap((from) => squaresOf(other).map((to) => [from, to]));
  const isCut = (margin) => (line) => walls.some((wall) => crosses(...line, wall, margin));
  return {
    names: `${one.name} and ${other.name}`,
    gap: Math.max(0, gapOf(one, other)),
    mayBeWalled: lines.some(isCut(-0.001)),
    isWalled: lines.every(isCut(0.001)),
  };
}

/** The faults of a hold, given the view in which it was first seen. */
export function holdViolations(hold, first, now): string[] {
  const [then, standing] = [standingOf(hold, first), standingOf(hold, now)];
  if (!then || !standing) return [];
  const reach = Math.max(hold.length ?? 0, hold.grab?.reach ?? 0) / FEET_A_SQUARE - 1;
  // A tiny creature has the whole of its square, so parts of a square do not count.
  const isFar = standing.gap > Math.max(reach, 0, then.gap) + 0.5;
  const isWalled = standing.isWalled && !then.mayBeWalled && !SHARES_SPACE.includes(hold.stage);
  return [
    ...(isFar ? [`${standing.names} are in a hold with ${standing.gap} squares between them`] : []),
    ...(isWalled ? [`${standing.names} are in a hold with a wall between them`] : []),
  ];
}

/** Listens to the server's writes. Gives the check, which takes the last view that was at rest and the present one. */
export function watchMap({ faults, world }, rulesets) {
  const [legs, rests] = [[], []];
  let firstSeen = new Map();
  const isInsideOrCarried = (id) =>
    Object.values(world.scenes[0].flags.clinch?.state?.holds ?? {}).some(
      ({ held, stage }) => held === id && SHARES_SPACE.includes(stage),
    );
  const earlier = faults.onWrite;
  faults.onWrite = (write, user) => {
    if (write.options?.clinch)
      for (const [id, leg] of Object.entries(write.options._movement ?? {}))
        legs.push({ ...leg, id, rest: rests.at(-1), maySharePlace: isInsideOrCarried(id) });
    return earlier?.(write, user);
  };
  const undosIn = ({ cards }) => cards.filter(({ kind }) => kind === "undo").length;
  const keyOf = ({ id, holder, held, stage, length }) => [id, holder, held, stage, length].join();

  function noteRest(view) {
    // An undo may put back a gap that was allowed before.
    if (rests.length > 0 && undosIn(view) !== undosIn(rests.at(-1))) firstSeen.clear();
    const keys = Object.values(view.state.holds).map(keyOf);
    firstSeen = new Map(keys.map((key) => [key, firstSeen.get(key) ?? view]));
    legs.splice(0, legs.findLastIndex(({ rest }) => rest !== rests.at(-1)) + 1);
    rests.push(view);
    rests.splice(0, rests.length - STEPS_TO_SETTLE);
  }

  return (before, now): string[] => {
    if (before !== rests.at(-1)) noteRest(before);
    const placeOf = ({ id, x, y, width, elevation }) => [id, x, y, width, elevation].join();
    const inAll = (read, key) => (each) => rests.every((view) => read(view).map(key).includes(key(each)));
    const living = ({ tokens }) => tokens.filter(takesUpRoom);
    const walls = now.walls.filter(
      inAll(
        (view) => view.walls,
        ({ c, ds }) => [c, ds].join(),
      ),
    );
    const still = living(now).filter(inAll(living, placeOf));
    const isSwallowing = Object.values(now.state.holds).some(({ stage }) => SHARES_SPACE.includes(stage));
    const moves = legs.flatMap(({ id, origin, passed, maySharePlace }) =>
      legViolations(
        { name: id, origin, waypoints: passed.waypoints },
        {
          walls,
          creatures:
            isSwallowing || maySharePlace
              ? []
              : still.filter((other) => !legs.some((leg) => leg.id === other.id)),
        },
      ),
    );
    const holds = Object.values(undosIn(now) === undosIn(before) ? now.state.holds : {})
      // A net stays on however far off its thrower is.
      .filter(
        (hold) =>
          firstSeen.has(keyOf(hold)) && !rulesets.get(hold.ruleset).stages[hold.stage]?.outlastsHolder,
      )
      .flatMap((hold) => holdViolations(hold, firstSeen.get(keyOf(hold)), now));
    return [...moves, ...holds];
  };
}
