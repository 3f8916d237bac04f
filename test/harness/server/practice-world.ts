import { withDefaults } from "../common/schemas.ts";
import { GAMEMASTER, OWNER } from "../common/world.ts";
import { actorData, BRIGAND, hasOwnCreatures, IMP, LURKER, THIEF, WRESTLER } from "./creatures.ts";

const GRID = 70;
const COLUMNS = 14;

/** A GM and two players, and nothing else. */
export function emptyWorld() {
  const user = (name: string, _id: string, role = 1) => ({ _id: _id.padEnd(16, "0"), name, role, flags: {} });
  const users = [
    user("Gamemaster", "gamemaster", GAMEMASTER),
    user("Player 1", "player1"),
    user("Player 2", "player2"),
  ];
  return { users, actors: [], scenes: [], messages: [], combats: [], settings: {} };
}

export function tokenData(actor, column: number, row: number, grid = GRID) {
  const isHero = Object.keys(actor.ownership).some((user) => user !== "default");
  return {
    ...actor.prototypeToken,
    name: actor.name,
    actorId: actor._id,
    actorLink: isHero,
    disposition: isHero ? 1 : -1,
    displayName: 30,
    texture: { src: actor.img },
    x: column * grid,
    y: row * grid,
  };
}

/** The ready scene. Loaded actors line up below it, and the first player owns any characters among them. */
export function practiceWorld({ system, generation, loaded = [] }) {
  const world = emptyWorld();
  const [, first, second] = world.users;
  const tokens = [];
  const add = (data, owner, ...places: [number, number][]) => {
    const actor = withDefaults(
      "Actor",
      { ...data, ownership: owner ? { [owner._id]: OWNER } : {} },
      generation,
    );
    world.actors.push(actor);
    tokens.push(...places.map((place) => withDefaults("Token", tokenData(actor, ...place), generation)));
  };
  if (hasOwnCreatures(system)) {
    add(actorData(WRESTLER, system), first, [5, 3]);
    add(actorData(THIEF, system), second, [5, 5]);
    add(actorData(LURKER, system), null, [6, 2]);
    add(actorData(BRIGAND, system), null, [6, 6]);
    add(actorData(IMP, system), null, [9, 3], [9, 4], [10, 3], [10, 4]);
  } else if (loaded.length === 0)
    throw new Error(`There are no ready creatures for ${system}. Give some with --actors.`);

  let [column, row, nextRow] = [4, 8, 9];
  for (const data of loaded) {
    const { width, height } = data.prototypeToken;
    if (column + width > COLUMNS) [column, row] = [4, nextRow];
    add(data, data.type === "character" || (!hasOwnCreatures(system) && data === loaded[0]) ? first : null, [
      column,
      row,
    ]);
    column += Math.ceil(width);
    nextRow = Math.max(nextRow, row + Math.ceil(height));
  }

  const wall = (...c: number[]) => withDefaults("Wall", { c: c.map((spaces) => spaces * GRID) }, generation);
  const scene = {
    name: "Marsh ruin",
    active: true,
    width: COLUMNS * GRID,
    height: (nextRow + 1) * GRID,
    grid: { size: GRID },
  };
  world.scenes.push(
    withDefaults("Scene", { ...scene, tokens, walls: [wall(3, 1, 8, 1), wall(3, 1, 3, 5)] }, generation),
  );
  return world;
}
