import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { seededRandom } from "../../../src/engine/odds/random.ts";
import { forgetFlags } from "../../../src/foundry/core/flags.ts";
import { changeState } from "../../../src/foundry/scene/state-writes.ts";
import { stateOf, supposing } from "../../../src/foundry/scene/state.ts";
import { expand, ForcedDeletion, ForcedReplacement, merge, overTheWire } from "../../harness/common/merge.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

const DELAY_MS = 100;
const hold = (id, data = {}) => ({ id, holder: `${id}1`, held: `${id}2`, ruleset: "any", stage: "on", data });
const memo = (by) => ({ ruleset: "any", kind: "feint", by, on: by, data: {} });
const CLOCKS = { fight: { round: 1, started: [], active: null } };
const after = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** A scene on a server that takes each write in order, a little later. */
function makeScene(generation = 14, refuses = () => false) {
  vi.stubGlobal("game", { release: { generation }, scenes: new Set(["scene"]) });
  vi.stubGlobal("foundry", { data: { operators: { ForcedDeletion, ForcedReplacement } } });
  const scene = {
    id: "scene",
    flags: {},
    sent: [],
    async update(data) {
      const changes = overTheWire(expand(data, generation));
      const nth = scene.sent.push(JSON.stringify(changes));
      await after(DELAY_MS);
      if (refuses(nth)) throw new Error("refused");
      merge(scene, changes);
      forgetFlags(scene);
    },
  };
  return scene;
}

async function settled(...writes) {
  const results = Promise.allSettled(writes);
  await vi.runAllTimersAsync();
  return results;
}

const adding = (scene, id) => () => ({ holds: [...stateOf(scene).holds, hold(id)] });
const ending = (scene, id) => () => ({ holds: stateOf(scene).holds.filter((each) => each.id !== id) });

test.each([13, 14])(
  "on v%i a change to one hold among a hundred sends that hold alone",
  async (generation) => {
    const scene = makeScene(generation);
    const holds = Array.from({ length: 100 }, (_, n) => hold(`h${n}`, { old: true }));
    await settled(changeState(scene, { holds }));
    const changed = holds.with(40, hold("h40", { fresh: true })).slice(1);
    await settled(changeState(scene, { holds: changed }));
    expect(stateOf(scene).holds).toEqual(changed);
    expect(scene.sent[1].length).toBeLessThan(250);
  },
);

test("a write is no failure if its scene is deleted under it", async () => {
  const scene = makeScene(14, () => true);
  expect(await settled(changeState(scene, adding(scene, "a")))).toMatchObject([{ status: "rejected" }]);
  const write = changeState(scene, adding(scene, "a"));
  game.scenes.clear();
  expect(await settled(write)).toMatchObject([{ status: "fulfilled" }]);
});

test("a hold that is put back takes its old place in the order", async () => {
  const scene = makeScene();
  for (const ids of [["b"], ["a", "b"]])
    await settled(changeState(scene, { holds: ids.map((id) => hold(id)) }));
  expect(stateOf(scene).holds.map(({ id }) => id)).toEqual(["a", "b"]);
});

test("a duplicated scene's first write leaves none of the original's holds", async () => {
  const scene = makeScene();
  await settled(changeState(scene, { holds: [hold("a")] }));
  scene.id = "copy";
  await settled(changeState(scene, adding(scene, "b")), changeState(scene, adding(scene, "c")));
  expect(Object.keys(scene.flags.clinch.state.holds)).toEqual(["b", "c"]);
});

test("six new holds are written at once, even on a scene with nothing stored", async () => {
  const scene = makeScene();
  for (const id of "abcdef") void changeState(scene, adding(scene, id));
  await vi.advanceTimersByTimeAsync(DELAY_MS);
  expect(stateOf(scene).holds).toHaveLength(6);
});

test("the clocks stop when the last two holds end together", async () => {
  const scene = makeScene();
  await settled(changeState(scene, { holds: [hold("a"), hold("b")], clocks: CLOCKS }));
  await settled(changeState(scene, ending(scene, "a")), changeState(scene, ending(scene, "b")));
  expect(stateOf(scene)).toMatchObject({ holds: [], clocks: expect.not.objectContaining(CLOCKS) });
});

test("however writes overlap, each that is confirmed is kept and each that is refused leaves nothing", async () => {
  for (let seed = 1; seed <= 100; seed++) {
    const random = seededRandom(seed);
    const scene = makeScene(13 + (seed % 2), (nth) => nth > 1 && random() < 0.2);
    const ids = [..."abcdefgh"];
    await settled(changeState(scene, { holds: ids.slice(0, 4).map((id) => hold(id)) }));
    const fights = ids.map((id, place) => ({ id, isEnding: place < 4, feints: random() < 0.3 }));
    const results = await settled(
      ...fights.map(async ({ id, isEnding, feints }) => {
        await after(random() * 3 * DELAY_MS);
        await changeState(scene, () => ({
          ...(isEnding ? ending : adding)(scene, id)(),
          memos: [...stateOf(scene).memos, ...(feints ? [memo(id)] : [])],
          resources: { ...stateOf(scene).resources, [id]: { spent: 1 } },
        }));
      }),
    );
    const { holds, memos, resources } = stateOf(scene);
    for (const [place, { id, isEnding, feints }] of fights.entries()) {
      const isKept = results[place].status === "fulfilled";
      expect([
        holds.some((each) => each.id === id),
        memos.some(({ by }) => by === id),
        id in resources,
      ]).toEqual([isKept !== isEnding, isKept && feints, isKept]);
    }
  }
});

test("a supposed state is gone once it has been read, even if the reading throws", () => {
  const scene = makeScene();
  const state = { ...stateOf(scene), holds: [hold("a")] };
  expect(supposing(scene, state, () => stateOf(scene).holds)).toHaveLength(1);
  expect(() => supposing(scene, state, () => JSON.parse(""))).toThrow();
  expect(stateOf(scene).holds).toEqual([]);
});

test.each([13, 14])("on v%i holds that are taken and ended in step make one write", async (generation) => {
  const scene = makeScene(generation);
  await settled(changeState(scene, { holds: ["a", "b"].map((id) => hold(id)) }));
  const changes = [adding(scene, "c"), ending(scene, "a"), adding(scene, "d")];
  await settled(...changes.map((change) => changeState(scene, change)));
  expect(stateOf(scene).holds.map(({ id }) => id)).toEqual(["b", "c", "d"]);
  expect(scene.sent).toHaveLength(2);
});
