import { describe, expect, test } from "vitest";
import { english } from "../../../scripts/scenario/english.ts";
import { SIZES, worldOf } from "../../../src/engine/index.ts";
import { duel, Fight, grip, RANKS, RULESET } from "./fight.ts";

const gripBonus = (a, b = {}) => duel(a, b).bonus("a grapple b", [20]);
const grindBonus = (a, b = {}) => grip(a, b).bonus("a grind b");
/** The modifiers of the Grip and the Grind, besides the Force Rating. */
const penalties = (a, b = {}) => [gripBonus, grindBonus].map((bonus) => bonus({ ...a, forceRating: 0 }, b));

describe("ratings", () => {
  test("HR takes the better of Strength and Dexterity, and FD of Strength and Constitution", () => {
    expect(duel({ levelBonus: 3, strength: 2, dexterity: 1, constitution: 1 }).ratings()).toEqual([
      5, 5, 12, 5,
    ]);
    expect(duel({ levelBonus: 3, strength: -1, dexterity: 2, constitution: 3 }).ratings()).toEqual([
      5, 2, 13, 2,
    ]);
  });

  test("mastery, size, armour and a shield each add their own", () => {
    const each = (stat, values, index) => values.map((value) => duel({ [stat]: value }).ratings()[index]);
    for (const index of [0, 1]) expect(each("mastery", RANKS, index)).toEqual([0, 0, 2, 4, 6, 8]);
    expect(each("mastery", RANKS, 2)).toEqual([10, 11, 12, 13, 14, 16]);
    expect(each("size", SIZES, 2)).toEqual([8, 9, 10, 12, 14, 18]);
    expect(each("armor", ["none", "leather", "chain", "plate", "natural"], 2)).toEqual([10, 11, 12, 14, 10]);
    expect(each("shield", [true], 2)).toEqual([12]);
  });

  test("printed figures stand, even at 0", () => {
    const printed = { hitRoll: 0, forceRating: 7, forceDefense: 9, shoveResist: 2 };
    expect(duel({ strength: 3, mastery: "master", ...printed }).ratings()).toEqual([0, 7, 9, 2]);
  });
});

describe("the Gap and the Grip", () => {
  test("each succeeds on meeting its number, and a miss rolls no Grip", () => {
    const fight = duel({ levelBonus: 2 }, { ac: 15, constitution: 3 });
    expect([fight.turnsOn("a grapple b"), fight.turnsOn("a grapple b", [13])]).toEqual([13, 11]);
    expect(fight.play("a grapple b", [12]).success).toBe(false);
    fight.play("a grapple b", [13, 11]);
    expect([fight.holds, fight.statuses("a"), fight.statuses("b")]).toEqual([
      ["a>b:grappled"],
      ["grappling"],
      ["grappled"],
    ]);
  });

  test("a natural 20 can miss and a natural 1 can hit", () => {
    expect(duel({}, { ac: 21 }).play("a grapple b", [20]).success).toBe(false);
    expect(duel({ levelBonus: 9 }).play("a grapple b", [1, 1]).success).toBe(true);
  });

  test("with ties turned off, a roll must beat its number", () =>
    expect(duel({}, {}, { tiesSucceed: false }).turnsOn("a grapple b")).toBe(11));

  test("both creatures are 4 easier for an outsider to hit", () => {
    const fight = new Fight({ c: {} }).holding();
    expect(["a", "b", "c"].map((id) => fight.ac(id))).toEqual([-4, -4, 0]);
    expect(["c grapple a", "c grapple b", "c shove b"].map((step) => fight.turnsOn(step))).toEqual([6, 6, 6]);
  });

  test("a shield refuses it, and an armed defender is noted to win initiative", () => {
    expect(duel({ shield: true }).refusal("a grapple b")).toBe("shield");
    expect(duel({}, { weapon: "small" }).warnings("a grapple b")).toContain("wins initiative");
    expect(duel({}, { weapon: "natural" }).warnings("a grapple b")).toBe("");
  });

  test("several may try at once, each with its own rolls, and those who hold already sit out", () => {
    const fight = new Fight({ c: {}, d: {} });
    expect(fight.play("a,c,d grapple b", [9, 10, 10, 10, 9]).success).toBe(true);
    expect(fight.holds).toEqual(["c>b:grappled"]);
    fight.play("a,c grapple b", [10, 10]);
    expect(fight.holds).toEqual(["c>b:grappled", "a>b:grappled"]);
    expect([
      fight.refusal("a,c grapple b"),
      fight.refusal("a,d shove b"),
      fight.refusal("a grapple b,d"),
    ]).toEqual(["already", "alone", "one-foe"]);
  });

  test.each([
    ["expert", [0, 0, -4, -8, -12, -16]],
    ["master", [0, 0, 0, 0, -12, -16]],
    ["grand-master", [0, 0, 0, 0, -4, -8]],
  ])("a small %s's penalty against each size", (mastery, expected) =>
    expect(SIZES.map((size) => penalties({ size: "small", mastery }, { size }))).toEqual(
      expected.map((each) => [each, each]),
    ),
  );

  test.each([
    ["leather", "basic", [0, 0]],
    ["leather", "skilled", [0, 0]],
    ["chain", "basic", [-1, 0]],
    ["chain", "skilled", [0, 1]],
    ["plate", "basic", [-3, -3]],
    ["plate", "skilled", [-2, -2]],
    ["plate", "master", [-2, -2]],
    ["plate", "grand-master", [0, 0]],
  ])("%s at %s changes Grip and Grind by %j", (armor, mastery, expected) =>
    expect(penalties({ armor, mastery })).toEqual(expected),
  );

  test("a shield costs 4 at any rank, and neither it nor armour touches HR or Escape", () => {
    expect(penalties({ shield: true, mastery: "grand-master" })).toEqual([-4, -4]);
    const knight = { armor: "plate", shield: true };
    expect([duel(knight).bonus("a grapple b"), grip({}, knight).bonus("b escape a")]).toEqual([0, 0]);
  });

  test("a Prone target is 2 easier to grip and grind, and no easier to escape from", () => {
    const prone = { conditions: ["prone"] };
    expect([penalties({}, prone), grip(prone).turnsOn("b escape a")]).toEqual([[2, 2], 10]);
  });

  test.each([
    ["none", -5],
    ["leather", -5],
    ["chain", 0],
  ])("grease over %s changes the Grip on it and its own Grind by %i", (armor, change) => {
    expect(penalties({}, { armor, greased: true })).toEqual([change, 0]);
    expect(grindBonus({ armor, greased: true }) - grindBonus({ armor })).toBe(change);
    expect(gripBonus({ armor, greased: true })).toBe(gripBonus({ armor }));
  });
});

describe("the weight of the world", () => {
  test.each([
    [{ size: "large" }, "grappled", ["grappled"]],
    [{ size: "huge" }, "pinned", ["grappled", "pinned", "restrained"]],
    [{ autoPin: true }, "pinned", ["grappled", "pinned", "restrained"]],
  ])("a grip by %j is %s, though a grab pins only if it is set to", (holder, stage, statuses) => {
    const [fight, grabbed] = [duel(holder), duel({ ...holder, grab: "grappled" })];
    fight.play("a grapple b", [20, 20]);
    grabbed.play("a grab b");
    expect([fight.holds, grabbed.holds, fight.statuses("b")]).toEqual([
      [`a>b:${stage}`],
      ["a>b:grappled"],
      statuses,
    ]);
  });

  test.each([
    ["expert", "pinned"],
    ["master", undefined],
  ])("a pinned %s's escape and shove are refused as %s", (mastery, code) => {
    const fight = duel({ size: "huge" }, { mastery }).holding("a", "b", "pinned");
    expect([fight.refusal("b escape a"), fight.refusal("b shove a")]).toEqual([code, code]);
  });
});

describe("who can be wrestled", () => {
  test.each([
    ["solid", "incorporeal", "immune"],
    ["incorporeal", "incorporeal", "immune"],
    ["solid", "amorphous", "immune"],
    ["solid", "ethereal", "other-form"],
    ["ethereal", "elemental", "other-form"],
    ["ethereal", "ethereal", undefined],
    ["elemental", "elemental", undefined],
    ["elemental", "solid", undefined],
  ])("%s on %s: %s", (own, form, code) =>
    expect(duel({ form: own }, { form }).refusal("a grapple b")).toBe(code),
  );

  test("a sheet's own immunity counts too, and stops no shove", () => {
    const fight = duel({}, { immuneGrappled: true });
    expect([fight.refusal("a grapple b"), fight.refusal("a shove b")]).toEqual(["immune", undefined]);
  });

  test("a contact hazard asks a save every round, of holder or held", () => {
    const fight = grip({ saveDeath: 12 }, { contactHazard: "death" });
    expect(fight.event("roundEnd", "", [11]).said).toContain("a failed the save");
    expect(fight.event("roundEnd", "", [12]).said).toContain("a saved");
    expect(
      grip({ contactHazard: "paralysis" }, { saveParalysis: 15 }).event("roundEnd", "", [14]).said,
    ).toContain("b failed the save");
  });

  test("the card says who may wrestle, and what the mindless prefer", () => {
    const { snapshot } = grip();
    expect(
      RULESET.stages.grappled.reminders(snapshot.holds[0], worldOf(snapshot)).map(english).join(),
    ).toContain("humanoids");
    expect(duel({ weapon: "natural" }).warnings("a grapple b")).toContain("mindless");
  });
});

describe("escaping", () => {
  test("it is FR against the holder's FD, with Dexterity if that is better", () => {
    expect(grip({ strength: 3 }, { levelBonus: 1, strength: 2, dexterity: 1 }).turnsOn("b escape a")).toBe(
      10,
    );
    expect(grip({ strength: 3 }, { levelBonus: 1, strength: -1, dexterity: 3 }).turnsOn("b escape a")).toBe(
      9,
    );
    expect(grip().refusal("a escape b")).toBe("not-held");
  });

  test("no armour adds 2, and so does being slippery", () =>
    expect(
      [{ armor: "none" }, { armor: "leather" }, { slippery: true }].map((b) =>
        grip({}, b).bonus("b escape a"),
      ),
    ).toEqual([2, 0, 2]));

  test.each([
    ["expert", "plate", "bear-hug", -2],
    ["skilled", "plate", "bear-hug", 0],
    ["expert", "chain", "bear-hug", 0],
    ["expert", "plate", "headlock", 0],
    ["expert", "plate", "double-leg", -4],
  ])("held by a %s, in %s and a %s: %i", (mastery, armor, manoeuvre, bonus) =>
    expect(grip({ mastery }, { armor }, { manoeuvre }).bonus("b escape a")).toBe(bonus),
  );

  test("a margin of 5 also steps away, with nothing to choose below Expert", () => {
    const escaper = { mastery: "skilled", forceRating: 0 };
    expect([14, 15, 20].map((face) => grip({}, escaper).play("b escape a", [face]).moved)).toEqual([
      {},
      { b: 5 },
      { b: 5 },
    ]);
  });

  test("an Expert chooses from 5, and may reverse from 10", () => {
    const fight = grip({}, { mastery: "expert", forceRating: 0 });
    const usual = ["headlock", "single-leg", "step"];
    expect([14, 15, 19, 20].map((face) => fight.offered("b escape a", [face]))).toEqual([
      [],
      usual,
      usual,
      ["reverse", ...usual],
    ]);
  });

  test.each([
    ["step", [], [], { b: 5 }],
    ["single-leg", [], ["prone"], {}],
    ["headlock", ["b>a:grappled"], ["grappled"], {}],
    ["reverse", ["b>a:grappled"], ["grappled"], {}],
  ])("the Expert's %s", (choice, holds, statuses, moved) => {
    const fight = grip({}, { mastery: "expert" });
    expect([fight.play("b escape a", [20, choice]).moved, fight.holds, fight.statuses("a")]).toEqual([
      moved,
      holds,
      statuses,
    ]);
  });

  test("one that another still holds gets free of one, and does not step", () => {
    const fight = new Fight({ c: {} }).holding().holding("c");
    expect([fight.play("b escape a", [20]).moved, fight.holds]).toEqual([{}, ["c>b:grappled"]]);
  });
});

describe("armour spikes", () => {
  test.each([
    ["master", "leather", { a: 4 }],
    ["expert", "plate", {}],
    ["master", "none", {}],
    ["master", "natural", {}],
  ])("a held %s in %s deals %j a round", (mastery, armor, damage) => {
    const fight = grip({}, { mastery, armor });
    expect(fight.event("turnStart", "a").damage).toEqual({});
    expect(fight.event("roundEnd", "", Object.values(damage)).damage).toEqual(damage);
  });

  test("they do nothing to one whom the Master holds", () =>
    expect(grip({ mastery: "master", armor: "plate" }).event("roundEnd").damage).toEqual({}));
});

describe("the feint", () => {
  test("it is HR and Charisma against 10, Wisdom and Hit Dice", () =>
    expect(duel({ dexterity: 2, charisma: 1 }, { wisdom: 2, hitDice: 3.5 }).turnsOn("a feint b")).toBe(12));

  test.each(RANKS.map((rank, index) => [rank, [2, 2, 4, 6, 8, 10][index]]))(
    "at %s it takes %i from AC and FD, for anyone",
    (mastery, drop) => {
      const fight = new Fight({ a: { mastery }, b: { ac: 20, forceDefense: 20 }, c: {} });
      fight.play("a feint b", [20]);
      expect([fight.turnsOn("c grapple b"), fight.turnsOn("c grapple b", [20]), fight.ac("b")]).toEqual([
        20 - drop,
        20 - drop,
        -drop,
      ]);
    },
  );

  test("it lasts until the end of the feinter's next turn", () => {
    const fight = duel();
    fight.play("a feint b", [10]);
    for (const [event, who] of [
      ["turnEnd", "a"],
      ["turnStart", "b"],
      ["turnEnd", "b"],
      ["roundEnd"],
      ["turnStart", "a"],
    ])
      fight.event(event, who);
    expect(fight.ac("b")).toBe(-2);
    fight.event("turnEnd", "a");
    expect(fight.snapshot.memos).toEqual([]);
  });

  test("where only rounds are counted, it ends with the next one", () => {
    const fight = duel();
    fight.play("a feint b", [10]);
    expect([1, 2].map(() => fight.event("roundEnd") && fight.ac("b"))).toEqual([-2, 0]);
  });
});

test("a holder at 0 hit points can do nothing, and lets go as time passes", () => {
  const fight = grip({ hp: 0, size: "huge" });
  expect([fight.refusal("a grind b"), fight.event("turnStart", "a").damage, fight.holds]).toEqual([
    "down",
    {},
    [],
  ]);
});
