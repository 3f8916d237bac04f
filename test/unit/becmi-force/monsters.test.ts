import { describe, expect, test } from "vitest";
import { offersTo, wayOutFor } from "../../../src/engine/index.ts";
import { duel, Fight, grip, RULESET } from "./fight.ts";

const GIANT = { size: "huge", forceRating: 2, strength: 3 };

describe("traits", () => {
  test("a free Grip has no Gap, and is listed for a grabber, a hugger and a constrictor", () => {
    const listed = [{ improvedGrab: "hit" }, { improvedGrab: "hug" }, { constrictor: true }, {}];
    expect(listed.map((a) => duel(a).listed("a").includes("improved-grab"))).toEqual([
      true,
      true,
      true,
      false,
    ]);
    const fight = duel({ improvedGrab: "hug", strength: 2 }, { ac: 30 });
    expect([fight.turnsOn("a improved-grab b"), fight.warnings("a improved-grab b")]).toEqual([
      8,
      "Both claws of a must have hit.",
    ]);
    fight.play("a improved-grab b", [8]);
    expect(fight.holds).toEqual(["a>b:grappled"]);
  });

  test("a grab spares the forms that cannot be wrestled, and takes the rest", () => {
    const a = { grab: "grappled", grabCapacity: 2 };
    const refusals = ["amorphous", "ethereal"].map((form) => duel(a, { form }).refusal("a grab b"));
    expect(refusals).toEqual(["immune", "other-form"]);
    expect(duel({ ...a, form: "ethereal" }, { form: "ethereal" }).refusal("a grab b")).toBeUndefined();
    const fight = new Fight({ a, b: { form: "incorporeal" }, c: {} });
    expect([fight.play("a grab b,c").said, fight.holds]).toEqual([
      "a grabbed c. b has no body that can be wrestled.",
      ["a>c:grappled"],
    ]);
  });

  test("one that was shoved off cannot take hold again by a grab or a shield pin", () => {
    const fight = grip({ grab: "grappled", shoveMastery: "expert", shoveWeapon: "shield" });
    fight.play("b shove a", [3]);
    expect([fight.refusal("a grab b"), fight.refusal("a shield-pin b")]).toEqual([
      "shoved-off",
      "shoved-off",
    ]);
  });

  test("a swarmer has +1 FR for each adjacent ally", () => {
    const place = { allies: 3, foes: 1 };
    expect([true, false].map((swarm) => duel({ swarm, place }).bonus("a grapple b", [20]))).toEqual([3, 0]);
  });

  test("a brute's shove is an extra action", () =>
    expect([true, false].map((brutePush) => duel({ brutePush }).ask("isFree", "a shove b"))).toEqual([
      true,
      false,
    ]));

  test.each([
    [{ size: "huge" }, { b: 7, c: 7 }],
    [{ constrictor: true }, { b: 7, c: 7 }],
    [{ size: "large" }, {}],
  ])("%j crushes %j as its own turn starts, and only then", (a, damage) => {
    const fight = new Fight({ a: { ...a, forceRating: 7 }, c: {} }).holding().holding("a", "c");
    expect(fight.event("turnStart", "a").damage).toEqual(damage);
    expect(
      [fight.event("turnStart", "b"), fight.event("turnEnd", "a"), fight.event("roundEnd")].map(
        (each) => each.damage,
      ),
    ).toEqual([{}, {}, {}]);
  });

  test("a plain creature is shown only the moves that its place in a hold gives it", () => {
    expect(duel().listed("a")).toEqual(["grapple", "shove", "feint", "brace"]);
    expect(grip().listed("a")).toEqual(["grapple", "grind", "shove", "feint", "brace", "release"]);
    expect(grip().listed("b")).toEqual(["grapple", "escape", "shove", "feint", "brace"]);
  });

  test.each([
    ["rat", "tiny", [0, 9, 2], []],
    ["kobold", "small", [0, 10, 3], []],
    ["goblin", "small", [0, 9, 2], []],
    ["orc", "medium", [2, 12, 4], []],
    ["owlbear", "large", [7, 16, 8], ["improved-grab"]],
    ["ogre", "large", [8, 18, 10], ["club-smash"]],
    ["hill-giant", "huge", [12, 22, 14], ["stomp", "boulder"]],
    ["gold-dragon", "gargantuan", [20, 32, 25], ["tail-sweep"]],
  ])("the %s preset is %s, with FR, FD and Resist of %j", (id, size, figures, moves) => {
    const preset = RULESET.presets[id];
    const fight = duel({ strength: 1, ...preset });
    expect([preset.size, fight.ratings().slice(1)]).toEqual([size, figures]);
    expect(fight.listed("a").filter((move) => RULESET.moves[move].group === "monstrous")).toEqual(moves);
  });

  test("the presets' other properties take effect", () => {
    const { rat, kobold, goblin, orc, "gold-dragon": dragon } = RULESET.presets;
    expect(grip({}, rat).bonus("b escape a")).toBe(2);
    expect([kobold, goblin].map((each) => duel({ ...each, place: { allies: 2 } }).ratings()[1])).toEqual([
      2, 2,
    ]);
    expect(duel(orc).ask("isFree", "a shove b")).toBe(true);
    expect(duel(dragon, { size: "huge" }).play("a grapple b", [20, 20]).said).toContain("pinned");
  });
});

describe("swallowing", () => {
  const swallowed = (b = {}) =>
    new Fight({ a: { ...GIANT, constitution: 4 }, b, c: {} }).holding("a", "b", "swallowed");

  test("the target must be Restrained and two sizes smaller", () => {
    const hug = { manoeuvre: "bear-hug" };
    expect(
      [grip(GIANT, {}, hug), grip(GIANT), grip({ size: "large" }, {}, hug)].map((fight) =>
        fight.refusal("a swallow b"),
      ),
    ).toEqual([undefined, "not-restrained", "too-big"]);
  });

  test("it may be another holder that has it Restrained", () => {
    const fight = new Fight({ a: GIANT, c: {} })
      .holding()
      .holding("c", "b", "grappled", { manoeuvre: "bear-hug" });
    expect(fight.refusal("a swallow b")).toBeUndefined();
  });

  test("it is FR against FD, a failure keeps the hold, and a success ends all others", () => {
    const fight = new Fight({ a: GIANT, c: {} }).holding("a", "b", "pinned").holding("c");
    fight.play("a swallow b", [7]);
    expect(fight.holds).toEqual(["a>b:pinned", "c>b:grappled"]);
    fight.play("a swallow b", [8]);
    expect([fight.holds, fight.statuses("b"), fight.ac("a")]).toEqual([
      ["a>b:swallowed"],
      ["grappled", "restrained", "swallowed"],
      0,
    ]);
  });

  test("the only way out is HR against 10 and Constitution", () => {
    const fight = swallowed({ dexterity: 1, mastery: "master" });
    const open = offersTo(RULESET, fight.snapshot, { creature: "b", allies: [], targets: [] }).filter(
      ({ refusal }) => !refusal,
    );
    expect([wayOutFor(RULESET, fight.snapshot, "b"), open.map(({ attempt }) => attempt.move)]).toEqual([
      "cut-free",
      ["cut-free"],
    ]);
    expect([fight.turnsOn("b cut-free a"), fight.refusal("c shove b"), fight.refusal("a grind b")]).toEqual([
      7,
      "inside",
      "inside",
    ]);
    fight.play("b cut-free a", [7]);
    expect(fight.holds).toEqual([]);
  });

  test("it needs a light weapon", () => {
    const fight = swallowed({ lightWeapon: false });
    expect([fight.refusal("b cut-free a"), fight.refusal("b cut-free a", { lightWeapon: true })]).toEqual([
      "no-blade",
      undefined,
    ]);
  });

  test("there is no feinting from a gullet or a joint lock, or at a meal", () => {
    const locked = grip({}, {}, { manoeuvre: "joint-lock" });
    expect(
      [swallowed(), locked, grip()].map((fight) => [fight.refusal("b feint a"), fight.refusal("a feint b")]),
    ).toEqual([
      ["helpless", "inside"],
      ["helpless", undefined],
      [undefined, undefined],
    ]);
  });

  test("a monster at no hit points gives up its meal", () => {
    const fight = new Fight({ a: { ...GIANT, hp: 0 } }).holding("a", "b", "swallowed");
    expect([fight.event("turnStart", "a").damage, fight.holds]).toEqual([{}, []]);
  });

  test("a monster that is shoved takes its meal along", () => {
    const fight = new Fight({ a: { shoveResist: 6 }, c: {} }).holding("a", "b", "swallowed");
    expect([fight.play("c shove a", [20, 6, "stay"]).moved, fight.holds]).toEqual([
      { a: 5, b: 5 },
      ["a>b:swallowed"],
    ]);
  });
});

describe("rolling FD against FR", () => {
  test.each(["stomp", "club-smash", "boulder", "tail-sweep", "adhere"])(
    "%s is withstood on d20 + FD − 10 against 10 + FR",
    (move) => {
      const fight = duel(GIANT, { armor: "plate" });
      expect(fight.turnsOn(`a ${move} b`)).toBe(8);
      expect([fight.play(`a ${move} b`, [8]).moved, fight.statuses("b")]).toEqual([{}, []]);
    },
  );

  test("an Expert's shield helps against a stomp or a boulder, and no other", () => {
    const bonuses = (b) =>
      ["stomp", "boulder", "club-smash", "tail-sweep"].map((move) =>
        duel(GIANT, { forceDefense: 10, shieldAc: 2, ...b }).bonus(`a ${move} b`),
      );
    expect(bonuses({ mastery: "expert" })).toEqual([2, 2, 0, 0]);
    expect(bonuses({ shoveMastery: "expert", shoveWeapon: "shield" })).toEqual([2, 2, 0, 0]);
    expect(bonuses({ mastery: "skilled" })).toEqual([0, 0, 0, 0]);
  });

  test("a stomp pushes the medium and smaller, who save or fall", () => {
    const fight = new Fight({ a: GIANT, c: { size: "small" }, d: { size: "large" } });
    expect(fight.play("a stomp b,c,d", [1, 1, 9, 10]).moved).toEqual({ b: 5, c: 5 });
    expect([fight.statuses("b"), fight.statuses("c"), fight.refusal("a stomp d")]).toEqual([
      ["prone"],
      [],
      "too-big",
    ]);
  });

  test.each([
    ["club-smash", [1], {}, {}],
    ["boulder", [1], { b: 10 }, {}],
    ["tail-sweep", [1, 6], { b: 5 }, { b: 9 }],
  ])("%s floors with no save", (move, dice, moved, damage) => {
    const fight = duel(GIANT);
    const result = fight.play(`a ${move} b`, dice);
    expect([result.moved, result.damage, fight.statuses("b")]).toEqual([moved, damage, ["prone"]]);
  });

  test("a tail cannot throw what a hip throw could not", () =>
    expect(duel({}, { armor: "plate" }).refusal("a tail-sweep b")).toBe("unthrowable"));

  test("a stuck weapon stays until a shove meets the ooze's Resist", () => {
    const fight = duel({ shoveResist: 5 }, { force: 1 });
    fight.play("a adhere b", [9]);
    for (const event of ["roundEnd", "roundEnd"]) fight.event(event);
    expect([fight.statuses("b"), fight.listed("b")[0], fight.turnsOn("b pull-free")]).toEqual([
      ["disarmed"],
      "pull-free",
      4,
    ]);
    fight.play("b pull-free", [4]);
    expect([fight.statuses("b"), fight.snapshot.memos, fight.refusal("b pull-free")]).toEqual([
      [],
      [],
      "not-stuck",
    ]);
  });
});

describe("snatching", () => {
  const aloft = (elevation, ground = 0) =>
    grip({ place: { elevation } }, { place: { elevation } }, { ground });

  test("the Gap and the Grip lift the target to the flier, which climbs if it is low", () => {
    const from = (elevation) => duel({ place: { elevation } }, { place: {} });
    expect([from(30).turnsOn("a snatch b"), from(30).turnsOn("a snatch b", [10])]).toEqual([10, 10]);
    expect([30, 0].map((elevation) => from(elevation).play("a snatch b", [10, 10]).moved)).toEqual([
      { b: 30 },
      { a: 10, b: 10 },
    ]);
  });

  test("a drop needs a lifted target and a double shove, which more Force denies", () => {
    expect([grip().refusal("a drop b"), aloft(10).turnsOn("a drop b")]).toEqual(["not-aloft", 6]);
    expect(grip({}, { force: 1, shoveResist: 1 }, { ground: 0 }).play("a drop b", [6]).success).toBe(false);
  });

  test.each([
    [9, 0, 0],
    [10, 0, 1],
    [29, 0, 2],
    [50, 20, 3],
  ])("from %i ft over ground at %i ft it rolls %id6", (elevation, ground, count) => {
    const fight = aloft(elevation, ground);
    const { damage, journeys } = fight.play("a drop b", [6, ...Array(count).fill(6)]);
    expect([damage.b ?? 0, fight.holds, fight.statuses("b")]).toEqual([6 * count, [], ["prone"]]);
    expect(journeys.map(({ course, feet }) => [course.way, feet])).toEqual([
      ["down", elevation - ground],
      ["away", 10],
    ]);
  });

  test("with no map the height is given by hand", () => {
    const fight = duel();
    fight.play("a snatch b", [10, 10]);
    expect(fight.play("a drop b", [6, 3, 4], { height: 20 }).damage).toEqual({ b: 7 });
  });

  test.each([
    ["a release b", []],
    ["b escape a", [20]],
    ["a grind b", [1]],
    ["b shove a", [3]],
  ])("it also falls on %s", (step, dice) =>
    expect(aloft(20).play(step, [...dice, 2, 3]).damage).toEqual({ b: 5 }),
  );

  /** Lifted to 20 ft, where the hold is then ended outside the rules. */
  function stranded() {
    const fight = duel({ place: { elevation: 20 } }, { place: {} });
    fight.play("a snatch b", [10, 10]);
    fight.snapshot.creatures[1].place.elevation = 20;
    fight.event("roundEnd");
    expect(fight.refusal("b fall")).toBe("not-stranded");
    fight.snapshot.holds = [];
    return fight;
  }

  test("prey that is left in the air is offered its fall, however long it waits, and even if dead", () => {
    const fight = stranded();
    fight.snapshot.creatures[1].conditions = ["dead"];
    for (const event of ["roundEnd", "roundEnd"]) fight.event(event);
    expect([fight.listed("b")[0], fight.listed("a").includes("fall")]).toEqual(["fall", false]);
    const { damage, moved } = fight.play("b fall", [2, 3]);
    expect([damage, moved, fight.snapshot.memos]).toEqual([{ b: 5 }, { b: 20 }, []]);
  });

  test("prey that is set down before it is released leaves nothing behind", () => {
    const fight = duel({ place: {} }, { place: {} });
    fight.play("a snatch b", [10, 10]);
    expect(fight.snapshot.memos).toHaveLength(1);
    expect([fight.play("a release b").said, fight.snapshot.memos]).toEqual(["a let go of b.", []]);
  });

  test("prey that is lowered by hand has no fall, and its lifting is forgotten", () => {
    const fight = stranded();
    fight.snapshot.creatures[1].place.elevation = 0;
    expect(fight.refusal("b fall")).toBe("not-stranded");
    fight.event("roundEnd");
    expect(fight.snapshot.memos).toEqual([]);
  });
});

describe("several partners", () => {
  const aimsOf = ({ snapshot }, creature, move) =>
    offersTo(RULESET, snapshot, { creature, allies: [], targets: [] })
      .filter(({ attempt, refusal }) => attempt.move === move && !refusal)
      .map(({ attempt }) => attempt.on);

  test.each(["escape", "shove"])("one that is held by two may %s either", (move) =>
    expect(aimsOf(new Fight({ c: {} }).holding().holding("c"), "b", move)).toEqual([["a"], ["c"]]),
  );

  test.each(["grind", "shove", "swallow", "drop"])("one that holds two may %s either", (move) => {
    const fight = new Fight({ a: { ...GIANT, swallows: true, flier: true }, c: {} });
    for (const held of ["b", "c"]) fight.holding("a", held, "pinned", { ground: 0 });
    expect(aimsOf(fight, "a", move)).toEqual([["b"], ["c"]]);
  });
});
