/** Says who is in no state to resist being tied or taken along. */
import type { Refusal } from "../../contract/refusal.ts";
import type { Ruleset } from "../../contract/ruleset.ts";
import { stageStatuses } from "../../play/hold-statuses.ts";
import { sharedRefusal } from "../../play/refusals.ts";
import { stageOf } from "../../play/stages.ts";
import { holdBetween, holdsOf, type Hold } from "../../state/holds.ts";
import { bondsOn, escortOf } from "../../state/prisoners.ts";
import type { Status } from "../../state/statuses.ts";
import type { Context, Creature, World } from "../../state/world.ts";
import { text, type TextValues } from "../../values/text.ts";
import { isOut } from "./line.ts";

export function forbidden(code: string, values: TextValues): Refusal<never> {
  return { code, reason: text(`refusals.${code}`, values) };
}

function statusesIn(ruleset: Ruleset, world: World, id: string): Status[] {
  return holdsOf([...world.holds, ...(world.monsterHolds ?? [])], id).flatMap((hold) => {
    const given = stageStatuses(ruleset, hold, world);
    if (hold.holder === id) return given.holder;
    const beaten: Status[] = stageOf(ruleset, hold).final ? ["helpless"] : [];
    return [...given.held, ...(hold.grab?.statuses ?? []), ...(hold.grab?.riders ?? []), ...beaten];
  });
}

/** Returns whether a creature cannot act, for a cause that is neither a hold nor bonds. */
export function isIncapacitated(ruleset: Ruleset, world: World, creature: Creature): boolean {
  return (
    isOut(creature) ||
    creature.conditions.includes("stunned") ||
    ruleset.letsGo?.(creature) === true ||
    ruleset.statusesOf?.(creature, world).includes("helpless") === true
  );
}

export function isHelpless(ruleset: Ruleset, world: World, creature: Creature): boolean {
  return (
    isIncapacitated(ruleset, world, creature) ||
    escortOf(world, creature.id)?.data.helpless === true ||
    statusesIn(ruleset, world, creature.id).includes("helpless")
  );
}

/** Returns whether a creature can be tied against its will. */
export function isSubdued(ruleset: Ruleset, world: World, creature: Creature): boolean {
  return isHelpless(ruleset, world, creature) || statusesIn(ruleset, world, creature.id).includes("pinned");
}

/** Returns the refusal of a move on a prisoner that names the wrong number of creatures, or one that is swallowed. */
export function reachRefusal(ruleset: Ruleset, context: Context): Refusal<never> | null {
  if (context.on.length > 1) return sharedRefusal("one-prisoner");
  const who = [...context.by, ...context.on].find(({ id }) =>
    statusesIn(ruleset, context, id).some((status) => status === "swallowed" || status === "engulfed"),
  );
  return who ? sharedRefusal("swallowed-whole", { who }) : null;
}

/** Returns the refusal of a captor or a rescuer who cannot use its hands. */
export function handsRefusal(ruleset: Ruleset, context: Context): Refusal<never> | null {
  for (const who of context.by) {
    if (bondsOn(context, who.id)) return forbidden("tied-up", { who });
    if (isSubdued(ruleset, context, who)) return forbidden("no-hands", { who });
  }
  return null;
}

/**
 * Returns the holds that end as a creature is taken prisoner. Others' holds on it end only if the captor is among those
 * who have overcome it, so that tying a friend frees nobody from a monster.
 */
export function holdsGivenUp(ruleset: Ruleset, context: Context, prisoner: Creature): Hold[] {
  const isCaptor = (id: string): boolean => context.by.some((each) => each.id === id);
  const hasWon =
    context.by.some(({ id }) => holdBetween(context.holds, id, prisoner.id)) &&
    isSubdued(ruleset, context, prisoner);
  const attached = context.monsterHolds?.filter(
    ({ holder, grab }) => holder === prisoner.id && !grab?.inside,
  );
  const ended = holdsOf(context.holds, prisoner.id).filter(
    ({ holder }) => hasWon || holder === prisoner.id || isCaptor(holder),
  );
  return [...ended, ...(attached ?? [])];
}
