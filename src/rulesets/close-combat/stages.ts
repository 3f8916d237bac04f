import type { Stage, Status } from "../../engine/index.ts";
import { words, type Stats } from "./declarations.ts";
import type { Options } from "./options.ts";

const ALWAYS = ["engaged", "weapons", "dexterity"];

function stage(extra: Status[], reminders: string[]): Stage<Stats, Options> {
  return {
    statuses: () => ({ holder: ["engaged"], held: ["engaged", ...extra] }),
    leader: () => null,
    modifiers: (id, { held }, { options }) =>
      id === held && extra.includes("pinned") ? { ac: -options.pinnedBonus } : {},
    reminders({ held }, world) {
      const defender = world.creature(held);
      const { pinnedBonus: bonus, attacksNeutralised } = world.options;
      // The defender always keeps one attack.
      const count = Math.min(attacksNeutralised, defender.stats.attacks - 1);
      const neutralises = extra.includes("grappled") && count > 0 ? ["attacks"] : [];
      return [...ALWAYS, ...neutralises, ...reminders].map((key) =>
        words(`reminders.${key}`, { held: defender, bonus, count }),
      );
    },
  };
}

export const STAGES = {
  engaged: stage([], []),
  grappled: stage(["grappled"], []),
  pinned: stage(["grappled", "pinned"], ["pinned"]),
  held: { ...stage(["grappled", "pinned", "restrained", "helpless"], ["held"]), final: true },
};
