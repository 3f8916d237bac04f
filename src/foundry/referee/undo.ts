import { holdsEndedBy, rulesets, text } from "../../engine/index.ts";
import { draftCard } from "../cards/draft.ts";
import { creatureIds, type Card, type Changes } from "../cards/record.ts";
import { isLatest, nextToUndo, requireCard } from "../cards/store.ts";
import { localize } from "../core/i18n.ts";
import { Declined, declined } from "../core/notices.ts";
import { loadSituation, snapshotOf, type Situation } from "../creatures/situation.ts";
import { tiesOf } from "../creatures/ties.ts";
import { boardOf } from "../map/board.ts";
import { endsOf, withRoomToRest } from "../map/placing.ts";
import type { RequestOf } from "../net/protocol.ts";
import { requireScene, requireToken, tokensOf } from "../scene/tokens.ts";
import { applyChanges } from "./changes/apply.ts";
import { reverse } from "./changes/reversal.ts";
import { requireIdle } from "./exchanges/start.ts";
import { endingsIn } from "./upkeep/endings.ts";
import { disturb } from "./upkeep/torn.ts";
import { vitalsIn } from "./upkeep/vitals.ts";

/** A token whose old place is taken goes to the nearest free one, and its holds are then judged from the old one. */
function withRoomToReturn(scene: Scene, situation: Situation, changes: Changes): Changes {
  const wanted = endsOf(scene, changes.moves);
  for (const place of wanted) disturb(requireToken(scene, place.id), place);
  const board = boardOf(scene, tiesOf(situation, changes.holdsRestored));
  return { ...changes, moves: withRoomToRest(board, changes.moves, wanted) };
}

/** A hold that is put back on the fallen or the immune would only be ended again. */
function requireStanding(scene: Scene, { ruleset, snapshot }: Situation, card: Card, changes: Changes): void {
  if (card.kind !== "ruling") return;
  const holds = holdsEndedBy(changes.holdsBefore, changes.outcomes).filter(
    ({ holder, held }) => scene.tokens.has(holder) && scene.tokens.has(held),
  );
  const [ending] = endingsIn(ruleset, { ...snapshot, holds }, vitalsIn(scene));
  if (!ending) return;
  const key = ending.why.key === "said.becameImmune" ? "notices.undoImmune" : "notices.undoFallen";
  throw new Declined({ ...ending.why, key });
}

export async function undoLatest({ card: cardId }: RequestOf<"undo">, id: string): Promise<void> {
  const pressed = requireCard(cardId);
  const scene = requireScene(pressed.scene);
  if (!isLatest(pressed)) throw declined("stale");
  const target = nextToUndo(pressed);
  if (!target?.changes) throw declined("nothingToUndo");
  const present = tokensOf(scene, creatureIds(target)).map((token) => token.id);
  const situation = await loadSituation(scene, present);
  requireIdle(scene, situation);
  const ruleset = await rulesets.load(target.ruleset);
  const asPlayed = { ruleset, snapshot: snapshotOf(ruleset, scene, present) };
  requireStanding(scene, asPlayed, target, target.changes);

  const isPresent = (creature: string): boolean => present.includes(creature);
  const attempt = {
    move: "",
    by: target.attempt.by.filter(isPresent),
    on: target.attempt.on.filter(isPresent),
    with: {},
  };
  const card = draftCard(
    { id, scene, mode: target.mode, kind: "undo", title: text("card.undo"), attempt },
    situation,
  );
  const summary = [text("said.undid", { title: localize(target.title) })];
  const notes = [...target.changes.damage, ...(target.earlierDamage ?? [])].some(
    ({ state }) => state === "doubtful" || state === "reported",
  )
    ? [text("card.undoByHand")]
    : [];
  const report = { ...card.report, summary };
  await applyChanges(
    { ...card, ruleset: target.ruleset, undoes: target.id, report, notes },
    withRoomToReturn(scene, asPlayed, reverse(scene, target, target.changes)),
  );
}
