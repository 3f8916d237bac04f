/** A monster's grab: a hold that comes with a hit, and so is made with no roll, under any ruleset. */
import { reelIn } from "./common-moves.ts";
import type { Values } from "./fields.ts";
import { GRAB_STATUSES, grabStatsFor, type GrabStats } from "./grab-stats.ts";
import type { Hold } from "./holds.ts";
import { endHold, setHold, type Outcome } from "./outcomes.ts";
import { say, type Exchange } from "./questions.ts";
import { impossible } from "./refusals.ts";
import type { Move, Refusal, Ruleset } from "./ruleset.ts";
import { text, type TextValues } from "./text.ts";
import { isDown, type Context, type Creature, type World } from "./world.ts";

export const GRAB = "grab";

/** In feet. A hold within it has no length of its own. */
export const ARMS_LENGTH = 5;

/** A hold that is about to be made. */
export type Grip = Pick<Hold, "holder" | "held" | "length" | "grab">;

/** How a grab fits a ruleset, where the usual way will not do. */
export interface GrabTerms<Stats extends Values = Values, Options extends Values = Values> {
  /** Its usual stage, if that is not the first at which the victim is Grappled. */
  readonly stage?: string;
  /** The ruleset's way out goes by `hold.grab.escapeDc`, so creatures have that stat. */
  readonly escapeDc?: boolean;
  /** Two creatures can each hold the other. Otherwise a grab replaces whatever hold they share. */
  readonly mutual?: boolean;
  /** Makes the hold, where it needs data or changes others. */
  take?(grip: Grip, stage: string, context: Context<Stats, Options>): Outcome[];
}

function statsOf({ stats }: Creature): GrabStats {
  return stats as GrabStats;
}

function hasGrab(creature: Creature): boolean {
  return statsOf(creature).grab !== "none";
}

/** The first stage at which the held creature is Grappled. */
export function grappledStage(ruleset: Ruleset, world: World, { holder, held }: Grip): string | undefined {
  return Object.entries(ruleset.stages).find(([id, stage]) => {
    const hold = { id: "", holder, held, ruleset: ruleset.id, stage: id, data: {} };
    return stage.statuses(hold, { ...world, holds: [hold] }).held.includes("grappled");
  })?.[0];
}

function stageFor(ruleset: Ruleset, world: World, grip: Grip): string {
  const { grabStage = "usual" } = statsOf(world.creature(grip.holder));
  if (grabStage !== "usual") return grabStage;
  return ruleset.grab?.stage ?? grappledStage(ruleset, world, grip) ?? Object.keys(ruleset.stages)[0] ?? "";
}

function gripOn(victim: Creature, grabber: Creature): Grip {
  const { grab, grabReach, grabDc = null } = statsOf(grabber);
  const statuses = GRAB_STATUSES[grab].filter(
    (status) => status !== "restrained" || !statsOf(victim).immuneRestrained,
  );
  return {
    holder: grabber.id,
    held: victim.id,
    ...(grabReach > ARMS_LENGTH ? { length: grabReach } : {}),
    grab: { statuses, ...(grabDc === null ? {} : { escapeDc: grabDc }) },
  };
}

/** The targets not yet in its grab. The immune are spared, unless all are, when only the GM can force it. */
function sortTargets({ by, on, holds }: Context): Record<"victims" | "spared", Creature[]> {
  const loose = on.filter(
    ({ id }) => !holds.some(({ holder, held, grab }) => grab && holder === by[0]?.id && held === id),
  );
  const spared = loose.filter((target) => statsOf(target).immuneGrappled);
  return spared.length === loose.length
    ? { victims: loose, spared: [] }
    : { victims: loose.filter((target) => !spared.includes(target)), spared };
}

function forbidden(code: string, values: TextValues): Refusal {
  return { code, reason: text(`refusals.${code}`, values) };
}

function grabRefusal(ruleset: Ruleset, context: Context): Refusal | null {
  const { by, on, holds } = context;
  const [who] = by;
  if (!who || by.length > 1) return impossible("grab-alone");
  if (!hasGrab(who)) return impossible("no-grab", { who });
  const { victims } = sortTargets(context);
  if (victims.length === 0) return impossible("already-grabbed", { who, on });

  if (isDown(who) || ruleset.letsGo?.(who)) return forbidden("cannot-grab", { who });
  if (victims.every((victim) => statsOf(victim).immuneGrappled)) return forbidden("immune", { who: victims });
  const dead = victims.find(({ conditions }) => conditions.includes("dead"));
  if (dead) return forbidden("grab-dead", { who: dead });
  const captor = victims.find(({ id }) => holds.some(({ holder, held }) => holder === id && held === who.id));
  if (captor && !ruleset.grab?.mutual) return forbidden("grab-captor", { who, captor });
  const kept = holds.filter(
    ({ holder, held }) => holder === who.id && !victims.some(({ id }) => id === held),
  );
  const count = kept.length + victims.length;
  const max = statsOf(who).grabCapacity;
  return count > max ? forbidden("grab-full", { who, count, max }) : null;
}

function* runGrab(ruleset: Ruleset, context: Context): Exchange {
  const { by, holds } = context;
  const [grabber] = by;
  if (!grabber) return [];
  const { victims, spared } = sortTargets(context);
  yield* say(
    text("said.grabbed", { by, on: victims }),
    ...(spared.length > 0 ? [text("refusals.immune", { who: spared })] : []),
  );
  return victims.flatMap((victim) => {
    const grip = gripOn(victim, grabber);
    const stage = stageFor(ruleset, context, grip);
    const replaced = holds.filter(
      ({ holder, held }) =>
        (holder === grabber.id && held === victim.id) ||
        (holder === victim.id && held === grabber.id && !ruleset.grab?.mutual),
    );
    const others = { ...context, holds: holds.filter((hold) => !replaced.includes(hold)) };
    return [
      ...replaced.map(endHold),
      ...(ruleset.grab?.take?.(grip, stage, others) ?? [setHold(grip, stage)]),
    ];
  });
}

/** Adds the grab and its stats. A ruleset that has no stages, or a move of that name, is left as it is. */
export function withGrab(ruleset: Ruleset): Ruleset {
  const stages = Object.keys(ruleset.stages);
  if (stages.length === 0 || Object.hasOwn(ruleset.moves, GRAB)) return ruleset;
  const grab: Move = {
    aim: "foe",
    icon: "hand-lizard",
    // It is part of an attack that has already been made.
    free: true,
    isListed: hasGrab,
    reach: ({ by }) => Math.max(...by.map((grabber) => statsOf(grabber).grabReach)),
    refusal: (context) => grabRefusal(ruleset, context),
    run: (context) => runGrab(ruleset, context),
  };
  return {
    ...ruleset,
    stats: { ...ruleset.stats, ...grabStatsFor(stages, ruleset.grab?.escapeDc ?? false) },
    moves: { ...ruleset.moves, [GRAB]: grab, "reel-in": ruleset.moves["reel-in"] ?? reelIn },
  };
}
