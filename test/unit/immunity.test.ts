import { describe, expect, test } from "vitest";
import { english } from "../../scripts/scenario/english.ts";
import * as engine from "../../src/engine/index.ts";
import { BUILT_IN_RULESETS } from "../../src/rulesets/index.ts";

const STRONG = { initiative: 20, controlPool: 1, flier: true, shoveWeapon: "shield", shoveMastery: "expert" };

/** `a`, `b` and `c`, and a `ghost` that is immune. */
function sceneUnder(ruleset, holds = []) {
  const usual = { ...engine.readFields(ruleset.stats, {}).values, ...STRONG };
  const stage = Object.keys(ruleset.stages)[0];
  return {
    options: engine.filledOptions(ruleset),
    holds: holds.map((hold, index) => ({ id: `h${index}`, ruleset: ruleset.id, stage, data: {}, ...hold })),
    creatures: ["a", "b", "c", "ghost"].map((id) => ({
      id,
      stats: { ...usual, immuneGrappled: id === "ghost" },
      conditions: [],
    })),
  };
}

const attempt = (move, on, by = "a") => ({ move, by: [by], on: on.split(" "), with: {} });

/** Makes the move whether it is refused or not, with a roll that wins wherever the rules want a high or a low one. */
function force(ruleset, snapshot, tried) {
  const runs = [50, -50].map((lead) => {
    const { outcomes, report } = engine.play(engine.startMove(ruleset, snapshot, tried), ({ prompt }) => {
      const isActor = tried.by.includes(prompt.by);
      if (prompt.type === "bid") return { type: "bid", amount: Number(isActor) };
      if (prompt.type === "choice") return { type: "choice", id: prompt.options[0].id };
      if (prompt.type === "travel") return engine.unhindered(prompt);
      return { type: "roll", faces: engine.diceToThrow(prompt).map(() => 2), modifier: isActor ? lead : 0 };
    });
    return {
      report,
      after: engine.snapshotAfter(snapshot, outcomes, { ruleset: ruleset.id, exchange: "x" }),
    };
  });
  const { after, report } = runs.find(({ report }) => report.success !== false);
  return { ...after, said: report.summary.map(english).join(" ") };
}

const barredIn = (snapshot) =>
  snapshot.holds.map((hold) => engine.isBarredByImmunity(hold, engine.worldOf(snapshot)));

function expectOverridable(ruleset, snapshot, tried) {
  expect(engine.refusalOf(ruleset, snapshot, tried)).toEqual({ code: "immune", reason: expect.anything() });
  const after = force(ruleset, snapshot, tried);
  expect(after.holds.filter(({ held }) => held === "ghost")).toMatchObject([{ despiteImmunityOf: "ghost" }]);
  expect(barredIn(after)).not.toContain(true);
}

const BUILT_IN = await Promise.all(BUILT_IN_RULESETS.map((entry) => entry.load()));
const named = (id) => BUILT_IN.find((ruleset) => ruleset.id === id);

test.each(BUILT_IN)(
  "under $id the opening move is refused on the immune, until the GM allows it",
  (ruleset) => expectOverridable(ruleset, sceneUnder(ruleset), attempt(ruleset.opening, "ghost")),
);

test.each(BUILT_IN.filter(({ moves }) => moves.help))(
  "under $id Help is refused against an immune foe",
  (ruleset) => {
    const snapshot = sceneUnder(ruleset, [{ holder: "ghost", held: "b" }]);
    expect(engine.refusalOf(ruleset, snapshot, attempt("help", "b")).code).toBe("immune");
  },
);

test.each([
  ["exalted-restraints", "net"],
  ["exalted-restraints", "bola"],
  ["exalted-restraints", "lasso"],
  ["becmi-force", "improved-grab"],
  ["becmi-force", "snatch"],
  ["becmi-force", "shield-pin"],
])("under %s, so is %s", (id, move) =>
  expectOverridable(named(id), sceneUnder(named(id)), attempt(move, "ghost")),
);

test.each([
  ["exalted-restraints", "bola-strike"],
  ["becmi-force", "shove"],
  ["srd-2024", "shove"],
  ["covenant", "push"],
])("under %s, %s makes no hold and is allowed", (id, move) =>
  expect(engine.refusalOf(named(id), sceneUnder(named(id)), attempt(move, "ghost"))).toBeNull(),
);

describe("an outside ruleset that knows nothing of immunity", () => {
  const move = (aim, run) => ({ aim, icon: "hand", refusal: () => null, run });
  const seizeAll = ({ by, on }) => on.map(({ id }) => engine.setHold({ holder: by[0].id, held: id }, "held"));
  const turnRound = ({ holds }) =>
    holds.map((hold) => engine.setHold({ ...hold, holder: hold.held, held: hold.holder }, "held"));
  const raw = {
    id: "theirs",
    stats: {},
    options: {},
    stages: { held: { statuses: () => ({ holder: [], held: [] }), leader: () => null, reminders: () => [] } },
    opening: "seize",
    moves: {
      seize: move("foe", seizeAll),
      web: move("foe", function* (context) {
        const roll = { by: context.by[0].id, label: { key: "roll" }, dice: [20], modifiers: [] };
        const isUnder = !(yield* engine.check(roll, 1)).passed;
        yield* engine.verdict(isUnder);
        return isUnder ? seizeAll(context) : [];
      }),
      escape: move("hold", turnRound),
    },
  };
  const ruleset = engine.withCommonMoves(raw);

  test("has a second move refused, though it rolls under and has other targets too", () =>
    expectOverridable(ruleset, sceneUnder(ruleset), attempt("web", "b ghost")));

  test("lets the immune's victim escape, but not turn the hold round", () => {
    const snapshot = sceneUnder(ruleset, [{ holder: "ghost", held: "a" }]);
    expect(engine.refusalOf(ruleset, snapshot, attempt("escape", "ghost"))).toBeNull();
    expect(force(ruleset, snapshot, attempt("escape", "ghost"))).toMatchObject({
      holds: [],
      said: "ghost is immune to being grappled, so the hold did not take.",
    });
  });

  test("keeps the GM's leave through a hold that is turned round and back", () => {
    const allowed = force(ruleset, sceneUnder(ruleset), attempt("seize", "ghost"));
    const turned = force(ruleset, allowed, attempt("escape", "a", "ghost"));
    const back = force(ruleset, turned, attempt("escape", "ghost"));
    expect([back.holds.map(({ held }) => held), barredIn(back)]).toEqual([["ghost"], [false]]);
  });

  test("has the stat even with a grab of its own", () =>
    expect(engine.withCommonMoves({ ...raw, moves: { grab: raw.moves.seize } }).stats).toHaveProperty(
      "immuneGrappled",
    ));

  test("is given Stand up, which a hold prevents", () => {
    const snapshot = sceneUnder(ruleset, [{ holder: "a", held: "b" }]);
    for (const creature of snapshot.creatures) creature.conditions = ["prone"];
    const stand = (id) => ({ move: "stand", by: [id], on: [], with: {} });
    expect(engine.refusalOf(ruleset, snapshot, stand("b")).code).toBe("held-down");
    expect(force(ruleset, snapshot, stand("c")).creatures[2].conditions).toEqual([]);
  });
});

test("a hold on the immune is barred unless the GM set it", () => {
  const [ruleset] = BUILT_IN;
  const snapshot = sceneUnder(ruleset, [
    { holder: "a", held: "ghost" },
    { holder: "ghost", held: "b" },
  ]);
  expect(barredIn(snapshot)).toEqual([true, false]);
  const set = engine.allowedByGm(engine.setHold(snapshot.holds[0], "holding"), engine.worldOf(snapshot));
  expect(barredIn(engine.snapshotAfter(snapshot, [set], { ruleset: ruleset.id, exchange: "x" }))).toEqual([
    false,
    false,
  ]);
});
