import { practiceWorld } from "../harness/server/practice-world.ts";
import { startGame } from "./fixture.ts";

const GRID = 70;

/** Marsh ruin, whose west wall runs down the left of column 3, from row 1 to the top of row 5. */
export async function startInMarsh({ ruleset = "goblins-greatswords", generation = 14 } = {}) {
  const table = await startGame({ generation, world: practiceWorld({ system: "ose", generation }) });
  await table.setting("ruleset", ruleset);
  const { gm } = table;
  const [hero, thief, foe, brigand, ...imps] = await gm.run(() => canvas.scene.tokens.map(({ id }) => id));
  const put = (token: string, [column, row]: number[]) =>
    gm.onToken(token, "move", { x: column * GRID, y: row * GRID, action: "displace" });
  const player = await table.sit("Player 1");
  const placesOf = (...tokens: string[]) => Promise.all(tokens.map((token) => player.placeOf(token)));
  return { table, gm, player, hero, thief, foe, brigand, imps, put, placesOf };
}
