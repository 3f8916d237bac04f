import {
  diceToThrow,
  keptOf,
  mainDiceOf,
  MAX_DICE,
  parseFormula,
  sum,
  type Adjustment,
  type Formula,
  type Roll as RulesRoll,
  type Throw,
} from "../../engine/index.ts";
import { throwFrom } from "../../sheets/made-roll.ts";
import type { Card } from "../cards/record.ts";
import { audienceOf } from "../cards/store.ts";
import { host } from "../core/game-system.ts";
import { systemPlay } from "../system/part.ts";
import { declined } from "../core/notices.ts";
import { tokenIn, tokensOf } from "../scene/tokens.ts";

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

function diceSoNice(): DiceSoNice | undefined {
  return (game as { dice3d?: DiceSoNice }).dice3d;
}

export function hasAnimatedDice(): boolean {
  return diceSoNice() !== undefined;
}

/** Empty for everyone. */
function witnessesOf(card: Card): string[] {
  return card.mode === "blind" ? game.users.filter(({ isGM }) => isGM).map(({ id }) => id) : audienceOf(card);
}

export function soundDice(card: Card): void {
  const recipients = witnessesOf(card);
  // Not awaited, since a browser holds sound back until its user has clicked.
  void foundry.audio.AudioHelper.play(
    { src: CONFIG.sounds.dice },
    recipients.length > 0 ? { recipients } : true,
  );
}

/** Waits for Dice So Nice, whose animation may never end in a background tab. Without it, the dice are only heard. */
async function animate(roll: Roll, card: Card): Promise<void> {
  const [dice3d, audience] = [diceSoNice(), witnessesOf(card)];
  if (!dice3d) {
    soundDice(card);
    return;
  }
  const shown = dice3d.showForRoll(roll, game.user, true, audience.length > 0 ? audience : null, false);
  await Promise.race([
    shown.catch(console.warn),
    new Promise((resolve) => setTimeout(resolve, ANIMATION_TIMEOUT_MS)),
  ]);
}

/** One Foundry roll for all the dice, so that manual entry asks once. */
function rollOf(dice: readonly number[]): Roll {
  const terms: { count: number; sides: number }[] = [];
  for (const sides of dice) {
    const last = terms.at(-1);
    if (last?.sides === sides) last.count++;
    else terms.push({ count: 1, sides });
  }
  return new Roll(terms.map(({ count, sides }) => `${count}d${sides}`).join(" + "));
}

function facesOf({ dice }: Pick<Roll, "dice">): number[] {
  return dice.flatMap(({ results }) => results.map(({ result }) => result));
}

/** Returns a face for each die. */
export async function throwDice(dice: readonly number[], card: Card): Promise<number[]> {
  if (dice.length === 0) return [];
  const roll = await rollOf(dice).evaluate();
  await animate(roll, card);
  return facesOf(roll);
}

/** Throws dice that nobody sees or hears yet. Rejects if this user throws any of them by hand. */
export async function throwUnseen(dice: readonly number[]): Promise<number[]> {
  if (dice.length === 0) return [];
  const roll = rollOf(dice);
  if (Roll.identifyFulfillableTerms(roll.terms).length > 0) throw new Error("These dice are thrown by hand.");
  return facesOf(await roll.evaluate());
}

export interface PlannedRoll {
  readonly number: number;
  readonly roll: RulesRoll;
  readonly adjustment: Adjustment;
}

/** Dice that are added to a pool are of the pool's own kind. Declines a pool that they would make too large. */
export function extraFor({ pool, dice: own }: RulesRoll, { bonusDice = "", total }: Adjustment): Formula {
  const { dice, flat } = (total === undefined ? parseFormula(bonusDice) : null) ?? { dice: [], flat: 0 };
  if (!pool) return { dice, flat };
  if (own.length + dice.length > MAX_DICE) throw declined("poolTooLarge", { max: MAX_DICE });
  return { dice: dice.map(({ sides, sign }) => ({ sides: own[0] ?? sides, sign })), flat };
}

/** Returns null where the game system cannot make the roll, or another module has stopped it. */
async function throwThroughSystem(roll: RulesRoll, card: Card): Promise<Throw | null> {
  const scene = game.scenes.get(card.scene);
  const token = tokenIn(scene, roll.by);
  if (!roll.test || !scene || !token?.actor) return null;
  const { move, by, on } = card.attempt;
  const foes = tokensOf(scene, by.includes(roll.by) ? on : by);
  const made = await (await systemPlay.load()).roll?.(token.actor, { roll, move, token, foes }, host);
  if (!made) return null;
  await animate(made.shown as Roll, card);
  return throwFrom(roll, made);
}

/** The dice to throw by hand. The spare for a rerolled 1 is thrown later, and only if it is needed. */
function diceOf(roll: RulesRoll): number[] {
  return diceToThrow({ ...roll, rerollsOne: false });
}

async function withSpare(
  roll: RulesRoll,
  faces: number[],
  card: Card,
  throwing: typeof throwDice,
): Promise<number[]> {
  if (!roll.rerollsOne) return faces;
  const spare = keptOf(roll, faces) === 1 ? await throwing(roll.dice.slice(0, 1), card) : [1];
  return faces.toSpliced(mainDiceOf(roll).length, 0, ...spare);
}

function withAdditions(thrown: Throw, modifier: number, bonus: NonNullable<Throw["bonus"]>): Throw {
  if (thrown.total !== undefined)
    return { ...thrown, total: thrown.total + modifier + sum(bonus.map(({ sign, face }) => sign * face)) };
  return {
    ...thrown,
    ...(modifier === 0 ? {} : { modifier: (thrown.modifier ?? 0) + modifier }),
    ...(bonus.length === 0 ? {} : { bonus: [...(thrown.bonus ?? []), ...bonus] }),
  };
}

/** Rolls on this client, through the game system where it can. The rules' own modifiers are left to the referee. */
export async function makeRolls(
  planned: readonly PlannedRoll[],
  card: Card,
  throwing = throwDice,
): Promise<{ number: number; thrown: Throw }[]> {
  const plans = [];
  for (const { number, roll, adjustment } of planned) {
    const { total, system, modifier = 0 } = adjustment;
    const extra = extraFor(roll, adjustment);
    const made =
      total === undefined
        ? await throwThroughSystem(roll, card)
        : { faces: [], total, ...(system && { system }) };
    const added = total === undefined ? modifier + extra.flat : 0;
    plans.push({ number, roll, made, added, bonus: extra.dice, dice: made ? [] : diceOf(roll) });
  }
  const faces = await throwing(
    plans.flatMap(({ dice, bonus }) => [...dice, ...bonus.map(({ sides }) => sides)]),
    card,
  );
  const throws = [];
  for (const { number, roll, made, added, bonus, dice } of plans) {
    const thrown = made ?? { faces: await withSpare(roll, faces.splice(0, dice.length), card, throwing) };
    const bonusFaces = bonus.map((die) => ({ ...die, face: faces.shift() ?? 0 }));
    throws.push({ number, thrown: withAdditions(thrown, added, bonusFaces) });
  }
  return throws;
}
