import { describe, expect, test, vi } from "vitest";
import * as engine from "../../src/engine/index.ts";
import { exaltedRestraints } from "../../src/rulesets/exalted-restraints/exalted-restraints.ts";
import { srd2014 } from "../../src/rulesets/srd/srd-2014.ts";
import { srd2024 } from "../../src/rulesets/srd/srd-2024.ts";
import { fetchSystem, resolveTraits } from "../../src/sheets/index.ts";
import { actorData } from "../harness/server/creatures.ts";
import { subjectFor } from "../support/read-sheet.ts";

const host = { setting: () => "modern", game: { messages: new Map() } };
const playOf = async (system: string) => (await fetchSystem(system)).play();
const speaker = { scene: "s", token: "a" };

/** Strength +2 and proficiency +2, with Athletics. */
function hero(change = () => {}) {
  const actor = actorData({ name: "Hero", hero: true, str: 14 }, "dnd5e");
  actor.system.skills = { ath: { ability: "str", value: 1 }, acr: { ability: "dex", value: 0 } };
  change(actor);
  return subjectFor("dnd5e", actor);
}

describe("a dnd5e sheet's checks and saves", () => {
  test("Bless keeps its die, and takes no flat bonus with it", () => {
    const save = "1d4[Bless] + 1 + max(1, @abilities.str.mod) - 1d4";
    expect(
      resolveTraits(hero(({ system }) => (system.bonuses = { abilities: { save } }))).traits,
    ).toMatchObject({
      strengthSave: 5,
      testDice: { strengthSave: { bonus: "+1d4-1d4" }, athletics: { bonus: "" } },
    });
  });

  test("Reliable Talent is for proficient skills, and luck for every roll", () => {
    const flags = { dnd5e: { reliableTalent: true, halflingLucky: true } };
    expect(resolveTraits(hero((actor) => Object.assign(actor, { flags }))).traits).toMatchObject({
      lucky: true,
      testDice: { athletics: { min: 10 }, acrobatics: { min: null }, strengthSave: { min: null } },
    });
  });

  test("version 6 has exhaustion in its totals, and modes, limits and bonuses for all checks and saves", () => {
    const subject = hero(({ system }) => {
      system.attributes.exhaustion = 2;
      system.rolls = { ability: { skill: { mode: -1, max: 15 }, save: { mode: 1, bonus: "1d4 + 1" } } };
    });
    expect(resolveTraits(subject).traits.exhaustion).toBe(4);
    subject.sheet.conditionRollReductions = { exhaustion: -4 };
    expect(resolveTraits(subject).traits).toMatchObject({
      exhaustion: null,
      strengthSave: 3,
      edges: { athletics: "disadvantage", dexteritySave: "advantage" },
      testDice: { athletics: { max: 15 }, strengthSave: { bonus: "+1d4" } },
    });
  });

  test("the system is given only what the rules add to its sheet, and never a false edge", async () => {
    const { sheet } = hero(({ system }) => (system.skills.ath.roll = { mode: 1 }));
    sheet.rollSkill = vi.fn(() => null);
    const ask = async (more) => {
      const roll = { test: "athletics", dice: [20], modifiers: [{ value: 4 }], ...more };
      await (await playOf("dnd5e")).roll(sheet, { roll }, host);
    };
    await ask({ keep: "higher" });
    await ask({ modifiers: [{ value: 7 }] });
    await ask({ dice: [12] });
    expect(sheet.rollSkill.mock.calls.map(([config]) => config)).toEqual([
      { skill: "ath" },
      { skill: "ath", disadvantage: true, rolls: [{ parts: ["3"] }] },
    ]);
  });
});

describe("attack cards", () => {
  test.each([
    [{ total: 15 }, [true, false, false]],
    [{ total: 5, isCritical: true }, [true, true, false]],
    [{ total: 30, isFumble: true }, [false, false, false]],
  ])("dnd5e 6: %j against AC 15, AC 16 and total cover", async (roll, hits) => {
    const targets = [15, 16, null].map((ac) => ({ token: `Scene.s.Token.t${ac}`, ac }));
    const message = {
      type: "attack",
      speaker,
      rolls: [roll],
      system: { targets, activity: { id: "x" }, item: { id: "y" } },
    };
    const strike = (await playOf("dnd5e")).read(message, host);
    expect(strike).toMatchObject({ by: "Scene.s.Token.a", source: ["x", "y"] });
    expect(strike.on.map(({ isHit }) => isHit)).toEqual(hits);
  });

  test("OSE names its target, and shows damage only on a hit", async () => {
    const target = '<div class="chat-target" data-id="Scene.s.Token.b">vs B</div>';
    const { read } = await playOf("ose");
    const on = (content: string) => read({ speaker, content, flags: { ose: { roll: "attack" } } })?.on;
    expect(on(target)).toEqual([{ who: "Scene.s.Token.b", isHit: false }]);
    expect(on(`${target}<div class="damage-roll"></div>`)[0].isHit).toBe(true);
    expect(on('<div class="damage-roll"></div>')).toBeUndefined();
  });

  test("of an Exalted attack's cards, only the accuracy roll counts", async () => {
    const { read } = await playOf("exaltedthird");
    const damage = { total: 4, defense: 4, targetTokenId: "b" };
    expect(read({ speaker, flags: { exaltedthird: damage } })).toBeNull();
    expect(read({ speaker, flags: { exaltedthird: { ...damage, roller: "x" } } }).on).toEqual([
      { who: "Token.b", isHit: true },
    ]);
  });
});

function snapshotOf(ruleset, hold, stats = {}) {
  const usual = engine.readFields(ruleset.stats, {}).values;
  return {
    creatures: ["a", "b", "c"].map((id) => ({ id, stats: { ...usual, ...stats }, conditions: [] })),
    holds: [{ id: "h", holder: "a", held: "b", ruleset: ruleset.id, data: {}, ...hold }],
    options: engine.filledOptions(ruleset),
  };
}

describe("a hold and an attack", () => {
  const edges = (ruleset, by: string, on: string, hold = {}, isGrappler = false) => {
    const snapshot = snapshotOf(ruleset, { stage: "grappled", ...hold });
    const [attacker, ...targets] = [by, ...on].map((id) => ({ id, ruleset, snapshot }));
    return engine.attackEdges(attacker, targets, isGrappler).map(({ edge }) => edge);
  };

  test("2024's Grappled hinders attacks on others, and only reminds where the targets do not settle it", () => {
    expect(["c", "a", "ac", ""].map((on) => edges(srd2024, "b", on))).toEqual([
      ["disadvantage"],
      [],
      [null],
      [null],
    ]);
    expect(edges(srd2014, "b", "c")).toEqual([]);
  });

  test("Restrained works both ways, and a Grappler has advantage on those it holds", () => {
    const restrained = { grab: { statuses: ["restrained"] } };
    expect(edges(srd2014, "b", "a", restrained)).toEqual(["disadvantage"]);
    expect(edges(srd2014, "c", "b", restrained)).toEqual(["advantage"]);
    expect(["b", "c"].map((on) => edges(srd2024, "a", on, {}, true))).toEqual([["advantage"], []]);
  });

  test("an Exalted holder loses a round to an attack, once even if the system's sheet has counted it", () => {
    const roundsAfter = (event, who: string, sheetRounds = null) => {
      const snapshot = snapshotOf(
        exaltedRestraints,
        { stage: "controlled", data: { rounds: 4 } },
        { initiative: 9, sheetRounds },
      );
      const { outcomes } = engine.play(
        engine.startReaction(exaltedRestraints, snapshot, event, [who]),
        () => undefined,
      );
      return engine.holdsAfter(snapshot.holds, outcomes, { ruleset: exaltedRestraints.id, exchange: "x" })[0]
        .data.rounds;
    };
    expect([roundsAfter("attacked", "a"), roundsAfter("damaged", "a"), roundsAfter("attacked", "b")]).toEqual(
      [3, 3, 4],
    );
    expect([4, 3, 2].map((onSheet) => roundsAfter("attacked", "a", onSheet))).toEqual([3, 3, 2]);
  });
});
