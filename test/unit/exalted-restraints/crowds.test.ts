import { describe, expect, test } from "vitest";
import { english } from "../../../scripts/scenario/english.ts";
import * as engine from "../../../src/engine/index.ts";
import { exaltedRestraints as ruleset } from "../../../src/rulesets/exalted-restraints/exalted-restraints.ts";
import { act, bout, holding, pool, refused, step, values, withHolds } from "./bout.ts";

const ROPE = holding("lassoed", { bind: "neck", penalty: 3 });
const at = (x: number) => ({ place: { x, y: 0, elevation: 0, width: 5, space: 5, allies: 0, foes: 0 } });

describe("a lassoed victim", () => {
  test.each([
    ["netted", holding("netted", {}, "c", "b"), "no-movement"],
    ["clinched", holding("controlled", { rounds: 2 }, "c", "b"), "no-movement"],
    ["dragged by another", holding("lassoed", { bind: "arm", haul: 5 }, "c", "b"), "dragged"],
  ])("cannot slacken the rope when %s", (_state, other, code) =>
    bout([refused("slacken", "b", "a", code)], withHolds(ROPE, other)),
  );

  test("cannot slacken it while Prone", () =>
    bout([refused("slacken", "b", "a", "prone")], {
      start: { holds: [ROPE], creatures: { b: { conditions: ["prone"] } } },
    }));

  test("cannot slacken it against the pull of a second rope", () =>
    bout([refused("slacken", "b", "a", "roped-back")], {
      start: { holds: [ROPE, { ...ROPE, holder: "c" }], creatures: { a: at(0), b: at(20), c: at(40) } },
    }));

  test("slackens it on a map by coming a space closer, if the way is open", () =>
    bout(
      [
        step("slacken", "b", "a", {
          travel: { a: [{ feet: 0, blocked: true }] },
          expect: values({ b: { penalty: 3 } }),
        }),
        step("slacken", "b", "a", { expect: { moved: { b: 5 }, ...values({ b: { penalty: 0 } }) } }),
      ],
      { start: { holds: [ROPE], creatures: { a: at(0), b: at(20) } } },
    ));
});

test("a netted thrower cannot drag", () =>
  bout([refused("drag", "a", "b", "no-movement")], withHolds(ROPE, holding("netted", {}, "c", "a"))));

describe("of several bindings from one thrower", () => {
  const both = withHolds(holding("netted", { penalty: 4 }), holding("bound", { bind: "legs", penalty: 1 }));

  test("the victim tries the loosest unless it chooses another", async () => {
    await bout([act("escape", "b", "a", [pool(5, 1)], { holds: ["a>b:netted"] })], both);
    const chosen = { instead: { b: ["netted-whole-2"] } };
    await bout([{ ...act("escape", "b", "a", [pool(2, 1)], { holds: ["a>b:bound"] }), ...chosen }], both);
  });

  test.each([
    ["free", pool(8, 1)],
    ["cut", pool(8, 2)],
  ])("an ally chooses which to %s", (move, dice) =>
    bout(
      [{ ...act(move, "c", "b", [dice], { holds: ["a>b:bound"] }), instead: { c: ["netted-whole-2"] } }],
      both,
    ),
  );
});

describe("a control roll", () => {
  const netOn = (opposing: number) =>
    step("net", "c", "b", {
      dice: { c: [pool(7, 7), pool(12, 3), pool(7)], b: opposing ? [pool(opposing)] : [] },
    });

  test("is opposed with three dice fewer when a net is thrown into a clinch", () =>
    bout([netOn(2)], withHolds(holding("controlled", { rounds: 2 }))));

  test("uses the arms", () => bout([netOn(2)], withHolds(holding("bound", { bind: "arms" }))));

  test("is not opposed by the fallen", () => bout([netOn(0)], { b: { hp: 0 } }));

  test("is not eased by the clinch of a fallen holder", () =>
    bout([netOn(5)], { a: { hp: 0 }, ...withHolds(holding("controlled", { rounds: 2 })) }));
});

test("a martial artist attacks with a tethered weapon by a pool of its own, and throws a bola by Thrown", () =>
  bout([act("lasso", "a", "b", [pool(11)]), act("bola", "a", "b", [pool(7)])], { a: { tetheredPool: 11 } }));

describe("a holder lets go", () => {
  const clinch = withHolds(holding("controlled", { rounds: 5 }));

  test("when a third party knocks it back", () =>
    bout([act("bola-strike", "c", "a", [pool(11, 1), pool(6)], { holds: [] }, { smash: "back" })], clinch));

  test("when a third party's blow puts it out", () =>
    bout([act("bola-strike", "c", "a", [pool(7, 1), pool(12, 2)], { holds: [] }, { kind: "decisive" })], {
      a: { hp: 2 },
      ...clinch,
    }));
});

test("the status gives the penalties that the system's own attack must take", () => {
  const victim = { id: "b", stats: engine.readFields(ruleset.stats, {}).values, conditions: [] };
  const holds = [holding("controlled"), ROPE];
  const world = engine.worldOf({
    creatures: [victim, { ...victim, id: "a" }],
    holds,
    options: engine.filledOptions(ruleset),
  });
  const lines = ruleset.standing(victim, world).filter(({ statusOnly }) => statusOnly);
  expect(lines.map(({ text }) => english(text))).toEqual([
    "Its attacks take −1, or −3 with a two-handed weapon.",
    "An attack that it flurries with an escape takes a further −3.",
  ]);
});

test("a netted thrower can neither slacken its lasso nor drag by it", () =>
  bout(
    [refused("slacken", "a", "b", "no-movement"), refused("drag", "a", "b", "no-movement")],
    withHolds(ROPE, holding("netted", {}, "c", "a")),
  ));
