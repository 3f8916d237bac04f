import { afterEach, expect, test, vi } from "vitest";
import { runScenario } from "../../scripts/scenario/run.ts";
import { registerLinks } from "../../src/api/links/register.ts";
import { BUILT_IN_RULESETS } from "../../src/rulesets/index.ts";

vi.mock("../../src/api/links/link-view.ts", () => ({ drawLink: () => "link", drawLimit: () => "limit" }));
afterEach(() => void vi.useRealTimers().unstubAllGlobals());

function runRounds(creatures, rounds) {
  const scenario = {
    ruleset: "becmi-force",
    creatures: Object.fromEntries(Array.from({ length: creatures }, (_, n) => [`c${n}`, {}])),
    steps: Array(rounds).fill({ next: "round" }),
  };
  return runScenario(scenario, BUILT_IN_RULESETS);
}

test("a scenario with too many creatures, or too many steps for them, is refused with the limit", async () => {
  await expect(runRounds(2000, 2000)).rejects.toThrow("creatures: there are 2000, and the limit is 500");
  await expect(runRounds(500, 401)).rejects.toThrow("with 500 creatures the limit is 400");
  expect(await runRounds(500, 2)).toHaveLength(2);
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
