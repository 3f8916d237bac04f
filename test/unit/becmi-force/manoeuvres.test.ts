import { describe, expect, test } from "vitest";
import { english } from "../../../scripts/scenario/english.ts";
import { Fight, grip } from "./fight.ts";

const HEADLOCK = { manoeuvre: "headlock" };

/** The least margin at which a manoeuvre is on offer, or null. Size and armour are taken out of the roll. */
function marginFor(id: string, a = {}, b = {}, data = {}, switches = {}) {
  for (let margin = -5; margin <= 25; margin++) {
    const defender = { ...b, forceDefense: 10 };
    const bonus = grip({ ...a, forceRating: 0 }, defender, data).bonus("a grind b");
    const fight = grip({ ...a, forceRating: margin - bonus }, defender, data);
    if (fight.offered("a grind b", [10], switches).includes(id)) return margin;
  }
  return null;
}

describe("the Grind", () => {
  test("it succeeds on meeting FD, where only a headlock is earned and nothing is asked", () => {
    const fight = grip();
    expect(fight.turnsOn("a grind b")).toBe(10);
    fight.play("a grind b", [12]);
    expect(fight.snapshot.holds[0].data).toEqual(HEADLOCK);
    expect(fight.refusal("b grind a")).toBe("not-holder");
  });

  test("a failure loses the hold, or by option only the last manoeuvre", () => {
    const [lost, kept] = ["release", "keep"].map((failedGrind) =>
      grip({}, {}, { manoeuvre: "bear-hug" }, { failedGrind }),
    );
    for (const fight of [lost, kept]) fight.play("a grind b", [9]);
    expect([lost.holds, kept.holds, kept.statuses("b")]).toEqual([[], ["a>b:grappled"], ["grappled"]]);
  });

  test.each([
    ["single-leg", 3],
    ["bear-hug", 5],
    ["gator-roll", 5],
    ["double-leg", 7],
    ["hip-throw", 10],
    ["firemans-carry", 10],
    ["suplex", 15],
    ["joint-lock", 20],
  ])("%s is first offered at %i", (id, margin) => expect(marginFor(id, {}, {}, HEADLOCK)).toBe(margin));

  test("everything earned is offered, strongest first, each with its effect", () => {
    const { options } = grip({ strength: 2 }).next("a grind b", [18]);
    expect(options.map(({ id }) => id)).toEqual([
      "hip-throw",
      "firemans-carry",
      "double-leg",
      "bear-hug",
      "single-leg",
      "headlock",
    ]);
    expect(english(options[0].hint)).toBe("Thrown 5 ft, Prone, 1d6+2 damage. Ends the hold.");
  });

  test("a gator roll needs a headlock or a Prone target", () =>
    expect([marginFor("gator-roll"), marginFor("gator-roll", {}, { conditions: ["prone"] })]).toEqual([
      null,
      5,
    ]));

  test.each([
    ["headlock", [], ["grappled"], undefined, undefined],
    ["single-leg", [], ["grappled", "prone"], undefined, undefined],
    ["bear-hug", [4], ["grappled", "restrained"], 6, undefined],
    ["gator-roll", [4], ["grappled", "prone", "restrained"], 6, undefined],
    ["double-leg", [], ["grappled", "prone", "restrained"], undefined, undefined],
    ["hip-throw", [6], ["prone"], 8, 5],
    ["firemans-carry", [6], ["prone"], 8, 5],
    ["suplex", [6, 6], ["prone"], 14, 10],
  ])("what %s does", (id, dice, statuses, damage, feet) => {
    const fight = grip({ levelBonus: 10, strength: 2 }, {}, HEADLOCK);
    expect(fight.next("a grind b", [20, id])?.dice ?? []).toEqual(dice);
    const result = fight.play("a grind b", [20, id, ...dice]);
    expect([fight.statuses("b"), result.damage.b, result.moved.b]).toEqual([statuses, damage, feet]);
  });

  test("damage is at least 1", () =>
    expect(grip({ strength: -3 }).play("a grind b", [20, "bear-hug", 1]).damage).toEqual({ b: 1 }));

  test("a joint lock knocks out on a failed save, and the conscious can only fight their holder", () => {
    const [awake, asleep] = [10, 9].map((save) => {
      const fight = new Fight({ a: { levelBonus: 10 }, c: {} }).holding();
      fight.play("a grind b", [20, "joint-lock", save]);
      return fight;
    });
    expect([awake.statuses("b"), awake.refusal("b escape a"), awake.refusal("b shove c")]).toEqual([
      ["grappled", "helpless"],
      undefined,
      "helpless",
    ]);
    expect([asleep.statuses("b"), asleep.refusal("b escape a")]).toEqual([
      ["grappled", "helpless", "unconscious"],
      "down",
    ]);
  });

  test("the next Grind ends Restrained and the penalty to escape, but not Prone", () => {
    const fight = grip();
    fight.play("a grind b", [17, "double-leg"]);
    expect(fight.bonus("b escape a")).toBe(-2);
    fight.play("a grind b", [8]);
    expect([fight.statuses("b"), fight.bonus("b escape a")]).toEqual([["grappled", "prone"], 0]);
  });

  test("a throw tears its target from every holder", () => {
    const fight = new Fight({ c: {} }).holding().holding("c");
    fight.play("a grind b", [20, "hip-throw", 1]);
    expect(fight.holds).toEqual([]);
  });

  test("a house rule can move a margin and change the dice", () => {
    const fight = grip({}, {}, {}, { margin_suplex: 1, damage_suplex: "1d12+3", feet_suplex: 20 });
    expect(fight.play("a grind b", [11, "suplex", 12])).toMatchObject({
      damage: { b: 15 },
      moved: { b: 20 },
    });
  });
});

describe("bonuses towards one manoeuvre", () => {
  test("a charge helps only the fireman's carry", () =>
    expect(["firemans-carry", "hip-throw"].map((id) => marginFor(id, {}, {}, {}, { charged: true }))).toEqual(
      [8, 10],
    ));

  test("a Master's headlock helps only the gator roll and the suplex", () => {
    const margins = (mastery, data) =>
      ["gator-roll", "suplex", "bear-hug"].map((id) =>
        marginFor(id, { mastery }, { conditions: ["prone"] }, data),
      );
    expect(margins("master", HEADLOCK)).toEqual([1, 11, 5]);
    expect([margins("master", {}), margins("expert", HEADLOCK)]).toEqual([
      [5, 15, 5],
      [5, 15, 5],
    ]);
  });

  test("a Grand Master's plate helps only those that Restrain", () => {
    const margins = (mastery, armor) =>
      ["bear-hug", "gator-roll", "double-leg", "joint-lock"].map((id) =>
        marginFor(id, { mastery, armor }, { conditions: ["prone"] }),
      );
    expect(margins("grand-master", "plate")).toEqual([1, 1, 3, 20]);
    expect([margins("grand-master", "chain"), margins("master", "plate")]).toEqual([
      [5, 5, 7, 20],
      [5, 5, 7, 20],
    ]);
  });

  test("from Skilled a single-leg needs only a success", () =>
    expect(["basic", "skilled"].map((mastery) => marginFor("single-leg", { mastery }))).toEqual([3, 0]));

  test.each([
    ["expert", "plate", "bear-hug", 4],
    ["skilled", "plate", "bear-hug", 0],
    ["expert", "chain", "bear-hug", 0],
    ["expert", "plate", "gator-roll", 0],
  ])("a %s in %s adds to a %s's damage: %i", (mastery, armor, id, bonus) =>
    expect(grip({ mastery, armor }, {}, HEADLOCK).bonus("a grind b", [20, id])).toBe(bonus),
  );
});

describe("who can be thrown or tripped", () => {
  test.each([
    [{ size: "small" }, { armor: "plate" }, false],
    [{}, { armor: "plate" }, false],
    [{ size: "large" }, { armor: "plate" }, true],
    [{}, { armor: "chain" }, true],
    [{}, { size: "large" }, true],
    [{ mastery: "master" }, { size: "huge" }, false],
    [{ mastery: "grand-master" }, { size: "huge" }, true],
    [{ mastery: "grand-master" }, { size: "gargantuan" }, false],
  ])("%j throwing %j: %s", (a, b, can) =>
    expect(["hip-throw", "firemans-carry", "suplex"].map((id) => marginFor(id, a, b) !== null)).toEqual([
      can,
      can,
      can,
    ]),
  );

  test.each([
    ["master", "huge", true],
    ["master", "gargantuan", false],
    ["grand-master", "gargantuan", true],
  ])("a %s tripping the %s: %s", (mastery, size, can) =>
    expect(["single-leg", "double-leg"].map((id) => marginFor(id, { mastery }, { size }) !== null)).toEqual([
      can,
      can,
    ]),
  );
});
