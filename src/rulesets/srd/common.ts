import { release, sizeGap, type Hold, type Ruleset, type Stage } from "../../engine/index.ts";
import { skillRoll } from "./d20.ts";
import { words, type Edition, type RulesWorld } from "./declarations.ts";
import { escapeDcOf, escapeUnder } from "./escape.ts";
import { grappleUnder } from "./grapple.ts";
import type { Options } from "./options.ts";
import { isIncapacitated } from "./refusals.ts";
import { shoveUnder } from "./shove.ts";
import { stand } from "./stand.ts";
import type { Stats } from "./stats.ts";

function slowsHolder(edition: Edition, hold: Hold, world: RulesWorld): boolean {
  const [holder, held] = [world.creature(hold.holder), world.creature(hold.held)];
  const isFree =
    holder.stats.dragsFreely ||
    hold.grab?.dragsFreely === true ||
    (holder.stats.fastWrestler && sizeGap(holder.stats.size, held.stats.size) >= 0) ||
    sizeGap(holder.stats.size, held.stats.size) >= world.options.freeDragGap ||
    edition.isWeightless(held, world);
  return world.options.dragHalvesSpeed && !isFree;
}

function grappledUnder(edition: Edition): Stage<Stats, Options> {
  return {
    statuses: () => ({ holder: [], held: ["grappled"] }),
    leader: ({ holder }) => holder,
    hindersAttacks: edition.hindersAttacks,
    modifiers: (id, hold, world) => ({ halfSpeed: id === hold.holder && slowsHolder(edition, hold, world) }),
    reminders(hold, world) {
      const keys = [
        ...edition.reminders,
        slowsHolder(edition, hold, world) ? "slowDrag" : "freeDrag",
        ...(world.creature(hold.holder).stats.grappler ? ["grappler"] : []),
        ...(hold.grab?.statuses.includes("restrained") ? ["restrained"] : []),
        ...(world.creature(hold.held).conditions.includes("prone") ? ["prone"] : []),
      ];
      return keys.map((key) =>
        words(`reminders.${key}`, { holder: { id: hold.holder }, held: { id: hold.held } }),
      );
    },
  };
}

/** All of a ruleset but its id, stats and options. */
export function rulesUnder(edition: Edition): Omit<Ruleset<Stats, Options>, "id" | "stats" | "options"> {
  return {
    stages: { grappled: grappledUnder(edition) },
    opening: "grapple",
    leads: { holder: ["reel-in", "shove", "release"], held: ["shove"] },
    moves: {
      grapple: grappleUnder(edition),
      escape: escapeUnder(edition),
      shove: shoveUnder(edition),
      stand,
      release,
    },
    readsMap: true,
    halvesScores: true,
    grab: {
      escapeDc: true,
      mutual: true,
      hindersEscapes: true,
      rolls: {
        athletics: (roller, world, isHindered) =>
          skillRoll(roller, "athletics", isHindered ? "disadvantage" : undefined, world),
        ...edition.saves,
      },
    },
    letsGo: isIncapacitated,
    standing({ id }, world) {
      const dcs = world.holds.flatMap((hold) =>
        hold.holder === id ? (escapeDcOf(edition, hold, world) ?? []) : [],
      );
      return [...new Set(dcs)].map((dc) => ({ text: words("standing.escapeDc", { dc }), secret: true }));
    },
  };
}
