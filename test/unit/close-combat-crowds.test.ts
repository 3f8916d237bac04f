import { describe, expect, test } from "vitest";
import * as engine from "../../src/engine/index.ts";
import { closeCombat } from "../../src/rulesets/close-combat/close-combat.ts";
import { expectScenario, step } from "./expectations.ts";

/** Holds are written as a scenario reports them, with spaces between. */
const holdsFrom = (written: string) =>
  (written.match(/\S+/g) ?? []).map((hold) => {
    const [holder, held, stage] = hold.split(/[>:]/);
    return { holder, held, stage };
  });
const fight = (holds: string, stats, steps, start = {}) =>
  expectScenario({
    ruleset: "close-combat",
    creatures: { a: {}, b: {}, c: {}, d: {}, e: {}, ...stats },
    start: { holds: holdsFrom(holds), ...start },
    steps,
  });
const snapshotOf = (holds: string, stats = {}) => ({
  options: engine.filledOptions(closeCombat),
  holds: holdsFrom(holds).map((hold, id) => ({ ...hold, id: `${id}`, ruleset: "close-combat", data: {} })),
  creatures: ["a", "b", "c"].map((id) => ({
    id,
    conditions: [],
    stats: engine.readFields(closeCombat.stats, stats[id] ?? {}).values,
  })),
});
/** Expects the odds of a d30 check in which the actor has this head start. */
const lead = (move, by, on, points: number) => {
  const faces = Array.from({ length: 30 }, (_, index) => index);
  const wins = faces.flatMap((mine) => faces.filter((theirs) => mine - points < theirs));
  return step(move, by, on, { odds: true, expect: { chance: wins.length / 900 } });
};
const refused = (move, by, on, code) => step(move, by, on, { expect: { refused: code } });
const SWORD = { weapon: "medium", weaponDamage: "1d8", descendingAc: 10 };

describe("opponents", () => {
  test.each([
    ["", -5],
    ["d>a:engaged", 0],
    ["d>a:engaged e>c:engaged", 1],
    ["d>a:engaged e>a:engaged", 1],
  ])("with rescuers '%s', the victim of two has a head start of %i", (rescuers, points) =>
    fight(`a>b:pinned c>b:pinned ${rescuers}`, {}, [lead("escape", "b", "a c", points)]),
  );

  test("a holder's victim counts against it when it fights its rescuer, legs and all", () =>
    fight("a>b:grappled c>a:engaged", { b: { legs: 4 } }, [lead("grapple", "c", "a", 7)]));

  test("a fallen member neither counts nor rolls, even when it is named", () =>
    fight("a>b:grappled c>b:grappled", { c: { thac0: 10, hp: 0 } }, [
      lead("escape", "b", "a c", 0),
      step("escape", "b", "c a", { dice: { b: [1], a: [30] } }),
    ]));

  test("a defender whose other attacker has fallen may turn the hold round", () =>
    fight("a>b:engaged c>b:engaged", { c: { hp: 0 } }, [
      step("grapple", "b", "a", { dice: { b: [1], a: [30] }, expect: { holds: ["b>a:grappled"] } }),
    ]));

  test("a side's best member rolls for a disarm within the engagement", () =>
    fight("a>b:engaged c>b:engaged", { b: { ...SWORD, savePetrification: 21 }, c: { thac0: 15 } }, [
      step("disarm", "a", "b", { dice: { c: [1], b: [20, 20] }, expect: { values: { b: { disarmed: 1 } } } }),
    ]));
});

describe("the engaged", () => {
  test.each(["overrun", "rush", "disarm", "engage", "pummel"])("cannot %s an outsider", (move) =>
    fight("a>b:engaged", { c: SWORD }, [
      refused(move, "a", "c", "outsider"),
      refused(move, "b", "c", "outsider"),
    ]),
  );

  test.each(["overrun", "rush"])("cannot %s each other", (move) =>
    fight("a>b:engaged", {}, [refused(move, "a", "b", "cannot-move")]),
  );

  test("cannot leave their own fight to help a friend", () =>
    fight("a>b:engaged c>d:engaged", {}, [refused("help", "a", "d", "outsider")]));

  test("have the limits on their own attacks written on their status", () => {
    const notes = (holds, id) => {
      const world = engine.worldOf(snapshotOf(holds, { b: { attacks: 3 } }));
      return closeCombat.standing(world.creature(id), world).map(({ text }) => text.key.split(".").at(-1));
    };
    expect(["a", "b", "c"].map((id) => notes("a>b:grappled", id))).toEqual([
      ["engaged"],
      ["engaged", "attacks"],
      [],
    ]);
    expect(notes("a>b:pinned", "b")).toEqual(["engaged", "pinned"]);
  });
});

describe("the free attack", () => {
  test("meets a pummel from outside, which still lands", () =>
    fight("", { a: { descendingAc: 10 }, b: SWORD }, [
      step("pummel", "a", "b", {
        choices: { b: ["strike"] },
        dice: { a: [1, 2], b: [20, 5, 30] },
        expect: { damage: { a: 5, b: 2 } },
      }),
    ]));

  test.each(["a>b:engaged", "b>c:engaged", "c>b:engaged"])(
    "is not made against a pummel, given %s",
    (holds) =>
      fight(holds, { b: SWORD }, [
        step("pummel", "a", "b", { dice: { a: [1, 2], b: [30] }, expect: { damage: { a: 0, b: 2 } } }),
      ]),
  );
});

describe("a creature that cannot resist", () => {
  test.each([
    ["engage", {}, { holds: ["a>b:held", "c>b:held"] }],
    ["pummel", { c: [2] }, { damage: { b: 2 } }],
    ["disarm", {}, { values: { b: { disarmed: 1 } } }],
    ["rush", {}, { moved: { b: 5 } }],
    ["overrun", {}, {}],
  ])("makes no roll against %s", (move, dice, expected) =>
    fight("a>b:held", { b: SWORD }, [
      step(move, "c", "b", { odds: true, expect: { chance: 1 } }),
      step(move, "c", "b", { dice, expect: expected }),
    ]),
  );

  test("cannot stop its own victim's escape, and has no moves", () =>
    fight("a>b:grappled c>a:held", {}, [
      refused("release", "a", "b", "helpless"),
      step("escape", "b", "a", { expect: { holds: ["a>b:engaged", "c>a:held"] } }),
    ]));

  test("cannot stop even a victim that it has Held, unless another holder can", async () => {
    await fight("a>b:held c>a:held", {}, [
      step("escape", "b", "a", { expect: { holds: ["a>b:pinned", "c>a:held"] } }),
    ]);
    await fight("a>b:held d>b:held c>a:held", {}, [refused("escape", "b", "a", "helpless")]);
  });

  test("gets no help against a pummel from the pummeller's other foe", async () => {
    await fight("a>b:held c>a:engaged", {}, [refused("pummel", "a", "b c", "one-foe")]);
    const selection = { creature: "a", allies: [], targets: [] };
    const offers = engine.offersTo(closeCombat, snapshotOf("a>b:held c>a:engaged"), selection);
    expect(offers.find(({ attempt }) => attempt.move === "pummel").attempt.on).toEqual(["b"]);
  });

  test("is Held by its whole side at once, though one of them came later", () =>
    fight("a>b:pinned", {}, [
      { next: "round" },
      { outcomes: [engine.setHold({ holder: "c", held: "b" }, "pinned")] },
      { next: "round", expect: { holds: ["a>b:held", "c>b:held"] } },
    ]));

  test("leaves its side's roll to another", () =>
    fight("a>b:grappled d>b:grappled c>a:held", { a: { thac0: 10 } }, [
      step("escape", "b", "a d", { dice: { b: [30], d: [1] } }),
    ]));

  test("a pinned holder can only try to escape", () =>
    fight("a>b:grappled c>a:pinned", { a: { grab: "grappled" } }, [
      refused("release", "a", "b", "pinned"),
      refused("pin", "a", "b", "pinned"),
      refused("grab", "a", "b", "pinned"),
    ]));
});

describe("leaving", () => {
  const breakFree = step("escape", "b", "a", { dice: { b: [1], a: [30] }, expect: { holds: [] } });
  const overrun = (expected) => step("overrun", "b", "c", { odds: true, expect: expected });

  test("one that breaks free may not move away until the round ends", () =>
    fight("a>b:engaged", {}, [breakFree, overrun({ refused: "just-free" }), { next: "round" }, overrun({})]));

  test.each(["engaged", "grappled", "pinned"])("nor may one that lets go of a foe who is %s", (stage) =>
    fight(`b>a:${stage}`, {}, [
      step("release", "b", "a", { expect: { holds: [] } }),
      overrun({ refused: "just-free" }),
      step("overrun", "a", "c", { odds: true }),
      { next: "round" },
      overrun({}),
    ]),
  );

  test("one that lets go of the fallen may", () =>
    fight("b>a:engaged", { a: { hp: 0 } }, [step("release", "b", "a"), overrun({})]));

  test("outside combat it may", () =>
    fight("a>b:engaged", {}, [breakFree, overrun({})], { inCombat: false }));

  test("only the one that broke free is kept from walking", () => {
    const memos = [{ ruleset: "close-combat", kind: "broke-free", by: "b", on: "b", data: {} }];
    const isStuck = (id) => engine.modifiersFromHolds(closeCombat, { ...snapshotOf(""), memos }, id).immobile;
    expect(["a", "b"].map(isStuck)).toEqual([false, true]);
  });

  test("an escape takes out only the allies that the user brings", () => {
    const leaving = (allies) =>
      engine
        .offersTo(closeCombat, snapshotOf("a>b:engaged c>b:engaged"), { creature: "a", allies, targets: [] })
        .find(({ attempt }) => attempt.move === "escape").attempt.by;
    expect([leaving([]), leaving(["c"])]).toEqual([["a"], ["a", "c"]]);
  });

  test.each([
    [{}, 10, ["a>b:grappled", "c>b:grappled"]],
    [{ c: ["let-go"] }, 0, ["a>b:grappled"]],
  ])("given %j, a drag moves an ally %i ft", (instead, feet, holds) =>
    fight("a>b:grappled c>b:grappled", {}, [
      step("drag", "a c", "b", {
        dice: { a: [1], b: [30] },
        instead,
        expect: { holds, moved: { a: 10, b: 10, c: feet } },
      }),
    ]),
  );

  test("a holder that a rescuer has grappled cannot drag", () =>
    fight("a>b:grappled c>a:grappled", {}, [refused("drag", "a", "b", "anchored")]));

  test("a drag leaves a fallen holder behind", () =>
    fight("a>b:grappled c>b:grappled", { c: { hp: 0 } }, [
      step("drag", "a", "b", {
        dice: { a: [1], b: [30] },
        expect: { holds: ["a>b:grappled"], moved: { c: 0 } },
      }),
    ]));
});

test("a creature that was taken to the ground can stand up once it is only Engaged", () =>
  fight("a>b:engaged", {}, [
    step("grapple", "a", "b", { with: { toGround: true }, dice: { a: [1], b: [30] } }),
    refused("stand", "b", "", "kept-down"),
    step("escape", "b", "a", { dice: { b: [1], a: [30] } }),
    step("stand", "b", "", { expect: { statuses: { b: ["!prone"] } } }),
  ]));
