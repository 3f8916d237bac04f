/** Checks a scenario's starting state against its ruleset. */
import { optionFields, readFields, worldOf } from "../../src/engine/index.ts";
import type { Fields, Hold, Outcome, Ruleset, Snapshot, Values } from "../../src/engine/index.ts";
import { terse } from "./english.ts";
import type { Scenario } from "./file.ts";

export function readValues(fields: Fields, given: Record<string, unknown>, where: string): Values {
  const { values, problems } = readFields(fields, given);
  const [first] = problems;
  if (first) throw new Error(`${where}, "${first.field}": ${terse(first.problem)}`);
  return values;
}

function checkHold(ruleset: Ruleset, snapshot: Snapshot, hold: Omit<Hold, "id">): void {
  [hold.holder, hold.held].forEach(worldOf(snapshot).creature);
  if (hold.holder === hold.held) throw new Error(`"${hold.holder}" cannot hold itself`);
  if (hold.ruleset === ruleset.id && !hold.grab?.kind && !Object.hasOwn(ruleset.stages, hold.stage))
    throw new Error(`unknown stage "${hold.stage}"`);
}

export function checkOutcome(ruleset: Ruleset, snapshot: Snapshot, outcome: Outcome): void {
  const { creature } = worldOf(snapshot);
  if (outcome.type === "hold") checkHold(ruleset, snapshot, { ...outcome, ruleset: ruleset.id });
  if (outcome.type === "end-hold" && !snapshot.holds.some(({ id }) => id === outcome.id))
    throw new Error(`unknown hold "${outcome.id}"`);
  if ("creature" in outcome) creature(outcome.creature);
  if ("creatures" in outcome) outcome.creatures.forEach(creature);
}

/** Play can take a number past the limits of its stat, so those in `start` need only be numbers. */
function withoutLimits(fields: Fields): Fields {
  const unlimited = { min: -Infinity, max: Infinity, fractions: true };
  return Object.fromEntries(
    Object.entries(fields).map(([name, field]) => [
      name,
      field.type === "number" ? { ...field, ...unlimited } : field,
    ]),
  );
}

/** The stats whose default is an option. */
function defaultsFrom(options: Values, { stats }: Ruleset): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(stats).flatMap(([name, { defaultOption }]) =>
      defaultOption ? [[name, options[defaultOption]]] : [],
    ),
  );
}

export function startOf(ruleset: Ruleset, { creatures, options: chosen, start }: Scenario): Snapshot {
  const options = readValues(optionFields(ruleset), chosen, "options");
  const usual = { ruleset: ruleset.id, data: {} };
  const states = new Map(Object.entries(start.creatures));
  const snapshot: Snapshot = {
    ...start,
    options,
    holds: start.holds.map((hold, index) => ({ id: `start${index + 1}`, ...usual, ...hold })),
    memos: start.memos.map((memo) => ({ ...usual, ...memo })),
    creatures: Object.entries(creatures).map(([id, given]) => {
      const state = states.get(id);
      const stats = readValues(
        ruleset.stats,
        { ...defaultsFrom(options, ruleset), ...given },
        `creature "${id}"`,
      );
      return {
        id,
        conditions: [],
        ...state,
        stats: state?.stats
          ? readValues(withoutLimits(ruleset.stats), { ...stats, ...state.stats }, `start, creature "${id}"`)
          : stats,
      };
    }),
  };
  try {
    [...states.keys()].forEach(worldOf(snapshot).creature);
    for (const hold of snapshot.holds) checkHold(ruleset, snapshot, hold);
  } catch (error) {
    throw new Error(`start: ${(error as Error).message}`, { cause: error });
  }
  return snapshot;
}
