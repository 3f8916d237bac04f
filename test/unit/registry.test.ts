import { expect, test, vi } from "vitest";
import { Registry } from "../../src/engine/index.ts";

function registryWith(load) {
  const registry = new Registry();
  registry.add({ id: "toy", load });
  return registry;
}

test("callers at once and afterwards share one fetch of a ruleset", async () => {
  const load = vi.fn(async () => ({ id: "toy" }));
  const registry = registryWith(load);
  const [first, second] = await Promise.all([registry.load("toy"), registry.load("toy")]);
  expect(second).toBe(first);
  expect(await registry.load("toy")).toBe(first);
  expect(load).toHaveBeenCalledOnce();
});

test("a fetch that fails is tried again", async () => {
  const registry = registryWith(
    vi.fn().mockRejectedValueOnce(new Error("offline")).mockResolvedValue({ id: "toy" }),
  );
  await expect(registry.load("toy")).rejects.toThrow("offline");
  expect(registry.loaded("toy")).toBeUndefined();
  expect(await registry.load("toy")).toEqual({ id: "toy" });
});

test("a ruleset that was found missing is loaded once it is added", async () => {
  const registry = new Registry();
  expect((await registry.load("toy")).opening).toBe("release");
  registry.add({ id: "toy", load: async () => ({ id: "toy", opening: "seize" }) });
  expect((await registry.load("toy")).opening).toBe("seize");
});
