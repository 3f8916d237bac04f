import { describe, expect, test } from "vitest";
import { withGrab } from "../../src/engine/index.ts";
import { srd2024 } from "../../src/rulesets/srd/srd-2024.ts";
import { describedGrab } from "../../src/sheets/grab-text.ts";
import { resolveStats } from "../../src/sheets/index.ts";
import { actorData, LURKER, WRESTLER } from "../harness/server/creatures.ts";
import { subjectFor } from "../support/read-sheet.ts";
import { hasActors, realActor } from "../support/shared-actors.ts";

const resolved = (system: string, actor, more?) =>
  resolveStats(withGrab(srd2024), subjectFor(system, actor, more));
const statsOf = (...given) =>
  Object.fromEntries(Object.entries(resolved(...given)).map(([id, { value }]) => [id, value]));

describe("a grab in an attack's text", () => {
  const attack = (text: string, system = {}, type = "weapon") => ({
    name: "Tendril",
    type,
    system: { description: { value: `<p>${text}</p>` }, ...system },
  });
  const read = (items, type = "npc") =>
    describedGrab({
      type,
      system: { skills: { ath: { passive: 17 } } },
      items: [items].flat(),
      statuses: new Set(),
    });
  const activities = new Map([
    ["hit", { _id: "hit", type: "save", range: { value: 15 } }],
    ["out", { _id: "out", type: "check", check: { dc: { value: 12 } } }],
  ]);

  test.each([
    [
      "The target is grappled (escape DC 16), and restrained meanwhile.",
      { causes: "restrained", escapeDc: 16 },
    ],
    [
      "It is &amp;Reference[grappled apply=false] (<b>escape</b>&nbsp;DC 9).",
      { causes: "grappled", escapeDc: 9 },
    ],
    [
      "Caught (escape DC [[lookup @skills.ath.passive]]) and &Reference[condition=Restrained]{stuck}.",
      { causes: "restrained", escapeDc: 17 },
    ],
    ["Caught (escape [[/check]]).", { escapeDc: 12 }],
    ["Caught (escape [[/check skill=ath dc=19]]).", { escapeDc: 19 }],
    [
      "One foe within [[lookup @range.value activity=hit]] feet. It is grappled.",
      { reach: 15, escapeDc: undefined },
    ],
    ["Reach 20 ft. The target is grappled but isn’t restrained.", { causes: "grappled", reach: 20 }],
    ["The target is grappled. Those within 30 feet flee.", { reach: undefined }],
    ["Caught (escape DC 11) by one of four arms.", { capacity: 4 }],
    ["Caught (escape DC 11). The thing has ten arms, each of which takes one.", { capacity: 10 }],
    ["If the target is a Large or smaller creature, it is grappled.", { largest: "large" }],
    ["The target is grappled if it is Medium or smaller.", { largest: "medium" }],
    ["The target is grappled. If it is Small or smaller, it is lifted.", { largest: undefined }],
    ["Caught (escape DC 11) by all eight arms.", { capacity: undefined }],
  ])("%s", (text, grab) => expect(read(attack(text, { activities }))).toMatchObject(grab));

  test.each([
    "It bites one creature that is grappled by it.",
    "More damage if the target is grappled.",
    "It can't be grappled or restrained, and can escape from anything.",
    "The target is restrained by webbing.",
  ])("there is none in: %s", (text) => expect(read(attack(text))).toBeNull());

  test("reach comes from the weapon, and the count of limbs from a trait", () => {
    const limbs = attack("It grows up to six tendrils.", {}, "feat");
    const caught = (range) => read([limbs, attack("Caught (escape DC 11).", { range })]);
    expect(caught({ reach: 50, units: "ft" })).toMatchObject({ reach: 50, capacity: 6 });
    expect(caught({ reach: 3, units: "m" }).reach).toBe(10);
  });

  test("spells and gear are not attacks, and a character's features must give a DC", () => {
    const whole = "The target is grappled (escape DC 13).";
    expect(read([attack(whole, {}, "spell"), attack(whole, {}, "consumable")])).toBeNull();
    expect(read(attack("It has the Grappled condition."), "character")).toBeNull();
    expect(read([attack("It is grappled."), attack(whole)], "character").escapeDc).toBe(13);
  });

  test("on any system's sheet it is a guess, an override beats it, and an absurd figure is passed over", () => {
    const actor = actorData(LURKER, "ose");
    actor.items[0].system.description = "Reach 10 ft. The target is grappled (escape DC 400).";
    const overrides = { actor: { traits: {}, stats: { _shared: { grabReach: 15 } } } };
    expect(resolved("ose", actor, { overrides })).toMatchObject({
      grab: { value: "grappled", source: "guess" },
      grabReach: { value: 15, source: "actor" },
      grabDc: { value: null, problems: [expect.anything()] },
    });
  });
});

describe.skipIf(!hasActors)("dnd5e's own totals", () => {
  const randal = () => realActor("dnd5e/randal-human-fighter");
  const suffering = (status: string, actor = randal()) => ({ ...actor, effects: [{ statuses: [status] }] });

  test("skills and saves include proficiency", () => {
    expect(statsOf("dnd5e", randal())).toMatchObject({
      athletics: 5,
      acrobatics: 4,
      strengthSave: 5,
      dexteritySave: 2,
    });
    expect(statsOf("dnd5e", realActor("dnd5e/young-red-dragon"))).toMatchObject({
      strength: 6,
      proficiency: 4,
      dexteritySave: 4,
    });
  });

  test("the wraith is immune, and the goblin is not", () => {
    const immunities = (name) =>
      Object.entries(statsOf("dnd5e", realActor(`dnd5e/${name}`))).filter(
        ([id, value]) => id.startsWith("immune") && value,
      );
    expect([immunities("wraith").length, immunities("goblin").length]).toEqual([3, 0]);
  });

  test("advantage on an ability reaches its skill, and conditions count", () => {
    const raging = randal();
    raging.system.abilities.str.check = { roll: { mode: 1 } };
    expect(statsOf("dnd5e", raging)).toMatchObject({ athleticsEdge: "advantage", acrobaticsEdge: "normal" });
    raging.system.skills.ath.roll.mode = -1;
    expect(statsOf("dnd5e", raging).athleticsEdge).toBe("both");
    expect(statsOf("dnd5e", suffering("restrained")).dexteritySaveEdge).toBe("disadvantage");
    raging.system.abilities.dex.save = { roll: { mode: 1 } };
    expect(statsOf("dnd5e", suffering("restrained", raging)).dexteritySaveEdge).toBe("both");
    expect(statsOf("dnd5e", suffering("paralyzed"))).toMatchObject({ incapacitated: true, failsSaves: true });
    expect(statsOf("dnd5e", suffering("incapacitated"))).toMatchObject({
      incapacitated: true,
      failsSaves: false,
    });
  });

  test.each([
    ["modern", "fifth-edition-2024", 4],
    ["legacy", "fifth-edition", 0],
  ])(
    "%s rules choose the family %s, and take %i for two levels of exhaustion",
    (rulesVersion, family, penalty) => {
      const weary = randal();
      weary.system.attributes.exhaustion = 2;
      const { adapter, host } = subjectFor("dnd5e", weary, { settings: { rulesVersion } });
      expect(adapter.edition(host)).toBe(family);
      expect(statsOf("dnd5e", weary, { settings: { rulesVersion } }).exhaustion).toBe(penalty);
    },
  );
});

test("a sheet with no skills gives its modifiers, and a monster with no Strength half its Hit Dice", () => {
  expect(statsOf("ose", actorData(WRESTLER, "ose"))).toMatchObject({
    athletics: 2,
    strengthSave: 2,
    proficiency: 2,
  });
  expect(statsOf("ose", actorData({ ...LURKER, level: 9 }, "ose"))).toMatchObject({
    athletics: 4,
    acrobatics: 0,
    proficiency: 4,
  });
});
