import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { JobQueue, STALL_MS } from "../../../src/foundry/referee/job-queue.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const after = (ms, value?) => new Promise((resolve) => setTimeout(resolve, ms, value));

function makeQueue() {
  const work = { done: 0 };
  const onStall = vi.fn(() => new Error("stalled"));
  return { work, onStall, queue: new JobQueue({ clock: globalThis, progress: () => work.done, onStall }) };
}

test("jobs run one at a time, in order, and one that fails stops no other", async () => {
  const { queue } = makeQueue();
  const log = [];
  const job = (name, ms) => async () => {
    log.push(`${name} begins`);
    await after(ms);
    log.push(`${name} ends`);
  };
  const results = Promise.allSettled([
    queue.add(job("slow", 500)),
    queue.add(() => Promise.reject(new Error("refused"))),
    queue.add(job("quick", 1)),
  ]);
  await vi.runAllTimersAsync();
  expect(log).toEqual(["slow begins", "slow ends", "quick begins", "quick ends"]);
  expect((await results).map(({ status }) => status)).toEqual(["fulfilled", "rejected", "fulfilled"]);
});

test("a job that hangs is given up, once, and the next one runs", async () => {
  const { queue, onStall } = makeQueue();
  const hung = queue.add(() => new Promise(() => undefined)).catch(({ message }) => message);
  const next = vi.fn(async () => undefined);
  void queue.add(next);
  await vi.advanceTimersByTimeAsync(STALL_MS - 1);
  expect(next).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(3 * STALL_MS);
  expect([await hung, next.mock.calls.length, onStall.mock.calls.length]).toEqual(["stalled", 1, 1]);
});

test("a long job that keeps writing is not given up", async () => {
  const { queue, work, onStall } = makeQueue();
  const long = queue.add(async () => {
    for (; work.done < 10; work.done++) await after(STALL_MS / 2 - 1);
    return "finished";
  });
  await vi.runAllTimersAsync();
  expect(await long).toBe("finished");
  expect(onStall).not.toHaveBeenCalled();
});
