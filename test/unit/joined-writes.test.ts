import { expect, test, vi } from "vitest";
import { letPageBreathe } from "../../src/foundry/core/breathing.ts";
import { JoinedWrites } from "../../src/foundry/core/joined-writes.ts";

const joining = (write) => new JoinedWrites({ write, gather: letPageBreathe });
const sentBy = (write) => write.mock.calls.map(([entries]) => entries);

test("entries that come together are written as one, and a later one does not wait for that write", async () => {
  const write = vi.fn().mockReturnValueOnce(new Promise(() => {}));
  const writes = joining(write);
  for (const entry of ["a", "b"]) void writes.add(entry);
  await vi.waitUntil(() => write.mock.calls.length > 0);
  await writes.add("c");
  expect(sentBy(write)).toEqual([["a", "b"], ["c"]]);
});

test("gathering goes on for as long as it finds more", async () => {
  const [write, late] = [vi.fn(), ["b", "c"]];
  const gather = async () => void (late.length > 0 && writes.add(late.shift()));
  const writes = new JoinedWrites({ write, gather });
  await writes.add("a");
  expect(sentBy(write)).toEqual([["a", "b", "c"]]);
});

test("an entry that is refused fails alone", async () => {
  const write = vi.fn((entries) => {
    if (entries.includes("bad")) throw new Error("gone");
  });
  const writes = joining(write);
  const results = await Promise.allSettled(["a", "bad", "c"].map((entry) => writes.add(entry)));
  expect(results.map(({ reason }) => reason?.message)).toEqual([undefined, "gone", undefined]);
  expect(sentBy(write)).toEqual([["a", "bad", "c"], ["a"], ["bad"], ["c"]]);
});

test("a write of one entry is not tried again", async () => {
  const write = vi.fn().mockRejectedValue(new Error("no permission"));
  await expect(joining(write).add("a")).rejects.toThrow("no permission");
  expect(write).toHaveBeenCalledTimes(1);
});
