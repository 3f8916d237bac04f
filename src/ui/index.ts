/** What each client shows of a fight, and does in it. Fetched with the first card, hold or HUD. */
import { loadRulesetsInUse } from "../foundry/creatures.ts";
import { inBackground } from "../foundry/notices.ts";
import { rollAutomatically } from "../foundry/rolling.ts";
import { openBids } from "../foundry/sealed-bids.ts";
import { showCalls } from "./calls.ts";
import { redrawMarks } from "./canvas-marks.ts";
import { redraw } from "./live-view.ts";

export { noteMessageChange } from "../foundry/cards/store.ts";
export { onTokenRefreshed, redrawMarks } from "./canvas-marks.ts";
export { onRenderCard, warnIfUnfinished } from "./chat.ts";
export { mayWalk } from "./walking.ts";
export { onHudClosed, onRenderHud } from "./hud.ts";
export { onGrappleKey } from "./token-moves.ts";
export { onRenderTracker } from "./tracker.ts";

/** Fetches any ruleset now in use, draws, and makes the rolls that fall to this client. */
export function refresh(): void {
  inBackground(loadRulesetsInUse().then(redraw).then(redrawMarks));
  rollAutomatically(redraw);
  openBids();
}

/** The first drawing. */
export async function start(): Promise<void> {
  showCalls();
  await loadRulesetsInUse();
  refresh();
}
