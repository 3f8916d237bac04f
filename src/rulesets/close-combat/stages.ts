import type { Stage, Status } from "../../engine/index.ts";
import { words, type Options, type Stats } from "./declarations.ts";

const ALWAYS = ["engaged", "weapons", "dexterity"];

function stage(extra: Status[], reminders: string[]): Stage<Stats, Options> {
  return {
    statuses: () => ({ holder: ["engaged"], held: ["engaged", ...extra] }),
    leader: () => null,
    modifiers: (id, { held }) => (id === held && extra.includes("pinned") ? { ac: -4 } : {}),
    reminders({ held }, world) {
      const defender = world.creature(held);
      const neutralises = extra.includes("grappled") && defender.stats.attacks > 1 ? ["attacks"] : [];
      return [...ALWAYS, ...neutralises, ...reminders].map((key) =>
        words(`reminders.${key}`, { held: defender }),
      );
    },
  };
}

export const STAGES = {
  engaged: stage([], []),
  grappled: stage(["grappled"], []),
  pinned: stage(["grappled", "pinned"], ["pinned"]),
  held: stage(["grappled", "pinned", "restrained", "helpless"], ["held"]),
};
