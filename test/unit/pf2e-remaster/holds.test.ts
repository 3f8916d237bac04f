import { expect, test } from "vitest";
import * as engine from "../../../src/engine/index.ts";
import { step } from "../expectations.ts";
import { fight, FIRST, odds, refused, rolls, ruleset, snapshotOf, turn } from "./fight.ts";

const HOLDING = { holds: ["fighter>croc:grabbed"] };
const HELD = { holds: ["croc>fighter:grabbed"] };

test("R5: a success grabs, a critical success restrains, and each replaces the last", () =>
  fight([
    rolls("grapple", "fighter", "croc", [20], { holds: ["fighter>croc:restrained"] }, FIRST),
    rolls("grapple", "fighter", "croc", [10], HOLDING, FIRST),
  ]));

test("R5: a creature that cannot be restrained is only grabbed", () =>
  fight([rolls("grapple", "fighter", "croc", [20], HOLDING)], {
    stats: { croc: { immuneRestrained: true } },
  }));

test("R6: a failure ends the roller's own hold, and nobody else's", () =>
  fight([rolls("grapple", "fighter", "croc", [9], { holds: ["friend>croc:grabbed"] })], {
    holds: ["fighter>croc:grabbed", "friend>croc:grabbed"],
  }));

test("R6: on a critical failure the target grabs the roller until its own next turn ends, or fells it", async () => {
  const fumble = (choice: string, expected) =>
    rolls("grapple", "fighter", "croc", [1], expected, { choices: { croc: [choice] } });
  await fight(
    [turn("fighter"), fumble("grab", HELD), turn("croc", HELD), turn("friend", { holds: [] })],
    HOLDING,
  );
  await fight([fumble("prone", { holds: [], statuses: { fighter: ["prone"] } })], HOLDING);
});

test("R7: a hold runs out as the holder's next turn ends, unless it Grapples again", () =>
  fight([
    turn("fighter"),
    rolls("grapple", "fighter", "croc", [10]),
    refused("keep-hold", "fighter", "croc", "lasts"),
    turn("croc", HOLDING),
    turn("fighter", HOLDING),
    rolls("keep-hold", "fighter", "croc", [10]),
    turn("croc", HOLDING),
    turn("fighter", HOLDING),
    turn("croc", { holds: [] }),
  ]));

test("R7: a holder that moves lets go, and one that is moved does so only if out of reach", async () => {
  await fight(
    [
      { event: "moved", by: ["croc"], expect: HOLDING },
      { event: "moved", by: ["fighter"], expect: { holds: [] } },
    ],
    HOLDING,
  );
  const shoved = (holds) => [
    rolls("grab", "croc", "fighter", [9]),
    rolls("shove", "friend", "croc", [10], { holds }),
  ];
  await fight(shoved([]));
  await fight(shoved(HELD.holds), { stats: { croc: { grabReach: 10 } } });
});

test("R8: a grabbed creature is off-guard, cannot move or stand, and needs a 5 to manipulate", async () => {
  const snapshot = snapshotOf({ holds: ["croc>fighter:grabbed", "friend>fighter:grabbed"] });
  expect(engine.modifiersFromHolds(ruleset, snapshot, "fighter")).toMatchObject({ ac: -2, immobile: true });
  expect(engine.modifiersFromHolds(ruleset, snapshot, "croc")).toMatchObject({ ac: 0, immobile: false });
  const start = { creatures: { fighter: { conditions: ["prone"] } } };
  await fight([odds("manipulate", "fighter", "", 0.8), refused("stand", "fighter", "", "held-down")], {
    ...HELD,
    start,
  });
});

test("R9: a restrained creature can only Escape, and is not also Grabbed", () =>
  fight(
    [
      ...["grapple", "shove", "trip", "reposition"].map((move) =>
        refused(move, "fighter", "croc", "restrained"),
      ),
      refused("manipulate", "fighter", "", "restrained"),
      rolls("escape", "fighter", "friend", [5], { statuses: { fighter: ["restrained", "!grappled"] } }),
    ],
    { holds: ["croc>fighter:restrained", "friend>fighter:grabbed"] },
  ));

test.each(["shove", "reposition"])(
  "R10: to %s a held creature also takes a check against the holder's Fortitude DC",
  (move) =>
    fight(
      [
        odds(move, "friend", "fighter", 0.65 * 0.55),
        rolls(move, "friend", "fighter", [10, 9], { ...HELD, moved: { fighter: 0 } }, FIRST),
        rolls(move, "friend", "fighter", [10, 10], { holds: [], moved: { fighter: 5 } }, FIRST),
      ],
      HELD,
    ),
);

test("R11: Escape takes the best of three modifiers, and a whole turn succeeds 4981 times in 8000", async () => {
  const stats = { fighter: { athletics: 1, acrobatics: 7, unarmedAttack: 5 } };
  const tries = [0.5, 0.25, 0.05].map((chance, index) =>
    odds("escape", "fighter", "croc", chance, { attack: index + 1 }),
  );
  await fight([...tries, odds("escape", "fighter", "croc", 0.4, { skill: "unarmedAttack" })], {
    ...HELD,
    stats,
  });
  const [first, second, third] = [1, 2, 3].map(
    (attack) =>
      engine.oddsOf(
        ruleset,
        snapshotOf({ ...HELD, stats }),
        step("escape", "fighter", "croc", { with: { attack } }),
      ).degrees,
  );
  const out = ({ success, criticalSuccess }) => success + criticalSuccess;
  expect(out(first) + first.failure * (out(second) + second.failure * out(third))).toBeCloseTo(
    4981 / 8000,
    10,
  );
});

test("R11: an agile fist can become the best way out on a later try", () =>
  fight([odds("escape", "fighter", "croc", 0.2, { attack: 3 })], {
    ...HELD,
    stats: { fighter: { athletics: 9, unarmedAttack: 9, unarmedAgile: true } },
  }));

test("R11: Escape is from one holder, and a critical success strides only once free", () =>
  fight(
    [
      refused("escape", "fighter", "croc friend", "one-on-one"),
      rolls(
        "escape",
        "fighter",
        "friend",
        [20],
        { holds: ["croc>fighter:restrained"], moved: { fighter: 0 } },
        FIRST,
      ),
      rolls("escape", "fighter", "croc", [20], { holds: [], moved: { fighter: 5 } }, FIRST),
    ],
    { holds: ["croc>fighter:restrained", "friend>fighter:grabbed"] },
  ));

test("R11: a critical failure forbids Escape until the next turn", () =>
  fight(
    [
      turn("fighter"),
      rolls("escape", "fighter", "croc", [1]),
      turn("friend"),
      refused("escape", "fighter", "croc", "no-more-tries"),
      turn("fighter"),
      odds("escape", "fighter", "croc", 0.6),
    ],
    HELD,
  ));

test("R12: Shove pushes 5 ft or up to 10, the roller may follow, and a fumble fells the roller", () =>
  fight([
    rolls("shove", "fighter", "croc", [10], { moved: { croc: 5, fighter: 5 } }, FIRST),
    rolls("shove", "fighter", "croc", [20], { moved: { croc: 10, fighter: 10 } }, FIRST),
    rolls(
      "shove",
      "fighter",
      "croc",
      [20],
      { moved: { croc: 5, fighter: 0 } },
      { ...FIRST, instead: { fighter: ["near", "stay"] } },
    ),
    rolls(
      "shove",
      "fighter",
      "croc",
      [10],
      { moved: { croc: 0, fighter: 0 } },
      { ...FIRST, travel: { fighter: [{ feet: 0, blocked: true }] } },
    ),
    rolls("shove", "fighter", "croc", [1], { statuses: { fighter: ["prone"] } }, FIRST),
  ]));

test("R13: Trip is against Reflex, a critical success adds 1d6, and a fumble fells the roller", () =>
  fight([
    rolls("trip", "fighter", "croc", [7], { statuses: { croc: ["!prone"] } }, FIRST),
    rolls("trip", "fighter", "croc", [8], { statuses: { croc: ["prone"] }, damage: { croc: 0 } }, FIRST),
    rolls("trip", "fighter", "croc", [18, 4], { damage: { croc: 4 } }, FIRST),
    rolls("trip", "fighter", "croc", [1], { statuses: { fighter: ["prone"] } }, FIRST),
  ]));

test("R14: Reposition moves 5 ft or 10 and keeps the hold, and on a fumble the target moves the roller", () =>
  fight(
    [
      rolls("reposition", "fighter", "croc", [10], { ...HOLDING, moved: { croc: 5, fighter: 0 } }, FIRST),
      rolls("reposition", "fighter", "croc", [20], { ...HOLDING, moved: { croc: 10 } }, FIRST),
      rolls("reposition", "fighter", "croc", [1], { ...HOLDING, moved: { croc: 0, fighter: 5 } }, FIRST),
    ],
    HOLDING,
  ));

const TIED = { outcomes: [engine.setBonds("fighter", 20)] };
const isBound = (isSo: boolean) => ({ statuses: { fighter: [isSo ? "bound" : "!bound"] } });

test("R11: bonds take the binder's Thievery DC, and an Escape from them counts as an attack", () =>
  fight(
    [
      step("tie-up", "friend", "fighter", { choices: { fighter: ["submit"] } }),
      odds("work-loose", "fighter", "", 0.7),
      rolls("work-loose", "fighter", "", [6], isBound(true)),
      odds("work-loose", "fighter", "", 0.45),
      rolls("work-loose", "fighter", "", [12], isBound(false)),
    ],
    { stats: { friend: { thievery: 6 } } },
  ));

test("R15: Force Open breaks bonds and never a grip, at −2 with no crowbar or after a fumble", () =>
  fight(
    [
      refused("force-open", "fighter", "", "not-bound"),
      TIED,
      odds("force-open", "fighter", "", 0.5),
      odds("force-open", "fighter", "", 0.4, { prying: true }),
      rolls("force-open", "fighter", "", [1], isBound(true)),
      odds("force-open", "fighter", "", 0.15),
      odds("force-open", "fighter", "", 0.4, { attack: 1 }),
      rolls("force-open", "fighter", "", [13], { ...HELD, ...isBound(false) }, FIRST),
      TIED,
      odds("force-open", "fighter", "", 0.5, { attack: 1 }),
    ],
    HELD,
  ));

test("R24: a grapple weapon needs no hand, lends its bonus and reach, and may be dropped after a fumble", async () => {
  const stats = { fighter: { freeHands: 0, grappleWeapon: true, weaponBonus: 1, weaponReach: 10 } };
  const [move, context] = engine.prepareMove(
    ruleset,
    snapshotOf({ stats }),
    step("grapple", "fighter", "croc", { with: {} }),
  );
  expect(move.reach(context)).toBe(10);
  const dropped = { holds: [], statuses: { fighter: ["disarmed", "!prone"] } };
  await fight(
    [
      odds("grapple", "fighter", "croc", 0.6),
      refused("grapple", "fighter", "croc", "no-free-hand", { with: { weapon: false } }),
      rolls("grapple", "fighter", "croc", [9], HOLDING),
      refused("grapple", "fighter", "friend", "no-free-hand"),
      rolls("grapple", "fighter", "croc", [1], dropped, { instead: { fighter: ["drop"] } }),
      refused("grapple", "fighter", "croc", "no-free-hand"),
    ],
    { stats },
  );
});
