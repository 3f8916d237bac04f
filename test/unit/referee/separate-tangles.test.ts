import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { seededRandom } from "../../../src/engine/odds/random.ts";
import { JobQueue, STALL_MS } from "../../../src/foundry/referee/job-queue.ts";
import { Referee } from "../../../src/foundry/referee/referee.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const after = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const makeQueue = () =>
  new JobQueue({ clock: globalThis, progress: () => 0, onStall: () => new Error("stalled") });
const clash = (one, other) => !one || !other || one.some((name) => other.includes(name));

test("jobs that clash never overlap and keep their order, and every job runs, however they arrive", async () => {
  let overlaps = 0;
  for (let seed = 1; seed <= 100; seed++) {
    const [random, queue] = [seededRandom(seed), makeQueue()];
    const [added, ended, running] = [[], new Set(), new Set()];
    const results = Array.from({ length: 15 }, async () => {
      await after(random() * 1000);
      const job = { scope: random() < 0.2 ? null : [..."abcdef"].filter(() => random() < 0.25) };
      const earlier = added.filter(({ scope }) => clash(scope, job.scope));
      added.push(job);
      const work = async (isAlone) => {
        const isSafe = isAlone === !job.scope && earlier.every((each) => ended.has(each));
        const others = [...running];
        overlaps += others.length;
        running.add(job);
        await after(random() * 300);
        running.delete(job);
        ended.add(job);
        job.wasSafe = isSafe && !others.some(({ scope }) => clash(scope, job.scope));
        if (random() < 0.2) throw new Error("refused");
      };
      await queue.add(work, () => job.scope).catch(() => undefined);
      return job.wasSafe;
    });
    await vi.runAllTimersAsync();
    expect(await Promise.all(results), `seed ${seed}`).toEqual(Array(15).fill(true));
  }
  expect(overlaps).toBeGreaterThan(100);
});

test("a waiting job's scope is read again once the job before it has joined two tangles", async () => {
  const queue = makeQueue();
  let tangle = ["a"];
  const started = vi.fn(async () => undefined);
  void queue.add(
    () => after(100).then(() => (tangle = ["a", "b"])),
    () => ["a"],
  );
  void queue.add(
    () => after(500),
    () => ["b"],
  );
  void queue.add(started, () => tangle);
  await vi.advanceTimersByTimeAsync(499);
  expect(started).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(started).toHaveBeenCalledOnce();
});

test("a job that hangs holds up no other tangle, and one whose scope throws runs alone", async () => {
  const queue = makeQueue();
  const [other, unscoped] = [vi.fn(async () => undefined), vi.fn(async () => undefined)];
  queue
    .add(
      () => new Promise(() => undefined),
      () => ["a"],
    )
    .catch(() => undefined);
  void queue.add(other, () => ["b"]);
  void queue.add(unscoped, () => JSON.parse(""));
  await vi.advanceTimersByTimeAsync(1);
  expect([other.mock.calls, unscoped.mock.calls]).toEqual([[[false]], []]);
  await vi.advanceTimersByTimeAsync(STALL_MS);
  expect(unscoped.mock.calls).toEqual([[true]]);
});

test("separate fights are refereed together, and upkeep runs alone before a tangle's next request", async () => {
  const log = [];
  const work = (name) => after(100).then(() => void log.push([name, Date.now() - start]));
  const [start, finished] = [Date.now(), []];
  let isDue = false;
  const referee = new Referee({
    tab: () => "tab",
    isInOffice: () => true,
    send: ({ kind, id }) => void (kind === "finished" && finished.push([id, Date.now() - start])),
    queue: makeQueue(),
    carryOut: () => Promise.reject(new Error("No request needs the whole world.")),
    oneTangle: {
      scopeOf: ({ card }) => [card],
      carryOut: (_request, _sender, id) => work(id).then(() => void (isDue = id === "first")),
      isUpkeepDue: () => isDue,
      keepUp: () => work("upkeep"),
    },
  });
  const replies = [{ number: 0, reply: { type: "choice", id: "hold" } }];
  for (const [id, card] of Object.entries({ first: "a", again: "a", other: "b" }))
    void referee.receive({ type: "answer", card: card.repeat(16), replies }, { isGM: false }, id);
  await vi.runAllTimersAsync();
  expect(Object.fromEntries(log)).toEqual({ first: 100, other: 100, upkeep: 200, again: 300 });
  expect(Object.fromEntries(finished)).toEqual({ other: 100, first: 200, again: 300 });
});
