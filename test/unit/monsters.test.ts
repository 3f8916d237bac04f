import { describe, expect, test } from "vitest";
import * as engine from "../../src/engine/index.ts";
import { endingsIn, holdsGiving } from "../../src/foundry/referee/upkeep/endings.ts";
import { BUILT_IN_RULESETS } from "../../src/rulesets/index.ts";

const all = await Promise.all(
  BUILT_IN_RULESETS.map(async (each) => engine.completeRuleset(await each.load())),
);
const withPlainGrab = all.filter(({ moves }) => moves.grab.isPlainGrab);

describe.each(withPlainGrab)("a monster under $id", (ruleset) => {
  const size = "bodySize" in ruleset.stats ? "bodySize" : "size";
  const hp = "hp" in ruleset.stats ? "hp" : "swallowHp";

  /** The monster is `m`. Each exchange takes its dice from `faces`, and must use them all. */
  function fight(monster, others = {}) {
    const usual = { ...engine.readFields(ruleset.stats, {}).values, [hp]: 100 };
    const stats = { m: { grab: "grappled", ...monster }, a: {}, b: {}, c: {}, ...others };
    const creatures = Object.entries(stats).map(([id, own]) => ({
      id,
      stats: { ...usual, ...own },
      conditions: [],
    }));
    let count = 0;
    const attempt = (move, by, on, switches = {}) => ({ move, by: [...by], on: [...on], with: switches });
    const run = (exchange, faces) => {
      const played = engine.play(exchange, ({ prompt }) =>
        prompt.type === "travel"
          ? engine.unhindered(prompt)
          : { type: "roll", faces: faces.splice(0, engine.diceToThrow(prompt).length) },
      );
      expect(faces).toEqual([]);
      const origin = { ruleset: ruleset.id, exchange: `x${count++}` };
      table.now = engine.snapshotAfter(table.now, played.outcomes, origin);
      return played;
    };
    const table = {
      now: { holds: [], options: engine.filledOptions(ruleset), creatures },
      refusal: (...args) => engine.refusalOf(ruleset, table.now, attempt(...args))?.code ?? null,
      move: (move, by, on, faces = [], switches = {}) =>
        run(engine.startMove(ruleset, table.now, attempt(move, by, on, switches)), faces),
      event: (name, by, faces = []) => run(engine.startReaction(ruleset, table.now, name, [by]), faces),
      creature: (id) => table.now.creatures.find((each) => each.id === id),
      holds: () => table.now.holds.map(({ held, grab }) => held + (grab?.kind ? `:${grab.kind}` : "")),
      statuses: (id) => [...engine.statusesFromHolds(ruleset, table.now).get(id)].sort(),
      endings: () =>
        endingsIn(ruleset, table.now, () => ({
          hasSheet: true,
          isDefeated: false,
          hp: 1,
          isMarkedDeadAtZero: false,
        })),
    };
    return table;
  }
  const wounds = ({ outcomes }) => outcomes.filter(({ type }) => type === "damage");

  test("has each target roll the grab's save, unless it has failed already", () => {
    const table = fight({ grabSave: "strength", grabSaveDc: 15, grabCapacity: 3 });
    table.move("grab", "m", "ab", [15, 14]);
    expect(table.holds()).toEqual(["b"]);
    table.move("grab", "m", "c", [], { saveFailed: true });
    expect(table.holds()).toEqual(["b", "c"]);
  });

  test.each(["grab", "swallow"])("gives the DC of the save against its %s before that is rolled", (move) => {
    const table = fight({
      grabSave: "strength",
      grabSaveDc: 15,
      swallow: "swallow",
      swallowSave: "dexterity",
      swallowSaveDc: 15,
    });
    if (!ruleset.moves[move].switches?.saveFailed) return expect(ruleset.id).toBe("becmi-force");
    const exchange = engine.startMove(ruleset, table.now, { move, by: ["m"], on: ["a"], with: {} });
    expect(engine.play(exchange, () => undefined).report.summary).toEqual([
      { key: "said.mustSave", with: { by: ["m"], on: ["a"], dc: 15 } },
    ]);
  });

  test.each([
    ["acid", { key: "damage.types.acid" }],
    ["ooze", "ooze"],
  ])("names %s damage in the reader's language, if it can", (type, named) => {
    const table = fight({ grabDamage: "1d6", grabDamageType: type });
    table.creature("m").stats.initiative = 10;
    table.move("grab", "m", "a");
    const said = table.event("turnStart", "m", [3]).report.summary;
    expect(said.find(({ key }) => key === "said.turnDamageOfType").with.type).toEqual(named);
  });

  test("rolls no save for the immune, and a save with no DC against the victim's own number", () => {
    const table = fight({ grabSave: "strength" }, { a: { immuneGrappled: true }, b: { saveTarget: 9 } });
    table.move("grab", "m", "ab", [9]);
    expect(table.holds()).toEqual([]);
    table.move("grab", "m", "ab", [8]);
    expect(table.holds()).toEqual(["b"]);
  });

  test("gives riders to all but the immune, and taking one off ends no hold", () => {
    const table = fight({ grabPoisons: true, grabCapacity: 2 }, { b: { immunePoisoned: true } });
    table.move("grab", "m", "ab");
    expect(["a", "b"].map((id) => table.statuses(id).includes("poisoned"))).toEqual([true, false]);
    expect(holdsGiving(ruleset, table.now, "a", "poisoned")).toEqual([]);
    table.move("release", "m", "a");
    expect(table.statuses("a")).toEqual([]);
  });

  test("counts each of its grabs apart, and the largest victims double", () => {
    const second = {
      grab2: "restrained",
      grab2Capacity: 2,
      grab2Largest: "large",
      grab2CapacityOfLargest: 1,
    };
    const table = fight(second, { c: { [size]: "large" } });
    table.move("grab", "m", "a");
    expect([table.refusal("grab", "m", "b"), table.refusal("grab2", "m", "c")]).toEqual(["grab-full", null]);
    table.move("grab2", "m", "b");
    expect(table.now.holds[1].grab).toEqual({ statuses: ["restrained"], slot: 1 });
    expect([table.refusal("grab2", "m", "c"), table.refusal("grab3", "m", "c")]).toEqual([
      "grab-no-room",
      "no-grab",
    ]);
  });

  test("constricts at the moment that is set, and at no other", () => {
    const table = fight({ grabDamage: "2d6+3", grabDamageType: "Cold", grabDamageAt: "victimStart" });
    // Under Exalted a holder with no Initiative has Crashed, and lets go.
    table.creature("m").stats.initiative = 10;
    table.move("grab", "m", "a");
    expect(wounds(table.event("turnEnd", "m"))).toEqual([]);
    expect(wounds(table.event("turnStart", "a", [2, 5]))).toMatchObject([
      { creature: "a", shares: [{ amount: 10, type: "cold" }] },
    ]);
  });

  test("deals each type of its damage with its own dice", () => {
    const table = fight({
      grabDamage: "1d6+1 + 2d4",
      grabDamageType: "acid and fire",
      grabDamageAt: "victimStart",
    });
    table.creature("m").stats.initiative = 10;
    table.move("grab", "m", "a");
    expect(wounds(table.event("turnStart", "a", [6, 1, 2]))).toMatchObject([
      {
        amount: 10,
        shares: [
          { amount: 7, type: "acid" },
          { amount: 3, type: "fire" },
        ],
      },
    ]);
  });

  test("reels in by its distance, and drags at full speed", () => {
    const table = fight({ grabReach: 60, grabReel: 25, grabDragsFreely: true });
    table.move("grab", "m", "a");
    table.move("reel-in", "m", "a");
    expect(table.now.holds[0].length).toBe(35);
    expect(engine.modifiersFromHolds(ruleset, table.now, "m")).toMatchObject({
      halfSpeed: false,
      immobile: false,
    });
  });

  test("loses one limb to its victim and a friend together", () => {
    const blade = { cutBonus: 5, cutDamage: "1d8+1" };
    const table = fight({ grabLimbHp: 10, grabLimbAc: 20, grabCapacity: 2 }, { a: blade, c: blade });
    table.move("grab", "m", "ab");
    table.move("cut-limb", "a", "m", [14]);
    table.move("cut-limb", "a", "m", [15, 5]);
    expect(table.now.holds.map(({ grab }) => grab.limb.hp)).toEqual([4, 10]);
    expect(wounds(table.move("cut-loose", "c", "a", [15, 3]))).toEqual([]);
    expect([table.holds(), table.refusal("cut-loose", "m", "b")]).toEqual([["b"], "no-such-hold"]);
  });

  test("attaches, and is then led by its victim until it is pulled off", () => {
    const table = fight({ grabAttaches: true });
    table.move("grab", "m", "a");
    const walks = ["a", "m"].map((id) =>
      engine.walkIn(ruleset, engine.worldOf(table.now), table.now.holds[0], id),
    );
    expect([walks, table.statuses("a")]).toEqual([["leads", "stuck"], []]);
    expect([table.refusal("grab", "m", "a"), table.refusal("grab", "m", "b")]).toEqual([
      "already-grabbed",
      "grab-full",
    ]);
    table.move("pull-out", "b", "a");
    expect(table.holds()).toEqual([]);
  });

  // A ruleset with a swallow of its own keeps it, and still engulfs by the shared rule.
  const kind = ruleset.stages.swallowed ? "engulf" : "swallow";
  const GULLET = {
    swallow: kind,
    swallowThreshold: 30,
    swallowSpitSave: "constitution",
    swallowSpitDc: 14,
    saveCon: 4,
  };
  function fed(more = {}, victims = "a") {
    const table = fight({ ...GULLET, grabCapacity: 2, ...more });
    table.move("grab", "m", victims);
    table.move(kind, "m", victims);
    return table;
  }

  test("takes in only those that it holds, that fit, and that fail the save", () => {
    const terms = {
      swallowLargest: "medium",
      swallowCapacity: 1,
      swallowSave: "dexterity",
      swallowSaveDc: 12,
    };
    const table = fight({ ...GULLET, ...terms, grabCapacity: 3 }, { c: { [size]: "large" } });
    expect(table.refusal(kind, "m", "a")).toBe("swallow-loose");
    table.move("grab", "m", "abc");
    expect(table.refusal(kind, "m", "c")).toBe("swallow-size");
    table.move(kind, "m", "a", [12]);
    expect(table.holds()).toEqual(["a", "b", "c"]);
    table.move(kind, "m", "a", [11]);
    expect([table.holds(), table.refusal(kind, "m", "b")]).toEqual([["b", "c", `a:${kind}`], "grab-full"]);
  });

  test("frees its grab, and leaves the victim no way out and out of reach", () => {
    const table = fed({ grabCapacity: 1 });
    expect(table.statuses("a")).toEqual(["blinded", "covered", "restrained", `${kind}ed`].sort());
    expect([table.statuses("m"), table.refusal("grab", "m", "b")]).toEqual([[], null]);
    const allowed = engine.offersTo(ruleset, table.now, { creature: "a", allies: [], targets: [] });
    expect(allowed.filter(({ refusal, move }) => !refusal && move.aim !== "self")).toEqual([]);
    expect(table.refusal("get-out", "a", "m")).toBe("sealed-in-until-hurt");
    expect([table.refusal(ruleset.opening, "b", "a"), table.refusal("pull-out", "b", "a")]).toEqual([
      "inside",
      "no-such-hold",
    ]);
  });

  test("lets a victim or a friend pull free against the DCs that it gives", () => {
    const table = fed({ swallowDc: 12, swallowRescueDc: 15 }, "ab");
    table.move("get-out", "a", "m", [12]);
    table.move("pull-out", "c", "b", [14]);
    expect(table.holds()).toEqual([`b:${kind}`]);
    table.move("pull-out", "c", "b", [15]);
    expect(table.holds()).toEqual([]);
  });

  test("counts only what it loses in the victim's turn, and spits everybody out on a failed save", () => {
    const table = fed({}, "ab");
    const turn = (dealt, faces = []) => {
      table.event("turnStart", "a");
      table.creature("m").stats[hp] -= dealt;
      table.event("turnEnd", "a", faces);
    };
    table.creature("m").stats[hp] = 500;
    turn(29);
    table.creature("m").stats[hp] -= 50;
    turn(1);
    turn(30, [10]);
    expect(table.holds()).toHaveLength(2);
    turn(30, [9]);
    expect([table.holds(), table.creature("a").conditions, table.creature("b").conditions]).toEqual([
      [],
      ["prone"],
      ["prone"],
    ]);
  });

  test("takes the GM's word for the damage from inside", () => {
    const table = fed();
    table.event("turnStart", "a");
    table.creature("m").stats[hp] -= 40;
    table.move("damage-inside", "m", "a", [], { dealt: 10 });
    expect(table.event("turnEnd", "a").report.summary.at(-1).with).toMatchObject({
      dealt: 10,
      threshold: 30,
    });
    table.move("damage-inside", "m", "a", [1], { dealt: 30 });
    expect(table.holds()).toEqual([]);
  });

  test("that spits after its damage does so at the end of its next turn", () => {
    const table = fed({ swallowDamage: "1d4", swallowDamageAt: "holderEnd", swallowSpits: true });
    expect(wounds(table.event("turnEnd", "m"))).toEqual([]);
    table.event("turnStart", "m");
    expect(wounds(table.event("turnEnd", "m", [3]))).toMatchObject([{ amount: 3 }]);
    expect(table.holds()).toEqual([]);
  });

  test("keeps its dead and its meal while it is senseless, and gives the living up Prone when it dies", () => {
    const table = fed({ swallowDamage: "1d4" }, "ab");
    table.creature("a").conditions = ["dead"];
    expect(wounds(table.event("turnStart", "m", [2]))).toMatchObject([{ creature: "b" }]);
    table.creature("m").conditions = ["unconscious"];
    expect(table.endings()).toEqual([]);
    table.creature("m").conditions = ["dead"];
    expect(table.endings().map(({ outcomes }) => outcomes)).toEqual([
      undefined,
      [engine.setCondition({ id: "b" }, "prone")],
    ]);
  });

  test("engulfs one that it does not hold, and that nothing can grapple", () => {
    const table = fight({ swallow: "engulf", swallowNeedsHold: false }, { a: { immuneGrappled: true } });
    expect(table.refusal("engulf", "m", "a")).toBeNull();
    table.move("engulf", "m", "a");
    expect([table.holds(), table.endings()]).toEqual([["a:engulf"], []]);
  });

  test.runIf(ruleset.id.startsWith("srd")).each([
    ["normal", "lower"],
    ["advantage", undefined],
    ["both", undefined],
  ])("hinders a victim whose Athletics is %s, which then keeps %s", (athleticsEdge, keep) => {
    const table = fight({ grabHinders: true, grabAttaches: true, grabDc: 12 }, { a: { athleticsEdge } });
    table.move("grab", "m", "a");
    const pull = engine.startMove(ruleset, table.now, { move: "get-out", by: ["a"], on: ["m"], with: {} });
    expect(engine.play(pull, () => undefined).report.waitingFor[0].prompt.keep).toBe(keep);
  });

  test.runIf(["srd-2024", "becmi-force"].includes(ruleset.id))(
    "has its victim escape with disadvantage",
    () => {
      const table = fight({ grabHinders: true });
      table.move("grab", "m", "a");
      const escape = engine.startMove(ruleset, table.now, { move: "escape", by: ["a"], on: ["m"], with: {} });
      const { waitingFor } = engine.play(escape, () => undefined).report;
      expect(waitingFor.find(({ prompt }) => prompt.by === "a").prompt.keep).toBe("lower");
    },
  );
});
