import { afterEach, expect, test, vi } from "vitest";
import { unlessDeleted } from "../../../src/foundry/scene/deleted.ts";

afterEach(() => void vi.unstubAllGlobals());

test.each(["scenes", "actors", "tokens"])(
  "a refused write is no failure once it is gone from the %s",
  async (kind) => {
    const world = { scenes: new Set(["scene"]), actors: new Set(["actor"]), tokens: new Set(["token"]) };
    vi.stubGlobal("game", world);
    const token = { id: "token", actorId: "actor", parent: { id: "scene", tokens: world.tokens } };
    const refused = () => unlessDeleted(token, Promise.reject(new Error("refused")));
    await expect(refused()).rejects.toThrow("refused");
    world[kind].clear();
    await expect(refused()).resolves.toBeUndefined();
  },
);
