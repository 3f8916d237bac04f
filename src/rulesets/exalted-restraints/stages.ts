import { isDown, type Hold, type Stage, type Text, type Walk } from "../../engine/index.ts";
import { words, type RulesWorld } from "./declarations.ts";
import { bindOf, haulOf, isPinning, isTaut } from "./holds.ts";
import { DEFENSE_PENALTY, DICE_PENALTY, EVASION_PENALTY, HOOK_DRAIN, PARRY_PENALTY } from "./options.ts";
import type { Options } from "./options.ts";
import type { Stats } from "./stats.ts";
import { readData } from "./stored.ts";

type BoutStage = Stage<Stats, Options>;

function remind({ holder, held }: Hold, key: string, numbers: Record<string, number> = {}): Text {
  return words(`reminders.${key}`, { holder: { id: holder }, held: { id: held }, ...numbers });
}

const CLINCH: BoutStage = {
  statuses: (hold) => ({ holder: [], held: isPinning(hold) ? ["grappled", "pinned"] : ["grappled"] }),
  leader: (hold) => (isPinning(hold) ? hold.holder : null),
  reminders: (hold, { options }) => [
    remind(hold, "clinch", {
      defense: DEFENSE_PENALTY.read(options, "clinch"),
      dice: DICE_PENALTY.read(options, "grappled"),
      twoHanded: DICE_PENALTY.read(options, "grappledTwoHanded"),
    }),
    remind(hold, isPinning(hold) ? "pinned" : hold.stage),
  ],
};

function bindReminder(hold: Hold, { options }: RulesWorld): Text {
  const bind = bindOf(hold) ?? "net";
  const numbers = {
    net: { defense: DEFENSE_PENALTY.read(options, "net"), dice: DICE_PENALTY.read(options, "net") },
    legs: { evasion: EVASION_PENALTY.read(options, "legs") },
    arms: { dice: DICE_PENALTY.read(options, "arms"), parry: PARRY_PENALTY.read(options, "arms") },
    arm: { dice: DICE_PENALTY.read(options, "arm"), twoHanded: DICE_PENALTY.read(options, "armTwoHanded") },
    leg: {},
    neck: {},
  };
  return remind(hold, bind, numbers[bind]);
}

function ropeReminders(hold: Hold, world: RulesWorld): Text[] {
  if (hold.stage !== "lassoed") return [];
  if (!isTaut(hold, world)) return [remind(hold, readData(hold, "cut") ? "cut" : "slack")];
  return [
    remind(hold, haulOf(hold, world) === null ? "taut" : "dragged"),
    remind(hold, readData(hold, "oneHanded") ? "oneHand" : "twoHands"),
  ];
}

function binding(walk: (isHolder: boolean, hold: Hold, world: RulesWorld) => Walk): BoutStage {
  return {
    outlastsHolder: true,
    statuses: (hold, world) => ({ holder: [], held: ["restrained"], grappling: isTaut(hold, world) }),
    leader: () => null,
    // All terrain is difficult.
    modifiers: (creature, hold) => ({ halfSpeed: creature === hold.held && bindOf(hold) === "legs" }),
    walk: (creature, hold, world) => walk(creature === hold.holder, hold, world),
    reminders: (hold, world) => [
      bindReminder(hold, world),
      ...(readData(hold, "hooked")
        ? [remind(hold, "hooked", { drain: HOOK_DRAIN.read(world.options, readData(hold, "weight")) })]
        : []),
      ...ropeReminders(hold, world),
      remind(hold, "flurry"),
    ],
  };
}

function walkOnRope(isHolder: boolean, hold: Hold, world: RulesWorld): Walk {
  if (readData(hold, "cut") || isDown(world.creature(hold.holder))) return "alone";
  if (haulOf(hold, world) !== null) return isHolder ? "leads" : "stuck";
  return !isHolder && isTaut(hold, world) ? "nearer" : "tethered";
}

export const STAGES = {
  controlled: CLINCH,
  slipping: CLINCH,
  netted: binding((isHolder) => (isHolder ? "alone" : "stuck")),
  bound: binding(() => "alone"),
  lassoed: binding(walkOnRope),
};
