/** Makes the mover's first rolls before the referee asks for them, which saves a trip to the server and back for each. */
import {
  attemptAsPlayed,
  playOn,
  text,
  tangleOf,
  type OpenPrompt,
  type SpareRoll,
} from "../../engine/index.ts";
import { draftCard } from "../cards/draft.ts";
import { modeKeepingSecrets } from "../cards/fight-mode.ts";
import type { Card } from "../cards/record.ts";
import { findCard, isBusy, isOvertaken } from "../cards/store.ts";
import { movesThisRound } from "../cards/this-round.ts";
import { untilChatShows } from "../cards/waiting.ts";
import { inBackground } from "../core/notices.ts";
import { loadSituation, type Situation } from "../creatures/situation.ts";
import { MAX_REQUEST_LENGTH, type RequestOf } from "../net/protocol.ts";
import { askForCard, askReferee } from "../net/requests.ts";
import { holdsIn } from "../scene/state.ts";
import { systemPlay } from "../system/part.ts";
import { hasAnimatedDice, makeRolls, soundDice, throwUnseen } from "./dice.ts";
import { plannedRolls, rollsItself } from "./rolling.ts";

type Start = RequestOf<"start">;

/** Leaves room for the faces, and for the rest of the request. */
const MAX_PROMPTS_LENGTH = MAX_REQUEST_LENGTH / 2;

/** No die is rolled for a move that the referee is likely to decline, or that another module may stop. */
function isLikelyToStand(scene: Scene, { attempt: { by, on }, after }: Start): boolean {
  return (
    !Hooks.events["clinch.preExchange"]?.length &&
    !isBusy(scene, tangleOf(holdsIn(scene), [...by, ...on]).creatures) &&
    !isOvertaken(scene.id ?? "", by[0] ?? "", after)
  );
}

/** The card as the referee will open it, as far as rolling needs. */
function expectedCard(scene: Scene, situation: Situation, request: Start, id: string): Card {
  const { adjustment, askEach } = request;
  const mode = game.user.isGM ? request.mode : modeKeepingSecrets(scene, request.attempt, request.mode);
  const attempt = attemptAsPlayed(situation.ruleset, situation.snapshot, request.attempt);
  const card = draftCard({ id, scene, mode, kind: "move", title: text(""), attempt }, situation);
  return { ...card, starter: { user: game.user.id, adjustment, askEach } };
}

/** A game system's roll is seen by other modules, which may spend an effect on it. */
async function goesThroughSystem({ prompt }: OpenPrompt): Promise<boolean> {
  return prompt.type === "roll" && prompt.test !== undefined && "roll" in (await systemPlay.load());
}

/** Gives the rolls that this client would make with no click, up to the first question that is another's to answer. */
async function* rollsAhead(scene: Scene, request: Start, id: string): AsyncGenerator<SpareRoll> {
  const { by, on } = request.attempt;
  const { ruleset, snapshot } = await loadSituation(scene, [...by, ...on]);
  const opened = expectedCard(scene, { ruleset, snapshot }, request, id);
  if (opened.mode === "blind" && !game.user.isGM) return;
  const counted = { ...snapshot, thisRound: movesThisRound(ruleset, opened) };
  const rolled: SpareRoll[] = [];
  for (;;) {
    const { report } = playOn(ruleset, { snapshot: counted, attempt: opened.attempt, answers: [] }, rolled);
    const card = { ...opened, report };
    const due = report.waitingFor.filter((open) => open.prompt.type === "roll" && rollsItself(card, open));
    if (due.length === 0 || JSON.stringify([rolled, due]).length > MAX_PROMPTS_LENGTH) return;
    if ((await Promise.all(due.map(goesThroughSystem))).includes(true)) return;
    const planned = plannedRolls(card, due);
    const throws = await makeRolls(planned, card, throwUnseen);
    const fresh = planned.flatMap(({ roll }, place) =>
      throws[place] ? [{ roll, thrown: throws[place].thrown }] : [],
    );
    rolled.push(...fresh);
    yield* fresh;
    if (due.length < report.waitingFor.length) return;
  }
}

async function rollAhead(scene: Scene, request: Start, id: string): Promise<SpareRoll[]> {
  const rolled: SpareRoll[] = [];
  if (hasAnimatedDice() || !isLikelyToStand(scene, request)) return rolled;
  try {
    for await (const roll of rollsAhead(scene, request, id)) rolled.push(roll);
  } catch {
    // The card asks for whatever could not be rolled here, such as dice thrown by hand, and reports any fault then.
  }
  return rolled;
}

async function rollAndAsk(scene: Scene, request: Start, id: string): Promise<ChatMessage | null> {
  const rolled = await rollAhead(scene, request, id);
  if (rolled.length === 0) return askForCard(request, id);
  const asking = askReferee({ ...request, rolled }, id);
  await untilChatShows(() => game.messages.has(id), asking);
  inBackground(asking);
  const card = findCard(id);
  if (card?.recording?.answers.length && rolled.some(({ thrown }) => thrown.faces.length > 0))
    soundDice(card);
  return game.messages.get(id) ?? null;
}

/** This client's moves that have no card yet, with their creatures. */
const unposted = new Map<Promise<unknown>, string[]>();

/** Asks the referee for a move. Gives its message as soon as that is posted, or null if it has been deleted already. */
export function askToStart(
  scene: Scene,
  request: Start,
  id = foundry.utils.randomID(),
): Promise<ChatMessage | null> {
  const parties = [...request.attempt.by, ...request.attempt.on];
  // A repeated click waits for the first one's card, which shows that it has nothing to roll for.
  const earlier = [...unposted].flatMap(([move, theirs]) =>
    theirs.some((id) => parties.includes(id)) ? [move] : [],
  );
  const asking = Promise.allSettled(earlier)
    .then(() => rollAndAsk(scene, request, id))
    .finally(() => unposted.delete(asking));
  unposted.set(asking, parties);
  return asking;
}
