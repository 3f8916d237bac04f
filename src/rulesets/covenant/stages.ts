/** The stages of a hold, and their disadvantages. */
import { holdsOf, isDown, partnerIn, say, sum } from "../../engine/index.ts";
import type { Exchange, GameEvent, Hold, Outcome, Stage, Status } from "../../engine/index.ts";
import { words, type Fighter, type MoveContext, type RulesWorld, type Stats } from "./declarations.ts";
import type { Options } from "./options.ts";
import { amendHold, readData, type StoredData } from "./stored.ts";

export function isOut(character: Fighter): boolean {
  return character.stats.discipline <= 0 || isDown(character);
}

/** A hold whose holder is out counts for nothing, even before it has been ended. */
export function holdsInForce({ holds, creature }: RulesWorld): Hold[] {
  return holds.filter(({ holder }) => !isOut(creature(holder)));
}

/** A monster's grab that Restrains stops its victim as a pin does, under any ruleset. */
export function isPinned({ id }: Fighter, world: RulesWorld): boolean {
  return holdsInForce(world).some(
    ({ held, stage, grab }) => held === id && (stage === "pinned" || grab?.statuses.includes("restrained")),
  );
}

/** Each creature in a hold has disadvantages for the other's size. */
export function disadvantagesFromHolds({ id }: Fighter, world: RulesWorld): number {
  const own = holdsInForce({ ...world, holds: holdsOf(world.holds, id) });
  const partners = own.map((hold) => world.creature(partnerIn(hold, id)));
  return world.options.perSizeHeld * sum(partners.map(({ stats }) => stats.size));
}

function stage(held: Status[], reminder: string): Stage<Stats, Options> {
  return {
    statuses: () => ({ holder: [], held }),
    leader: ({ holder }) => holder,
    reminders: (hold) => [
      words("reminders.physical"),
      words(`reminders.${reminder}`, { held: { id: hold.held } }),
      words("reminders.strike"),
    ],
  };
}

export const STAGES: Record<string, Stage<Stats, Options>> = {
  restrained: { ...stage(["grappled", "restrained"], "slowed"), walk: () => "leads" },
  pinned: stage(["grappled", "restrained", "pinned"], "pinned"),
};

function reminderKey(hold: Hold, { id }: Fighter): keyof StoredData {
  return hold.holder === id ? "holderReminded" : "heldReminded";
}

function markReminded(holds: readonly Hold[], who: Fighter, isReminded: boolean): Outcome[] {
  return holds
    .filter((hold) => readData(hold, reminderKey(hold, who)) !== isReminded)
    .map((hold) => amendHold(hold, { [reminderKey(hold, who)]: isReminded }));
}

/** A creature that walks in a hold is reminded of what its movement bid costs, once a turn and not at every step. */
export function* react(event: GameEvent, context: MoveContext): Exchange {
  const [who] = context.by;
  if (!who || (event !== "moved" && event !== "turnStart")) return [];
  const holds = holdsOf(context.holds, who.id);
  if (event === "turnStart") return markReminded(holds, who, false);
  const count = disadvantagesFromHolds(who, context);
  const marks = count > 0 && !isPinned(who, context) ? markReminded(holds, who, true) : [];
  if (marks.length > 0) yield* say(words("said.slowed", { who, count }));
  return marks;
}
