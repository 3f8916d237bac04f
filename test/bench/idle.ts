import { startFight } from "./fights.ts";
import { scriptBytes } from "./startup.ts";

/** Runs in the page. The mean time of all the hooks that Foundry fires for one event, in microseconds. */
async function timeIdleHooks(id: string) {
  const TIMES = 20_000;
  const token = canvas.scene.tokens.get(id);
  // A message that this user cannot see, or the stand-in's log would draw it each time.
  const author = game.users.getName("Player 1").id;
  const message = await ChatMessage.create({ content: "Good evening.", author, whisper: [author] });
  const html = document.createElement("li");
  const place = (x) => ({ x, y: 0, elevation: 0 });
  const movement = {
    origin: place(0),
    destination: place(70),
    method: "dragging",
    passed: { waypoints: [] },
  };
  const events = {
    move() {
      Hooks.call("preMoveToken", token, movement, {});
      Hooks.callAll("updateToken", token, { x: 70 }, {}, game.user.id);
      Hooks.callAll("moveToken", token, movement, {}, game.user);
      Hooks.callAll("refreshToken", token.object, {});
    },
    chat() {
      Hooks.callAll("createChatMessage", message, {}, game.user.id);
      Hooks.callAll("renderChatMessageHTML", message, html, {});
    },
  };
  const mean = (fire) => {
    const start = performance.now();
    for (let count = 0; count < TIMES; count++) fire();
    return (1000 * (performance.now() - start)) / TIMES;
  };
  return { move: mean(events.move), chat: mean(events.chat) };
}

/** After a fight that has ended, so that all of Clinch's listeners are live. */
export async function measureIdle(browser) {
  const { table, by, on } = await startFight(browser, "becmi-force");
  await table.gm.run(
    async (ids) => {
      const { api } = game.modules.get("clinch");
      const [holder, held] = ids.map((id) => canvas.scene.tokens.get(id));
      await api.setHold({ holder, held });
      await api.releaseHold({ holder, held });
    },
    [by[0], on[0]],
  );
  if ((await table.holds()).length > 0) throw new Error("The scene still has a hold.");
  const bytesInPlay = await scriptBytes(table.gm);
  const times = await table.gm.run(timeIdleHooks, by[0]);
  await table.close();
  return { ...times, bytesInPlay };
}
