import { partnerIn, text, wayOutFor, type Text } from "../../engine/index.ts";
import type { Movement } from "../../foundry/core/foundry-types.ts";
import { localize } from "../../foundry/core/i18n.ts";
import { inBackground, notify } from "../../foundry/core/notices.ts";
import { blockOn, type Block } from "../../foundry/creatures/walks.ts";
import { visibleNamesIn } from "../../foundry/scene/secrecy.ts";
import type { SceneToken } from "../../foundry/scene/tokens.ts";
import { askToChoose } from "../forms/choice-dialog.ts";
import { launch } from "../moves/launch.ts";
import { moveButton } from "../moves/move-buttons.ts";
import { movesOf } from "../moves/token-moves.ts";
import { stopForLostMovement } from "./lost-movement.ts";

/** A held arrow key tries to move many times. */
let isExplaining = false;

function reasonFor(who: SceneToken, block: Block): Text {
  if (block.cause === "no-gm") return text("notices.walkNeedsGm", { who });
  const { cause, hold } = block;
  if (cause === "anchored")
    return text("notices.cannotTow", { who, holder: { id: hold.holder }, held: { id: hold.held } });
  const other = { id: partnerIn(hold, who.id) };
  const keys = { held: "notices.cannotWalk", rope: "notices.ropeTaut", "no-way": "notices.cannotFollow" };
  return text(keys[cause], { who, other });
}

async function explain(scene: Scene, token: SceneToken, block: Block): Promise<void> {
  const nameOf = visibleNamesIn(scene);
  const intro = localize(reasonFor(token, block), nameOf);
  // No move can be made without a GM either.
  if (block.cause === "no-gm") {
    notify("warn", intro);
    return;
  }
  const moves = movesOf(scene, token, []);
  const wayOut = moves && wayOutFor(moves.situation.ruleset, moves.situation.snapshot, token.id);
  const waysOut = (moves ? [moves.main, ...moves.others] : []).filter(({ attempt }) =>
    [wayOut, "release"].includes(attempt.move),
  );
  const offer = waysOut.find(({ refusal }) => !refusal || refusal.remedy);
  if (!moves || !offer) {
    const reason = waysOut[0]?.refusal?.reason;
    notify("warn", reason ? `${intro} ${localize(reason, nameOf)}` : intro);
    return;
  }
  const { label, hint } = moveButton(moves.situation, offer, nameOf);
  const choice = await askToChoose({
    title: nameOf(token.id),
    intro,
    options: [{ id: offer.attempt.move, label, hint }],
  });
  if (choice !== null) await launch(scene, offer.attempt, { configure: false });
}

/** Tells a token's owner why it cannot walk, and offers the way out on the spot. */
function explainBlockedMove(token: SceneToken, block: Block): void {
  if (isExplaining || !token.parent) return;
  isExplaining = true;
  inBackground(
    explain(token.parent, token, block).finally(() => (isExplaining = false)),
    visibleNamesIn(token.parent),
  );
}

/** Whether this user's movement of a token may go ahead. If not, they are told why. */
export function mayWalk(token: TokenDocument, movement: Movement, operation: object): boolean {
  const block = blockOn(token as SceneToken, movement, operation);
  if (block) explainBlockedMove(token as SceneToken, block);
  return !block && !stopForLostMovement(token as SceneToken, movement, operation);
}
