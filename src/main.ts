/** The one list of hooks. */
import { installApi } from "./api.ts";
import { rulesets } from "./engine/index.ts";
import { noteMessageChange } from "./foundry/cards/store.ts";
import { loadRulesetsInUse, type Token } from "./foundry/creatures.ts";
import { stateFlag } from "./foundry/hold-store.ts";
import { holdBlocking, onTokenMoved } from "./foundry/map/follow.ts";
import { MODULE_ID } from "./foundry/module.ts";
import { isReferee, joinElection, reconsiderElection } from "./foundry/net/election.ts";
import { listenForReplies } from "./foundry/net/requests.ts";
import { inBackground } from "./foundry/notices.ts";
import { asReferee } from "./foundry/referee/queue.ts";
import { listenForRequests } from "./foundry/referee/referee.ts";
import { cancelOutdatedCards } from "./foundry/referee/advance.ts";
import { onCombatDeleted } from "./foundry/referee/fight-end.ts";
import { catchUp } from "./foundry/referee/recovery.ts";
import { onTurnChange, resumeEvents } from "./foundry/referee/turns.ts";
import * as upkeep from "./foundry/referee/upkeep.ts";
import { welcomeOnce } from "./foundry/referee/welcome.ts";
import { rollAutomatically } from "./foundry/rolling.ts";
import { openBids } from "./foundry/sealed-bids.ts";
import { registerSettings } from "./foundry/settings.ts";
import { registerStatuses } from "./foundry/statuses.ts";
import { overridesFlag } from "./foundry/subjects.ts";
import { preloadTemplates } from "./foundry/templates.ts";
import { BUILT_IN_RULESETS } from "./rulesets/index.ts";
import { onTokenRefreshed, redrawMarks } from "./ui/canvas-marks.ts";
import { keepLastCardInView, onRenderMessage, warnIfUnfinished } from "./ui/chat.ts";
import { explainBlockedMove } from "./ui/held-token.ts";
import { onHudClosed, onRenderHud } from "./ui/hud.ts";
import { redraw } from "./ui/live-view.ts";
import { onV1HeaderButtons, onV2HeaderControls } from "./ui/sheet-links.ts";
import { onGrappleKey } from "./ui/token-moves.ts";
import { onRenderTracker } from "./ui/tracker.ts";
import { registerMenus } from "./ui/windows/menus.ts";

/** Brings this client up to date: fetches any ruleset now in use, draws, and makes the rolls that fall to it. */
function refresh(): void {
  if (!(game.ready as boolean)) return;
  inBackground(loadRulesetsInUse().then(redraw).then(redrawMarks));
  rollAutomatically(redraw);
  openBids();
}

function onMessageChanged(message: ChatMessage): void {
  if (!noteMessageChange(message)) return;
  refresh();
  keepLastCardInView(message);
  if (isReferee()) resumeEvents();
}

function onElected(): void {
  asReferee(async () => {
    await catchUp();
    await welcomeOnce();
    refresh();
  });
}

Hooks.once("init", () => {
  for (const entry of BUILT_IN_RULESETS) rulesets.add(entry);
  registerSettings(() => {
    refresh();
    asReferee(cancelOutdatedCards);
  });
  registerMenus();
  installApi();
  game.keybindings.register(MODULE_ID, "grapple", {
    name: "CLINCH.key.name",
    hint: "CLINCH.key.hint",
    // Rideable, which grappling tables often run, has G.
    editable: [{ key: "KeyK" }],
    reservedModifiers: ["Shift"],
    onDown: onGrappleKey,
  });
});

Hooks.once("setup", registerStatuses);

Hooks.once("ready", () => {
  registerStatuses();
  listenForReplies();
  listenForRequests();
  const start = async (): Promise<void> => {
    await Promise.all([preloadTemplates(), loadRulesetsInUse()]);
    joinElection(onElected);
    refresh();
  };
  inBackground(start());
});

Hooks.on("userConnected", () => {
  reconsiderElection();
  refresh();
});

Hooks.on("renderTokenHUD", onRenderHud);
Hooks.on("closeTokenHUD", onHudClosed);
Hooks.on("targetToken", redraw);
Hooks.on("controlToken", redraw);

Hooks.on("renderChatMessageHTML", onRenderMessage);
Hooks.on("createChatMessage", onMessageChanged);
Hooks.on("updateChatMessage", onMessageChanged);
Hooks.on("deleteChatMessage", onMessageChanged);
Hooks.on("deleteChatMessage", warnIfUnfinished);

Hooks.on("renderCombatTracker", onRenderTracker);
Hooks.on("combatTurnChange", onTurnChange);
Hooks.on("combatTurnChange", redraw);
Hooks.on("deleteCombat", redraw);
Hooks.on("deleteCombat", onCombatDeleted);
Hooks.on("updateCombatant", upkeep.onCombatantChanged);

Hooks.on("canvasReady", redrawMarks);
Hooks.on("sightRefresh", redrawMarks);
Hooks.on("targetToken", redrawMarks);
Hooks.on("refreshToken", onTokenRefreshed);

Hooks.on("createScene", upkeep.onSceneCreated);
Hooks.on("deleteScene", upkeep.onSceneDeleted);

Hooks.on("updateScene", (scene) => {
  stateFlag.forget(scene);
  refresh();
});

Hooks.on("updateActor", (actor) => {
  overridesFlag.forget(actor);
  upkeep.onActorChanged(actor);
  redraw();
});
Hooks.on("updateToken", (token) => overridesFlag.forget(token));
for (const type of ["ActiveEffect", "Item"] as const) {
  Hooks.on(`create${type}`, upkeep.onMarkCreated);
  Hooks.on(`delete${type}`, upkeep.onMarkDeleted);
  Hooks.on(`create${type}`, redraw);
  Hooks.on(`delete${type}`, redraw);
}

Hooks.on("getActorSheetHeaderButtons", onV1HeaderButtons);
Hooks.on("getHeaderControlsActorSheetV2", onV2HeaderControls);

Hooks.on("createToken", upkeep.onTokenCreated);
Hooks.on("deleteToken", (token) => {
  upkeep.onTokenDeleted(token);
  redraw();
});
Hooks.on("preMoveToken", (token, movement, operation) => {
  const hold = holdBlocking(token as Token, movement, operation);
  if (hold) explainBlockedMove(token as Token, hold);
  return !hold;
});
Hooks.on("moveToken", (token, movement, operation) => onTokenMoved(token as Token, movement, operation));
