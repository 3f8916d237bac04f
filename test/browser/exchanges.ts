import { expect } from "vitest";
import { cardsOf, poll } from "./fixture.ts";

/** Plays up to the last choice of a grapple in which the wrestler takes 3 and the lurker 2. */
export async function woundingGrapple({ player, hero }, ...referees) {
  await player.loadDice([20, 15]);
  for (const seat of referees) await seat.loadDice([20, 12]);
  await player.grapple(hero);
  await poll(() => player.cardButtons()).toEqual(["Hold", "Overpower"]);
}

export async function expectAppliedOnce({ table, player, hero, foe }) {
  await poll(() => player.cardButtons()).toContain("Release");
  await poll(() => player.tokenShows(hero)).toEqual({ hp: "25/28", statuses: ["Grappling"] });
  await poll(() => player.tokenShows(foe)).toEqual({ hp: "16/18", statuses: ["Grappled"] });
  expect(await table.holds()).toEqual(["Wrestler>Marsh Lurker:holding"]);
}

export function startRequest(table, move, by, on) {
  const after = cardsOf(table).findLast(({ creatures }) => creatures.some(({ id }) => id === by[0]));
  return {
    type: "start",
    scene: table.table.world.scenes[0]._id,
    attempt: { move, by, on, with: {} },
    mode: "public",
    adjustment: {},
    askEach: false,
    after: after?.id ?? null,
    override: false,
  };
}

/** Sends a request as Clinch would, and gives the key of the referee's objection. */
export const sendRaw = (seat, request, requestId?: string) =>
  seat.run(
    (given, chosenId) =>
      new Promise((resolve) => {
        const id = chosenId ?? foundry.utils.randomID();
        game.socket.on(
          "module.clinch",
          (packet) => packet.kind === "finished" && packet.id === id && resolve(packet.problem?.key),
        );
        game.socket.emit("module.clinch", { kind: "request", id, request: given });
      }),
    request,
    requestId,
  );

export async function changeRoll(seat, way: string, creature: string) {
  await seat.page.waitForSelector(".chat-message:last-child .clinch-change-rolls");
  if (!(await seat.page.$(".chat-message:last-child .clinch-change-rolls[open]")))
    await seat.unfold(".clinch-change-rolls");
  await seat.onCard(`change:${way}:${creature}`);
}

/** Lists the types of the requests that Player 1 sends from now on, with how many rolls each brings. */
export function watchRequests(table) {
  const requests = new Map();
  table.table.faults.onPacket = ({ id, request }, { name }) => {
    if (request && name === "Player 1") requests.set(id, [request.type, request.rolled?.length ?? 0]);
  };
  return () => [...requests.values()];
}
