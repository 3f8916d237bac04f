import { describe, expect, test } from "vitest";
import * as engine from "../../src/engine/index.ts";
import { BUILT_IN_RULESETS } from "../../src/rulesets/index.ts";

/** Under Pathfinder a Grab is a check, which has tests of its own. */
const WITH_SHARED_GRAB = BUILT_IN_RULESETS.filter(({ id }) => id !== "pf2e-remaster");

describe.each(WITH_SHARED_GRAB)("a grab under $id", async (entry) => {
  const ruleset = await entry.load();
  const usual = engine.readFields(ruleset.stats, {}).values;
  const sceneOf = (monster, others = {}) => ({
    holds: [],
    options: engine.filledOptions(ruleset),
    creatures: Object.entries({ m: { grab: "grappled", ...monster }, a: {}, b: {}, c: {}, ...others }).map(
      ([id, stats]) => ({ id, stats: { ...usual, ...stats }, conditions: [] }),
    ),
  });
  const attemptOf = (move: string, by: string, on: string) => ({ move, by: [...by], on: [...on], with: {} });
  const refusal = (snapshot, on: string, by = "m") =>
    engine.refusalOf(ruleset, snapshot, attemptOf("grab", by, on));
  let exchanges = 0;
  /** Nothing but the map is answered, so a move that asked for a roll would have no outcomes. */
  const after = (snapshot, on: string, move = "grab", by = "m") => {
    const { outcomes } = engine.play(
      engine.startMove(ruleset, snapshot, attemptOf(move, by, on)),
      ({ prompt }) => (prompt.type === "travel" ? engine.unhindered(prompt) : undefined),
    );
    return engine.snapshotAfter(snapshot, outcomes, { ruleset: ruleset.id, exchange: `x${exchanges++}` });
  };
  const pairs = ({ holds }) => holds.map(({ holder, held }) => holder + held).sort();
  const statuses = (snapshot, id: string) => [...engine.statusesFromHolds(ruleset, snapshot).get(id)];
  const offers = (snapshot, creature: string) =>
    engine.offersTo(ruleset, snapshot, { creature, allies: [], targets: [] });

  test("is listed only for a creature that has one", () => {
    const lists = (id) => offers(sceneOf({}), id).some(({ attempt }) => attempt.move === "grab");
    expect([lists("m"), lists("a")]).toEqual([true, false]);
    expect(refusal(sceneOf({}), "b", "a")).toMatchObject({ code: "no-grab", impossible: true });
  });

  test("takes every target with no roll, and each has its own way out", () => {
    const held = after(sceneOf({ grab: "restrained", grabCapacity: 3 }), "abc");
    expect(pairs(held)).toEqual(["ma", "mb", "mc"]);
    for (const id of "abc") {
      expect(statuses(held, id)).toEqual(expect.arrayContaining(["grappled", "restrained"]));
      expect(engine.restraintOn(ruleset, held, id)).toBeDefined();
      const wayOut = offers(held, id).find(
        ({ attempt }) => attempt.move === engine.wayOutFor(ruleset, held, id),
      );
      expect(wayOut).toMatchObject({ attempt: { by: [id], on: ["m"] }, refusal: null });
    }
    expect(pairs(after(held, "b", "release"))).toEqual(["ma", "mc"]);
  });

  test("holds no more than it can, unless the GM allows it", () => {
    const one = after(sceneOf({ grabCapacity: 2 }), "a");
    expect(refusal(one, "ab")).toBeNull();
    expect(pairs(after(one, "ab"))).toEqual(["ma", "mb"]);
    expect(refusal(one, "a").code).toBe("already-grabbed");
    expect(refusal(one, "bc")).toEqual({ code: "grab-full", reason: expect.anything() });
  });

  test("spares the immune, who take up no room", () => {
    const scene = sceneOf(
      { grab: "restrained" },
      { a: { immuneGrappled: true }, b: { immuneRestrained: true } },
    );
    expect([refusal(scene, "a").code, refusal(scene, "ab")]).toEqual(["immune", null]);
    expect(after(scene, "ab").holds).toMatchObject([{ held: "b", grab: { statuses: [] } }]);
  });

  test("spares those who are too large, and only the GM can force it on them", () => {
    const size = "bodySize" in ruleset.stats ? "bodySize" : "size";
    const scene = sceneOf({ grabLargest: "medium" }, { a: { [size]: "large" } });
    expect(refusal(scene, "a")).toEqual({ code: "grab-size", reason: expect.anything(), sizesOf: ["a"] });
    expect([pairs(after(scene, "ab")), pairs(after(scene, "a"))]).toEqual([["mb"], ["ma"]]);
  });

  test("holds at its reach, from which a victim can be reeled in", () => {
    const held = after(sceneOf({ grabReach: 20, grabCapacity: 2 }), "ab");
    expect(after(held, "a", "reel-in").holds.map(({ length }) => length)).toEqual([undefined, 20]);
    expect(after(held, "a", "reel-in").holds[0].grab.reach).toBe(20);
    expect(after(sceneOf({}), "a").holds[0]).not.toHaveProperty("length");
  });

  test("replaces the grabber's own hold, and turns its captor's round only where both cannot stand", () => {
    const [stage] = Object.keys(ruleset.stages);
    const holding = (holder, held) => ({
      ...sceneOf({}),
      holds: [{ id: "old", holder, held, ruleset: ruleset.id, stage, data: {} }],
    });
    expect(after(holding("m", "a"), "a").holds).toMatchObject([{ held: "a", grab: {} }]);
    const isMutual = ruleset.grab?.mutual ?? false;
    expect(refusal(holding("a", "m"), "a")?.code).toBe(isMutual ? undefined : "grab-captor");
    expect(pairs(after(holding("a", "m"), "a"))).toEqual(isMutual ? ["am", "ma"] : ["ma"]);
  });

  test("is made by one creature that is still standing", () => {
    expect(refusal(sceneOf({}), "a", "mb").code).toBe("grab-alone");
    const scene = sceneOf({});
    scene.creatures[0].conditions.push("unconscious");
    expect(refusal(scene, "a").code).toBe("cannot-grab");
  });

  test.each(ruleset.stats.grabStage?.of.slice(1) ?? [])("can be set to cause the stage %s", (grabStage) =>
    expect(after(sceneOf({ grabStage }), "a").holds).toMatchObject([{ stage: grabStage }]),
  );
});

test("only a ruleset whose escape has a DC asks for one", async () => {
  const all = await Promise.all(WITH_SHARED_GRAB.map((entry) => entry.load()));
  expect(all.filter(({ stats }) => "grabDc" in stats).map(({ id }) => id)).toEqual(["srd-2014", "srd-2024"]);
  for (const ruleset of all) expect(engine.withGrab(ruleset)).toBe(ruleset);
});
