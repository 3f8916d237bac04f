import { describe, expect, test } from "vitest";
import { withGrab } from "../../src/engine/index.ts";
import { srd2024 } from "../../src/rulesets/srd/srd-2024.ts";
import { movesAfter } from "../../src/sheets/grabs/following.ts";
import { resolveStats, resolveTraits } from "../../src/sheets/index.ts";
import { grabsOf } from "../../src/sheets/systems/dnd5e-grabs.ts";
import { actorData, LURKER } from "../harness/server/creatures.ts";
import { MADE_UP } from "../support/made-up-actors.ts";
import { subjectFor } from "../support/read-sheet.ts";
import { hasActors, realActor } from "../support/shared-actors.ts";

const traitsOf = (system, actor) => resolveTraits(subjectFor(system, actor)).traits;
const item = (name, type, system, effects = []) => ({ _id: name, name, type, system, effects });

describe("a grab in an attack's text", () => {
  const attack = (text: string, system = {}, type = "weapon") => ({
    name: "Tendril",
    type,
    system: { description: { value: `<p>${text}</p>` }, ...system },
  });
  const read = (items, type = "npc") =>
    grabsOf({
      type,
      system: { skills: { ath: { passive: 17 } } },
      items: [items].flat(),
      statuses: new Set(),
    }).grabs[0] ?? null;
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
      { reach: 15, escapeDc: 12 },
    ],
    ["Reach 20 ft. The target is grappled but isn’t restrained.", { causes: "grappled", reach: 20 }],
    ["The target is grappled. Those within 30 feet flee.", { reach: undefined }],
    ["Caught (escape DC 11) by one of four arms.", { capacity: 4 }],
    ["Caught (escape DC 11). The thing has ten arms, each of which takes one.", { capacity: 10 }],
    ["If the target is a Large or smaller creature, it is grappled.", { largest: "large" }],
    ["The target is grappled if it is Medium or smaller.", { largest: "medium" }],
    ["The target is grappled. If it is Small or smaller, it is lifted.", { largest: undefined }],
    ["It must make a DC 13 Strength saving throw or be grappled.", { save: { ability: "strength", dc: 13 } }],
    ["The target is grappled (DC 15 to escape).", { escapeDc: 15 }],
    ["The target is grappled. A restrained foe takes more.", { causes: "grappled" }],
    ["It bites with one of its three heads. The target is grappled.", { capacity: undefined }],
    ["The thing attaches to the target. A DC 14 check detaches it.", { kind: "attach", escapeDc: 14 }],
    [
      "The target is grappled. It can grapple one Large creature or up to two Medium ones.",
      { capacity: 2, capacityOfLargest: 1 },
    ],
    [
      "The target is grappled. Until the grapple ends it is blinded, and takes 7 (2d6) fire damage at the end of each of its turns.",
      { statuses: ["blinded"], damage: { formula: "2d6", type: "fire", at: "end", turnOf: "victim" } },
    ],
    ["Caught (escape DC 11) by all eight arms.", { capacity: undefined }],
  ])("%s", (text, grab) => expect(read(attack(text, { activities }))).toMatchObject(grab));

  test.each([
    "It bites one creature that is grappled by it.",
    "More damage if the target is grappled.",
    "It can't be grappled or restrained, and can escape from anything.",
    "The target is restrained by webbing.",
    "The target is restrained (escape DC 12).",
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
    expect(resolveStats(withGrab(srd2024), subjectFor("ose", actor, { overrides }))).toMatchObject({
      grab: { value: "grappled", source: "guess" },
      grabReach: { value: 15, source: "actor" },
      grabDc: { value: null, problems: [expect.anything()] },
    });
  });
});

describe("dnd5e's activities, in another language", () => {
  const effect = (_id, ...statuses) => ({ _id, statuses });
  const save = (_id, ability, formula) => ({
    _id,
    type: "save",
    effects: [{ _id }],
    save: { ability: [ability], dc: { formula } },
  });
  const read = (...items) => traitsOf("dnd5e", { ...actorData(LURKER, "dnd5e"), items });

  test("give a grab with its save, DC and statuses", () => {
    const activities = {
      coil: save("coil", "str", "18"),
      out: { type: "check", check: { dc: { formula: "16" } } },
    };
    expect(
      read(item("Würgen", "feat", { activities }, [effect("coil", "grappled", "restrained")])).grabs,
    ).toMatchObject([
      {
        name: "Würgen",
        activityId: "coil",
        causes: "restrained",
        escapeDc: 16,
        save: { ability: "strength", dc: 18 },
      },
    ]);
  });

  test("give a swallow with its damage and its save to spit out", () => {
    const acid = { type: "damage", damage: { parts: [{ number: 6, denomination: 6, types: ["acid"] }] } };
    const activities = { gulp: save("gulp", "dex", "18"), acid, spit: save("spit", "con", "14") };
    const effects = [effect("gulp", "coverTotal", "blinded", "restrained"), effect("spit", "prone")];
    expect(read(item("Verschlingen", "feat", { activities }, effects))).toMatchObject({
      grab: null,
      swallow: {
        needsHold: true,
        save: { dc: 18 },
        damage: { formula: "6d6", type: "acid" },
        spitSave: { ability: "constitution", dc: 14 },
      },
    });
  });

  test("give damage of two types", () => {
    const parts = ["acid", "fire"].map((type) => ({ number: 3, denomination: 6, types: [type] }));
    const activities = { gulp: save("gulp", "str", "19"), burn: { type: "damage", damage: { parts } } };
    const effects = [effect("gulp", "coverTotal", "restrained")];
    const texts = ["", "[[/damage average]]", "10 (3d6) acid damage plus 10 (3d6) fire"].map(
      (dice) => dice && `It is swallowed, and takes ${dice} damage at the start of each of the worm's turns.`,
    );
    for (const value of texts)
      expect(
        read(item("Schlucken", "feat", { activities, description: { value } }, effects)).swallow.damage,
      ).toMatchObject({
        formula: "3d6 + 3d6",
        parts: [{ type: "acid" }, { type: "fire" }],
      });
  });

  test("a linked condition gives a grab where there is no effect", () => {
    const value = "Das Ziel wird &amp;Reference[grappled]{gepackt} (SG 13 zum Entkommen).";
    expect(read(item("Biss", "feat", { description: { value } })).grab).toMatchObject({ escapeDc: 13 });
  });
});

test("a dnd5e trait that grabs follows any hit, and whoever it then engulfs escapes at that grab's DC", () => {
  const feature = (name, value) => item(name, "feat", { description: { value } });
  const items = [
    feature("Multiattack", "If both attacks hit, the target is grappled (escape DC 14)."),
    feature("Engulf", "The heap engulfs a creature grappled by it. The engulfed target is restrained."),
  ];
  const { grabs, swallow } = traitsOf("dnd5e", { ...actorData(LURKER, "dnd5e"), items });
  expect(movesAfter({ type: "attack", source: ["Slam"] }, grabs, swallow)).toEqual([
    { move: "grab", isTied: false },
  ]);
  expect(swallow.escapeDc).toBe(14);
});

describe("old-school wording", () => {
  function read(biography, ...items) {
    const actor = actorData(LURKER, "ose");
    actor.system.details = { biography };
    return traitsOf("ose", { ...actor, items });
  }

  test.each([
    ["If both paws hit, it hugs for 2d8 more.", { kind: "grab", damage: undefined }],
    [
      "After a hit it holds on, for 1d6 damage each round.",
      { damage: { formula: "1d6", at: "start", turnOf: "holder" } },
    ],
    ["On a hit it wraps itself around a man-sized foe.", { largest: "medium" }],
    ["Anyone hit by a feeler is held, and takes 1d6 damage per round.", { kind: "grab" }],
    ["It locks its victim in its claws.", { kind: "grab" }],
    ["Whoever touches it is stuck.", { kind: "grab" }],
    ["It latches onto its victim and sucks blood.", { kind: "attach" }],
    ["Its tongue drags a victim up to 15′ away to its mouth.", { reach: 15 }],
  ])("%s", (text, grab) =>
    expect(read(`<p>It is ugly. ${text}</p>`).grabs).toMatchObject([
      { text: text.replace("′", "'"), ...grab },
    ]),
  );

  test.each([
    "It holds its breath for 3 rounds.",
    "It is immune to charm and hold, and takes half damage.",
    "It can squeeze through any crack in a round.",
    "It coils around a ship for 2d10 damage.",
    "A victim is stuck in its web.",
    "It will grab shiny things.",
    "A victim is gripped by fear unless it saves.",
    "It can cast entangle, with no save.",
    "It grabs a boulder and throws it for 2d8 damage.",
    "If the poison is swallowed, save or die.",
    "Vines grab at all its foes for 1d4 rounds.",
    "It can envelop itself in wind against attacks.",
    "When a victim is dead it is swallowed.",
    "It clings to ceilings and drops on victims.",
  ])("there is none in: %s", (text) => expect(read(text)).toMatchObject({ grabs: [], swallow: null }));

  test("an item's name is enough, unless its text is about something else", () => {
    expect(read("", item("Constrict", "weapon", {})).grab).toMatchObject({
      name: "Constrict",
      itemId: "Constrict",
    });
    const feeding = item("Blood Drain", "ability", {
      description: "It feeds on sleepers, for 1d4 damage a round.",
    });
    expect(read("", feeding).grab).toBeNull();
  });

  test.each([
    [
      "Grab",
      "DC 15 STR or held. DC 12 STR on turn to break free.",
      { grab: { save: { dc: 15 }, escapeDc: 12 } },
    ],
    ["Seize", "The target is immobilized until it makes an opposed roll.", { grab: { kind: "grab" } }],
    ["Feed", "Attach to bitten target, and hit it next round.", { grab: { kind: "attach" } }],
    ["Vortex", "DC 14 DEX or trapped inside it. DC 13 STR to escape.", { swallow: { escapeDc: 13 } }],
    ["Swallow", "It spits them out if dealt at least 20 damage.", { swallow: { threshold: 20 } }],
    ["Hug", "It engulfs its victim, for 2d6 damage per round.", { grab: { name: "Hug" }, swallow: null }],
  ])("%s: %s", (name, description, traits) =>
    expect(read("", item(name, "ability", { description }))).toMatchObject(traits),
  );

  describe("follows the attack's card", () => {
    const [bite, claw] = ["Bite", "Claw"].map((name) => item(name, "weapon", {}));
    const feature = (name, description) => item(name, "ability", { description });
    const after = (attack, { grabs, swallow }) =>
      movesAfter({ type: "attack", source: [attack] }, grabs, swallow);

    test("where a feature tells of it", () => {
      const drain = feature("Blood Drain", "It attaches on a hit.");
      expect(after("Bite", read("", bite, drain))).toEqual([{ move: "grab", isTied: true }]);
      expect(after("Bite", read("", bite, claw, drain))).toEqual([{ move: "grab", isTied: false }]);
      const gulp = feature("Swallow Whole", "On a roll of 20.");
      expect(after("Bite", read("", bite, claw, gulp))).toContainEqual({ move: "swallow", isTied: false });
    });

    test("and is left to the table where one hit is too little", () => {
      const bear = read("", bite, claw, feature("Hug", "If both paws hit, it hugs."));
      expect(after("Claw", bear)).toEqual([{ move: "grab", isTied: false }]);
      expect(after("Bite", bear)).toEqual([]);
    });
  });

  test("a swallow needs no hold, and is no grab", () => {
    expect(
      read("On a roll of 20 it swallows a halfling-sized foe. That deals 2d6 damage per round."),
    ).toMatchObject({
      grab: null,
      swallow: { kind: "swallow", needsHold: false, largest: "small", damage: { formula: "2d6" } },
    });
  });

  test.each([
    ["swords-wizardry", "npc", { special: "Poison, constriction" }],
    ["dcc", "NPC", { attributes: { special: { value: "infravision, hug 2d4" } } }],
    ["hyp3e", "npc", { biography: "A hit means that it hangs on." }],
    ["basicfantasyrpg", "monster", { biography: "Damage: grab or 1d4" }],
    ["some-other-system", "npc", { description: "A hit means that it hangs on." }],
  ])("is read in %s", (id, type, system) => {
    const { adapter } = subjectFor(id, MADE_UP[id] ?? MADE_UP.worldbuilding);
    expect(adapter.grabs({ type, system, items: [] }).grabs).toHaveLength(1);
  });

  test("text past the limit is not read", () => {
    expect(read(`${"<[[ drags wrap ".repeat(100_000)} A hit means that it hangs on.`).grab).toBeNull();
  });
});

test("pf1's notes give a grab for each attack, with constriction and a swallow", () => {
  const attack = (name, ...effectNotes) => item(name, "attack", { actions: [{ effectNotes }] });
  const items = [
    attack("Bite", "grab"),
    attack("Tail", "trip"),
    attack("Claw", { text: "Grab" }),
    attack("Constrict (2d6+9)"),
    attack("Swallow Whole (2d8 acid damage, AC 16, 10 hp)"),
  ];
  expect(traitsOf("pf1", { ...MADE_UP.pf1, items })).toMatchObject({
    grabs: [{ name: "Bite", largest: "large", damage: { formula: "2d6+9" } }, { name: "Claw" }],
    swallow: { needsHold: true, largest: "medium", damage: { formula: "2d8", type: "acid" } },
  });
});

test.skipIf(!hasActors).each([
  [
    "dnd5e-2024/behir",
    {
      grab: { save: { dc: 18 } },
      swallow: { threshold: 30, capacity: 1, spitSave: { dc: 14 }, damage: { formula: "6d6" } },
    },
  ],
  ["dnd5e-2024/roper", { grab: { statuses: ["poisoned"], capacity: 6, reel: 30, limb: { ac: 20, hp: 10 } } }],
  ["dnd5e-2024/mimic", { grabs: [{ largest: "huge" }, { largest: "large", escapeDisadvantage: true }] }],
  ["dnd5e-2024/stirge", { grab: { kind: "attach", damage: { formula: "2d4", type: "necrotic" } } }],
  [
    "dnd5e-2024/gelatinous-cube",
    { grab: null, swallow: { kind: "engulf", needsHold: false, escapeDc: 12, rescueDc: 12, capacity: 4 } },
  ],
  ["dnd5e-2024/perrin-monk-5", { grab: null }],
  ["ose-grabbers/octopus-giant", { grab: { name: "Tentacle", capacity: 8, limb: { hp: 6 } } }],
])("the published %s", (name, expected) => {
  expect(traitsOf(name.split("-")[0], realActor(name))).toMatchObject(expected);
});
