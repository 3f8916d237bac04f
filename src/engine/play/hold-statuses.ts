import type { Ruleset } from "../contract/ruleset.ts";
import type { Hold } from "../state/holds.ts";
import { PRISONER_STATUSES, RIDER_STATUSES, STATUSES, type Status } from "../state/statuses.ts";
import { worldOf, type Snapshot, type World } from "../state/world.ts";
import type { Fields, Values } from "../values/fields.ts";
import { optionTable } from "../values/option-tables.ts";
import { stageOf } from "./stages.ts";

export const HOLD_SIDES = ["holder", "held"] as const;
export type HoldSide = (typeof HOLD_SIDES)[number];

/** Dead and Unconscious are left out, because Foundry and the game systems take them to put a creature out of the fight. */
const FIXED: readonly Status[] = ["dead", "unconscious", ...PRISONER_STATUSES, ...RIDER_STATUSES];
const EDITABLE = STATUSES.filter((status) => !FIXED.includes(status));
const BY_THE_RULES = Object.fromEntries(EDITABLE.map((status) => [status, "rules"]));

function tableOf(stage: string, side: HoldSide): string {
  return `statuses_${stage}_${side}`;
}

/**
 * The options that add a status to one side of a stage, or take it away. Each status is set apart from the rest,
 * because the rules give some only at times, as to the loser of a roll.
 */
export function statusOptions(stage: string, side: HoldSide): Fields {
  return optionTable(tableOf(stage, side), BY_THE_RULES, { type: "choice", of: ["rules", "always", "never"] })
    .fields;
}

/** Returns the statuses that a hold's stage gives each side, before any house rule. */
export function stageStatuses(ruleset: Ruleset, hold: Hold, world: World): Record<HoldSide, Status[]> {
  const { holder, held, grappling = true } = stageOf(ruleset, hold).statuses(hold, world);
  return { holder: grappling ? ["grappling", ...holder] : holder, held };
}

type Changes = Record<HoldSide, { always: Status[]; never: Status[] }>;

/** Caches the changes by options and then by stage, because sparring asks after every move. */
const knownChanges = new WeakMap<Values, Map<string, Changes>>();

function changesAt(stage: string, options: Readonly<Values>): Changes {
  const known = knownChanges.get(options)?.get(stage);
  if (known) return known;
  const changesTo = (side: HoldSide): Changes[HoldSide] => {
    const setTo = (value: string): Status[] =>
      EDITABLE.filter((status) => options[`${tableOf(stage, side)}_${status}`] === value);
    return { always: setTo("always"), never: setTo("never") };
  };
  const changes = { holder: changesTo("holder"), held: changesTo("held") };
  knownChanges.set(options, (knownChanges.get(options) ?? new Map<string, Changes>()).set(stage, changes));
  return changes;
}

/** The statuses that the rules give to each creature. Its own conditions are not among them. */
export function statusesFromHolds(ruleset: Ruleset, snapshot: Snapshot): Map<string, Set<Status>> {
  const world = worldOf(snapshot);
  const statuses = new Map(
    snapshot.creatures.map((creature) => [creature.id, new Set(ruleset.statusesOf?.(creature, world))]),
  );
  for (const hold of snapshot.holds) {
    const given = stageStatuses(ruleset, hold, world);
    const changes = changesAt(hold.stage, world.options);
    for (const side of HOLD_SIDES) {
      const [own, { always, never }] = [statuses.get(hold[side]), changes[side]];
      for (const status of given[side]) if (!never.includes(status)) own?.add(status);
      for (const status of always) own?.add(status);
    }
    for (const status of hold.grab?.statuses ?? []) statuses.get(hold.held)?.add(status);
    for (const status of hold.grab?.riders ?? []) statuses.get(hold.held)?.add(status);
  }
  return statuses;
}
