import { expect, test } from "vitest";
import { LURKER } from "../harness/server/creatures.ts";
import { startGame } from "./fixture.ts";

test("the stand-in casts fields, refuses what is not valid, and reports only what changed", async () => {
  const table = await startGame({ generation: 14 });
  const id = await table.place(LURKER, { at: [1, 1] });
  const seen = await table.gm.run(async (tokenId) => {
    const token = canvas.scene.tokens.get(tokenId);
    const [heard, refused] = [[], []];
    for (const hook of ["updateToken", "updateActor"])
      Hooks.on(hook, (_, changed) => heard.push({ ...changed, _id: undefined }));
    console.error = (message) => refused.push(message.split(" ")[0]);
    const { hp } = token.actor.system;
    const results = [
      await token.update({ x: "140.4", y: 70, hidden: false }),
      await token.update({ x: 140 }),
      await token.actor.update({ "system.hp": { value: hp.value - 1, max: hp.max } }),
      await token.actor.update({ "system.hp.max": hp.max }),
      await token.update({ width: 0 }),
      await ChatMessage.create({ _id: "short" }, { keepId: true }),
      (await token.actor.createEmbeddedDocuments("ActiveEffect", [{ name: "Held", origin: tokenId }]))[0],
    ];
    const byId = CONFIG.statusEffects.grappled === CONFIG.statusEffects.find(({ id }) => id === "grappled");
    return { heard, refused, written: results.map(Boolean), byId };
  }, id);
  expect(seen).toEqual({
    heard: [{ x: 140 }, { system: { hp: { value: 17 } } }],
    refused: ["Token.width", "ChatMessage._id", "ActiveEffect.origin"],
    written: [true, false, true, false, false, false, false],
    byId: true,
  });
});

test.each([
  [13, true],
  [14, false],
])(
  "on v%i the stand-in moves a token in legs, and a movement that is stopped gives %s",
  async (generation, gives) => {
    const table = await startGame({ generation });
    const id = await table.place(LURKER, { at: [0, 0] });
    const seen = await table.gm.run(async (tokenId) => {
      const token = canvas.scene.tokens.get(tokenId);
      const legs = [];
      Hooks.on("moveToken", (_, { chain, passed, pending }) => {
        legs.push([chain.length, passed.waypoints.length, pending.waypoints.length]);
        if (chain.length > 0) token.stopMovement();
      });
      const stopped = new Promise((resolve) => Hooks.once("stopToken", resolve));
      const route = [{ x: 70 }, { y: 70, checkpoint: true }, { x: 140, checkpoint: true }, { y: 140 }];
      const result = await token.move(route);
      await stopped;
      return { legs, result, at: [token._source.x, token._source.y], state: token.movement.state };
    }, id);
    const legs = [
      [0, 2, 2],
      [1, 1, 1],
    ];
    expect(seen).toEqual({ legs, result: gives, at: [140, 70], state: "stopped" });
  },
);
