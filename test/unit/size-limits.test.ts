import { afterEach, expect, test, vi } from "vitest";
import { runScenario } from "../../scripts/scenario/run.ts";
import { registerLinks } from "../../src/api/links/register.ts";
import { BUILT_IN_RULESETS } from "../../src/rulesets/index.ts";

vi.mock("../../src/api/links/link-view.ts", () => ({ drawLink: () => "link", drawLimit: () => "limit" }));
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

const castOf = (count) => Object.fromEntries(Array.from({ length: count }, (_, n) => [`c${n}`, {}]));

function runRounds(creatures, rounds) {
  const scenario = {
    ruleset: "becmi-force",
    creatures: castOf(creatures),
    steps: Array(rounds).fill({ next: "round" }),
  };
  return runScenario(scenario, BUILT_IN_RULESETS);
}

test("a scenario with too many creatures, or too many steps for them, is refused with the limit", async () => {
  await expect(runRounds(2000, 2000)).rejects.toThrow("creatures: there are 2000, and the limit is 500");
  await expect(runRounds(500, 401)).rejects.toThrow("with 500 creatures the limit is 400");
  expect(await runRounds(500, 2)).toHaveLength(2);
});

const GRIP = { holder: "c0", held: "c1", stage: "grappled" };
const times = (count, entry) => Array(count).fill(entry);
const run = (more) =>
  runScenario({ ruleset: "srd-2024", creatures: castOf(100), steps: [], ...more }, BUILT_IN_RULESETS);
const web = (count) =>
  Array.from({ length: count }, (_, n) => ({
    ...GRIP,
    holder: `c${n % 50}`,
    held: `c${50 + Math.floor(n / 50)}`,
  }));

test.each([
  [{ start: { holds: web(1001) } }, "holds: there are 1001, and the limit is 1000"],
  [{ start: { holds: web(1000) }, steps: times(201, { next: "round" }) }, "with 1000 holds the limit is 200"],
  [{ start: { holds: times(11, GRIP) } }, 'holds of "c0" on "c1": there are 11, and the limit is 10'],
  [{ start: { memos: times(1001, { kind: "feint", by: "c0", on: "c1" }) } }, "memos: there are 1001"],
  [{ steps: times(11, { outcomes: [{ type: "hold", ...GRIP, data: {} }] }) }, "step 11: holds of"],
  [
    { steps: [{ outcomes: times(1001, { type: "hold", ...GRIP, data: {} }) }] },
    "the limit is 1000 in a step",
  ],
  [{ creatures: { ["n".repeat(101)]: {} } }, "there are 101, and the limit is 100"],
])("a scenario that is too large in another way (%#) is refused with the limit", async (more, problem) => {
  await expect(run(more)).rejects.toThrow(problem);
});

test("the odds of escaping from thirty holders are exact, and are those of one escape thirty times over", async () => {
  const holders = Object.keys(castOf(31)).slice(1);
  const escape = (on) => ({ move: "escape", by: ["c0"], on, odds: true });
  const [one, all] = await run({
    start: { holds: holders.map((holder) => ({ ...GRIP, holder, held: "c0" })) },
    steps: [escape(["c1"]), escape(holders)],
  });
  expect(all.chance / one.chance ** 30).toBeCloseTo(1);
});

test("odds are refused once earlier steps have weighed a million rolls", async () => {
  const questions = times(100_001, {
    type: "choice",
    by: "c0",
    label: { key: "wait" },
    options: [],
    consent: true,
  });
  const dither = {
    aim: "self",
    refusal: () => null,
    *run() {
      yield { type: "ask", questions };
      return [];
    },
  };
  const load = async () => ({ id: "slow", stats: {}, options: {}, stages: {}, moves: { dither } });
  const steps = times(11, { move: "dither", by: ["c0"], odds: true });
  await expect(
    runScenario({ ruleset: "slow", creatures: castOf(1), steps }, [{ id: "slow", load }]),
  ).rejects.toThrow("step 11: odds: earlier steps weighed over 1000000");
});

function enricher() {
  vi.stubGlobal("CONFIG", { TextEditor: { enrichers: [] } });
  registerLinks();
  return CONFIG.TextEditor.enrichers[0];
}

test("a text gets 500 links and one notice of the limit, and the next text starts afresh", async () => {
  vi.useFakeTimers();
  const { pattern, enricher: enrich } = enricher();
  const options = {};
  const drawn = [];
  for (const match of "@Clinch[grapple] ".repeat(600).matchAll(pattern))
    drawn.push(await enrich(match, options));
  expect(drawn).toEqual([...Array(500).fill("link"), "limit", ...Array(99).fill(null)]);
  expect(await enrich(["", "grapple"], {})).toBe("link");
  vi.advanceTimersByTime(1000);
  expect(await enrich(["", "grapple"], options)).toBe("link");
});

test("a link that is left open ends where the next begins", () => {
  const found = "@Clinch[pin @Clinch[grapple]{Seize @Clinch[escape]{Flee}".matchAll(enricher().pattern);
  expect([...found].map((match) => match.slice(1))).toEqual([
    ["grapple", undefined],
    ["escape", "Flee"],
  ]);
});
