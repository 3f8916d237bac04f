import {
  holdsOf,
  isDown,
  sizeGap,
  type Hold,
  type Stage,
  type Status,
  type Text,
} from "../../engine/index.ts";
import { words, type Fighter, type RulesWorld } from "./declarations.ts";
import type { Stats } from "./stats.ts";
import { readData, type StoredData } from "./stored.ts";
import { SIZE_GAP, type Options } from "./tables.ts";

export const RESTRAINING: readonly StoredData["manoeuvre"][] = [
  "bear-hug",
  "gator-roll",
  "double-leg",
  "shield-pin",
];

export function isAloft(hold: Hold): boolean {
  return readData(hold, "ground") !== null;
}

export function isRestraining(hold: Hold): boolean {
  return (
    hold.stage !== "grappled" ||
    RESTRAINING.includes(readData(hold, "manoeuvre")) ||
    hold.grab?.statuses.includes("restrained") === true
  );
}

export function stageOfGrip(holder: Fighter, held: Fighter, { options }: RulesWorld): string {
  return holder.stats.autoPin || sizeGap(holder.stats.size, held.stats.size) >= SIZE_GAP.read(options, "pins")
    ? "pinned"
    : "grappled";
}

/** Returns the change that holds make to a creature's AC against outsiders. A swallowed foe does not hamper it. */
export function exposureOf({ id }: Fighter, { holds, creature, options }: RulesWorld): number {
  const hampers = ({ holder, stage }: Hold): boolean => stage !== "swallowed" && !isDown(creature(holder));
  return holdsOf(holds, id).some(hampers) ? options.outsiders : 0;
}

function reminders(hold: Hold, world: RulesWorld): Text[] {
  const [holder, held] = [world.creature(hold.holder), world.creature(hold.held)];
  const manoeuvre = readData(hold, "manoeuvre");
  const keys =
    hold.stage === "swallowed" ? ["swallowed"] : [...(manoeuvre ? [manoeuvre] : []), "outsiders", "eligible"];
  const values = { holder, held, penalty: -world.options.outsiders };
  return [...(isAloft(hold) ? ["aloft"] : []), ...keys].map((key) => words(`reminders.${key}`, values));
}

function stage(own: Status[]): Stage<Stats, Options> {
  return {
    statuses(hold) {
      const held: Status[] = ["grappled", ...own];
      if (isRestraining(hold)) held.push("restrained");
      if (readData(hold, "manoeuvre") === "joint-lock") held.push("helpless");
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
