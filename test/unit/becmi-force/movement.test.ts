import { describe, expect, test } from "vitest";
import * as engine from "../../../src/engine/index.ts";
import { duel, Fight, grip, RULESET } from "./fight.ts";

const STAFF = { shoveWeapon: "staff", shoveMastery: "expert" };
const POLEARM = { shoveWeapon: "polearm" };
const isImmobile = (fight, id) => engine.modifiersFromHolds(RULESET, fight.snapshot, id).immobile;
const trio = (a = {}, b = {}, c = {}) => new Fight({ a, b, c });

test.each([
  ["go-along", { a: 10, b: 10, c: 10 }, ["a>b:grappled", "c>b:grappled"]],
  ["let-go", { a: 10, b: 10 }, ["a>b:grappled"]],
])("a fellow holder is asked before the pile moves, and may %s", (choice, moved, holds) => {
  const fight = trio().holding("a", "b").holding("c", "b");
  const played = fight.play("a shove b", [6, "pile", choice]);
  expect([played.moved, fight.holds]).toEqual([moved, holds]);
  expect(played.said.includes("c let go of b.")).toBe(choice === "let-go");
});

describe("a creature with no movement", () => {
  test("cannot escape one holder while another has it pinned", () => {
    const fight = trio().holding("b", "a").holding("c", "a", "pinned");
    expect([fight.refusal("a escape b"), fight.refusal("a shove b")]).toEqual(["pinned", "pinned"]);
  });

  test.each(["vault", "snatch"])("cannot %s its way out", (move) =>
    expect(trio(STAFF).holding("c", "a").refusal(`a ${move} b`)).toBe("no-movement"),
  );

  test("shoves its own captive away, and does not move the pile", () => {
    const fight = trio().holding("a", "b").holding("c", "a", "pinned");
    expect(fight.play("a shove b", [6, 20]).moved).toEqual({ b: 10 });
    expect(fight.holds).toEqual(["c>a:pinned"]);
  });

  test.each(["stomp", "tail-sweep", "boulder"])("does not shift its holder with %s", (move) => {
    const fight = trio().holding("b", "a", "grappled", { manoeuvre: "bear-hug" });
    expect(fight.refusal(`a ${move} b`)).toBe("held-fast");
    expect(
      Object.keys(
        fight.play(`a ${move} b,c`, { stomp: [1, 20], "tail-sweep": [1, 1], boulder: [1] }[move]).moved,
      ),
    ).toEqual(["c"]);
  });

  test("stands up from a trip, but not from a gator roll", () => {
    const down = (manoeuvre) => grip({}, { conditions: ["prone"] }, { manoeuvre });
    expect(down("gator-roll").refusal("b stand")).toBe("no-movement");
    const fight = down("single-leg");
    fight.play("b stand");
    expect(fight.statuses("b")).toEqual(["grappled"]);
  });
});

describe("bracing", () => {
  test("costs all movement until the end of the next turn", () => {
    const fight = duel(STAFF);
    fight.play("a brace");
    expect([fight.refusal("a vault b"), fight.refusal("a relax")]).toEqual(["braced", "braced"]);
    expect(fight.play("a shove b", [20, 1]).moved).toEqual({ b: 5 });
    const immobile = ["turnEnd", "turnStart", "turnEnd"].map(
      (event) => fight.event(event, "a") && isImmobile(fight, "a"),
    );
    expect(immobile).toEqual([true, true, false]);
  });

  test("can be stopped outside a fight", () => {
    const fight = duel();
    fight.snapshot.inCombat = false;
    fight.play("a brace");
    fight.play("a relax");
    expect(isImmobile(fight, "a")).toBe(false);
  });
});

describe("stopping a charge", () => {
  test("is listed only for a polearm, and is free", () => {
    const fight = duel(POLEARM);
    expect(["a", "b"].map((id) => fight.listed(id).includes("stop-charge"))).toEqual([true, false]);
    expect([fight.refusal("b stop-charge a"), RULESET.moves["stop-charge"].free]).toEqual([
      "no-polearm",
      true,
    ]);
  });

  test("ends the charger's movement for its turn, if the shove lands", () => {
    const fight = duel(POLEARM);
    fight.play("a stop-charge b", [20, 3]);
    expect(isImmobile(fight, "b")).toBe(false);
    expect(fight.play("a stop-charge b", [20, 4]).moved).toEqual({ b: 5 });
    expect(isImmobile(fight, "b")).toBe(true);
    fight.event("turnEnd", "b");
    expect(isImmobile(fight, "b")).toBe(false);
  });
});

describe("the gargantuan", () => {
  const TITAN = { size: "gargantuan", forceDefense: 1, shoveResist: 1 };

  test.each([
    ["sweep", [20]],
    ["shove", [20, 6]],
    ["boulder", [1]],
    ["club-smash", [1]],
  ])("is not floored by %s, even from another of its size", (move, faces) => {
    const fight = duel({ ...STAFF, size: "gargantuan" }, TITAN);
    expect(fight.play(`a ${move} b`, faces).success).toBe(true);
    expect(fight.statuses("b")).toEqual([]);
  });

  test("is swept down by a Grand Master", () => {
    const fight = duel({ ...STAFF, shoveMastery: "grand-master" }, TITAN);
    fight.play("a sweep b", [20, 1]);
    expect(fight.statuses("b")).toEqual(["prone"]);
  });

  test("cannot be taken by the leg by another of its size", () =>
    expect(grip({ size: "gargantuan" }, TITAN).offered("a grind b", [9])).toEqual(["bear-hug", "headlock"]));
});

describe("the fallen", () => {
  test("a holder at 0 hit points is escaped with no roll, pin or not", () => {
    const fight = duel({ hp: 0 }).holding("a", "b", "pinned");
    expect([fight.play("b escape a").success, fight.holds]).toEqual([true, []]);
  });

  test("a holder that a rescuer puts out lets go in the same exchange", () => {
    const fight = trio({}, { hp: 2 }).holding("a", "b").holding("b", "c");
    fight.play("a grind b", [15, "bear-hug", 2]);
    expect(fight.holds).toEqual(["a>b:grappled"]);
  });

  test("one in a joint lock fails against a stomp with no roll", () => {
    const fight = trio().holding("c", "b", "grappled", { manoeuvre: "joint-lock" });
    fight.play("a stomp b");
    expect(fight.statuses("b")).toContain("prone");
  });
});
