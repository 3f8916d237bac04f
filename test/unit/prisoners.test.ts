import { describe, expect, test } from "vitest";
import { english } from "../../scripts/scenario/english.ts";
import * as engine from "../../src/engine/index.ts";
import { endingsIn } from "../../src/foundry/referee/upkeep/endings.ts";
import { BUILT_IN_RULESETS } from "../../src/rulesets/index.ts";

const OUTSIDE = {
  id: "outside",
  load: async () =>
    engine.withCommonMoves({
      id: "outside",
      stats: {},
      options: {},
      opening: "seize",
      stages: {
        seized: {
          statuses: () => ({ holder: [], held: ["grappled"] }),
          leader: () => null,
          reminders: () => [],
        },
      },
      moves: { seize: { aim: "foe", icon: "hand", refusal: () => null, run: () => [] } },
      bondsDifficulty: () => 12,
      bondsModifiers: () => [{ label: { key: "stats.bondsBonus" }, value: 3 }],
    }),
};
const load = async (id: string) =>
  engine.completeRuleset(await [...BUILT_IN_RULESETS, OUTSIDE].find((each) => each.id === id).load());

class Camp {
  #count = 0;
  snapshot;

  constructor(readonly ruleset) {
    const stats = engine.readFields(ruleset.stats, {}).values;
    const creatures = ["guard", "a", "b", "c", "friend"].map((id) => ({ id, stats, conditions: [] }));
    this.snapshot = { options: engine.filledOptions(ruleset), holds: [], creatures };
  }

  apply(...outcomes) {
    const origin = { ruleset: this.ruleset.id, exchange: `x${this.#count++}` };
    this.snapshot = engine.snapshotAfter(this.snapshot, outcomes, origin);
  }

  bind(...ids: string[]) {
    this.apply(...ids.map((id) => engine.setBonds(id, 15)));
  }

  mark(id: string, condition, on = true) {
    this.apply(engine.setCondition({ id }, condition, on));
  }

  refusal(move: string, by: string, ...on: string[]) {
    return engine.refusalOf(this.ruleset, this.snapshot, { move, by: [by], on, with: {} });
  }

  /** Returns who was asked anything. */
  make(move: string, by: string, on?: string, answer?) {
    const attempt = { move, by: [by], on: on ? [on] : [], with: {} };
    expect(this.refusal(move, by, ...attempt.on)).toBeNull();
    const asked = [];
    const { outcomes, report } = engine.play(
      engine.startMove(this.ruleset, this.snapshot, attempt),
      ({ prompt }) => {
        asked.push(prompt.by);
        return typeof answer === "number"
          ? { type: "roll", faces: [answer] }
          : { type: "choice", id: answer };
      },
    );
    expect(report.summary.map(english).join()).toMatch(/^[^{}]+\.$/);
    this.apply(...outcomes);
    return asked;
  }

  offered(creature: string, more = {}) {
    return engine
      .offersTo(this.ruleset, this.snapshot, { creature, allies: [], targets: [], ...more })
      .filter(({ refusal }) => !refusal)
      .map(({ attempt }) => [attempt.move, ...attempt.on].join(" "));
  }

  get holds() {
    return this.snapshot.holds
      .map(({ holder, held, stage }) => `${holder}>${held}:${stage}`.replace("prisoner-", ""))
      .sort();
  }

  statuses(id: string) {
    return [...engine.statusesFromHolds(this.ruleset, this.snapshot).get(id)].sort();
  }

  get endings() {
    const vitals = { hasSheet: true, isDefeated: false, hp: 5, isMarkedDeadAtZero: false };
    return endingsIn(this.ruleset, this.snapshot, () => vitals).map(
      ({ hold, why }) => `${hold.held} ${why.key}`,
    );
  }
}

describe.each([...BUILT_IN_RULESETS, OUTSIDE])("prisoners under $id", async ({ id }) => {
  const ruleset = await load(id);
  const [firstStage] = Object.keys(ruleset.stages);
  const line = () => {
    const camp = new Camp(ruleset);
    camp.bind("a", "b", "c");
    for (const prisoner of ["a", "b", "c"]) camp.make("lead", "guard", prisoner);
    return camp;
  };

  test("a creature that can resist is tied only if its owner says so", () => {
    const camp = new Camp(ruleset);
    expect(camp.offered("guard", { nearby: ["a"] })).not.toContain("tie-up a");
    expect(camp.make("tie-up", "guard", "a", "refuse")).toEqual(["a"]);
    expect(camp.statuses("a")).toEqual([]);
    camp.make("tie-up", "guard", "a", "submit");
    expect(camp.statuses("a")).toEqual(["bound", "restrained"]);
    expect(engine.modifiersFromHolds(ruleset, camp.snapshot, "a").immobile).toBe(true);
    expect(camp.offered("a", { targets: ["guard"] })).toEqual(
      ["work-loose", "force-open"].filter((move) => move in ruleset.moves),
    );
  });

  test("the unconscious are tied unasked, which ends the hold, and cannot struggle until they wake", () => {
    const camp = new Camp(ruleset);
    camp.apply(engine.setHold({ holder: "guard", held: "a" }, firstStage));
    camp.mark("a", "unconscious");
    expect(camp.offered("guard")).toContain("tie-up a");
    expect(camp.make("tie-up", "guard", "a")).toEqual([]);
    expect([camp.holds, camp.refusal("work-loose", "a").code]).toEqual([[], "cannot-struggle"]);
  });

  test("tying a willing friend frees it from nobody else's hold, and a bound creature can still try to escape one", () => {
    const camp = new Camp(ruleset);
    camp.apply(engine.setHold({ holder: "guard", held: "a" }, firstStage));
    camp.make("tie-up", "friend", "a", "submit");
    expect(camp.holds).toEqual([`guard>a:${firstStage}`]);
    expect(camp.refusal("lead", "friend", "a").code).toBe("held-by-another");
    expect(engine.wayOutFor(ruleset, camp.snapshot, "a")).not.toBe("work-loose");
    camp.make("cut-bonds", "friend", "a");
    expect(camp.holds).toEqual([`guard>a:${firstStage}`]);
  });

  test("a line closes up as prisoners leave it", () => {
    const camp = line();
    expect(camp.holds).toEqual(["a>b:led", "b>c:led", "guard>a:led"]);
    expect([camp.statuses("guard"), camp.statuses("a")]).toEqual([
      ["grappling"],
      ["bound", "led", "restrained"],
    ]);
    expect(camp.offered("guard").sort()).toEqual(
      ["carry", "cut-bonds", "put-down"]
        .flatMap((move) => ["a", "b", "c"].map((each) => `${move} ${each}`))
        .concat(camp.offered("friend"))
        .sort(),
    );
    camp.make("work-loose", "b", undefined, 6);
    expect(camp.holds).toHaveLength(3);
    camp.make("work-loose", "b", undefined, 20);
    expect([camp.holds, camp.statuses("b")]).toEqual([["a>c:led", "guard>a:led"], []]);
    camp.make("carry", "guard", "a");
    expect(camp.holds).toEqual(["guard>a:carried", "guard>c:led"]);
    camp.make("put-down", "guard", "a");
    expect([camp.holds, camp.statuses("a")]).toEqual([["guard>c:led"], ["bound", "restrained"]]);
  });

  test("nobody walks off with another's prisoner", () => {
    expect(line().refusal("lead", "friend", "c").reason.with).toEqual({ who: ["c"], holder: ["guard"] });
  });

  test("not even the GM can close a rope in a ring", () => {
    expect(line().refusal("lead", "c", "a")).toMatchObject({ code: "rope-ring", impossible: true });
  });

  test("a captor who dies drops only the head of the line, which another can take up", () => {
    const camp = line();
    camp.mark("b", "unconscious");
    expect(camp.endings).toEqual([]);
    camp.mark("guard", "dead");
    expect(camp.endings).toEqual(["a said.lostGrip"]);
    camp.apply(engine.endHold(camp.snapshot.holds[0]));
    camp.make("lead", "friend", "a");
    expect(camp.holds).toEqual(["a>b:led", "b>c:led", "friend>a:led"]);
  });

  test("one who wakes while carried gets down unless it is bound, and the dead stay", () => {
    const camp = new Camp(ruleset);
    expect(camp.refusal("carry", "guard", "a").code).toBe("no-prisoner");
    camp.bind("b");
    camp.mark("c", "dead");
    for (const each of ["a", "b"]) camp.mark(each, "unconscious");
    for (const each of ["a", "b", "c"]) camp.make("carry", "guard", each);
    expect(camp.endings).toEqual([]);
    for (const each of ["a", "b"]) camp.mark(each, "unconscious", false);
    expect(camp.endings).toEqual(["a said.cameRound"]);
  });

  test("the ruleset's own reactions leave a line and its bonds alone", () => {
    const camp = line();
    for (const event of engine.GAME_EVENTS) {
      const { outcomes } = engine.play(
        engine.startReaction(ruleset, camp.snapshot, event, ["guard", "a"]),
        () => undefined,
      );
      camp.apply(...outcomes);
    }
    expect([camp.holds.length, camp.statuses("c")]).toEqual([3, ["bound", "led", "restrained"]]);
  });
});

test("a ruleset's own difficulty and modifiers replace the option and the stat", async () => {
  const camp = new Camp(await load("outside"));
  expect(camp.snapshot.options).not.toHaveProperty("bondsDifficulty");
  camp.make("tie-up", "guard", "a", "submit");
  const attempt = { move: "work-loose", by: ["a"], on: [], with: {} };
  expect(engine.chanceOf(camp.ruleset, camp.snapshot, attempt)).toBeCloseTo(12 / 20);
});

test.each([
  ["srd-2024", { acrobatics: 3, athletics: 7 }, 9],
  ["srd-2024", { acrobatics: 0, athletics: 9 }, 10],
  ["srd-2024", { acrobatics: 4, acrobaticsEdge: "advantage" }, 15],
  ["srd-2024", { acrobatics: 4, acrobaticsDice: "1d4" }, 12.5],
  ["srd-2024", { acrobatics: 4, exhaustion: 2 }, 8],
  ["srd-2024", { acrobatics: 5, athletics: 9, athleticsEdge: "advantage" }, 15],
  ["srd-2014", { acrobatics: 2 }, 6],
  ["srd-2014", { athletics: 6, athleticsEdge: "advantage" }, 15],
  ["srd-2014", { acrobatics: 2, acrobaticsDice: "1d4" }, 8.5],
])("under %s a prisoner with %j gets out of a rope %d times in 20", async (id, stats, times) => {
  const camp = new Camp(await load(id));
  camp.snapshot.creatures[1].stats = { ...camp.snapshot.creatures[1].stats, ...stats };
  camp.make("tie-up", "guard", "a", "submit");
  const attempt = { move: "work-loose", by: ["a"], on: [], with: {} };
  expect(engine.chanceOf(camp.ruleset, camp.snapshot, attempt)).toBeCloseTo(times / 20);
});

test("an attached creature comes off as it is tied up", async () => {
  const camp = new Camp(await load("srd-2024"));
  camp.snapshot.creatures[1].stats = {
    ...camp.snapshot.creatures[1].stats,
    grab: "grappled",
    grabAttaches: true,
  };
  camp.make("grab", "a", "b");
  expect(camp.snapshot.holds).toHaveLength(1);
  camp.make("tie-up", "guard", "a", "submit");
  expect(camp.snapshot.holds).toEqual([]);
});

test("bonds tied under one ruleset are cut under another", async () => {
  const [before, after] = [new Camp(await load("close-combat")), new Camp(await load("srd-2024"))];
  before.make("tie-up", "guard", "a", "submit");
  after.snapshot.memos = before.snapshot.memos;
  after.make("cut-bonds", "friend", "a");
  expect(after.snapshot.memos).toEqual([]);
});

test("a creature that is carried off from Held stays helpless, and may struggle free", async () => {
  const camp = new Camp(await load("close-combat"));
  camp.apply(...["guard", "b"].map((holder) => engine.setHold({ holder, held: "a" }, "held")));
  camp.make("carry", "guard", "a");
  expect([camp.holds, camp.statuses("a"), camp.endings]).toEqual([
    ["guard>a:carried"],
    ["carried", "helpless"],
    [],
  ]);
  camp.make("work-loose", "a", undefined, 18);
  expect(camp.holds).toEqual([]);
});

test("a bola's binding is not Bound, and cannot be cut as bonds", async () => {
  const camp = new Camp(await load("exalted-restraints"));
  camp.apply(engine.setHold({ holder: "guard", held: "a" }, "bound"));
  expect(camp.statuses("a")).not.toContain("bound");
  expect(camp.refusal("cut-bonds", "friend", "a").code).toBe("not-tied");
});

test.each(["swallow", "engulf"])(
  "nobody ties or frees a creature inside a monster that can %s, and bonds stop the monster",
  async (kind) => {
    const camp = new Camp(await load("srd-2024"));
    const [monster] = camp.snapshot.creatures;
    monster.stats = { ...monster.stats, swallow: kind, swallowNeedsHold: false };
    camp.bind("a");
    camp.make("lead", "friend", "a");
    camp.make(kind, "guard", "a");
    expect([camp.holds.length, camp.statuses("a")]).toEqual([1, expect.arrayContaining(["bound"])]);
    for (const move of ["cut-bonds", "lead", "carry"])
      expect(camp.refusal(move, "friend", "a").code).toBe("swallowed-whole");
    camp.bind("guard");
    expect(camp.refusal(kind, "guard", "b").code).toBe("tied-up");
  },
);

test("a line whose ruleset is no longer installed can be put down", async () => {
  const camp = new Camp(await engine.rulesets.load("gone"));
  camp.apply(engine.setBonds("a", 15), engine.setHold({ holder: "guard", held: "a" }, engine.LED));
  camp.make("put-down", "guard", "a");
  expect(camp.holds).toEqual([]);
});
