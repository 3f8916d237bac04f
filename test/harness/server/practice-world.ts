import { withDefaults } from "../common/schemas.ts";
import { GAMEMASTER, OWNER } from "../common/world.ts";
import { SCENES } from "../scenes/index.ts";
import { JOURNAL } from "../scenes/journal.ts";
import { actorData, hasOwnCreatures, THIEF } from "./creatures.ts";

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

/** Rows below the ready cast. Gives the first row that is left free. */
function lineUp(loaded, place): number {
  let [column, row, nextRow] = [4, 8, 9];
  for (const data of loaded) {
    const { width, height } = data.prototypeToken;
    if (column + width > COLUMNS) [column, row] = [4, nextRow];
    place(data, [column, row]);
    column += Math.ceil(width);
    nextRow = Math.max(nextRow, row + Math.ceil(height));
  }
  return nextRow;
}

/** Loaded actors stand in every scene, and the first player owns any characters among them. */
export function practiceWorld({ system, generation, loaded = [], ruleset = Object.keys(SCENES)[0] }) {
  const isReady = hasOwnCreatures(system);
  if (!isReady && loaded.length === 0)
    throw new Error(`There are no ready creatures for ${system}. Give some with --actors.`);
  const world = emptyWorld();
  const [, first, second] = world.users;
  const actors = new Map();
  const actorFor = (key, data, owner) => {
    if (!actors.has(key))
      actors.set(
        key,
        withDefaults("Actor", { ...data, ownership: owner ? { [owner._id]: OWNER } : {} }, generation),
      );
    return actors.get(key);
  };

  for (const [id, { name, cast, walls }] of Object.entries(SCENES)) {
    const tokens = [];
    const place = (actor, at) => tokens.push(withDefaults("Token", tokenData(actor, ...at), generation));
    for (const [creature, places] of isReady ? cast : []) {
      const owner = creature.hero && (creature.name === THIEF.name ? second : first);
      for (const at of places) place(actorFor(creature, actorData(creature, system), owner), at);
    }
    const isPlayers = (data) => data.type === "character" || (!isReady && data === loaded[0]);
    const rows = lineUp(loaded, (data, at) => place(actorFor(data, data, isPlayers(data) && first), at)) + 1;
    const scene = {
      ...{
        name,
        tokens,
        active: id === ruleset,
        width: COLUMNS * GRID,
        height: rows * GRID,
        grid: { size: GRID },
      },
      walls: walls.map((spaces) =>
        withDefaults("Wall", { c: spaces.map((each) => each * GRID) }, generation),
      ),
      flags: { table: { ruleset: id } },
    };
    world.scenes.push(withDefaults("Scene", scene, generation));
  }
  world.actors.push(...actors.values());
  world.settings["clinch.ruleset"] = ruleset;
  return { ...world, journal: [withDefaults("JournalEntry", JOURNAL, generation)] };
}
