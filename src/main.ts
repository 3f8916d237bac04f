/** The one list of hooks. */
import { installApi, inviteRegistration } from "./api.ts";
import { onHotbarDrop, registerLinks } from "./api/shortcuts.ts";
import { rulesets } from "./engine/index.ts";
import * as announce from "./foundry/announce.ts";
import { stateFlag } from "./foundry/hold-store.ts";
import { bearsMarks, isAnythingInPlay, isCard, markableActors } from "./foundry/in-play.ts";
import { MODULE_ID } from "./foundry/module.ts";
import { answerCalls } from "./foundry/net/echo.ts";
import { isReferee, joinElection, reconsiderElection } from "./foundry/net/election.ts";
import { listen } from "./foundry/net/channel.ts";
import { listenForReplies } from "./foundry/net/requests.ts";
import { inBackground } from "./foundry/notices.ts";
import { Part } from "./foundry/part.ts";
import { asReferee } from "./foundry/referee/queue.ts";
import { isWelcome, welcomeOnce } from "./foundry/referee/welcome.ts";
import { activeRulesetId, registerSettings } from "./foundry/settings.ts";
import { registerStatuses } from "./foundry/statuses.ts";
import { forgetFlags } from "./foundry/stored.ts";
import { preloadTemplates } from "./foundry/templates.ts";
import { BUILT_IN_RULESETS } from "./rulesets/index.ts";
import { redraw } from "./ui/live-view.ts";
import { onV1HeaderButtons, onV2HeaderControls } from "./ui/sheet-links.ts";
import { onRenderWelcome } from "./ui/welcome-card.ts";
import { registerMenus } from "./ui/windows/menus.ts";

const templates = new Promise<void>((resolve) => Hooks.once("ready", resolve)).then(preloadTemplates);

const table = new Part(async () => {
  // Old cards are rendered sooner, but cannot be drawn until the templates have come.
  await templates;
  const code = await import("./ui/index.ts");
  inBackground(code.start());
  return code;
});
// The referee relies on the table to keep the list of cards fresh.
const referee = new Part(
  async () => (await Promise.all([import("./foundry/referee/index.ts"), table.load()]))[0],
);

/** Brings this client up to date, first fetching whatever a fight in progress needs. */
function refresh(): void {
  if (!(game.ready as boolean)) return;
  const needed = game.user.isGM ? referee : table;
  if (!needed.loaded && isAnythingInPlay()) inBackground(needed.load());
  if (table.loaded) table.loaded.refresh();
  else redraw();
}

function onSettingChanged(): void {
  refresh();
  referee.loaded?.onSettingsChanged();
}

function onMessageChanged(message: ChatMessage): void {
  const code = table.loaded;
  if (!code && isCard(message)) inBackground(table.load().then(() => onMessageChanged(message)));
  if (!code?.noteMessageChange(message)) return;
  refresh();
  if (isReferee()) referee.loaded?.resumeEvents();
}

function onElected(): void {
  asReferee(async () => {
    if (isAnythingInPlay() || markableActors().some(bearsMarks)) await (await referee.load()).catchUp();
    await welcomeOnce();
    refresh();
  });
}

Hooks.once("init", () => {
  for (const entry of BUILT_IN_RULESETS) rulesets.add(entry);
  registerSettings(onSettingChanged);
  registerMenus();
  installApi(() => {
    // The choice of rulesets, and its default, are fixed when the setting is registered.
    registerSettings(onSettingChanged);
    refresh();
  });
  registerLinks();
  game.keybindings.register(MODULE_ID, "grapple", {
    name: "CLINCH.key.name",
    hint: "CLINCH.key.hint",
    // Rideable, which grappling tables often run, has G.
    editable: [{ key: "KeyK" }],
    reservedModifiers: ["Shift"],
    onDown(context) {
      table.calls("onGrappleKey")(context);
      return true;
    },
  });
});

Hooks.once("i18nInit", inviteRegistration);
Hooks.once("setup", registerStatuses);

Hooks.once("ready", () => {
  registerStatuses();
  announce.noteWorld();
  listenForReplies();
  answerCalls();
  listen((packet, sender) => {
    if (packet.kind === "request" && isReferee())
      referee.calls("receiveRequest")(packet.request, sender, packet.id);
  });
  const start = async (): Promise<void> => {
    await Promise.all([templates, rulesets.load(activeRulesetId())]);
    joinElection(onElected);
    refresh();
  };
  inBackground(start());
});

Hooks.on("userConnected", () => {
  reconsiderElection();
  refresh();
});

Hooks.on("renderTokenHUD", table.calls("onRenderHud"));
Hooks.on("closeTokenHUD", table.tells("onHudClosed"));
Hooks.on("targetToken", redraw);
Hooks.on("controlToken", redraw);

Hooks.on("renderChatMessageHTML", (message, html) => {
  if (isCard(message)) table.calls("onRenderCard")(message, html);
  else if (isWelcome(message)) onRenderWelcome(message, html);
});
Hooks.on("createChatMessage", onMessageChanged);
Hooks.on("updateChatMessage", onMessageChanged);
Hooks.on("deleteChatMessage", onMessageChanged);
Hooks.on("deleteChatMessage", table.tells("warnIfUnfinished"));
Hooks.on("createChatMessage", announce.onMessageCreated);
Hooks.on("updateChatMessage", announce.onMessageUpdated);
Hooks.on("deleteChatMessage", announce.onMessageDeleted);
Hooks.on("hotbarDrop", onHotbarDrop);

Hooks.on("renderCombatTracker", (tracker, element) => {
  if (element.querySelector(".combatant")) table.calls("onRenderTracker")(tracker, element);
});
Hooks.on("updateCombat", referee.tells("onCombatUpdated"));
Hooks.on("combatTurnChange", referee.tells("onTurnChange"));
Hooks.on("combatTurnChange", redraw);
Hooks.on("deleteCombat", referee.tells("onCombatDeleted"));
Hooks.on("deleteCombat", redraw);
Hooks.on("updateCombatant", referee.tells("onCombatantUpdated"));
for (const hook of ["updateCombatant", "updateCombatantGroup"] as const) {
  Hooks.on(hook, referee.tells("onInitiativeChanged"));
  Hooks.on(hook, redraw);
}

Hooks.on("canvasReady", table.tells("redrawMarks"));
Hooks.on("sightRefresh", table.tells("redrawMarks"));
Hooks.on("targetToken", table.tells("redrawMarks"));
Hooks.on("refreshToken", table.tells("onTokenRefreshed"));

Hooks.on("createScene", (scene) => {
  if (game.user.isGM && stateFlag.read(scene)) referee.calls("onSceneCreated")(scene);
});
Hooks.on("deleteScene", referee.tells("onSceneDeleted"));
Hooks.on("deleteScene", announce.onSceneDeleted);
Hooks.on("updateScene", (scene) => {
  forgetFlags(scene);
  refresh();
  announce.onSceneUpdated(scene);
});

Hooks.on("updateActor", (actor, changed, options, userId) => {
  forgetFlags(actor);
  referee.loaded?.onActorUpdated(actor, changed, options, userId);
  redraw();
});
Hooks.on("deleteActor", referee.tells("onActorDeleted"));
Hooks.on("updateToken", forgetFlags);
Hooks.on("updateToken", referee.tells("onTokenUpdated"));
for (const type of ["ActiveEffect", "Item"] as const) {
  Hooks.on(`create${type}`, referee.tells("onMarkCreated"));
  Hooks.on(`delete${type}`, referee.tells("onMarkDeleted"));
  Hooks.on(`create${type}`, redraw);
  Hooks.on(`delete${type}`, redraw);
}

Hooks.on("getActorSheetHeaderButtons", onV1HeaderButtons);
Hooks.on("getHeaderControlsActorSheetV2", onV2HeaderControls);

Hooks.on("createToken", (token) => {
  if (game.user.isGM && bearsMarks(token.actor)) referee.calls("onTokenCreated")(token);
});
Hooks.on("deleteToken", referee.tells("onTokenDeleted"));
Hooks.on("deleteToken", redraw);
Hooks.on(
  "preMoveToken",
  (token, movement, operation) => table.loaded?.mayWalk(token, movement, operation) ?? true,
);
Hooks.on("stopToken", referee.tells("onTokenStopped"));
Hooks.on("moveToken", (token, movement, operation, user) =>
  referee.loaded?.onTokenMoved(token as TokenDocument.Stored, movement, operation, user),
);
