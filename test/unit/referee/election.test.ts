import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Election, OBJECTION_MS, PATIENCE_MS, SILENCE_MS } from "../../../src/foundry/net/election.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** The tabs of a table, on a socket that takes `delay` to reach the others. */
function makeTable() {
  const table = { delay: 10, activeGM: "gm", tabs: new Map(), elected: [] };
  const deliver = (packet, user, from?) => {
    for (const [id, tab] of table.tabs) {
      const hear = () => table.tabs.has(id) && tab.election.hear(packet, tab.user === user);
      if (id === from) hear();
      else setTimeout(hear, table.delay);
    }
  };
  return Object.assign(table, {
    open(tab, user = "gm") {
      const election = new Election({
        tab,
        clock: globalThis,
        send: (packet) => table.tabs.has(tab) && deliver(packet, user, tab),
        isActiveGM: () => table.activeGM === user,
        onElected: () => table.elected.push(tab),
      });
      table.tabs.set(tab, { election, user });
      election.reconsider();
      return election;
    },
    request: () => deliver({ kind: "request", id: "r" }, "player"),
    acknowledge: (tab) => deliver({ kind: "received", id: "r", tab }, "gm", tab),
    referees: () => [...table.tabs].filter(([, { election }]) => election.isReferee).map(([id]) => id),
  });
}

/** Tab b referees, and tab a has heard that it does. */
function seatedTable() {
  const table = makeTable();
  table.open("b");
  vi.runAllTimers();
  const waiting = table.open("a");
  vi.runAllTimers();
  return { table, waiting };
}

test("a lone tab takes the post once nobody has objected, and a player's never does", () => {
  const table = makeTable();
  table.open("b");
  table.open("a", "player");
  vi.advanceTimersByTime(OBJECTION_MS - 1);
  expect(table.referees()).toEqual([]);
  vi.runAllTimers();
  expect(table.elected).toEqual(["b"]);
});

test("of tabs that claim together, the lowest id wins", () => {
  const table = makeTable();
  for (const tab of ["c", "b", "a"]) table.open(tab);
  vi.runAllTimers();
  expect(table.elected).toEqual(["a"]);
});

test("a sitting referee keeps the post from a newcomer with a lower id", () => {
  expect(seatedTable().table.elected).toEqual(["b"]);
});

test("two referees who could not hear each other settle on one", () => {
  const table = makeTable();
  table.open("b");
  table.delay = 3 * OBJECTION_MS;
  table.open("a");
  vi.advanceTimersByTime(OBJECTION_MS);
  expect(table.referees()).toEqual(["b", "a"]);
  vi.runAllTimers();
  expect(table.referees()).toEqual(["a"]);
});

test("a request that is acknowledged starts no election, and one that is not brings a takeover", () => {
  const { table } = seatedTable();
  table.request();
  table.acknowledge("b");
  vi.runAllTimers();
  expect(table.elected).toEqual(["b"]);

  table.tabs.delete("b");
  table.request();
  vi.advanceTimersByTime(table.delay + SILENCE_MS + OBJECTION_MS);
  expect(table.referees()).toEqual(["a"]);
});

test("a slow referee keeps the post, and the work that the other tab noticed is dropped", () => {
  const { table, waiting } = seatedTable();
  table.delay = PATIENCE_MS / 2 - 1;
  const work = vi.fn();
  waiting.ifElected(work);
  vi.runAllTimers();
  expect(table.elected).toEqual(["b"]);
  expect(work).not.toHaveBeenCalled();
});

test("work that comes up after the referee has gone is done by the tab that takes over", () => {
  const { table, waiting } = seatedTable();
  table.tabs.delete("b");
  const work = vi.fn(() => table.referees());
  waiting.ifElected(work);
  vi.advanceTimersByTime(PATIENCE_MS);
  expect(work).toHaveReturnedWith(["a"]);
});

test("the post follows the active GM", () => {
  const table = makeTable();
  const tabs = [table.open("a"), table.open("b", "second gm")];
  vi.runAllTimers();
  table.activeGM = "second gm";
  expect(table.referees()).toEqual([]);
  for (const tab of tabs) tab.reconsider();
  vi.runAllTimers();
  expect(table.referees()).toEqual(["b"]);
});
