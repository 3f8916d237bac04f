import { describe, expect, test } from "vitest";
import { english } from "../../scripts/scenario/english.ts";
import * as engine from "../../src/engine/index.ts";
import { srd2014 } from "../../src/rulesets/srd/srd-2014.ts";
import { srd2024 } from "../../src/rulesets/srd/srd-2024.ts";
import { expectScenario, step } from "./expectations.ts";

const HELD = ["a>b:grappled"];
const holdOf = (holder = "a", held = "b", more = {}) => ({
  ...{ id: holder + held, holder, held, ruleset: "", stage: "grappled", data: {} },
  ...more,
});

/** Creatures are given by their stats, among which may be `conditions` and a column `at`, or a column and a row. */
function snapshotOf(ruleset, creatures, { holds = [], options = {} } = {}) {
  const placeAt = ([column, row = 0]) => ({ x: 5 * column, y: 5 * row, elevation: 0, width: 5, space: 5 });
  return {
    holds,
    options: engine.filledOptions(ruleset, options),
    creatures: Object.entries(creatures).map(([id, { conditions = [], at, ...stats }]) => ({
      id,
      conditions,
      place: at && placeAt(at),
      stats: { ...engine.readFields(ruleset.stats, {}).values, ...stats },
    })),
  };
}

/** Plays a move by `a` on `b`. Each creature rolls its one face on every die, and choices not given take their default. */
function play(
  ruleset,
  snapshot,
  move: string,
  { faces = {}, choices = [], feet = undefined, ...attempt } = {},
) {
  const prompts = [];
  const exchange = engine.startMove(ruleset, snapshot, { move, by: ["a"], on: ["b"], with: {}, ...attempt });
  const { report, outcomes } = engine.play(exchange, ({ prompt }) => {
    prompts.push(prompt);
    if (prompt.type === "travel") return { ...engine.unhindered(prompt), feet: feet ?? prompt.feet };
    if (prompt.type === "roll")
      return { type: "roll", faces: engine.diceToThrow(prompt).map(() => faces[prompt.by]) };
    return {
      type: "choice",
      id: choices.find((id) => prompt.options.some((each) => each.id === id)) ?? prompt.default,
    };
  });
  const rolls = prompts.filter(({ type }) => type === "roll");
  return { prompts, rolls, outcomes, won: report.success, said: report.summary.map(english).join(" ") };
}

describe.each([srd2014, srd2024])("both editions: $id", (ruleset) => {
  const WIN = { faces: { a: 20, b: 1 } };
  const at = (creatures, more?) => snapshotOf(ruleset, { a: {}, b: {}, c: {}, ...creatures }, more);
  const refusal = (snapshot, move = "grapple", attempt = {}) =>
    engine.refusalOf(ruleset, snapshot, { move, by: ["a"], on: ["b"], with: {}, ...attempt });

  test.each([
    ["small", "medium", {}, undefined],
    ["small", "large", {}, "size"],
    ["gargantuan", "tiny", {}, undefined],
    ["small", "large", { sizeLimit: 2 }, undefined],
  ])("a %s creature against a %s one, with %j, is refused for: %s", (a, b, options, code) => {
    const snapshot = at({ a: { size: a }, b: { size: b } }, { options });
    expect([refusal(snapshot)?.code, refusal(snapshot, "shove")?.code]).toEqual([code, code]);
  });

  test("a grapple needs a hand that holds nobody, and a shove needs none", () => {
    const busy = { holds: [holdOf("a", "c")] };
    expect(refusal(at({ a: { hands: 2 } }, busy))).toBeNull();
    expect(refusal(at({ a: { hands: 1 } }, busy))).toEqual(expect.not.objectContaining({ remedy: "stow" }));
    expect(refusal(at({ a: { hands: 1 } }, busy)).code).toBe("no-free-hand");
    expect(refusal(at({ a: { hands: 0 } }), "shove")).toBeNull();
    expect(refusal(at({ a: { hands: 0 } }, { options: { needsHand: false } }))).toBeNull();
  });

  test("putting a weapon away frees one hand, once", () => {
    const [a, stow] = [{ hands: 0, weapon: "medium" }, { with: { stow: true } }];
    expect(refusal(at({ a })).remedy).toBe("stow");
    expect(refusal(at({ a }), "grapple", stow)).toBeNull();
    expect(refusal(at({ a: { ...a, conditions: ["disarmed"] } }))).toBeNull();
    expect(refusal(at({ a }, { holds: [holdOf("a", "c")] }), "grapple", stow).code).toBe("no-free-hand");
    expect(refusal(at({ a: { hands: 0, weapon: "natural" } }), "grapple", stow).code).toBe("no-free-hand");
  });

  test("the immune can be shoved but not grappled, and those who cannot fall are pushed", () => {
    const snapshot = at({ b: { immuneGrappled: true, immuneProne: true } });
    expect([refusal(snapshot).code, refusal(snapshot, "shove")]).toEqual(["immune", null]);
    expect(play(ruleset, snapshot, "shove", WIN).outcomes).toMatchObject([{ type: "move", feet: 5 }]);
  });

  test.each([{ incapacitated: true }, { hp: 0 }, { conditions: ["stunned"] }])(
    "a creature with %j can do nothing, and lets go",
    (a) => {
      const snapshot = at({ a }, { holds: [holdOf("c", "a")] });
      const refusals = [
        refusal(snapshot),
        refusal(snapshot, "shove"),
        refusal(snapshot, "escape", { on: ["c"] }),
      ];
      expect(refusals.map(({ code }) => code)).toEqual(Array(3).fill("incapacitated"));
      expect(snapshot.creatures.map(ruleset.letsGo)).toEqual([true, false, false]);
    },
  );

  test("it is one against one, and never the same grapple twice", () => {
    expect(refusal(at({}), "grapple", { on: ["b", "c"] }).code).toBe("one-on-one");
    expect(refusal(at({}), "shove", { by: ["a", "c"] }).code).toBe("one-on-one");
    expect(refusal(at({}, { holds: [holdOf()] })).code).toBe("already-grappling");
    expect(refusal(at({}, { holds: [holdOf()] }), "escape").code).toBe("not-held");
  });

  test("two can grapple each other, neither can walk, and each lets go by itself", () => {
    const { outcomes } = play(ruleset, at({}, { holds: [holdOf("b", "a")] }), "grapple", WIN);
    expect(outcomes).toMatchObject([{ type: "hold", holder: "a", held: "b" }]);
    const locked = at({}, { holds: [holdOf("b", "a"), holdOf()] });
    expect(["a", "b"].map((id) => engine.modifiersFromHolds(ruleset, locked, id).immobile)).toEqual([
      true,
      true,
    ]);
    expect(refusal(locked, "release")).toBeNull();
    expect(play(ruleset, locked, "release").outcomes).toEqual([{ type: "end-hold", id: "ab" }]);
  });

  test.each([
    ["medium", { size: "small" }, {}, true],
    ["large", { size: "small" }, {}, false],
    ["medium", { size: "tiny" }, {}, false],
    ["small", { size: "tiny" }, {}, ruleset === srd2014],
    ["large", { size: "small" }, { freeDragGap: 3 }, true],
    ["medium", {}, { dragHalvesSpeed: false }, false],
  ])("a %s holder that drags %j, with %j, is slowed: %s", (size, b, options, halfSpeed) => {
    const snapshot = at({ a: { size }, b }, { holds: [holdOf()], options });
    expect(engine.modifiersFromHolds(ruleset, snapshot, "a")).toMatchObject({ halfSpeed, immobile: false });
    expect(engine.modifiersFromHolds(ruleset, snapshot, "b")).toMatchObject({
      halfSpeed: false,
      immobile: true,
    });
  });

  test("a creature that drags freely is never slowed, and one with reach holds at that length", () => {
    const snapshot = at({ a: { dragsFreely: true, reach: 10 } }, { holds: [holdOf("a", "c")] });
    expect(engine.modifiersFromHolds(ruleset, snapshot, "a").halfSpeed).toBe(false);
    expect(play(ruleset, snapshot, "grapple", WIN).outcomes).toMatchObject([{ length: 10 }]);
    expect(play(ruleset, at({}, { options: { reach: 15 } }), "grapple", WIN).outcomes[0].length).toBe(15);
    expect(play(ruleset, at({}), "grapple", WIN).outcomes[0].length).toBeUndefined();
  });

  test("a fast wrestler drags one of its own size at full speed, and no larger", () => {
    const isSlowed = (size) =>
      engine.modifiersFromHolds(
        ruleset,
        at({ a: { fastWrestler: true }, b: { size } }, { holds: [holdOf()] }),
        "a",
      ).halfSpeed;
    expect(["medium", "large"].map(isSlowed)).toEqual([false, true]);
  });

  test("a powerful build gives advantage on an escape, which disadvantage cancels", () => {
    const snapshot = at({ a: { powerfulBuild: true } }, { holds: [holdOf("b", "a")] });
    const keepWith = (edge) => play(ruleset, snapshot, "escape", { ...WIN, with: { edge } }).rolls[0].keep;
    expect(["normal", "disadvantage"].map(keepWith)).toEqual(["higher", undefined]);
  });

  test("a shove knocks prone or pushes, as the shover likes, and a failed one does nothing", () => {
    const shove = (more, options = {}) =>
      play(ruleset, at({}, { options }), "shove", { ...WIN, ...more }).outcomes;
    expect(shove({})).toMatchObject([{ type: "condition", creature: "b", condition: "prone" }]);
    expect(shove({ choices: ["push"] })).toMatchObject([{ type: "move", creatures: ["b"], feet: 5 }]);
    expect(shove({ choices: ["push"] }, { shoveFeet: 15 })).toMatchObject([{ feet: 15 }]);
    expect(shove({ faces: { a: 1, b: 20 } })).toEqual([]);
  });

  test.each([
    ["out of its holder's reach", holdOf("c", "b"), [0, 1], 5, true],
    ["along its holder's side", holdOf("c", "b"), [2, 1], 5, false],
    ["within a tentacle's length", holdOf("c", "b", { length: 10 }), [0, 1], 5, false],
    ["away from its own victim", holdOf("b", "c"), [0, 1], 5, true],
    ["into a wall", holdOf("c", "b"), [0, 1], 0, false],
  ])("a creature pushed %s", (_, hold, third, feet, ends) => {
    const snapshot = at({ a: { at: [0] }, b: { at: [1] }, c: { at: third } }, { holds: [hold] });
    const { outcomes } = play(ruleset, snapshot, "shove", { ...WIN, choices: ["push"], feet });
    expect(outcomes.some(({ type }) => type === "end-hold")).toBe(ends);
  });

  test("a victim that was reeled in and is pushed stays held within the grab's reach, and can be reeled in again", () => {
    const holds = [holdOf("c", "b", { grab: { statuses: [], reach: 10 } })];
    const pushed = (options) => {
      const snapshot = at({ a: { at: [0] }, b: { at: [1] }, c: { at: [0, 1] } }, { holds, options });
      return play(ruleset, snapshot, "shove", { ...WIN, choices: ["push"] }).outcomes[1];
    };
    expect(pushed({})).toMatchObject({ type: "hold", id: "cb", length: 10 });
    expect(pushed({ shoveFeet: 10 })).toEqual({ type: "end-hold", id: "cb" });
  });

  test("a shove that can only push does not ask what it does", () => {
    const { prompts } = play(ruleset, at({ b: { conditions: ["prone"] } }), "shove", WIN);
    expect(prompts.filter(({ type, by }) => type === "choice" && by === "a")).toEqual([]);
  });

  test("the prone can stand, unless they are grappled", () => {
    const [a, alone] = [{ conditions: ["prone"] }, { on: [] }];
    expect(refusal(at({}), "stand", alone).code).toBe("not-prone");
    expect(refusal(at({ a }, { holds: [holdOf("b", "a")] }), "stand", alone).code).toBe("no-speed");
    expect(refusal(at({ a }, { holds: [holdOf()] }), "stand", alone)).toBeNull();
    expect(play(ruleset, at({ a }), "stand", alone).outcomes).toMatchObject([
      { condition: "prone", on: false },
    ]);
  });

  test("a shove can follow a grapple in one Attack action, but not an escape", () => {
    const follows = (move: string) => ruleset.moves.shove.isFree({ thisRound: [{ move, by: ["a"] }] });
    expect([follows("grapple"), follows("escape")]).toEqual([true, false]);
  });

  test.each([
    ["normal", "normal", undefined],
    ["advantage", "normal", "higher"],
    ["normal", "disadvantage", "lower"],
    ["advantage", "disadvantage", undefined],
    ["both", "advantage", undefined],
  ])("%s from the sheet and %s from the table keep the %s die", (athleticsEdge, edge, keep) => {
    const snapshot = at({ a: { athletics: 9, athleticsEdge } }, { holds: [holdOf("b", "a")] });
    expect(play(ruleset, snapshot, "escape", { ...WIN, with: { edge } }).rolls[0].keep).toBe(keep);
  });

  test("an escape uses the likelier skill unless one is named, and exhaustion comes off it", () => {
    const holds = [holdOf("b", "a", { grab: { statuses: [], escapeDc: 15 } })];
    const rolled = (a, switches = {}) => {
      const [roll] = play(ruleset, at({ a }, { holds }), "escape", { ...WIN, with: switches }).rolls;
      return [english(roll.label), engine.modifierOf(roll)];
    };
    expect(rolled({ athletics: 1, acrobatics: 4, exhaustion: 2 })).toEqual(["Dexterity (Acrobatics)", 2]);
    expect(rolled({ athletics: 1, acrobatics: 4 }, { skill: "athletics" })).toEqual([
      "Strength (Athletics)",
      1,
    ]);
    // 1 − (13/20)² = 58%, against 50%.
    expect(rolled({ athletics: 1, athleticsEdge: "advantage", acrobatics: 4 })[0]).toBe(
      "Strength (Athletics)",
    );
  });

  test("a shove along a tentacle warns that it is out of reach", () => {
    const warnings = (column: number) => {
      const snapshot = at(
        { a: { at: [0] }, b: { at: [column] } },
        { holds: [holdOf("b", "a", { length: 20 })] },
      );
      const [move, bout] = engine.prepareMove(ruleset, snapshot, {
        move: "shove",
        by: ["a"],
        on: ["b"],
        with: {},
      });
      return move.warnings(bout).map(english);
    };
    expect([warnings(1), warnings(2)]).toEqual([[], ["a may be out of reach of b."]]);
  });

  test("an adopted status has the DC of its holder's grab, and an ordinary grapple does not", () => {
    const escapes = (more) => {
      const snapshot = at({ b: { grabDc: 19 } }, { holds: [holdOf("b", "a", more)] });
      return play(ruleset, snapshot, "escape", { faces: { a: 18, b: 1 } }).won;
    };
    expect([escapes({ adopted: "effect" }), escapes({})]).toEqual([false, true]);
    expect(escapes({ adopted: "effect", grab: { statuses: [], escapeDc: 12 } })).toBe(true);
  });

  test("two holders are escaped one by one, each at its own DC", () => {
    const grab = (escapeDc) => ({ grab: { statuses: [], escapeDc } });
    const holds = [holdOf("b", "a", grab(10)), holdOf("c", "a", grab(11))];
    const escape = (options) =>
      play(ruleset, at({}, { holds, options }), "escape", { faces: { a: 10 }, on: ["b", "c"] });
    expect(escape({}).outcomes).toEqual([{ type: "end-hold", id: "ba" }]);
    expect(escape({}).won).toBe(false);
    expect(escape({ meetingDcSucceeds: false }).outcomes).toEqual([]);
  });

  test("the defender is asked as a matter of routine, unless it is set to be asked always", () => {
    const isRoutine = (b) => play(ruleset, at({ b }), "grapple", WIN).prompts[0].routine ?? false;
    expect([isRoutine({}), isRoutine({ asksDefence: true })]).toEqual([true, false]);
  });

  test("the die is an option", () => {
    const { rolls } = play(ruleset, at({}, { options: { die: 12 } }), "grapple", { faces: { a: 1, b: 1 } });
    expect(new Set(rolls.flatMap(({ dice }) => dice))).toEqual(new Set([12]));
  });
});

describe("2014", () => {
  const at = (creatures, more?) => snapshotOf(srd2014, { a: {}, b: {}, ...creatures }, more);
  const TIE = { faces: { a: 10, b: 10 } };

  test("the defender resists with the skill that it picks, and by default its better one", () => {
    const snapshot = at({ a: { athletics: 2, acrobatics: 9 }, b: { athletics: 1, acrobatics: 3 } });
    const usual = play(srd2014, snapshot, "grapple", TIE);
    expect(usual.prompts[0].options.map(({ label }) => english(label))).toEqual([
      "Acrobatics +3",
      "Athletics +1",
    ]);
    expect(usual.won).toBe(false);
    expect(play(srd2014, snapshot, "grapple", { ...TIE, choices: ["athletics"] }).won).toBe(true);
  });

  test("a higher skill with disadvantage is not the better one", () => {
    const b = { athletics: 1, acrobatics: 3, acrobaticsEdge: "disadvantage" };
    expect(play(srd2014, at({ b }), "grapple", TIE).prompts[0].default).toBe("athletics");
  });

  test("each side of a contest has its own advantage", () => {
    const { rolls } = play(srd2014, at({}), "shove", {
      ...TIE,
      with: { edge: "disadvantage", foeEdge: "advantage" },
    });
    expect(rolls.map(({ keep }) => keep)).toEqual(["lower", "higher"]);
  });

  test.each(["grapple", "shove", "escape"])("a tied %s fails, unless a house rule says otherwise", (move) => {
    const holds = move === "escape" ? [holdOf("b", "a")] : [];
    const wins = (options) => play(srd2014, at({}, { holds, options }), move, TIE).won;
    expect([wins({}), wins({ actorWinsTies: true })]).toEqual([false, true]);
  });

  test("the incapacitated still resist, unless that option is on", () => {
    const rolls = (options) =>
      play(srd2014, at({ b: { incapacitated: true } }, { options }), "grapple", TIE).rolls;
    expect([rolls({}).length, rolls({ incapacitatedLose: true }).length]).toEqual([2, 0]);
  });

  test("a grab with no DC is escaped by a contest against the holder's Athletics", () =>
    expectScenario({
      ruleset: "srd-2014",
      creatures: { a: { grab: "grappled", athletics: 3, acrobatics: 9 }, b: {} },
      steps: [
        step("grab", "a", "b"),
        step("escape", "b", "a", { dice: { a: [10], b: [13] }, expect: { holds: HELD } }),
        step("escape", "b", "a", { dice: { a: [10], b: [14] }, expect: { holds: [] } }),
      ],
    }));
});

describe("2024", () => {
  const at = (creatures, more?) => snapshotOf(srd2024, { a: {}, b: {}, c: {}, ...creatures }, more);
  const grapple = (snapshot, face: number, more = {}) =>
    play(srd2024, snapshot, "grapple", { faces: { b: face }, ...more });

  test.each([
    [{ strength: 4, proficiency: 3 }, {}, 15],
    [{ strength: -1 }, {}, 9],
    [{ strength: 4, ownDc: 18 }, {}, 18],
    [{ strength: 1 }, { dcBase: 10 }, 13],
  ])("only the target rolls, and against %j with %j it must meet %i", (a, options, dc) => {
    const snapshot = at({ a }, { options });
    expect([grapple(snapshot, dc - 1).won, grapple(snapshot, dc).won]).toEqual([true, false]);
    expect(grapple(snapshot, dc).said).toBe(`a failed to grapple b. The save DC was ${dc}.`);
    const held = at({ a }, { options, holds: [holdOf()] });
    const escapes = (face) => play(srd2024, held, "escape", { by: ["b"], on: ["a"], faces: { b: face } }).won;
    expect([escapes(dc - 1), escapes(dc)]).toEqual([false, true]);
  });

  test("the target picks its save, and may give in without a roll", () => {
    const snapshot = at({ b: { strengthSave: 5, dexteritySave: 1, acrobatics: 9 } });
    expect(grapple(snapshot, 5).won).toBe(false);
    expect(grapple(snapshot, 5, { choices: ["dexteritySave"] }).won).toBe(true);
    expect(grapple(snapshot, 20, { choices: ["yield"] })).toMatchObject({ won: true, rolls: [] });
  });

  test("a restrained target has disadvantage on its Dexterity save, which can make Strength the better one", () => {
    const holds = [holdOf("c", "b", { grab: { statuses: ["restrained"] } })];
    const snapshot = at({ a: { strength: 3 }, b: { dexteritySave: 4 } }, { holds });
    expect(grapple(snapshot, 1).prompts[0].options.map(({ label }) => english(label))).toEqual([
      "Strength save +0",
      "Dexterity save +4, with disadvantage",
      "Give in",
    ]);
  });

  test.each([{ failsSaves: true }, { hp: 0 }, { conditions: ["stunned"] }, { conditions: ["unconscious"] }])(
    "a target with %j fails its save without rolling",
    (b) => expect(grapple(at({ b }), 20)).toMatchObject({ won: true, prompts: [] }),
  );

  test("a house rule can make Tiny creatures cost as much to drag as any", () => {
    const more = { holds: [holdOf()], options: { tinyDragsFree: false } };
    const snapshot = at({ a: { size: "small" }, b: { size: "tiny" } }, more);
    expect(engine.modifiersFromHolds(srd2024, snapshot, "a").halfSpeed).toBe(true);
  });
});
