import { check, MAX_DICE, type Ask, type Checked, type Roll, type Rolled } from "../../engine/index.ts";
import {
  modifiers,
  numberOr,
  words,
  type BoutWorld,
  type Duel,
  type Fighter,
  type Parts,
} from "./declarations.ts";
import { defenseOf, totalOfParts } from "./penalties.ts";

interface Terms {
  readonly doubles?: boolean;
  readonly difficulty?: number;
  readonly against?: NonNullable<Roll["pool"]>["against"];
}

/** A move refuses a pool that is too large. One that only an earlier roll makes so is cut down here. */
export function poolOf(
  { options }: BoutWorld,
  { id }: Fighter,
  name: string,
  parts: Parts,
  { doubles = true, difficulty, against }: Terms = {},
): Roll {
  return {
    by: id,
    label: words(`rolls.${name}`, difficulty === undefined ? undefined : { difficulty }),
    dice: new Array<number>(Math.min(MAX_DICE, Math.max(0, totalOfParts(parts)))).fill(options.dieSides),
    pool: {
      successFrom: Math.min(options.successFrom, options.dieSides),
      doubleFrom: doubles ? options.doubleFrom : null,
      parts: modifiers(...parts),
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
  const defenses = [...defenseOf(duel, foe), { situation: numberOr(duel.with.defense, 0) }];
  const defense = Math.max(0, totalOfParts(defenses));
  const against = { creature: foe.id, parts: modifiers(...defenses) };
  return { attack: check(poolOf(duel, who, "attack", parts, { against }), defense), defense };
}
