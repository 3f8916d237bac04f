import { expect, test, vi } from "vitest";
import { writeRemaining } from "../../src/foundry/core/concurrency.ts";

test("a refused write is made again without the part that somebody else has done", async () => {
  const write = vi.fn().mockRejectedValueOnce(new Error("gone"));
  await writeRemaining(["a", "b"], (part) => part === "a", write);
  expect(write.mock.calls).toEqual([[["a", "b"]], [["b"]]]);
});

test("a write that fails for any other cause is reported, and not tried for ever", async () => {
  const write = vi.fn().mockRejectedValue(new Error("no permission"));
  await expect(writeRemaining(["a", "b"], (part) => part === "a", write)).rejects.toThrow("no permission");
  expect(write).toHaveBeenCalledTimes(2);
});
