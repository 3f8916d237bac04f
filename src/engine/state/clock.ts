import * as v from "valibot";

/**
 * `changed` is for an initiative, or one of the adapter's counters, that was changed outside Clinch. `attacked` is for
 * the target of an attack that the game system rolled, and `damaged` follows it if the attack hit. `attacking` is for
 * whoever made that attack.
 */
export const GAME_EVENTS = [
  "combatStart",
  "turnStart",
  "turnEnd",
  "roundEnd",
  "moved",
  "changed",
  "attacking",
  "attacked",
  "damaged",
] as const;
export type GameEvent = (typeof GAME_EVENTS)[number];

/** The furthest that a fight has got. It never goes back, which is what makes each event fire once. */
export const ClockSchema = v.object({
  round: v.number(),
  /** The creatures whose turn has begun this round. */
  started: v.array(v.string()),
  /** The creature whose turn has begun and not yet ended. */
  active: v.nullable(v.string()),
});
export type Clock = v.InferOutput<typeof ClockSchema>;

export interface Tick {
  readonly event: GameEvent;
  readonly creatures: readonly string[];
}

export interface Position {
  readonly round: number;
  readonly creature: string | null;
}

/** A jump of more rounds than this counts as this many. */
const MAX_ROUNDS_AT_ONCE = 10;

/** An order that changes within a round says nothing of who has had a turn. */
function turnsUpTo(creature: string | null, order: readonly string[], isOrderFixed: boolean): string[] {
  if (!isOrderFixed) return order.filter((each) => each === creature);
  return order.slice(0, order.indexOf(creature ?? "") + 1);
}

/** The clock of a fight that has been played up to a position. */
export function clockAt({ round, creature }: Position, order: readonly string[], isOrderFixed = true): Clock {
  return { round, started: turnsUpTo(creature, order, isOrderFixed), active: creature };
}

/** Moves the clock to a position. In a fixed order, whoever is passed over has their turn start and end on the way. */
export function advanceClock(
  clock: Clock,
  to: Position,
  order: readonly string[],
  isOrderFixed = true,
): { clock: Clock; ticks: Tick[] } {
  const ticks: Tick[] = [];
  if (to.round < Math.max(1, clock.round)) return { clock, ticks };
  if (clock.round === 0) ticks.push({ event: "combatStart", creatures: order });
  const started = new Set(clock.round > 0 ? clock.started : []);
  let active = clock.round > 0 ? clock.active : null;
  const beginTurn = (creature: string | null): void => {
    if (creature !== null && started.has(creature)) return;
    if (active !== null) ticks.push({ event: "turnEnd", creatures: [active] });
    active = creature;
    if (creature === null) return;
    started.add(creature);
    ticks.push({ event: "turnStart", creatures: [creature] });
  };

  for (let round = Math.max(1, clock.round, to.round - MAX_ROUNDS_AT_ONCE); round < to.round; round++) {
    [...(isOrderFixed ? order : []), null].forEach(beginTurn);
    ticks.push({ event: "roundEnd", creatures: order });
    started.clear();
  }
  if (to.creature !== null && !started.has(to.creature))
    turnsUpTo(to.creature, order, isOrderFixed).forEach(beginTurn);
  return { clock: { round: to.round, started: [...started], active }, ticks };
}
