/** Changes to the map: walls, doors, sizes, heights, teleports and drags through waypoints. */
const GRID = 70;
const MAX_WALLS = 4;

const squareFrom = (random) => ({
  x: random.pick([3, 4, 5, 6, 7, 8]) * GRID,
  y: random.pick([2, 3, 4, 5, 6]) * GRID,
});

/** A token in a hold if there is one, since only those are followed or torn away. */
function grappler({ view, tokens, random }): string {
  const inHolds = Object.values(view.state.holds).flatMap(({ holder, held }) => [holder, held]);
  const present = inHolds.filter((id) => tokens.includes(id));
  return random.pick(present.length > 0 ? present : tokens);
}

/** The GM moves it if the seat that is drawn may not. */
async function move(soak, way, what: string): Promise<string> {
  const [token, seat] = [grappler(soak), soak.random.pick(soak.seats)];
  const isOwner = await seat.run((id) => canvas.scene.tokens.get(id).isOwner, token);
  await (isOwner ? seat : soak.seats[0]).run(
    async (id, waypoints) => {
      const moved = canvas.scene.tokens.get(id);
      await moved.move(waypoints);
      // v13 returns after the first leg.
      while (moved.movement.state === "pending") await new Promise(requestAnimationFrame);
    },
    token,
    way,
  );
  return `${token} ${what} ${JSON.stringify(way)}`;
}

const walkRound = (soak) =>
  move(
    soak,
    [1, 2].map(() => ({ ...squareFrom(soak.random), checkpoint: true })),
    "walks through",
  );
const teleport = (soak) => move(soak, { ...squareFrom(soak.random), action: "displace" }, "teleports to");
const climb = (soak) => move(soak, { elevation: soak.random.pick([0, 0, 0, 5, 15]) }, "flies to");

async function resize(soak) {
  const [token, width] = [grappler(soak), soak.random.pick([0.5, 1, 1, 1, 2])];
  await soak.seats[0].onToken(token, "update", { width, height: width });
  return `${token} becomes ${width} wide`;
}

async function dragTogether({ seats: [gm], tokens, random }) {
  const [group, x] = [tokens.filter(() => random.fraction() < 0.6), random.pick([-GRID, GRID])];
  await gm.run(
    async (ids, step) => {
      const updates = ids.map((_id) => ({ _id, x: canvas.scene.tokens.get(_id)._source.x + step }));
      if (updates.length > 0 && updates.every((each) => each.x >= 0 && each.x < 12 * canvas.scene.grid.size))
        await canvas.scene.updateEmbeddedDocuments("Token", updates);
    },
    group,
    x,
  );
  return `${group} are dragged by ${x}`;
}

/** Draws a door, and once there are enough, moves one. */
async function drawWall({ seats: [gm], view, random }) {
  const { x, y } = squareFrom(random);
  const length = random.pick([1, 2, 3]) * GRID;
  const c = random.fraction() < 0.5 ? [x, y, x + length, y] : [x, y, x, y + length];
  const id = view.walls.length < MAX_WALLS ? null : random.pick(view.walls)._id;
  await gm.run(
    async (moved, data) =>
      void (await (moved
        ? canvas.scene.walls.get(moved).update(data)
        : canvas.scene.createEmbeddedDocuments("Wall", [data]))),
    id,
    { c, door: 1 },
  );
  return `a door at ${c}`;
}

async function swingDoor({ seats: [gm], view, random }) {
  if (view.walls.length === 0) return null;
  const { _id, ds, c } = random.pick(view.walls);
  await gm.run(
    async (id, state) => void (await canvas.scene.walls.get(id).update({ ds: state })),
    _id,
    ds ? 0 : 1,
  );
  return `the door at ${c} ${ds ? "shuts" : "opens"}`;
}

export const MAP_ACTIONS = [
  [walkRound, 3],
  [teleport, 1],
  [climb, 1],
  [resize, 1],
  [dragTogether, 1],
  [drawWall, 1],
  [swingDoor, 1],
] as const;
