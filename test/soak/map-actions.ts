/** Changes to the map: walls, doors, sizes, heights, teleports and drags through waypoints. */
const GRID = 70;
const MAX_DOORS = 4;
/** Squares whose west side is a wall that never moves, since only an obstacle that has stood a while is held against Clinch. */
const POSTS = [
  { x: 4 * GRID, y: 3 * GRID },
  { x: 8 * GRID, y: 5 * GRID },
];

const doorsIn = ({ walls }) => walls.filter(({ door }) => door);

export const drawPosts = (gm) =>
  gm.run(
    async (walls) => void (await canvas.scene.createEmbeddedDocuments("Wall", walls)),
    POSTS.map(({ x, y }) => ({ c: [x, y, x, y + GRID] })),
  );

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

/** Stands a pair abreast and walks the holder on, so that a post, and often the crowd, is in its victim's way. */
async function towPastPost({ seats: [gm], tokens, random, ruleset }) {
  const holder = random.pick(tokens);
  const held = random.pick(tokens.filter((id) => id !== holder));
  const [post, ahead, aside] = [random.pick(POSTS), random.pick([-2, 2]) * GRID, random.pick([-1, 1]) * GRID];
  const way = [-ahead, ahead].map((x) => ({ x: post.x + x, y: post.y + aside }));
  const stage = random.pick(Object.keys(ruleset.stages));
  const tow = async (ids, [start, end], y, name) => {
    const [leader, follower] = ids.map((id) => canvas.scene.tokens.get(id));
    await leader.move({ ...start, elevation: 0, action: "displace" });
    await follower.move({ ...start, y, elevation: 0, action: "displace" });
    const { api } = game.modules.get("clinch");
    await api.setHold({ holder: leader, held: follower, stage: name }).catch(() => null);
    await leader.move(end);
  };
  await gm.run(tow, [holder, held], way, post.y, stage);
  return `${holder} takes ${held} at ${stage} along ${JSON.stringify(way)}`;
}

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
  const id = doorsIn(view).length < MAX_DOORS ? null : random.pick(doorsIn(view))._id;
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
  if (doorsIn(view).length === 0) return null;
  const { _id, ds, c } = random.pick(doorsIn(view));
  await gm.run(
    async (id, state) => void (await canvas.scene.walls.get(id).update({ ds: state })),
    _id,
    ds ? 0 : 1,
  );
  return `the door at ${c} ${ds ? "shuts" : "opens"}`;
}

export const MAP_ACTIONS = [
  [walkRound, 3],
  [towPastPost, 4],
  [teleport, 1],
  [climb, 1],
  [resize, 1],
  [dragTogether, 1],
  [drawWall, 1],
  [swingDoor, 1],
] as const;
