import {
  bondsOn,
  type Hold,
  type Stage,
  type StageModifiers,
  type StandingLine,
  type Text,
} from "../../engine/index.ts";
import { words, type Fighter, type RulesWorld } from "./declarations.ts";
import type { Options } from "./options.ts";
import { isHeldAt } from "./refusals.ts";
import type { Stats } from "./stats.ts";
import { readData } from "./stored.ts";
import { countThisTurn } from "./turns.ts";

function remind(keys: readonly string[], hold: Hold, { options }: RulesWorld): Text[] {
  const values = { holder: { id: hold.holder }, held: { id: hold.held }, dc: options.flatCheck };
  return keys.map((key) => words(`reminders.${key}`, values));
}

function offGuard(id: string, { held }: Hold, { options }: RulesWorld): StageModifiers {
  return id === held ? { ac: -options.offGuard } : {};
}

/** Nothing stops the holder from walking, but the hold ends when it does. */
function gripped(name: "grabbed" | "restrained"): Stage<Stats, Options> {
  return {
    statuses({ held }, world) {
      if (name === "restrained") return { holder: [], held: ["restrained"] };
      return { holder: [], held: isHeldAt("restrained", world.creature(held), world) ? [] : ["grappled"] };
    },
    leader: () => null,
    walk: (id, { held }) => (id === held ? "stuck" : "tethered"),
    modifiers: offGuard,
    reminders(hold, world) {
      const lasting = readData(hold, "due") ? "due" : "lasts";
      return remind([name, world.options.holdsRunOut && world.inCombat ? lasting : "stays"], hold, world);
    },
  };
}

const swallowed: Stage<Stats, Options> = {
  statuses: () => ({ holder: [], held: ["grappled", "swallowed"], grappling: false }),
  leader: ({ holder }) => holder,
  outlastsHolder: true,
  modifiers: offGuard,
  reminders: (hold, world) => remind(["swallowed", "cutting"], hold, world),
};

export const STAGES = { grabbed: gripped("grabbed"), restrained: gripped("restrained"), swallowed };

/** Bonds leave a creature off-guard too, which does not add to a hold's penalty. */
export function modifiersOf({ id }: Fighter, world: RulesWorld): StageModifiers {
  const isOnlyBound = bondsOn(world, id) && !world.holds.some(({ held }) => held === id);
  return isOnlyBound ? { ac: -world.options.offGuard } : {};
}

/** The line is kept off the status, which would otherwise be written again after every attack. */
export function standing(who: Fighter, world: RulesWorld): StandingLine[] {
  const attacks = countThisTurn("attacks", who, world);
  return attacks > 0
    ? [{ text: words(attacks > 1 ? "standing.third" : "standing.second"), secret: true }]
    : [];
}
