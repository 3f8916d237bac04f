/** Takes a move from a click to the referee, asking the user whatever is still open on the way. */
import {
  findMove,
  prepareMove,
  refusalOf,
  text,
  type Adjustment,
  type Attempt,
  type Move,
} from "../../engine/index.ts";
import { askToStart } from "../../foundry/answers/rolling-ahead.ts";
import { latestCardOf } from "../../foundry/cards/store.ts";
import { listNames, rulesetString, t } from "../../foundry/core/i18n.ts";
import { Declined, declined } from "../../foundry/core/notices.ts";
import { currentMode, type Mode } from "../../foundry/core/versions.ts";
import { loadSituation, type Situation } from "../../foundry/creatures/situation.ts";
import type { RequestOf } from "../../foundry/net/protocol.ts";
import { requireReferee } from "../../foundry/net/requests.ts";
import { visibleNamesIn } from "../../foundry/scene/secrecy.ts";
import { requireReadable } from "../../foundry/scene/state.ts";
import { owns, requireActor, requireToken } from "../../foundry/scene/tokens.ts";
import { askToChoose } from "../forms/choice-dialog.ts";
import { aimed } from "./aiming.ts";
import type { MoveSetup } from "./move-setup.ts";
import { refusalInWords, sizeFixes } from "./sizes.ts";

export interface Launch {
  /** Ask for the move's switches and a modifier first. */
  readonly configure: boolean;
  /** The card whose button was pressed, where that is the actor's own latest. */
  readonly after?: string;
  /** Goes on the actor's first roll, such as a total that the game system has rolled already. */
  readonly adjustment?: Adjustment | undefined;
  /** Who saw that roll, in place of the user's roll mode. */
  readonly mode?: Mode | undefined;
  /** The request's id, where another tab may be asking for the same move. */
  readonly id?: string | undefined;
}

/** Lets the user lift a refusal, by the move's own remedy, by correcting a size or on a GM's authority. Null if they let it stand. */
async function overcomeRefusal(
  scene: Scene,
  situation: Situation,
  attempt: Attempt,
): Promise<{ attempt: Attempt; override: boolean } | null> {
  const { ruleset, snapshot } = situation;
  const refusal = refusalOf(ruleset, snapshot, attempt);
  if (!refusal) return { attempt, override: false };
  const { remedy } = refusal;
  const string = (key: string): string => rulesetString(ruleset.id, key);
  const nameOf = visibleNamesIn(scene);
  const [intro, fixes] = [
    refusalInWords(scene, refusal, nameOf),
    sizeFixes(scene, situation, attempt, refusal, nameOf),
  ];
  const options = [
    ...(remedy
      ? [{ id: "remedy", label: string(`switches.${remedy}.label`), hint: string(`switches.${remedy}.hint`) }]
      : []),
    ...fixes,
    ...(game.user.isGM && !refusal.impossible
      ? [{ id: "override", label: t("override.label"), hint: t("override.hint") }]
      : []),
  ];
  if (options.length === 0)
    throw new Declined(refusal.sizesOf ? text("card.asStored", { words: intro }) : refusal.reason);
  const title = string(`moves.${attempt.move}.label`);
  const choice = await askToChoose({ title, intro, options });
  const fix = fixes.find(({ id }) => id === choice);
  if (fix)
    return (await fix.run())
      ? overcomeRefusal(scene, (await situationFor(scene, attempt))[0], attempt)
      : null;
  if (choice === "remedy" && remedy)
    return { attempt: { ...attempt, with: { ...attempt.with, [remedy]: true } }, override: false };
  return choice === null ? null : { attempt, override: true };
}

async function isConfirmed(
  scene: Scene,
  { ruleset }: Situation,
  move: Move,
  attempt: Attempt,
): Promise<boolean> {
  if (!move.confirm) return true;
  const label = rulesetString(ruleset.id, `moves.${attempt.move}.label`);
  const hint = rulesetString(ruleset.id, `moves.${attempt.move}.hint`);
  const intro = t("confirm", { move: label, on: listNames(attempt.on, visibleNamesIn(scene)) });
  return (
    (await askToChoose({
      title: label,
      intro,
      options: [{ id: "confirm", label, hint, isDestructive: true }],
    })) !== null
  );
}

async function situationFor(scene: Scene, { move: id, by, on }: Attempt): Promise<[Situation, Move]> {
  for (const creature of [...by, ...on]) requireActor(requireToken(scene, creature));
  const situation = await loadSituation(scene, [...by, ...on]);
  const move = findMove(situation.ruleset, id);
  if (!move) throw declined("moveGone");
  return [situation, move];
}

/** A Shift-click asks for everything. A plain one asks only for what the move cannot do without. */
async function setUp(
  scene: Scene,
  situation: Situation,
  attempt: Attempt,
  isFull: boolean,
): Promise<MoveSetup | null> {
  const [move, context] = prepareMove(situation.ruleset, situation.snapshot, attempt);
  const needed = move.asks?.(context).filter((name) => !(name in attempt.with)) ?? [];
  if (!isFull && needed.length === 0) return { with: {}, adjustment: {}, askEach: false };
  const { askMoveSetup } = await import("./move-setup.ts");
  return askMoveSetup(scene, situation, attempt, isFull ? "all" : needed);
}

/** Gives the card, or null if the user backs out. */
export async function launch(scene: Scene, given: Attempt, how: Launch): Promise<ChatMessage | null> {
  requireReferee();
  requireReadable(scene);
  const actor = requireToken(scene, given.by[0] ?? "");
  requireActor(actor);
  if (!owns(game.user, actor)) throw declined("notYours", { who: actor });
  const after = how.after ?? latestCardOf(scene.id ?? "", actor.id)?.id ?? null;

  const [unaimed, unaimedMove] = await situationFor(scene, given);
  const attempt = await aimed(scene, unaimedMove, given);
  if (!attempt) return null;
  // The target may be in a hold under another ruleset, which then is the one that counts.
  const [situation, move] = attempt === given ? [unaimed, unaimedMove] : await situationFor(scene, attempt);
  const setup = await setUp(scene, situation, attempt, how.configure);
  const allowed =
    setup &&
    (await overcomeRefusal(scene, situation, { ...attempt, with: { ...attempt.with, ...setup.with } }));
  if (!allowed || !(await isConfirmed(scene, situation, move, attempt))) return null;

  const { adjustment, askEach } = setup;
  const request: RequestOf<"start"> = {
    type: "start",
    scene: scene.id ?? "",
    ...allowed,
    mode: how.mode ?? currentMode(),
    adjustment: how.adjustment ?? adjustment,
    askEach,
    after,
  };
  return askToStart(scene, request, how.id);
}
