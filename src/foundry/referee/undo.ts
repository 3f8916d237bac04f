import { rulesets, text, type Text } from "../../engine/index.ts";
import { draftCard } from "../cards/draft.ts";
import { creatureIds, type Changes } from "../cards/record.ts";
import { isLatest, nextToUndo, requireCard, saveCard } from "../cards/store.ts";
import { declined } from "../core/notices.ts";
import { loadSituation, snapshotOf, type Situation } from "../creatures/situation.ts";
import { tiesOf } from "../creatures/ties.ts";
import { boardOf, placeOn, withPlaces } from "../map/board.ts";
import { endsOf, withRoomToRest } from "../map/placing.ts";
import { isWithin } from "../map/geometry.ts";
import { isWalledOff } from "../map/walls.ts";
import type { RequestOf } from "../net/protocol.ts";
import { requireScene, requireToken, tokensOf } from "../scene/tokens.ts";
import { applyChanges } from "./changes/apply.ts";
import { reverse } from "./changes/reversal.ts";
import { requireIdle } from "./exchanges/start.ts";
import { undoTarget } from "./undo-target.ts";
import { disturb } from "./upkeep/torn.ts";

/** A token whose old place is taken goes to the nearest free one, and its holds are then judged from the old one. */
function withRoomToReturn(scene: Scene, situation: Situation, changes: Changes): Changes {
  const wanted = endsOf(scene, changes.moves);
  for (const place of wanted) disturb(requireToken(scene, place.id), place);
  const board = boardOf(scene, tiesOf(situation, changes.holdsRestored));
  return { ...changes, moves: withRoomToRest(board, changes.moves, wanted) };
}

/** Since a hold ended, a door may have shut or a token shrunk. The GM may restore the hold all the same, and is warned. */
function mapWarnings(scene: Scene, situation: Situation, { moves, holdsRestored }: Changes): Text[] {
  const board = withPlaces(boardOf(scene), endsOf(scene, moves));
  return tiesOf(situation, holdsRestored).flatMap(({ holder, held, reach, sharesSpace }) => {
    const [one, other] = [placeOn(board, holder), placeOn(board, held)];
    if (sharesSpace || !one || !other) return [];
    const keys = [
      ...(isWithin(board, one, other, reach) ? [] : ["card.outOfReach"]),
      ...(isWalledOff(board.walls, one, other) ? ["card.wallBetween"] : []),
    ];
    return keys.map((key) => ({ key, with: { by: [holder], on: [held] } }));
  });
}

export async function undoLatest({ card: cardId }: RequestOf<"undo">, id: string): Promise<void> {
  const pressed = requireCard(cardId);
  const scene = requireScene(pressed.scene);
  if (!isLatest(pressed)) throw declined("stale");
  const newest = nextToUndo(pressed);
  const target = newest && (await undoTarget(scene, newest));
  if (!newest || !target?.changes) throw declined("nothingToUndo");
  const present = tokensOf(scene, creatureIds(target)).map((token) => token.id);
  const situation = await loadSituation(scene, present);
  requireIdle(scene, situation);
  const ruleset = await rulesets.load(target.ruleset);
  const asPlayed = { ruleset, snapshot: snapshotOf(ruleset, scene, present) };
  if (newest !== target) await saveCard({ ...newest, state: "undone" });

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
  const summary = [text("said.undid", { title: target.title })];
  const notes = [...target.changes.damage, ...(target.earlierDamage ?? [])].some(
    ({ state }) => state === "doubtful" || state === "reported",
  )
    ? [text("card.undoByHand")]
    : [];
  const report = { ...card.report, summary };
  const changes = withRoomToReturn(scene, asPlayed, reverse(scene, target, target.changes));
  await applyChanges(
    {
      ...card,
      ruleset: target.ruleset,
      undoes: target.id,
      report,
      notes: [...notes, ...mapWarnings(scene, asPlayed, changes)],
    },
    changes,
  );
}
