import { describe, expect, test } from "vitest";
import { SIZES } from "../../../src/engine/index.ts";
import { duel, Fight, grip, RANKS } from "./fight.ts";

const HIT = 20;
const SHOVE = "a shove b";
const dieOf = (a, options = {}) => duel(a, {}, options).next(SHOVE, [HIT]).dice[0];
const faceNeeded = (a, b = {}, switches = {}) => duel(a, b).turnsOn(SHOVE, [HIT], switches);
/** A d12 against Resist 3, so 6 is a double and 12 overwhelms. */
const GIANT = { size: "gargantuan" };
const WALL = { feet: 5, blocked: true, wall: true };
const armed = (shoveWeapon: string, shoveMastery = "none", rest = {}) => ({
  shoveWeapon,
  shoveMastery,
  ...rest,
});

describe("the rolls", () => {
  test("the hit is against touch AC, with shove mastery in place of wrestling's", () => {
    expect(duel({ dexterity: 1, mastery: "master" }, { ac: 19, touchAc: 12 }).turnsOn(SHOVE)).toBe(11);
    expect(duel().play(SHOVE, [9]).moved).toEqual({});
  });

  test("the die goes by size, a step up for each 3 Force or a shield, to a d12", () => {
    expect(SIZES.map((size) => dieOf({ size }))).toEqual([2, 4, 6, 8, 10, 12]);
    expect([-4, 2, 3, 5, 6, 30].map((force) => dieOf({ force }))).toEqual([6, 6, 8, 8, 10, 12]);
    expect([dieOf(armed("shield")), dieOf(armed("shield", "none", GIANT))]).toEqual([8, 12]);
  });

  test("Force adds to the total and Strength does not, unless FR is the Force by option", () => {
    const ogre = { force: 2, strength: 3, levelBonus: 3 };
    expect(duel(ogre).bonus(SHOVE, [HIT])).toBe(2);
    const fight = duel(ogre, {}, { shoveForce: "rating" });
    expect([fight.bonus(SHOVE, [HIT]), dieOf(ogre, { shoveForce: "rating" }), fight.ratings()[3]]).toEqual([
      6, 10, 12,
    ]);
  });

  test("Resist is size, half Hit Dice, Strength and Force, at least 1, with nothing for armour", () => {
    const resistOf = (stats) => duel(stats).ratings()[3];
    expect(SIZES.map((size) => resistOf({ size }))).toEqual([1, 2, 3, 4, 5, 6]);
    expect(
      [
        { hitDice: 3 },
        { hitDice: 4, strength: 1, force: 2 },
        { armor: "plate", shield: true },
        { strength: -5 },
      ].map(resistOf),
    ).toEqual([4, 8, 3, 1]);
  });

  test("a run-up and high ground each add 1, and uphill adds 2 to Resist", () =>
    expect(
      [{}, { runUp: true }, { highGround: true }, { uphill: true }].map((switches) =>
        faceNeeded({}, {}, switches),
      ),
    ).toEqual([3, 2, 2, 5]));

  test("the card says that it takes two hands, and that a shield keeps its AC", () => {
    expect(duel().warnings(SHOVE)).toMatch(/two-handed.*loses/);
    expect(duel(armed("shield")).warnings(SHOVE)).toMatch(/two-handed.*keeps/);
  });
});

describe("the three tiers", () => {
  test.each([
    [[2], undefined, []],
    [[3], 5, []],
    [[5], 5, []],
    [[6, 12], 10, []],
    [[6, 11], 10, ["prone"]],
    [[11, 12], 10, []],
    [[12], 15, ["prone"]],
  ])("a shove and save of %j move %s ft", (dice, feet, statuses) => {
    const fight = duel(GIANT);
    expect([fight.play(SHOVE, [HIT, ...dice]).moved.b, fight.statuses("b")]).toEqual([feet, statuses]);
  });

  test("the shover may step in or stay, and a spell is lost", () => {
    expect(duel().play(SHOVE, [HIT, 3, "follow"]).moved).toEqual({ a: 5, b: 5 });
    const { moved, said } = duel().play(SHOVE, [HIT, 3, "stay"]);
    expect([moved, said]).toEqual([{ b: 5 }, expect.stringContaining("spell")]);
  });

  test("a shove that floors offers a grapple that does not count as a second move", () => {
    const fight = duel(GIANT);
    fight.snapshot.thisRound = [{ move: "shove", by: ["a"] }];
    expect(fight.ask("isFree", "a grapple b")).toBe(false);
    expect(fight.play(SHOVE, [HIT, 12]).said).toContain("grapple at once");
    expect(fight.ask("isFree", "a grapple b")).toBe(true);
    fight.snapshot.thisRound = [];
    expect(fight.ask("isFree", "a grapple b")).toBe(false);
  });

  test.each([
    [3, 1],
    [4, 2],
    [5, 2],
  ])("with Force %i an overwhelming shove into a wall rolls %id6", (force, count) =>
    expect(
      duel({ ...GIANT, force }).play(SHOVE, [HIT, 12, ...Array(count).fill(6)], {}, WALL).damage,
    ).toEqual({ b: 6 * count }),
  );

  test("nothing else deals wall damage: a creature in the way, a double, or Force under 2", () => {
    const damageOf = (force, dice, switches, map) =>
      duel({ ...GIANT, force }).play(SHOVE, [HIT, ...dice], switches, map).damage;
    expect([
      damageOf(2, [12], {}, { feet: 5, blocked: true }),
      damageOf(2, [9, 20], {}, WALL),
      damageOf(1, [12], {}, WALL),
    ]).toEqual([{}, {}, {}]);
    expect(damageOf(2, [12, 5], { wall: true }, {})).toEqual({ b: 5 });
  });

  test("a defender with more Force goes only 5 ft", () =>
    expect(
      [2, 3].map(
        (force) => duel({ ...GIANT, force: 2 }, { force, shoveResist: 3 }).play(SHOVE, [HIT, 12]).moved.b,
      ),
    ).toEqual([15, 5]));

  test("at a hazard, a save against death stops it at the edge", () => {
    const feetWith = (dice, edge) =>
      duel(GIANT).play(SHOVE, [HIT, 12, ...dice], { hazard: true, edge }).moved.b;
    expect([feetWith([10], 0), feetWith([10], 10), feetWith([9], 10), feetWith([], 15)]).toEqual([
      undefined,
      10,
      15,
      15,
    ]);
  });

  test("an outsider's push parts a hold, unless it moves nobody", () => {
    const [parted, blocked] = [{}, { feet: 0, blocked: true }].map((map) => {
      const fight = new Fight({ c: {} }).holding();
      fight.play("c shove b", [HIT, 3], {}, map);
      return fight.holds;
    });
    expect([parted, blocked]).toEqual([[], ["a>b:grappled"]]);
  });
});

describe("bracing", () => {
  const braced = (a = GIANT, b = {}) => {
    const fight = duel(a, b);
    fight.play("b brace");
    return fight;
  };

  test("it adds 2 to Resist and spares the save, but not the move or an overwhelming shove", () => {
    expect(braced().turnsOn(SHOVE, [HIT])).toBe(5);
    const [doubled, overwhelmed] = [braced(), braced(GIANT, { shoveResist: 1 })];
    expect([doubled.play(SHOVE, [HIT, 10]).moved.b, doubled.statuses("b")]).toEqual([10, []]);
    expect([overwhelmed.play(SHOVE, [HIT, 12]).moved.b, overwhelmed.statuses("b")]).toEqual([15, ["prone"]]);
  });

  test("it ends with the creature's next turn", () => {
    const fight = braced();
    expect(
      ["turnEnd", "turnStart", "turnEnd"].map(
        (event) => fight.event(event, "b") && fight.turnsOn(SHOVE, [HIT]),
      ),
    ).toEqual([5, 5, 3]);
  });
});

describe("within a hold", () => {
  test("the held shoves free with no hit roll, 5 ft at most, and +2 with more Force", () => {
    expect([1, 2].map((force) => grip({ force: 1 }, { force }).bonus("b shove a"))).toEqual([1, 4]);
    const fight = grip();
    expect([fight.play("b shove a", [2]).moved, fight.holds]).toEqual([{}, ["a>b:grappled"]]);
    expect([fight.play("b shove a", [6]).moved, fight.holds]).toEqual([{ a: 5 }, []]);
  });

  test("the holder cannot grab that creature again until its next turn is over", () => {
    const fight = new Fight({ c: {} }).holding();
    fight.play("b shove a", [3]);
    fight.event("turnEnd", "b");
    fight.event("turnStart", "a");
    expect(["a grapple b", "a grapple c", "b grapple a"].map((step) => fight.refusal(step))).toEqual([
      "shoved-off",
      undefined,
      undefined,
    ]);
    fight.event("turnEnd", "a");
    expect(fight.refusal("a grapple b")).toBeUndefined();
  });

  test.each([
    [[2], {}, 1],
    [[5, "stay"], { b: 5 }, 0],
    [[6], { a: 10, b: 10 }, 1],
    [[6, "away", 20, "stay"], { b: 10 }, 0],
  ])("the holder's shove of %j moves %j and leaves %i hold", (answers, moved, holds) => {
    const fight = grip();
    expect([fight.play(SHOVE, answers).moved, fight.holds.length]).toEqual([moved, holds]);
  });
});

describe("shove mastery", () => {
  const bonuses = (weapon) =>
    RANKS.map((rank) => [[], [HIT]].map((before) => duel(armed(weapon, rank)).bonus(SHOVE, before)));

  test("it adds to the hit and to the total, but only with a weapon", () => {
    expect(bonuses("staff")).toEqual([
      [0, 0],
      [0, 0],
      [1, 2],
      [2, 4],
      [3, 6],
      [4, 8],
    ]);
    expect(bonuses("none").flat()).toEqual(Array(12).fill(0));
  });

  test("from Basic a shield's AC adds to Resist", () =>
    expect(["none", "basic"].map((rank) => faceNeeded({}, armed("shield", rank, { shieldAc: 2 })))).toEqual([
      3, 5,
    ]));

  test("from Skilled an attack may follow", () =>
    expect(
      ["basic", "skilled"].map((rank) =>
        duel(armed("staff", rank)).play(SHOVE, [HIT, 3]).said.includes("attack at −2"),
      ),
    ).toEqual([false, true]));

  test("from Expert a run-up rolls twice", () => {
    const keep = (rank, runUp) => duel(armed("staff", rank)).next(SHOVE, [HIT], { runUp }).keep;
    expect([keep("expert", true), keep("expert", false), keep("skilled", true)]).toEqual([
      "higher",
      undefined,
      undefined,
    ]);
  });

  test("a Master's double goes 15 ft and deals d8 and Strength", () => {
    const result = (rank, dice) => {
      const { moved, damage } = duel(armed("staff", rank, { strength: 2 }), { shoveResist: 5 }).play(SHOVE, [
        HIT,
        ...dice,
      ]);
      return [moved.b, damage.b];
    };
    expect([result("master", [4, 8, 20]), result("master", [3]), result("expert", [6, 20])]).toEqual([
      [15, 10],
      [5, undefined],
      [10, undefined],
    ]);
  });

  test("against a Grand Master, a target up to two sizes larger has the shover's size base", () => {
    const faces = (rank) =>
      ["small", "large", "huge", "gargantuan"].map((size) =>
        faceNeeded(armed("staff", rank), { size, force: 8 }),
      );
    expect([faces("grand-master"), faces("master")]).toEqual([
      [2, 3, 3, 6],
      [4, 6, null, null],
    ]);
  });
});

describe("weapons", () => {
  test("a polearm reaches 10 ft at +1 Resist, which it does not pay beside its target", () => {
    const from = (x) => faceNeeded(armed("polearm", "none", { place: {} }), { place: { x } });
    expect([faceNeeded(armed("polearm")), from(10), from(5)]).toEqual([4, 4, 3]);
    expect([duel(armed("polearm")).ask("reach", SHOVE), duel(armed("staff")).ask("reach", SHOVE)]).toEqual([
      10, 0,
    ]);
  });

  test("a polearm stops a charge, as a reaction", () => {
    const [pike, staff] = [duel(armed("polearm")), duel(armed("staff"))];
    const set = { setVsCharge: true };
    expect([
      pike.ask("isFree", SHOVE, set),
      pike.ask("isFree", SHOVE),
      staff.ask("isFree", SHOVE, set),
    ]).toEqual([true, false, false]);
    expect(pike.play(SHOVE, [HIT, 4], set).said).toContain("charge is stopped");
  });

  test("a maul makes the save 2 harder, and stuns for a round when it overwhelms", () => {
    const fight = duel(armed("maul", "none", GIANT));
    expect(fight.bonus(SHOVE, [HIT, 11])).toBe(-4);
    fight.play(SHOVE, [HIT, 11, 14]);
    expect(fight.statuses("b")).toEqual([]);
    fight.play(SHOVE, [HIT, 12]);
    fight.event("turnStart", "b");
    expect([fight.statuses("b"), fight.refusal("b shove a")]).toEqual([["prone", "stunned"], "stunned"]);
    fight.event("turnEnd", "b");
    expect(fight.statuses("b")).toEqual(["prone"]);
  });
});

describe("an Expert's moves", () => {
  test.each([
    ["sweep", ["polearm", "staff"]],
    ["shield-pin", ["shield"]],
    ["vault", ["staff"]],
  ])("%s needs that rank and one of %j, and is FR against FD", (move, weapons) => {
    const step = `a ${move} b`;
    const allowed = (rank) =>
      ["shield", "polearm", "staff", "maul"].filter((weapon) => !duel(armed(weapon, rank)).refusal(step));
    expect([allowed("expert"), allowed("skilled")]).toEqual([weapons, []]);
    expect(duel(armed(weapons[0], "expert", { strength: 1 }), { armor: "plate" }).turnsOn(step)).toBe(9);
  });

  test.each([
    [9, ["prone"]],
    [10, []],
  ])("a sweep goes 5 ft to the chosen side, and a save of %i leaves %j", (save, statuses) => {
    const fight = duel(armed("staff", "expert"));
    const { journeys } = fight.play("a sweep b", [20, "right", save]);
    expect([journeys, fight.statuses("b")]).toMatchObject([
      [{ feet: 5, course: { way: "right" } }],
      statuses,
    ]);
  });

  test("a vault moves both", () =>
    expect(duel(armed("staff", "expert")).play("a vault b", [20]).moved).toEqual({ a: 10, b: 5 }));

  test("on a map a shield pin needs a wall behind the target, or the switch", () => {
    const withWalls = (walls) => duel(armed("shield", "expert", { place: {} }), { place: { x: 5, walls } });
    const step = "a shield-pin b";
    expect([
      withWalls([0]).refusal(step),
      withWalls([2]).refusal(step),
      withWalls([]).refusal(step, { wall: true }),
    ]).toEqual([undefined, "no-wall", undefined]);
  });

  test("a shield pin Restrains for as long as it is won each round", () => {
    const pinned = () => {
      const fight = duel(armed("shield", "expert", { shield: true }));
      fight.play("a shield-pin b", [6]);
      fight.event("turnEnd", "a");
      fight.event("turnStart", "a");
      return fight;
    };
    const [won, lost, dropped] = [pinned(), pinned(), pinned()];
    won.play("a shield-pin b", [6]);
    lost.play("a shield-pin b", [5]);
    expect(lost.holds).toEqual([]);
    for (const fight of [won, dropped]) fight.event("turnEnd", "a");
    expect([won.statuses("b"), dropped.holds]).toEqual([["grappled", "restrained"], []]);
  });
});
