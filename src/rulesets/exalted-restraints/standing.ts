/** Describes a creature's state for cards, sheets and scenarios. */
import type { Hold, Rating, StageModifiers, StandingLine, Text } from "../../engine/index.ts";
import { isCrashed, modifiers, words, type Fighter, type RulesWorld } from "./declarations.ts";
import {
  bindingsOn,
  bindOf,
  controlledBy,
  haulOf,
  isBoundBy,
  isNetted,
  isTaut,
  mostRounds,
  penaltyOf,
  worstPenaltyOn,
} from "./holds.ts";
import { memoOn, readData } from "./stored.ts";
import { defenseOf, hindrances, totalOfParts } from "./penalties.ts";

export function values(fighter: Fighter, world: RulesWorld): Record<string, number> {
  return {
    initiative: fighter.stats.initiative,
    rounds: mostRounds(world, fighter),
    penalty: worstPenaltyOn(world, fighter),
    disarmed: Number(fighter.conditions.includes("disarmed")),
  };
}

function ropeState(hold: Hold, world: RulesWorld): string {
  if (readData(hold, "cut")) return "cut";
  if (haulOf(hold, world) !== null) return "dragged";
  return isTaut(hold, world) ? "taut" : "slack";
}

function bindingLines(hold: Hold, world: RulesWorld): Text[] {
  return [
    words(`standing.${bindOf(hold) ?? "net"}`),
    ...(hold.stage === "lassoed" ? [words(`standing.${ropeState(hold, world)}`)] : []),
    words("standing.penalty", { penalty: penaltyOf(hold, world) }),
  ];
}

/** Returns the penalties that hang on how an attack is made, which no effect on a sheet can apply. */
function attackLines(fighter: Fighter, world: RulesWorld): Text[] {
  const dice = -totalOfParts(hindrances(world, fighter));
  const twoHanded = -totalOfParts(hindrances(world, fighter, { twoHanded: true }));
  const penalty = worstPenaltyOn(world, fighter);
  return [
    ...(twoHanded > dice ? [words("standing.twoHanded", { dice, twoHanded })] : []),
    ...(isBoundBy(world, fighter, "arms") ? [words("standing.needsStunt")] : []),
    ...(penalty > 0 && !isNetted(world, fighter) ? [words("standing.flurried", { penalty })] : []),
  ];
}

export function standing(fighter: Fighter, world: RulesWorld): StandingLine[] {
  const { initiative } = fighter.stats;
  const controls = controlledBy(world, fighter).length > 0;
  const lines = [
    ...(controls ? [words("standing.rounds", { rounds: mostRounds(world, fighter) })] : []),
    ...bindingsOn(world, fighter).flatMap((hold) => bindingLines(hold, world)),
    ...(memoOn(world, fighter, "line") ? [words("standing.line")] : []),
  ];
  return [
    {
      text: words(isCrashed(fighter) ? "standing.crashed" : "standing.initiative", { initiative }),
      secret: true,
    },
    ...lines.map((text) => ({ text })),
    ...attackLines(fighter, world).map((text) => ({ text, statusOnly: true })),
  ];
}

/** A penalty to Parry or Evasion alone counts for as much as it lowers the better of the two. */
export function modifiersOf(fighter: Fighter, world: RulesWorld): Pick<StageModifiers, "ac" | "attack"> {
  const unheld = defenseOf({ ...world, holds: [], memos: [] }, fighter);
  return {
    ac: totalOfParts(defenseOf(world, fighter)) - totalOfParts(unheld),
    attack: totalOfParts(hindrances(world, fighter)),
  };
}

export function ratings(fighter: Fighter, world: RulesWorld): Rating[] {
  const parts = defenseOf(world, fighter);
  return [{ label: words("defense"), total: Math.max(0, totalOfParts(parts)), parts: modifiers(...parts) }];
}
