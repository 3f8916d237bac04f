import { readFileSync } from "node:fs";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import * as kit from "../../src/api/kit.ts";
import { parseLink, valuesOf } from "../../src/api/links/link-syntax.ts";
import { build } from "../../src/api/guards/ruleset.ts";
import { filledOptions, readFields, refusalOf, replay } from "../../src/engine/index.ts";
import { API_PAGE, EXAMPLES } from "../support/api-examples.ts";

beforeEach(() => {
  const format = (_key, { name, part, cause }) => `${name} ${part}: ${cause}`;
  vi.stubGlobal("game", { i18n: { has: () => false, format } });
  vi.stubGlobal("ui", { notifications: { error() {} } });
  vi.stubGlobal("foundry", { utils: { escapeHTML: String } });
  vi.spyOn(console, "error").mockImplementation(() => {});
  vi.useFakeTimers();
});
afterEach(() => vi.useRealTimers());

const label = { key: "label" };
const pair = { holder: "a", held: "b" };
const move = { aim: "foe", icon: "hand", refusal: () => null, run: () => [] };
const stage = { statuses: () => ({ holder: [], held: [] }), leader: () => null, reminders: () => [] };
const sound = { stats: {}, options: {}, stages: { held: stage }, moves: { seize: move }, opening: "seize" };

async function opening(make) {
  const ruleset = await build({ id: "theirs", build: make });
  const { values: stats } = readFields(ruleset.stats, {});
  const creatures = ["a", "b"].map((id) => ({ id, stats, conditions: [] }));
  const snapshot = { creatures, holds: [], options: filledOptions(ruleset) };
  const attempt = { move: ruleset.opening, by: ["a"], on: ["b"], with: {} };
  return {
    refusal: () => refusalOf(ruleset, snapshot, attempt),
    play: () => replay(ruleset, { snapshot, attempt, answers: [] }),
  };
}

const asking = (question) =>
  function* () {
    yield* question;
    return [];
  };

test("an outside roll for a monster's test is checked, and its fault is not taken for a failed save", async () => {
  const roll = { by: "a", label, dice: [20], modifiers: [] };
  const rolls = {
    athletics: () => roll,
    constitutionSave: () => null,
    strengthSave: () => ({ ...roll, dice: "d20" }),
    dexteritySave() {
      throw new Error("No dice");
    },
  };
  const { grab } = await build({ id: "theirs", build: () => ({ ...sound, grab: { rolls } }) });
  expect([grab.rolls.athletics(), grab.rolls.constitutionSave()]).toEqual([roll, null]);
  expect(grab.rolls.strengthSave).toThrow('theirs grab.rolls.strengthSave: "dice" is wrong');
  expect(grab.rolls.dexteritySave).toThrow("theirs grab.rolls.dexteritySave: No dice");
});

describe("an outside move", () => {
  test.each([
    ['"outcomes" is missing', () => undefined],
    ['"outcomes" is wrong', async () => []],
    ['"outcomes.0.type" is wrong', () => [{ type: "explode" }]],
    ['"outcomes.0.amount" is wrong', ({ on }) => [kit.damage(on[0], NaN)]],
    ['"amount" is not finite', ({ on }) => [kit.damage(on[0], Infinity)]],
    ['unknown creature "c"', () => [kit.damage({ id: "c" }, 1)]],
    ['The hold "elsewhere" is not part', () => [kit.endHold({ id: "elsewhere" })]],
    ["A creature cannot hold itself", () => [kit.setHold({ holder: "a", held: "a" }, "held")]],
    ['There is no stage "toString"', () => [kit.setHold(pair, "toString")]],
    ['"a.b" cannot be stored', () => [kit.setHold(pair, "held", { "a.b": 1 })]],
    ['"luck" is not a numeric stat', ({ by }) => [kit.changeResource(by[0], "luck", 1)]],
    ['"texts.0" is wrong', asking(kit.say("Hello"))],
    ['"modifiers" is missing', asking(kit.roll({ by: "a", label, dice: [6] }))],
    ['"dice.0" is wrong', asking(kit.roll({ by: "a", label, dice: [0], modifiers: [] }))],
    ['unknown creature "c"', asking(kit.roll({ by: "c", label, dice: [6], modifiers: [] }))],
    ["A choice has no options", asking(kit.choose({ id: "a" }, label, []))],
    ['"step" is missing', asking([undefined])],
    [
      "It took more than 1000 steps",
      function* () {
        for (;;) yield* kit.say(label);
      },
    ],
  ])("is stopped with: %s", async (cause, run) => {
    const { play } = await opening(() => ({ ...sound, moves: { seize: { ...move, run } } }));
    expect(play).toThrow(`theirs moves.seize.run: ${cause}`);
  });

  test("that is sound keeps its outcomes", async () => {
    const run = () => [kit.setHold(pair, "held", { turns: 2 })];
    const { play } = await opening(() => ({ ...sound, moves: { seize: { ...move, run } } }));
    expect(play().outcomes).toEqual(run());
  });
});

test("an outside ruleset may use every kind of table row and of walk", async () => {
  const { fields } = kit.optionTable("dice", { "4+": 1, "18/01-50": 2 }, { type: "number", min: 0, max: 9 });
  const stages = { held: { ...stage, walk: () => "nearer" } };
  const ruleset = await build({ id: "theirs", build: () => ({ ...sound, options: fields, stages }) });
  expect(Object.keys(ruleset.options)).toEqual(["dice_4+", "dice_18/01-50"]);
  expect(ruleset.stages.held.walk()).toBe("nearer");
});

describe("an outside ruleset's opening move is refused, with the cause,", () => {
  const faultOf = async (building) => (await building).refusal().reason.with;

  test.each([
    ['"result" is missing', undefined],
    ['"opening" is wrong', { ...sound, opening: "other" }],
    ['"moves.seize.run" is missing', { ...sound, moves: { seize: { ...move, run: undefined } } }],
    ['"stages.a.b" is wrong', { ...sound, stages: { "a.b": stage } }],
    [
      "Its default does not fit",
      { ...sound, options: { size: { type: "number", min: 1, max: 2, default: 3 } } },
    ],
  ])("if %s", async (cause, built) => {
    expect(await faultOf(opening(() => built))).toEqual({
      name: "theirs",
      part: "build",
      cause: expect.stringContaining(cause),
    });
  });

  test("if it is never built", async () => {
    const building = opening(() => new Promise(() => {}));
    await vi.runAllTimersAsync();
    expect((await faultOf(building)).cause).toBe("It took more than 10 seconds.");
  });
});

describe("a link", () => {
  test("gives each term the type of its field", () => {
    const fields = {
      feet: { type: "number" },
      hooked: { type: "switch" },
      note: { type: "text" },
      weight: { type: "choice" },
    };
    const link = parseLink(' net\u00a0feet=-2.5  hooked note="a = b" weight=3 ');
    expect(link.action).toBe("net");
    expect(valuesOf(link, fields)).toEqual({ feet: -2.5, hooked: true, note: "a = b", weight: "3" });
  });

  test.each([
    ["stage=pinned", "linkEmpty"],
    ["net weight=", "linkWord"],
    ['net note="open', "linkWord"],
    ["net ".repeat(76), "linkTooLong"],
  ])("is refused, case %#", (source, notice) => {
    expect(() => parseLink(source)).toThrow(notice);
  });
});

describe("the API page", () => {
  test("lists just what is in the kit", () => {
    const [table] = /^\| The kit[^]*?\n\n/m.exec(API_PAGE);
    expect([...table.matchAll(/`(\w+)`/g)].map(([, name]) => name).sort()).toEqual(Object.keys(kit).sort());
  });

  test("has no script that the browser tests do not run", () => {
    const tests = readFileSync(new URL("../browser/api.test.ts", import.meta.url), "utf8");
    expect(Object.keys(EXAMPLES).filter((name) => tests.includes(`EXAMPLES["${name}"]`))).toHaveLength(
      API_PAGE.match(/^```js$/gm).length,
    );
  });
});
