import { describe, expect, test } from "vitest";
import { throwFrom } from "../../src/sheets/made-roll.ts";
import { pathfinder2Part } from "../../src/sheets/parts/pathfinder2/hooks.ts";
import { pathfinder2Play } from "../../src/sheets/parts/pathfinder2/play.ts";
import { fighter } from "../support/pathfinder2-actors.ts";
import { subjectFor } from "../support/read-sheet.ts";

const TARGET = "Scene.s.Token.foe";
const d20 = (face: number, bonus: number) => ({
  formula: `1d20 + ${bonus}`,
  total: face + bonus,
  dice: [{ total: face, results: [{ result: face }] }],
});

function read(context, { roll = d20(12, 8), setting = true, ...flags } = {}) {
  const whole = { type: "skill-check", outcome: "success", target: { token: TARGET }, ...context };
  const message = {
    speaker: { scene: "s", token: "me" },
    rolls: [roll],
    flags: { pf2e: { context: whole, ...flags } },
  };
  const happening = pathfinder2Play.read(message, { setting: () => setting }, undefined);
  if (happening) expect(pathfinder2Part.mayReport(message)).toBe(true);
  return happening;
}

describe("a message", () => {
  test("of a Grapple gives the move with its roll, its degree and its place in the turn", () => {
    const modifiers = [{ slug: "multiple-attack-penalty", modifier: -8, enabled: true }];
    expect(read({ options: ["action:grapple"] }, { modifiers })).toMatchObject({
      ...{ type: "move", by: "Scene.s.Token.me", on: [TARGET], moves: ["grapple"], with: { attack: 3 } },
      rolled: { total: 20, natural: 12, degree: "success" },
    });
  });

  test("of an unarmed Escape is no Strike, and is graded against the hold", () => {
    const escape = read({ type: "attack-roll", options: ["action:escape", "action:escape:unarmed"] });
    expect(escape).toMatchObject({ moves: ["escape"], with: { skill: "unarmedAttack" } });
    expect(escape.rolled.degree).toBeUndefined();
  });

  test("of Assurance has no natural 1 or 20", () => {
    const roll = { formula: "10 + 9", total: 19, dice: [] };
    expect(read({ options: ["action:trip"] }, { roll }).rolled).toMatchObject({ total: 19, natural: 10 });
  });

  test("of a reroll names the total that it replaces", () => {
    const contextualOptions = { postRoll: ["check:total:natural:3", "check:total:11"] };
    expect(read({ options: ["action:grapple"], isReroll: true, contextualOptions }).replaces).toEqual({
      total: 11,
    });
  });

  test("of a Strike names its item, and keeps a result secret that the system hides", () => {
    const origin = { uuid: "Actor.a.Item.jaws" };
    expect(
      read({ type: "attack-roll", outcome: "criticalSuccess" }, { origin, setting: false }),
    ).toMatchObject({
      ...{ type: "attack", on: [{ who: TARGET, isHit: true }], source: ["jaws"], isHitSecret: true },
    });
    expect(read({ type: "attack-roll", outcome: "failure" }).on).toEqual([{ who: TARGET, isHit: false }]);
  });

  test("of Disarm counts as an attack that hits nobody", () => {
    expect(read({ options: ["action:disarm"], traits: ["attack"] })).toMatchObject({
      type: "attack",
      on: [],
    });
  });

  test("of damage, of another check, or with no roll reports nothing", () => {
    expect(read({ type: "damage-roll", options: ["action:trip"], traits: ["attack"] })).toBeNull();
    expect(read({ options: ["action:climb"], traits: ["move"] })).toBeNull();
    expect(read({ options: ["action:grapple"] }, { roll: { total: "high" } })).toBeNull();
  });
});

test("the system's card for Clinch's damage has no undo of its own, and other damage keeps it", async () => {
  const hooks = {};
  pathfinder2Part.listen({ on: (name, listener) => (hooks[name] = listener), isModuleActive: () => false });
  const content =
    '<p>Ouch</p><button type="button" class="revert-damage" data-action="revertDamage"><i></i></button>';
  const posted = (options) => {
    const flags = { pf2e: { context: { type: "damage-taken", options: [...options] } } };
    const message = { content, flags, updateSource: (change) => Object.assign(message, change) };
    hooks.preCreateChatMessage(message);
    return message.content;
  };
  const sheet = { applyDamage: ({ rollOptions = [] }) => posted(rollOptions) };
  expect(await subjectFor("pf2e", fighter()).adapter.damage(sheet, 5, {}, {}, false)).toBe("<p>Ouch</p>");
  expect(posted([])).toBe(content);
});

describe("a roll", () => {
  const foe = { actor: subjectFor("pf2e", fighter()).sheet, object: "placeable" };

  /** The fighter has Athletics +13, and as a foe Fortitude DC 21. */
  async function rolled({ id = "grapple", dc = 21, penalty = 0, parts = { athletics: 13 }, context = {} }) {
    let given;
    const result = {
      roll: d20(10, 13),
      message: { flags: { pf2e: { context: { dc: { value: dc }, ...context } } } },
    };
    const use = (options) => ((given = options), [result]);
    const rollStatistic = (options) => (
      (given = options),
      options.callback(result.roll, null, result.message)
    );
    const sheet = { ...subjectFor("pf2e", fighter()).sheet, getStatistic: () => ({ roll: rollStatistic }) };
    const pf2e = { actions: new Map([["grapple", { use }]]), Modifier: Object };
    const modifiers = Object.entries({ ...parts, penalty }).map(([name, value]) => ({
      label: { key: `modifiers.${name}` },
      value,
    }));
    const roll = { dice: [20], test: "athletics", action: id && { id, dc, penalty }, modifiers };
    const game = { pf2e, user: { settings: { showCheckDialogs: true } } };
    const made = await pathfinder2Play.roll(sheet, { roll, foes: [foe] }, { game });
    return { given, thrown: made && throwFrom(roll, made) };
  }

  test("goes through the action, against the named defence, with no dialog and no message", async () => {
    const { given, thrown } = await rolled({});
    expect(given).toMatchObject({
      ...{ statistic: "athletics", target: "placeable", difficultyClass: "fortitude", modifiers: [] },
      ...{ message: { create: false }, event: { shiftKey: true } },
    });
    expect(thrown).toEqual({ faces: [10] });
  });

  test("passes on the penalty, a GM's corrections, and a weapon's bonus as one that does not stack", async () => {
    const { given } = await rolled({ dc: 25, penalty: -4, parts: { athletics: 10, weaponBonus: 1 } });
    expect(given.difficultyClass).toBe(25);
    expect(given.modifiers.map(({ modifier, type }) => [modifier, type])).toEqual([
      [-4, "untyped"],
      [-3, "untyped"],
      [1, "item"],
    ]);
  });

  test.each([{ dosAdjustments: { success: { amount: 1 } } }, { dc: { value: 13 } }])(
    "keeps the system's degree after %j",
    async (context) => {
      const { thrown } = await rolled({ context: { ...context, outcome: "criticalSuccess" } });
      expect(thrown).toMatchObject({
        faces: [10],
        system: { graded: { total: 23, degree: "criticalSuccess" } },
      });
    },
  );

  test("for an ability with no action goes through the statistic", async () => {
    const { given, thrown } = await rolled({ id: "swallow" });
    expect(given).toMatchObject({
      extraRollOptions: ["action:swallow-whole"],
      skipDialog: true,
      createMessage: false,
    });
    expect(thrown).toEqual({ faces: [10] });
  });

  test("of a ruleset that names no action is left to Clinch", async () => {
    expect(await rolled({ id: null })).toEqual({ given: undefined, thrown: null });
  });
});
