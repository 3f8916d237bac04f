/** The interface that each client shows of a fight. Fetched with the first card, hold or HUD. */
import { rulesets } from "../engine/index.ts";
import { rollAutomatically } from "../foundry/answers/rolling.ts";
import { openBids } from "../foundry/answers/sealed-bids.ts";
import { inBackground } from "../foundry/core/notices.ts";
import { loadRulesetsInUse, rulesetsInUse } from "../foundry/creatures/situation.ts";
import { redrawHoldArrows } from "./canvas/hold-arrows.ts";
import { followPointer } from "./canvas/pointing.ts";
import { showCalls } from "./card/calls.ts";
import { redraw } from "./view/live-view.ts";

export { onTokenRefreshed, redrawHoldArrows } from "./canvas/hold-arrows.ts";
export { noteMessageChange, onRenderCard, warnIfUnfinished } from "./card/chat.ts";
export { mayWalk } from "./canvas/held-token.ts";
export { onHudClosed, onRenderHud } from "./canvas/hud.ts";
export { onGrappleKey } from "./moves/token-moves.ts";
export { changeToAttack } from "../foundry/system/attack-changes.ts";
export { onOwnReport, startOwnMove } from "./system/own-move.ts";
export { onRenderSystemCard } from "./system/system-card.ts";
export { onRenderTracker } from "./canvas/tracker.ts";

function drawAll(): void {
  redraw();
  redrawHoldArrows();
}

/** Fetches any ruleset now in use, draws, and makes the rolls that fall to this client. */
export function refresh(): void {
  if (rulesetsInUse().every((id) => rulesets.loaded(id))) drawAll();
  else inBackground(loadRulesetsInUse().then(drawAll));
  rollAutomatically(redraw);
  openBids();
}

/** The first drawing. */
export async function start(): Promise<void> {
  showCalls();
  followPointer();
  await loadRulesetsInUse();
  refresh();
}
