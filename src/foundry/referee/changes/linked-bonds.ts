/** A linked actor is one creature, so it is Bound on every scene where it stands, or on none. */
import { isBonds, memosAfter, type Outcome } from "../../../engine/index.ts";
import { allFinished } from "../../core/concurrency.ts";
import { changeState } from "../../scene/state-writes.ts";
import { memosIn, stateProblem } from "../../scene/state.ts";
import { allTokens, tokenIn } from "../../scene/tokens.ts";

export async function mirrorBonds(scene: Scene, outcomes: readonly Outcome[]): Promise<void> {
  const linked = outcomes.flatMap((outcome) => {
    if (outcome.type !== "memo" || !isBonds(outcome)) return [];
    const token = tokenIn(scene, outcome.on);
    return token?.actorLink ? [{ outcome, token }] : [];
  });
  if (linked.length === 0) return;
  const mirrorOn = async (each: Scene): Promise<void> => {
    const copies = linked.flatMap(({ outcome, token }) =>
      allTokens(each)
        .filter((twin) => twin !== token && twin.actorLink && twin.actorId === token.actorId)
        .map(({ id }) => ({ ...outcome, by: id, on: id })),
    );
    if (copies.length > 0) await changeState(each, () => ({ memos: memosAfter(memosIn(each), copies, "") }));
  };
  await allFinished(game.scenes.filter((each) => !stateProblem(each)).map(mirrorOn));
}
