import { holdsOf, type Hold, type Stage, type Status, type Text } from "../../engine/index.ts";
import { words, type Fighter, type RulesWorld } from "./declarations.ts";
import { sizesOver } from "./ratings.ts";
import type { Stats } from "./stats.ts";
import { SIZE_GAP, type Options } from "./tables.ts";

/**
 * A hold's `data` may have its latest `manoeuvre`, and for a creature that was snatched, the elevation of the `ground`
 * that it left. A hold that the GM sets has neither.
 */
export const RESTRAINING: readonly unknown[] = ["bear-hug", "gator-roll", "double-leg", "shield-pin"];

export function isAloft({ data }: Hold): boolean {
  return typeof data.ground === "number";
}

export function isRestraining({ stage, data, grab }: Hold): boolean {
  return (
    stage !== "grappled" ||
    RESTRAINING.includes(data.manoeuvre) ||
    grab?.statuses.includes("restrained") === true
  );
}

export function stageOfGrip(holder: Fighter, held: Fighter, { options }: RulesWorld): string {
  return holder.stats.autoPin || sizesOver(holder, held) >= SIZE_GAP.read(options, "pins")
    ? "pinned"
    : "grappled";
}

/** What its holds do to a creature's AC against outsiders. One that has swallowed its foe is not hampered by it. */
export function exposureOf({ id }: Fighter, { holds, options }: RulesWorld): number {
  return holdsOf(holds, id).some(({ stage }) => stage !== "swallowed") ? options.outsiders : 0;
}

function reminders(hold: Hold, world: RulesWorld): Text[] {
  const [holder, held] = [world.creature(hold.holder), world.creature(hold.held)];
  const { manoeuvre } = hold.data;
  const keys =
    hold.stage === "swallowed"
      ? ["swallowed"]
      : [...(manoeuvre ? [String(manoeuvre)] : []), "outsiders", "eligible"];
  const values = { holder, held, penalty: -world.options.outsiders };
  return [...(isAloft(hold) ? ["aloft"] : []), ...keys].map((key) => words(`reminders.${key}`, values));
}

function stage(own: Status[]): Stage<Stats, Options> {
  return {
    statuses(hold) {
      const held: Status[] = ["grappled", ...own];
      if (isRestraining(hold)) held.push("restrained");
      if (hold.data.manoeuvre === "joint-lock") held.push("helpless");
      return { holder: [], held };
    },
    leader: (hold) => (hold.stage !== "grappled" || isAloft(hold) ? hold.holder : null),
    modifiers: (_id, hold, { options }) => (hold.stage === "swallowed" ? {} : { ac: options.outsiders }),
    reminders,
  };
}

export const STAGES = {
  grappled: stage([]),
  pinned: stage(["pinned"]),
  swallowed: { ...stage(["swallowed"]), wayOut: "cut-free" },
};
