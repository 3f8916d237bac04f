import { check, MAX_DICE } from "../../engine/index.ts";
import type { Ask, Checked, Modifier, Roll, Rolled } from "../../engine/index.ts";
import {
  modifiers,
  numberOr,
  words,
  type Duel,
  type Fighter,
  type Parts,
  type RulesWorld,
} from "./declarations.ts";
import { defenseOf } from "./penalties.ts";

interface Terms {
  readonly doubles?: boolean;
  readonly difficulty?: number;
  readonly against?: NonNullable<Roll["pool"]>["against"];
}

/** Neither a pool nor a Defense goes below 0. */
function totalOf(named: readonly Modifier[]): number {
  let total = 0;
  for (const { value } of named) total += value;
  return Math.max(0, total);
}

/** A move refuses a pool that is too large. One that only an earlier roll makes so is cut down here. */
export function poolOf(
  { options }: RulesWorld,
  { id }: Fighter,
  name: string,
  parts: Parts,
  { doubles = true, difficulty, against }: Terms = {},
): Roll {
  const named = modifiers(...parts);
  return {
    by: id,
    label: words(`rolls.${name}`, difficulty === undefined ? undefined : { difficulty }),
    dice: new Array<number>(Math.min(MAX_DICE, totalOf(named))).fill(options.dieSides),
    pool: {
      successFrom: Math.min(options.successFrom, options.dieSides),
      doubleFrom: doubles ? options.doubleFrom : null,
      parts: named,
      against,
    },
    modifiers: [],
  };
}

export function rollAgainst(duel: Duel, name: string, parts: Parts, difficulty: number): Ask<Checked> {
  return check(poolOf(duel, duel.who, name, parts, { difficulty }), difficulty);
}

/** A roller may take successes away, but cannot have fewer than none. */
export function successesOf({ total }: Rolled): number {
  return Math.max(0, total);
}

export function attackOn(duel: Duel, parts: Parts): { attack: Ask<Checked>; defense: number } {
  const { who, foe } = duel;
  const defenses = modifiers(...defenseOf(duel, foe), { situation: numberOr(duel.with.defense, 0) });
  const defense = totalOf(defenses);
  const against = { creature: foe.id, parts: defenses };
  return { attack: check(poolOf(duel, who, "attack", parts, { against }), defense), defense };
}
