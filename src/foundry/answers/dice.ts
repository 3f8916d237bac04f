import {
  diceToThrow,
  MAX_DICE,
  parseFormula,
  type Adjustment,
  type Formula,
  type Roll as RulesRoll,
  type Throw,
} from "../../engine/index.ts";
import type { Card } from "../cards/record.ts";
import { audienceOf } from "../cards/store.ts";
import { declined } from "../core/notices.ts";

const ANIMATION_TIMEOUT_MS = 5000;

interface DiceSoNice {
  showForRoll(
    roll: Roll,
    user: User,
    synchronize: boolean,
    whisper: string[] | null,
    blind: boolean,
  ): Promise<boolean>;
}

/** Waits for Dice So Nice, whose animation may never end in a background tab. Without it, the dice are only heard. */
async function animate(roll: Roll, card: Card): Promise<void> {
  const { dice3d } = game as { dice3d?: DiceSoNice };
  const audience =
    card.mode === "blind" ? game.users.filter(({ isGM }) => isGM).map(({ id }) => id) : audienceOf(card);
  if (!dice3d) {
    const listeners = audience.length > 0 ? { recipients: audience } : true;
    // Not awaited, since a browser holds sound back until its user has clicked.
    void foundry.audio.AudioHelper.play({ src: CONFIG.sounds.dice }, listeners);
    return;
  }
  const shown = dice3d.showForRoll(roll, game.user, true, audience.length > 0 ? audience : null, false);
  await Promise.race([
    shown.catch(console.warn),
    new Promise((resolve) => setTimeout(resolve, ANIMATION_TIMEOUT_MS)),
  ]);
}

/** One Foundry roll for all the dice, so that manual entry asks once. Returns a face for each. */
export async function throwDice(dice: readonly number[], card: Card): Promise<number[]> {
  if (dice.length === 0) return [];
  const terms: { count: number; sides: number }[] = [];
  for (const sides of dice) {
    const last = terms.at(-1);
    if (last?.sides === sides) last.count++;
    else terms.push({ count: 1, sides });
  }
  const roll = await new Roll(terms.map(({ count, sides }) => `${count}d${sides}`).join(" + ")).evaluate();
  await animate(roll, card);
  return roll.dice.flatMap(({ results }) => results.map(({ result }) => result));
}

export interface PlannedRoll {
  readonly number: number;
  readonly roll: RulesRoll;
  readonly adjustment: Adjustment;
}

/** Dice that are added to a pool are of the pool's own kind. */
function extraFor({ pool, dice: own }: RulesRoll, { bonusDice = "" }: Adjustment): Formula {
  const { dice, flat } = parseFormula(bonusDice) ?? { dice: [], flat: 0 };
  if (!pool) return { dice, flat };
  if (own.length + dice.length > MAX_DICE) throw declined("poolTooLarge", { max: MAX_DICE });
  return { dice: dice.map(({ sides, sign }) => ({ sides: own[0] ?? sides, sign })), flat };
}

/** Rolls on this client. The rules' own modifiers are left to the referee. */
export async function makeRolls(
  planned: readonly PlannedRoll[],
  card: Card,
): Promise<{ number: number; thrown: Throw }[]> {
  const plans = planned.map(({ number, roll, adjustment }) => {
    const isRolled = adjustment.total === undefined;
    const extra = extraFor(roll, isRolled ? adjustment : {});
    return { number, adjustment, extra, dice: isRolled ? diceToThrow(roll) : [] };
  });
  const faces = await throwDice(
    plans.flatMap(({ dice, extra }) => [...dice, ...extra.dice.map(({ sides }) => sides)]),
    card,
  );
  return plans.map(({ number, adjustment, extra, dice }) => {
    if (adjustment.total !== undefined) return { number, thrown: { faces: [], total: adjustment.total } };
    const thrown: Throw = { faces: faces.splice(0, dice.length) };
    const modifier = (adjustment.modifier ?? 0) + extra.flat;
    if (modifier !== 0) thrown.modifier = modifier;
    if (extra.dice.length > 0) thrown.bonus = extra.dice.map((die) => ({ ...die, face: faces.shift() ?? 0 }));
    return { number, thrown };
  });
}
