/** A monster's grab: a hold that comes with a hit, and so is made with no roll, under any ruleset. */
import type { Grip } from "../contract/grab-terms.ts";
import type { Move } from "../contract/move.ts";
import type { Refusal } from "../contract/refusal.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import { sharedRefusal } from "../play/refusals.ts";
import { say } from "../questions/questions.ts";
import type { Exchange } from "../questions/shapes.ts";
import { holdFrom } from "../state/holds.ts";
import { endHold, setHold } from "../state/outcomes.ts";
import { SIZES } from "../state/size.ts";
import { isDown, type Context, type Creature, type World } from "../state/world.ts";
import { text, type TextValues } from "../values/text.ts";
import { reelIn, release } from "./common-moves.ts";
import { GRAB_STATUSES, grabStatsFor, immunityTo, type GrabStats } from "./grab-stats.ts";
import { standUp } from "./stand-up.ts";

export const GRAB = "grab";

/** Arm's length, in feet. A hold within this distance has no length of its own. */
export const ARMS_LENGTH = 5;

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
  const isLong = grabReach > ARMS_LENGTH;
  return {
    holder: grabber.id,
    held: victim.id,
    ...(isLong ? { length: grabReach } : {}),
    grab: {
      statuses,
      ...(grabDc === null ? {} : { escapeDc: grabDc }),
      ...(isLong ? { reach: grabReach } : {}),
    },
  };
}

function forbidden(code: string, values: TextValues): Refusal {
  return { code, reason: text(`refusals.${code}`, values) };
}

/** Returns the refusal that keeps one target out of the grab. */
function exemptionOf(ruleset: Ruleset, target: Creature, grabber: Creature, world: World): Refusal | null {
  const { immuneGrappled, bodySize, size = "medium" } = statsOf(target);
  if (immuneGrappled) return forbidden("immune", { who: target });
  const { grabLargest } = statsOf(grabber);
  const fits = grabLargest === "any" || SIZES.indexOf(bodySize ?? size) <= SIZES.indexOf(grabLargest);
  if (!fits) return { ...forbidden("grab-size", { who: target, grabber }), sizesOf: [target.id] };
  return ruleset.grab?.spares?.(target, grabber, world) ?? null;
}

/** Sorts the targets that are not yet in the grab. The exempt are spared, unless all are exempt and the GM forces it. */
function sortTargets(
  ruleset: Ruleset,
  grabber: Creature,
  context: Context,
): { victims: Creature[]; exemptions: Refusal[]; areAllExempt: boolean } {
  const { on, holds } = context;
  const loose = on.filter(
    ({ id }) => !holds.some(({ holder, held, grab }) => grab && holder === grabber.id && held === id),
  );
  const exemptions = loose.map((target) => exemptionOf(ruleset, target, grabber, context));
  const areAllExempt = exemptions.every(Boolean);
  return {
    victims: loose.filter((_, index) => areAllExempt || !exemptions[index]),
    exemptions: exemptions.filter((each) => each !== null),
    areAllExempt,
  };
}

function grabRefusal(ruleset: Ruleset, context: Context): Refusal | null {
  const { by, on, holds } = context;
  const [who] = by;
  if (!who || by.length > 1) return sharedRefusal("grab-alone");
  if (!hasGrab(who)) return sharedRefusal("no-grab", { who });
  const { victims, exemptions, areAllExempt } = sortTargets(ruleset, who, context);
  if (victims.length === 0) return sharedRefusal("already-grabbed", { who, on });

  if (isDown(who) || ruleset.letsGo?.(who)) return forbidden("cannot-grab", { who });
  if (areAllExempt) return exemptions[0] ?? null;
  const dead = victims.find(({ conditions }) => conditions.includes("dead"));
  if (dead) return forbidden("grab-dead", { who: dead });
  const captor = victims.find(({ id }) => holdFrom(holds, id, who.id));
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
  const { victims, exemptions, areAllExempt } = sortTargets(ruleset, grabber, context);
  yield* say(
    text("said.grabbed", { by, on: victims }),
    ...(areAllExempt ? [] : exemptions.map(({ reason }) => reason)),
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

/** Adds the grab and its stats. A ruleset with no stages gets nothing, and one with a grab of its own only immunity. */
export function withGrab(ruleset: Ruleset): Ruleset {
  if (Object.keys(ruleset.stages).length === 0) return ruleset;
  if (Object.hasOwn(ruleset.moves, GRAB)) {
    if (ruleset.stats.immuneGrappled) return ruleset;
    return { ...ruleset, stats: { ...ruleset.stats, immuneGrappled: immunityTo("grappled") } };
  }
  const grab: Move = {
    aim: "foe",
    icon: "hand-lizard",
    isPlainGrab: true,
    group: ruleset.grab?.group,
    // A grab is part of an attack that has already been made.
    free: true,
    isListed: hasGrab,
    reach: ({ by }) => Math.max(...by.map((grabber) => statsOf(grabber).grabReach)),
    refusal: (context) => grabRefusal(ruleset, context),
    run: (context) => runGrab(ruleset, context),
  };
  return {
    ...ruleset,
    stats: { ...ruleset.stats, ...grabStatsFor(ruleset) },
    moves: { ...ruleset.moves, [GRAB]: grab, "reel-in": ruleset.moves["reel-in"] ?? reelIn },
  };
}

/** Gives another module's ruleset the moves that every ruleset has. */
export function withCommonMoves(ruleset: Ruleset): Ruleset {
  const moves = { ...ruleset.moves, release: ruleset.moves.release ?? release };
  const hasWayUp = ["stand", "rise"].some((id) => Object.hasOwn(moves, id));
  return withGrab({ ...ruleset, moves: hasWayUp ? moves : { ...moves, stand: standUp() } });
}
