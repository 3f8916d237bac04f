import type { Ruleset } from "../contract/ruleset.ts";
import type { Stage, StageModifiers, Walk } from "../contract/stage.ts";
import { holdsOf, type Hold } from "../state/holds.ts";
import { bondsOn, CARRIED, isBonds, isEscort } from "../state/prisoners.ts";
import { worldOf, type Snapshot, type World } from "../state/world.ts";

/** Shows a hold whose ruleset, or whose stage, is not installed. */
const UNKNOWN_STAGE: Stage = {
  statuses: () => ({ holder: [], held: ["grappled"] }),
  leader: (hold) => hold.holder,
  reminders: () => [],
};

export const WORK_LOOSE = "work-loose";

/** Carrying and leading, which are the same under every ruleset. */
const ESCORT_STAGE: Stage = {
  statuses: ({ holder, held, stage, data }, world) => ({
    holder: [],
    held: [
      stage === CARRIED ? "carried" : "led",
      ...(data.helpless && !bondsOn(world, held) ? (["helpless"] as const) : []),
    ],
    grappling: !bondsOn(world, holder),
  }),
  leader: (hold) => hold.holder,
  wayOut: WORK_LOOSE,
  reminders: () => [],
};

/** Swallowing, engulfing and attaching. An attached monster goes where its victim goes. */
const MONSTER_STAGE: Stage = {
  statuses: ({ grab }) => ({
    holder: [],
    held: !grab?.inside ? [] : [grab.kind === "engulf" ? "engulfed" : "swallowed"],
    grappling: !grab?.inside,
  }),
  leader: ({ holder, held, grab }) => (grab?.inside ? holder : held),
  wayOut: "get-out",
  reminders: ({ holder, held, grab }) => [
    { key: `monsters.${grab?.inside ? "inside" : "attached"}`, with: { monster: [holder], who: [held] } },
  ],
};

/** Returns whether the held creature's token belongs inside its holder's. */
export function isInside(ruleset: Ruleset, world: World, hold: Hold): boolean {
  return (
    hold.grab?.inside !== undefined || stageOf(ruleset, hold).statuses(hold, world).held.includes("swallowed")
  );
}

export function stageOf(ruleset: Ruleset, hold: Hold): Stage {
  if (hold.grab?.kind) return MONSTER_STAGE;
  if (isEscort(hold)) return ESCORT_STAGE;
  return (
    (Object.hasOwn(ruleset.stages, hold.stage) ? ruleset.stages[hold.stage] : undefined) ?? UNKNOWN_STAGE
  );
}

/** The move by which a creature gets out of the first hold on it, or else out of its bonds. */
export function wayOutFor(ruleset: Ruleset, { holds, memos = [] }: Snapshot, creature: string): string {
  const onIt = holds.filter(({ held }) => held === creature);
  const hold = onIt.find((each) => !isEscort(each)) ?? onIt[0];
  if (!hold && memos.some((memo) => isBonds(memo) && memo.on === creature)) return WORK_LOOSE;
  return (hold && stageOf(ruleset, hold).wayOut) ?? "escape";
}

export function walkIn(ruleset: Ruleset, world: World, hold: Hold, creature: string): Walk {
  if (creature === hold.held && hold.grab?.statuses.includes("restrained")) return "stuck";
  if (creature === hold.holder && hold.grab?.dragsFreely && !hold.grab.kind) return "leads";
  const stage = stageOf(ruleset, hold);
  return stage.walk?.(creature, hold, world) ?? (stage.leader(hold, world) === creature ? "leads" : "stuck");
}

/** The first hold that keeps a creature from walking at all. */
export function restraintOn(ruleset: Ruleset, snapshot: Snapshot, creature: string): Hold | undefined {
  const world = worldOf(snapshot);
  return holdsOf(snapshot.holds, creature).find((hold) => walkIn(ruleset, world, hold, creature) === "stuck");
}

/** Several holds do not add up: the worst of each penalty counts. */
export function modifiersFromHolds(
  ruleset: Ruleset,
  snapshot: Snapshot,
  creature: string,
): Required<StageModifiers> {
  const world = worldOf(snapshot);
  const all = holdsOf(snapshot.holds, creature).map((hold) => {
    const given = stageOf(ruleset, hold).modifiers?.(creature, hold, world);
    return hold.grab?.dragsFreely && hold.holder === creature ? { ...given, halfSpeed: false } : given;
  });
  const own = ruleset.modifiersOf?.(world.creature(creature), world);
  const total = (name: "ac" | "attack"): number =>
    Math.min(0, ...all.map((each) => each?.[name] ?? 0)) + (own?.[name] ?? 0);
  return {
    ac: total("ac"),
    attack: total("attack"),
    immobile: own?.immobile === true || restraintOn(ruleset, snapshot, creature) !== undefined,
    halfSpeed: all.some((each) => each?.halfSpeed),
  };
}
