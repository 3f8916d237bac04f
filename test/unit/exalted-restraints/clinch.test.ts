import { describe, test } from "vitest";
import {
  act,
  bout,
  holding,
  pool,
  provesDefense,
  refused,
  ROUND,
  step,
  turn,
  values,
  withHolds,
} from "./bout.ts";

const grapple = (own: number, opposing: number, expect = {}) =>
  step("grapple", "a", "b", {
    dice: { a: [pool(8, 3), pool(12, 2), pool(9, own)], b: [pool(9, opposing)] },
    expect,
  });
const clinched = (rounds: number) => withHolds(holding("controlled", { rounds }));
const DECISIVE = { kind: "decisive" };

describe("control", () => {
  test("lasts for as many further turns of the holder as the margin", () =>
    bout([
      grapple(3, 1, {
        holds: ["a>b:controlled"],
        statuses: { a: ["grappling"], b: ["grappled", "!restrained"] },
        ...values({ a: { rounds: 2, initiative: 9 } }),
      }),
      turn("b", values({ a: { rounds: 2 } })),
      turn("a", values({ a: { rounds: 1 } })),
      turn("a", { holds: ["a>b:controlled"], ...values({ a: { rounds: 0 } }) }),
      turn("a", { holds: [] }),
    ]));

  test.each([2, 3])("against %i successes to 2 slips, after one savage and no restraint", (opposing) =>
    bout([
      grapple(2, opposing, { holds: ["a>b:slipping"], statuses: { b: ["grappled"] } }),
      refused("restrain", "a", "b", "slipping"),
      act("savage", "a", "b", [pool(12), pool(6)], { holds: ["a>b:slipping"] }),
      refused("savage", "a", "b", "spent"),
      refused("throw", "a", "b", "spent"),
      refused("escape", "b", "a", "slips-free"),
      turn("c", { holds: ["a>b:slipping"] }),
      turn("b", { holds: [] }),
    ]),
  );

  test("goes to the holder on a tie, by a house rule", () =>
    bout([grapple(2, 2, { holds: ["a>b:controlled"] })], { options: { holderWinsTies: true } }));

  test("set by hand has the option's rounds, or the sheet's", async () => {
    const byHand = withHolds(holding("controlled"));
    await bout([turn("a", values({ a: { rounds: 2 } }))], byHand);
    await bout([turn("a", values({ a: { rounds: 4 } }))], { a: { sheetRounds: 5 }, ...byHand });
  });

  test("by a monster's grab can be escaped, with the control roll that the grab skipped", () => {
    const escape = (successes: number, holds: string[]) =>
      step("escape", "b", "a", { dice: { b: [pool(9, successes)], a: [pool(5, 2)] }, expect: { holds } });
    return bout([step("grab", "a", "b"), escape(1, ["a>b:controlled"]), escape(2, [])], {
      a: { grab: "grappled", controlPool: 5 },
    });
  });

  test("follows the sheet's counter when that is changed from outside", () =>
    bout([{ event: "changed", by: ["a"], expect: values({ a: { rounds: 1 } }) }], {
      a: { sheetRounds: 1 },
      ...clinched(3),
    }));
});

describe("in a clinch", () => {
  test.each(["a", "b"])("%s has 2 less Defense, and cannot flurry", (who) =>
    bout([...provesDefense(1, who), refused("net", who, "c", "no-flurry", { flurry: true })], clinched(5)),
  );

  test("the victim attacks with 1 die fewer, or 3 with two hands, and has no roll to escape", () =>
    bout(
      [
        act("net", "b", "c", [pool(6)]),
        act("net", "b", "c", [pool(4)], {}, { weight: "medium" }),
        refused("escape", "b", "a", "no-escape"),
      ],
      clinched(2),
    ));

  test("the holder loses a round when attacked, and another when damaged", () =>
    bout(
      [
        act("attacked", "a", "", [], values({ a: { rounds: 7 } })),
        act("damaged", "a", "", [], values({ a: { rounds: 5 } })),
        act("bola-strike", "c", "a", [pool(11)], values({ a: { rounds: 4 } })),
        act("bola-strike", "c", "a", [pool(11, 1), pool(6)], values({ a: { rounds: 3 } })),
        act("bola-strike", "c", "a", [pool(11, 1), pool(6, 1)], values({ a: { rounds: 1 } })),
        act("damaged", "a", "", [], { holds: ["a>b:controlled"], ...values({ a: { rounds: 0 } }) }),
      ],
      clinched(8),
    ));

  test("a holder that is Crashed lets go, whoever did it", async () => {
    await bout([act("bola-strike", "c", "a", [pool(11, 1), pool(6, 2)], { holds: [] })], {
      a: { initiative: 2 },
      ...clinched(8),
    });
    await bout([{ event: "changed", by: ["a"], expect: { holds: [] } }], {
      a: { initiative: 0 },
      ...clinched(8),
    });
  });

  test("Legendary Size cannot be grappled by the smaller, who cannot oppose its control", async () => {
    const giant = { legendarySize: true };
    await bout(
      [
        refused("grapple", "b", "a", "legendary"),
        refused("lasso", "b", "a", "legendary"),
        act("grapple", "b", "a", [pool(8)], {}, { magic: true }),
        act("grapple", "a", "b", [pool(8, 3), pool(12, 2), pool(9, 4)], values({ a: { rounds: 4 } })),
      ],
      { a: giant },
    );
    await bout([grapple(4, 3, values({ a: { rounds: 1 } }))], { a: giant, b: giant });
  });
});

describe("a savage", () => {
  test("withers with Strength, 7 and every success less soak, and gains one more than it takes", () =>
    bout(
      [
        act(
          "savage",
          "a",
          "b",
          [pool(12, 3), [10, ...pool(8, 2)]],
          values({ a: { initiative: 17 }, b: { initiative: 8 } }),
        ),
      ],
      clinched(1),
    ));

  test("rolls its Overwhelming however great the soak", () =>
    bout([act("savage", "a", "b", [pool(12), pool(1)], values({ a: { initiative: 13 } }))], {
      b: { soak: 30 },
      ...clinched(1),
    }));

  test("adds no accuracy to a pool that has it already", () =>
    bout([act("savage", "a", "b", [pool(8), pool(6)])], { a: { accuracyIncluded: true }, ...clinched(1) }));

  test("gains a Break for a Crash, but not again until the round after next from a recovery", () => {
    const crash = (initiative: number) =>
      act("savage", "a", "b", [pool(12), pool(6, 3)], values({ a: { initiative }, b: { initiative: 0 } }));
    const recovery = [
      turn("b"),
      turn("b"),
      turn("b", values({ b: { initiative: 0 } })),
      turn("b", values({ b: { initiative: 3 } })),
    ];
    return bout([crash(21), ...recovery, ROUND, crash(25), ...recovery, ROUND, ROUND, crash(34)], {
      b: { initiative: 3 },
      ...clinched(1),
    });
  });

  test("decisively rolls Initiative with single tens, and resets it", () =>
    bout(
      [
        act(
          "savage",
          "a",
          "b",
          [[10, ...pool(11, 2)]],
          { damage: { b: 3 }, ...values({ a: { initiative: 3 } }) },
          DECISIVE,
        ),
      ],
      clinched(1),
    ));

  test("is stopped by Hardness that equals its pool, unless the victim is Crashed", async () => {
    const reset = values({ a: { initiative: 3 } });
    await bout([act("savage", "a", "b", [], reset, DECISIVE)], { b: { hardness: 12 }, ...clinched(1) });
    await bout([act("savage", "a", "b", [pool(12)], reset, DECISIVE)], {
      b: { hardness: 11 },
      ...clinched(1),
    });
    await bout([act("savage", "a", "b", [pool(12)], reset, DECISIVE)], {
      b: { hardness: 12, initiative: 0 },
      ...clinched(1),
    });
  });

  test("takes a level's worth of hit points from a converted creature, and resets to the sheet's base", () =>
    bout(
      [
        act(
          "savage",
          "a",
          "b",
          [pool(12, 2)],
          { damage: { b: 8 }, ...values({ a: { initiative: 4 } }) },
          DECISIVE,
        ),
      ],
      {
        a: { baseInitiative: 4 },
        b: { hpPerLevel: 4 },
        ...clinched(1),
      },
    ));
});

describe("restraining and throwing", () => {
  test("restraining spends one more round, and pins the victim through its next turn", () =>
    bout(
      [
        act("restrain", "a", "b", [], { statuses: { b: ["pinned"] }, ...values({ a: { rounds: 0 } }) }),
        turn("c", { statuses: { b: ["pinned"] } }),
        turn("b", { statuses: { b: ["pinned"] } }),
        refused("grapple", "b", "a", "pinned"),
        turn("c", { statuses: { b: ["grappled", "!pinned"] } }),
        refused("restrain", "a", "b", "too-few-rounds"),
      ],
      clinched(1),
    ));

  test("a throw adds 2 withering dice or 1 decisive die for each round, up to Strength", async () => {
    const thrown = { holds: [], statuses: { b: ["prone", "!grappled"] } };
    await bout([act("throw", "a", "b", [pool(12), pool(10)], thrown)], clinched(2));
    await bout([act("throw", "a", "b", [pool(12), pool(12)], thrown)], clinched(5));
    await bout([act("throw", "a", "b", [pool(15)], thrown, DECISIVE)], clinched(5));
    await bout([act("throw", "a", "b", [pool(12)], thrown, DECISIVE)], withHolds(holding("slipping")));
  });

  test("only the holder releases, and with no roll", () =>
    bout(
      [refused("release", "b", "a", "not-holder"), act("release", "a", "b", [], { holds: [] })],
      clinched(2),
    ));

  test("the Prone attack with 3 dice fewer, and rise on 2 successes, or freely with no foe close", async () => {
    const start = { creatures: { b: { conditions: ["prone"] } } };
    const [down, up] = [{ statuses: { b: ["prone"] } }, { statuses: { b: ["!prone"] } }];
    await bout(
      [
        act("grapple", "b", "a", [pool(5)]),
        act("rise", "b", "", [pool(4, 1)], down),
        act("rise", "b", "", [pool(4, 2)], up),
      ],
      { start },
    );
    await bout([act("rise", "b", "", [], up, { unopposed: true })], { start });
    await bout([refused("rise", "b", "", "cannot-move")], { start: { ...start, ...clinched(1).start } });
  });
});

describe("a clinch of three or more", () => {
  const joins = (opposing: number) =>
    step("grapple", "c", "b", {
      dice: { c: [pool(8, 1), pool(12, 2), pool(9, 1)], b: [pool(opposing)] },
      expect: { holds: ["a>b:controlled", "c>b:controlled"] },
    });

  test("is joined against the lower Defense, and 3 dice fewer unless the option is off", async () => {
    await bout([joins(6)], clinched(2));
    await bout([joins(9)], { options: { penalisesIntrusion: false }, ...clinched(2) });
  });

  test("lets a victim grapple back, and the longer hold is left in control", () =>
    bout(
      [
        step("grapple", "b", "a", {
          dice: { b: [pool(7, 1), pool(12, 2), pool(9, 3)], a: [pool(9)] },
          expect: {
            holds: ["a>b:controlled", "b>a:controlled"],
            ...values({ a: { rounds: 0 }, b: { rounds: 3 } }),
          },
        }),
        refused("throw", "b", "a", "not-in-control"),
        turn("a", { holds: ["b>a:controlled"], statuses: { b: ["grappling", "!grappled"] } }),
        act("throw", "b", "a", [pool(12)], { holds: [] }, DECISIVE),
      ],
      clinched(1),
    ));

  test.each(["a", "b"])("lets a third party throw %s only if the one in control agrees", (held) =>
    bout(
      [
        refused("throw", "c", held, "not-in-control"),
        act("throw", "c", held, [pool(12)], { holds: [] }, { ...DECISIVE, agreed: true }),
      ],
      withHolds(holding("controlled", { rounds: 2 }), holding("controlled", { rounds: 0 }, "c", held)),
    ),
  );

  test("lets a victim throw a third party that it alone holds", () =>
    bout(
      [act("throw", "b", "c", [pool(11), pool(6)], { holds: ["a>b:controlled"] })],
      withHolds(holding("controlled", { rounds: 2 }), holding("controlled", { rounds: 0 }, "b", "c")),
    ));
});
