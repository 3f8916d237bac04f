import { holdsOf, type Stage, type Status, type StandingLine } from "../../engine/index.ts";
import { words, type Fighter, type RulesWorld, type Stats } from "./declarations.ts";
import type { Options } from "./options.ts";
import { hasJustBrokenFree } from "./rounds.ts";
import { isAtStage } from "./sides.ts";

const ALWAYS = ["engaged", "weapons", "dexterity"];

/** The defender always keeps one attack. */
function attacksLostBy({ stats }: Fighter, { options }: RulesWorld): number {
  return Math.min(options.attacksNeutralised, stats.attacks - 1);
}

function stage(extra: Status[], reminders: string[]): Stage<Stats, Options> {
  return {
    statuses: () => ({ holder: ["engaged"], held: ["engaged", ...extra] }),
    leader: () => null,
    modifiers: (id, { held }, { options }) =>
      id === held && extra.includes("pinned") ? { ac: -options.pinnedBonus } : {},
    reminders({ held }, world) {
      const defender = world.creature(held);
      const bonus = world.options.pinnedBonus;
      const count = attacksLostBy(defender, world);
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
  pinned: { ...stage(["grappled", "pinned"], ["pinned"]), heldActsLast: true },
  held: { ...stage(["grappled", "pinned", "restrained", "helpless"], ["held"]), final: true },
};

/** Returns the limits that fall on a system's own attacks, for a creature's status. The card has them as reminders. */
export function standing(fighter: Fighter, world: RulesWorld): StandingLine[] {
  const count = attacksLostBy(fighter, world);
  return Object.entries({
    engaged: holdsOf(world.holds, fighter.id).length > 0,
    justFree: hasJustBrokenFree(fighter, world),
    attacks: count > 0 && isAtStage(fighter, "grappled", world),
    pinned: isAtStage(fighter, "pinned", world),
  })
    .filter(([, applies]) => applies)
    .map(([key]) => ({ text: words(`standing.${key}`, { count }), statusOnly: true }));
}
