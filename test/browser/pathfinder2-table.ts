import { onTestFailed } from "vitest";
import { emptyWorld } from "../harness/server/practice-world.ts";
import { fighter } from "../support/pathfinder2-actors.ts";
import { startGame } from "./fixture.ts";

/** The fighter has Athletics +13 and Fortitude DC 21. The brigand has Athletics +4 and Fortitude DC 14. */
export async function startPathfinder(foeData, { feats = [], otherModules = undefined } = {}) {
  const world = { ...emptyWorld(), settings: { "clinch.odds": "percent" }, otherModules };
  const table = await startGame({ system: "pf2e", world });
  const hero = await table.place(fighter(feats), { at: [6, 4], owner: "Player 1" });
  const foe = await table.place(foeData, { at: [7, 4] });
  onTestFailed(() =>
    console.log(table.table.world.messages.map(({ content }) => content.replace(/<.*?>|\s+/g, " "))),
  );
  return { table, gm: table.gm, player: await table.sit("Player 1"), hero, foe };
}

export async function useFromSheet(seat, token: string, key: string) {
  await seat.select(token, { count: 2 });
  await seat.click(`.sheet [data-use="${key}"]`);
}

export const systemMessages = (table) => table.table.world.messages.filter(({ flags }) => flags.pf2e);

export const rerollLast = (seat, table) =>
  seat.click(`#chat [data-message-id="${systemMessages(table).at(-1)._id}"] [data-action="reroll"]`);
