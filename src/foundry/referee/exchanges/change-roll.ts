/** Changes a roll that has been seen: takes back what it caused, and plays the exchange on from the new result. */
import * as v from "valibot";
import {
  answerProblem,
  MAX_DICE,
  replay,
  rerolled,
  rulesets,
  totalOf,
  withDie,
  withRollReplaced,
  ThrowSchema,
  type MadeRoll,
  type Outcome,
  type Played,
  type Throw,
} from "../../../engine/index.ts";
import { changeRefusal, requireChangeable, rollsOn } from "../../cards/changeable.ts";
import { awaitsReplay, type Card, type ChangedRoll, type Changes } from "../../cards/record.ts";
import { recordingOf } from "../../cards/recording.ts";
import { requireCard, saveCard, unsettledCards } from "../../cards/store.ts";
import { Declined, declined, reportError } from "../../core/notices.ts";
import type { Situation } from "../../creatures/situation.ts";
import { tiesOf } from "../../creatures/ties.ts";
import { boardOf } from "../../map/board.ts";
import { isSamePlace } from "../../map/geometry.ts";
import { endsOf, withRoomToRest } from "../../map/placing.ts";
import type { RequestOf } from "../../net/protocol.ts";
import { outsideOf } from "../../scene/inside.ts";
import { owns, requireScene, requireToken, tokenIn } from "../../scene/tokens.ts";
import { applyChanges } from "../changes/apply.ts";
import { plannedDamage } from "../changes/damage.ts";
import { isBeyondReturn, isSameDamage } from "../changes/earlier-damage.ts";
import { reverse } from "../changes/reversal.ts";
import { advance } from "./advance.ts";

function playAgain(card: Card): Promise<void> {
  return advance({ ...card, state: "open", changes: null, isTakingBack: undefined });
}

/** Plays on the cards that were cut short between taking back one result and applying the next. */
export async function replayTakenBack(): Promise<void> {
  for (const card of unsettledCards().filter(awaitsReplay)) await playAgain(card).catch(reportError);
}

/** The new result is worked out from where the tokens stood, so no other place will do. */
function requireRoomToReturn(scene: Scene, situation: Situation, { moves, holdsRestored }: Changes): void {
  const board = boardOf(scene, tiesOf(situation, holdsRestored));
  const rests = withRoomToRest(board, moves, endsOf(scene, moves));
  const blocked = moves.find(
    ({ creature, to }) => !rests.some((rest) => rest.creature === creature && isSamePlace(rest.to, to)),
  );
  if (blocked) throw new Declined(changeRefusal("noRoom", { who: { id: blocked.creature } }));
}

/** A token that has gone inside a monster comes back to where it stood, or as near as there is room. */
function waysOut(
  scene: Scene,
  situation: Situation,
  reversed: Changes,
  recorded: Changes["moves"],
): Changes["moves"] {
  const moves = reversed.moves.filter(
    ({ creature }) =>
      outsideOf(requireToken(scene, creature)) && !recorded.some((each) => each.creature === creature),
  );
  return withRoomToRest(
    boardOf(scene, tiesOf(situation, reversed.holdsRestored)),
    moves,
    endsOf(scene, moves),
  );
}

/** `next` is the new result's outcomes, where they are known already. Damage that they repeat is left where it is. */
async function takeBack(
  situation: Situation,
  card: Card,
  changes: Changes,
  next: readonly Outcome[],
): Promise<void> {
  const scene = requireScene(card.scene);
  const standing = changes.damage.filter((entry) => {
    const again = entry.state === "applied" && plannedDamage(scene, entry.creature, next);
    return isBeyondReturn(entry) || (again && isSameDamage(entry, again));
  });
  const damage = changes.damage.filter((entry) => !standing.includes(entry));
  const moves = changes.moves.map(({ creature, from, to }) => ({ creature, from: to, to: from }));
  const reversed = reverse(scene, card, { ...changes, damage });
  requireRoomToReturn(scene, situation, { ...reversed, moves });
  const reversal = { ...reversed, moves: [...moves, ...waysOut(scene, situation, reversed, moves)] };
  const reopened = { ...card, earlierDamage: [...(card.earlierDamage ?? []), ...standing] };
  if ([changes.outcomes, reversal.healing, moves, reversal.resources].every(({ length }) => length === 0))
    return playAgain(reopened);
  await applyChanges({ ...reopened, isTakingBack: true }, reversal);
  await playAgain(requireCard(card.id));
}

function resultOf({ outcomes, report }: Played): string {
  return JSON.stringify([outcomes, report.success]);
}

/**
 * Gives the roll of this number a new answer, inside a referee's job. The caller checks who is asking; this checks
 * that the card can still be changed.
 */
export async function replaceRoll(
  card: Card,
  number: number,
  thrown: Throw,
  { way, user }: Pick<ChangedRoll, "way" | "user">,
): Promise<void> {
  const ruleset = await rulesets.load(card.ruleset);
  requireChangeable(ruleset, card);
  const recording = recordingOf(ruleset, card);
  const made = rollsOn(ruleset, card).find((each) => each.number === number);
  if (!card.recording || !recording || !made) throw declined("stale");
  const { roll } = made;
  if (!v.is(ThrowSchema, thrown)) throw new Declined(changeRefusal("tooLarge"));
  const problem = answerProblem({ type: "roll", ...roll }, { type: "roll", ...thrown });
  if (problem) throw declined("badAnswer", { problem });

  const course = withRollReplaced(ruleset, recording, card.spareRolls ?? [], number, thrown);
  const change = {
    way,
    user,
    by: roll.by,
    label: roll.label,
    before: made.total,
    after: totalOf(roll, thrown),
  };
  const changed: Card = {
    ...card,
    recording: { ...card.recording, answers: course.answers },
    report: { ...course.report, waitingFor: [] },
    requested: [],
    seals: [],
    spareRolls: course.spareRolls,
    changedRolls: [...(card.changedRolls ?? []), change],
  };
  if (!card.changes) return advance(changed);
  if (resultOf(course) === resultOf(replay(ruleset, recording))) return saveCard(changed);
  await takeBack({ ruleset, snapshot: recording.snapshot }, changed, card.changes, course.outcomes ?? []);
}

function throwAfter(made: MadeRoll, change: RequestOf<"change-roll">["change"]): Throw {
  const { roll, thrown, toWin } = made;
  if (change.way === "reroll") return rerolled(thrown, change.thrown);
  if (change.way === "succeed") {
    if (toWin === null) throw new Declined(changeRefusal("nothingToWin"));
    return { faces: [], total: toWin };
  }
  const { die } = change;
  const isPoolsOwn = !roll.pool || (die.sides === roll.dice[0] && die.sign === 1);
  if (die.face > die.sides || !isPoolsOwn) throw declined("badRequest");
  if (roll.dice.length + (thrown.bonus?.length ?? 0) >= MAX_DICE)
    throw new Declined(changeRefusal("tooLarge"));
  return withDie(made, die);
}

export async function changeRoll(request: RequestOf<"change-roll">, sender: User, id: string): Promise<void> {
  const card = requireCard(request.card);
  if (card.requests.includes(id)) return;
  const { number, change, changesSeen } = request;
  // A player has not seen a blind roll, and must not learn of it from a refusal.
  if (!sender.isGM && (card.mode === "blind" || change.way === "succeed")) throw declined("gmOnly");
  const ruleset = await rulesets.load(card.ruleset);
  requireChangeable(ruleset, card);
  const made = rollsOn(ruleset, card).find((each) => each.number === number);
  if (!made || changesSeen !== (card.changedRolls?.length ?? 0)) throw declined("stale");
  const { by } = made.roll;
  if (!owns(sender, tokenIn(requireScene(card.scene), by))) throw declined("notYours", { who: { id: by } });
  await replaceRoll({ ...card, requests: [...card.requests, id] }, number, throwAfter(made, change), {
    way: change.way,
    user: sender.name,
  });
}
