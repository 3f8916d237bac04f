import { expect } from "vitest";
import { runScenario } from "../../scripts/scenario/run.ts";
import { BUILT_IN_RULESETS } from "../../src/rulesets/index.ts";

function checkStep(result, wanted = {}, where: string) {
  const { holds, statuses = {}, values = {}, refused = null, chance, damage = {}, moved = {} } = wanted;
  if (refused === true) expect(result.refused, where).not.toBeNull();
  else expect(result.refused, where).toBe(refused || null);
  if (holds) expect(result.holds, where).toEqual(holds);
  expect(result.damage, where).toMatchObject(damage);
  expect(result.moved, where).toMatchObject(moved);
  for (const [name, list] of Object.entries(statuses)) {
    for (const status of list) {
      const isWanted = !status.startsWith("!");
      expect(result.statuses[name].includes(status.replace("!", "")), `${where}: ${name} ${status}`).toBe(
        isWanted,
      );
    }
  }
  for (const [name, listed] of Object.entries(values)) {
    for (const [key, value] of Object.entries(listed))
      expect(result.values[name][key] ?? 0, `${where}: ${name} ${key}`).toBe(value);
  }
  if (chance !== undefined)
    expect(Math.abs(result.chance - chance), `${where}: ${result.chance}`).toBeLessThan(1e-9);
}

/** Plays a scenario and holds each step to its `expect`, in which `refused` may also name the code. */
export async function expectScenario(scenario, rulesets = BUILT_IN_RULESETS) {
  const results = await runScenario(scenario, rulesets);
  expect(results).toHaveLength(scenario.steps.length);
  scenario.steps.forEach((step, index) => checkStep(results[index], step.expect, `step ${index + 1}`));
  return results;
}

/** A step of a scenario. `by` and `on` are names with spaces between. */
export function step(move: string, by: string, on: string, rest = {}) {
  const names = (list: string) => list.split(" ").filter(Boolean);
  return { move, by: names(by), on: names(on), ...rest };
}
