import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { describe, expect, test } from "vitest";
import { parseLineup, sparrersOf } from "../../../scripts/sparring/lineup.ts";
import * as engine from "../../../src/engine/index.ts";
import { marginOfError, matchOf, matchRefusal, Sparring } from "../../../src/engine/sparring/sparring.ts";
import { BUILT_IN_RULESETS } from "../../../src/rulesets/index.ts";
import { dice, label, move, option, stage } from "./toy.ts";

const { check, choose, damage, endHold, setHold, verdict } = engine;

function spar(match, fights: number, seed = 1) {
  const sparring = new Sparring(match, seed);
  while (sparring.fights < fights) sparring.fight();
  return sparring.result;
}

const grips = ({ by, on }) =>
  by.flatMap((one) => on.map((foe) => setHold({ holder: one.id, held: foe.id }, "held")));
const onD4 = (target: number, outcomesOf) =>
  function* (context) {
    const { passed } = yield* check(dice(context.by[0], [4]), target);
    yield* verdict(passed);
    return passed ? outcomesOf(context) : [];
  };

function toyMatch({ moves = {}, attackers = ["a"], defenders = ["z"], ...rest } = {}) {
  const ruleset = {
    id: "toy",
    stats: {},
    options: {},
    stages: { held: stage, bound: { ...stage, final: true } },
    opening: "grab",
    presses: ["squeeze"],
    moves: {
      grab: move(grips),
      squeeze: move(({ on }) => on.map((foe) => damage(foe, 1)), { aim: "hold" }),
      escape: move(() => [], { aim: "hold" }),
      ...moves,
    },
    ...rest,
  };
  const side = (ids) => ids.map((id) => ({ id, stats: { hp: 3 } }));
  return matchOf(ruleset, {}, side(attackers), side(defenders));
}

/** For a fight with no dice in it. */
function statesOf(terms): string {
  const { rounds } = spar(toyMatch(terms), 1);
  return rounds
    .slice(0, 5)
    .map((round) => Object.keys(round).find((state) => round[state]))
    .join(" ");
}

describe("the policy", () => {
  test("an attacker takes hold, then presses each round until the defender is down", () => {
    expect(statesOf({})).toBe("held held held beaten beaten");
  });

  test("a free opening is followed by a press in the same turn", () => {
    expect(statesOf({ moves: { grab: move(grips, { free: true }) } })).toBe("held held beaten beaten beaten");
  });

  test("a held creature fights back on its own turn, unless the round is shared", () => {
    const moves = { escape: move(({ on }) => [damage(on[0], 2)], { aim: "hold" }) };
    expect(statesOf({ moves })).toBe("held won won won won");
    expect(statesOf({ moves, sharedRound: true })).toBe("held held held beaten beaten");
  });

  test("events reach those in a hold, and one held at a final stage is beaten", () => {
    const seen = [];
    const react = (event, { by, holds }) => {
      seen.push(`${event}:${by.map(({ id }) => id)}`);
      return event === "roundEnd" ? [setHold(holds[0], "bound")] : [];
    };
    expect(statesOf({ react })).toBe("beaten beaten beaten beaten beaten");
    expect(seen).toEqual(["turnEnd:a", "turnStart:z", "turnEnd:z", "roundEnd:a,z"]);
  });

  test.each([
    [undefined, "beaten"],
    ["spare", "held"],
  ])("a choice whose default is %s leaves the defender %s", (usual, state) => {
    const run = function* ({ by, on }) {
      const choice = yield* choose(by[0], label, [option("crush"), option("spare")], usual);
      return choice === "crush" ? [damage(on[0], 3)] : [];
    };
    expect(statesOf({ moves: { squeeze: move(run, { aim: "hold" }) } }).split(" ")[1]).toBe(state);
  });

  test("a press takes the switches that it asks for, unless those are refused", () => {
    const squeeze = (refusal) =>
      move((context) => [damage(context.on[0], context.with.force)], {
        aim: "hold",
        switches: { force: { type: "number", default: 0, min: 0, max: 9 } },
        pressWith: ({ on }) => ({ force: on[0].stats.hp }),
        refusal,
      });
    expect(statesOf({ moves: { squeeze: squeeze(() => null) } })).toMatch(/^held beaten/);
    const gently = (context) => (context.with.force ? { reason: label } : null);
    expect(statesOf({ moves: { squeeze: squeeze(gently) } })).not.toContain("beaten");
  });

  test("attackers go in as many at a time as the rules allow, each once a round", () => {
    const tries = [];
    const refusal = ({ by }) => (by.length > 2 ? engine.sharedRefusal("too-many") : null);
    // Without a wound the second round would be remembered, and not played.
    const grab = move(({ by }) => (tries.push(by.map(({ id }) => id).join("")), [damage(by[0], 1)]), {
      refusal,
    });
    statesOf({ moves: { grab }, attackers: ["a", "b", "c", "d", "e"] });
    expect(tries.slice(0, 4)).toEqual(["ab", "cd", "e", "ab"]);
  });

  test("several defenders are beaten only once all are, and a beaten one frees the attacker's hands", () => {
    const refusal = ({ on }) => (on.length > 1 ? engine.sharedRefusal("too-many") : null);
    const match = toyMatch({ moves: { grab: move(grips, { refusal }) }, defenders: ["y", "z"] });
    expect(spar(match, 1).medianRound).toBe(8);
  });

  test("a refusal's remedy is taken, and any other refusal is given as the reason for no fight", () => {
    const switches = { drop: { type: "switch", default: false } };
    const refused = (remedy) => ({
      grab: move(grips, {
        switches,
        refusal: (context) => (context.with.drop ? null : { reason: label, remedy }),
      }),
    });
    expect(statesOf({ moves: refused("drop") })).toMatch(/^held/);
    expect(matchRefusal(toyMatch({ moves: refused("drop") }))).toBeNull();
    expect(matchRefusal(toyMatch({ moves: refused(undefined) }))).toBe(label);
  });
});

test("the chances round by round are those worked out by hand, and a seed repeats them", () => {
  const match = toyMatch({
    presses: [],
    moves: {
      grab: move(onD4(3, grips)),
      escape: move(
        onD4(4, ({ holds }) => holds.map(endHold)),
        { aim: "hold" },
      ),
    },
  });
  const result = spar(match, 2500);
  let held = 0;
  for (const round of result.rounds) {
    held = (held + (1 - held) / 2) * 0.75;
    expect(Math.abs(round.held - held)).toBeLessThan(1.5 * marginOfError(2500));
  }
  expect(spar(match, 2500)).toEqual(result);
  expect(spar(match, 2500, 2)).not.toEqual(result);
});

describe.each(BUILT_IN_RULESETS.filter(({ family }) => family !== "diceless"))("under $id", async (entry) => {
  const ruleset = await entry.load();
  const traits = { hitDice: 4, thac0: 16, attackBonus: 4, ac: 12, strength: 1, size: "medium" };
  const side = (role: string, count: number) =>
    sparrersOf(ruleset, [{ name: role, count, hp: 12, traits }], role);
  const matchFor = (attackers: number, defenders: number) =>
    matchOf(ruleset, engine.filledOptions(ruleset), side("a", attackers), side("d", defenders));

  test("one on one, the chance of a grip is that on the button", () => {
    const match = matchFor(1, 1);
    if (ruleset.movesOption) match.snapshot.options[ruleset.movesOption] = 1;
    const before = structuredClone(match.snapshot);
    const attempt = { move: ruleset.opening, by: match.attackers, on: match.defenders, with: {} };
    const { chance } = engine.oddsOf(ruleset, match.snapshot, attempt);
    expect(Math.abs(spar(match, 600).grip - chance)).toBeLessThan(1.5 * marginOfError(600));
    expect(match.snapshot).toEqual(before);
  });

  test("numbers tell, on either side", () => {
    const [alone, swarm, outnumbered] = [matchFor(1, 1), matchFor(4, 1), matchFor(1, 4)].map((each) =>
      spar(each, 150),
    );
    expect(swarm.grip).toBeGreaterThan(alone.grip);
    expect(outnumbered.grip).toBeGreaterThan(0);
    expect(outnumbered.rounds.at(-1).beaten).toBeLessThanOrEqual(alone.rounds.at(-1).beaten);
  });
});

describe("the spar command", () => {
  const kobolds = JSON.parse(readFileSync("docs/sparring/kobolds.json", "utf8"));
  const [kobold] = kobolds.attackers;

  test("it prints each ruleset's rounds, or why there is no fight", async () => {
    const args = ["--import", "tsx", "scripts/spar.ts", "--fights", "50", "docs/sparring/giant.json"];
    const { stdout } = await promisify(execFile)(process.execPath, args);
    expect(stdout).toMatch(
      /goblins-greatswords: grip in round 1, \d+%\n +round( +\d+){10}\n +free( +\d+%){10}/,
    );
    expect(stdout).toMatch(/close-combat: not allowed\. Fighter.*size/);
  });

  test.each([
    [{ attackers: [{ ...kobold, count: 31 }] }, /at most 30/],
    [{ defenders: [kobold] }, /must be a single creature/],
    [{ attackers: [{ ...kobold, traits: { size: "vast" } }] }, /Kobold, "size"/],
    [{ attackers: [{ ...kobold, hp: "3" }] }, /attackers\.0\.hp/],
  ])("a bad file is refused with its cause (%#)", (change, cause) => {
    expect(() => parseLineup({ ...kobolds, ...change })).toThrow(cause);
  });
});

test("sparring can stop after fewer rounds, as the chance of a capture does", () => {
  const sparring = new Sparring(toyMatch(), 1, 3);
  sparring.fight();
  expect(sparring.result.rounds).toHaveLength(3);
});

test.each(BUILT_IN_RULESETS.filter(({ family }) => family !== "diceless"))(
  "under $id the details that a match leaves out change no fight, with or without a monster's grab",
  async (entry) => {
    const ruleset = await engine.completeRuleset(await entry.load());
    const entrant = { name: "any", hp: 30, traits: { hitDice: 4, thac0: 16, attackBonus: 4, ac: 13 } };
    const { attackers } = parseLineup({ title: "", attackers: [entrant], defenders: [entrant] });
    const [{ stats: plain }] = sparrersOf(ruleset, attackers, "attacker");
    const monster = { ...plain, grab: "restrained", grabDamage: "1d6", swallow: "swallow" };
    for (const stats of [plain, monster]) {
      const creatures = [
        { id: "a", stats, conditions: [] },
        { id: "z", stats: plain, conditions: [] },
      ];
      const match = matchOf(ruleset, engine.filledOptions(ruleset), [creatures[0]], [creatures[1]]);
      const result = spar(match, 100);
      expect(result.grip).toBeGreaterThan(0);
      expect(result).toEqual(spar({ ...match, snapshot: { ...match.snapshot, creatures } }, 100));
    }
  },
);
