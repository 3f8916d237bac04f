/** The one list of hooks. */
import { installApi, inviteRegistration } from "./api.ts";
import { onHotbarDrop, registerLinks } from "./api/links/register.ts";
import { rulesets } from "./engine/index.ts";
import { actorsToReconcile, hasClinchEffects, isAnythingInPlay, isCard } from "./foundry/cards/in-play.ts";
import * as announce from "./foundry/cards/public-hooks.ts";
import { forgetFlags } from "./foundry/core/flags.ts";
import { host } from "./foundry/core/game-system.ts";
import { loadSystem, loadSystemHooks } from "./foundry/system/part.ts";
import { LazyModule } from "./foundry/core/lazy-module.ts";
import { MODULE_ID } from "./foundry/core/module.ts";
import { inBackground } from "./foundry/core/notices.ts";
import { activeRulesetId, registerSettings } from "./foundry/core/settings.ts";
import { preloadTemplates } from "./foundry/core/templates.ts";
import { registerStatuses } from "./foundry/effects/statuses.ts";
import { listen } from "./foundry/net/channel.ts";
import { answerCalls } from "./foundry/net/echo.ts";
import { listenForReplies } from "./foundry/net/requests.ts";
import { election, isReferee, joinElection } from "./foundry/net/this-tab.ts";
import { asReferee } from "./foundry/referee/queue.ts";
import { isWelcome, welcomeOnce } from "./foundry/referee/welcome.ts";
import { hasFullGullet } from "./foundry/scene/inside.ts";
import { isInHold, stateFlag } from "./foundry/scene/state.ts";
import { ifReport, tableWith } from "./foundry/system/table.ts";
import { BUILT_IN_RULESETS } from "./rulesets/index.ts";
import { registerMenus } from "./ui/settings/menus.ts";
import { welcomePlayer } from "./ui/settings/player-welcome.ts";
import { onRenderWelcome } from "./ui/settings/welcome-card.ts";
import { onV1HeaderButtons, onV2HeaderControls } from "./ui/stats/sheet-links.ts";
import { redraw } from "./ui/view/live-view.ts";

/** The templates and this world's statuses, which all drawing needs. */
const basics = new Promise<void>((resolve) => Hooks.once("ready", resolve)).then(() =>
  Promise.all([preloadTemplates(), loadSystemHooks()]),
);

const client = new LazyModule(async () => {
  // Old cards are rendered sooner, but cannot be drawn until the templates have come.
  await basics;
  // The first key press needs the whole ruleset at once. `start` reports a ruleset that cannot be fetched.
  const [code] = await Promise.all([
    import("./ui/index.ts"),
    loadSystem(),
    rulesets.load(activeRulesetId()).catch(() => null),
  ]);
  inBackground(code.start());
  return code;
});
// The referee relies on the client's code to keep the list of cards fresh.
const referee = new LazyModule(async () => {
  const [code] = await Promise.all([import("./foundry/referee/index.ts"), client.load()]);
  code.noteCombats();
  return code;
});

/** Brings this client up to date, first fetching whatever a fight in progress needs. */
function refresh(): void {
  if (!(game.ready as boolean)) return;
  const needed = game.user.isGM ? referee : client;
  if (!needed.loaded && isAnythingInPlay()) inBackground(needed.load());
  if (client.loaded) client.loaded.refresh();
  else redraw();
}

function onSettingChanged(): void {
  refresh();
  referee.loaded?.onSettingsChanged();
}

function onMessageChanged(message: ChatMessage): void {
  const code = client.loaded;
  if (!code && isCard(message)) inBackground(client.load().then(() => onMessageChanged(message)));
  if (!code?.noteMessageChange(message)) return;
  refresh();
  if (isReferee()) referee.loaded?.resumeEvents();
}

function onElected(): void {
  asReferee(async () => {
    if (isAnythingInPlay() || actorsToReconcile().some(hasClinchEffects))
      await (await referee.load()).catchUp();
    await welcomeOnce();
    refresh();
  });
}

async function joinSystem(): Promise<void> {
  const table = tableWith(
    (by, on) => client.loaded?.changeToAttack(by, on) ?? null,
    client.loadAndCall("startOwnMove"),
  );
  (await loadSystemHooks()).listen?.(table, host);
}

/** The statuses that a world lacks depend on its adapter. */
function addStatuses(): void {
  inBackground(loadSystemHooks().then(registerStatuses));
}

function onReported(message: ChatMessage): void {
  if (game.user.isActiveGM) ifReport(message, () => referee.loadAndCall("onStrikeReported")(message));
}

Hooks.once("init", () => {
  inBackground(joinSystem());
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
      client.loadAndCall("onGrappleKey")(context);
      return true;
    },
  });
});

Hooks.once("i18nInit", inviteRegistration);
Hooks.once("setup", addStatuses);

Hooks.once("ready", () => {
  addStatuses();
  announce.noteWorld();
  listenForReplies();
  answerCalls();
  listen((packet, sender) => {
    if (packet.kind === "request" && isReferee())
      referee.loadAndCall("receiveRequest")(packet.request, sender, packet.id);
  });
  const start = async (): Promise<void> => {
    await basics;
    joinElection(onElected);
    welcomePlayer();
    refresh();
  };
  inBackground(start());
});

Hooks.on("userConnected", () => {
  election?.reconsider();
  refresh();
});

Hooks.on("renderTokenHUD", client.loadAndCall("onRenderHud"));
Hooks.on("closeTokenHUD", client.callIfLoaded("onHudClosed"));
Hooks.on("targetToken", redraw);
Hooks.on("controlToken", redraw);

Hooks.on("renderChatMessageHTML", (message, html) => {
  if (isCard(message)) client.loadAndCall("onRenderCard")(message, html);
  else if (isWelcome(message)) onRenderWelcome(message, html);
  else ifReport(message, () => client.loadAndCall("onRenderSystemCard")(message, html));
});
Hooks.on("createChatMessage", (message, _options, userId) => {
  onReported(message);
  if (userId === game.user.id) ifReport(message, () => client.loadAndCall("onOwnReport")(message));
});
Hooks.on("updateChatMessage", (message, changed) => {
  if (JSON.stringify(changed.flags?.[MODULE_ID as "core"] ?? {}).includes('hits"')) onReported(message);
});
Hooks.on("createChatMessage", onMessageChanged);
Hooks.on("updateChatMessage", onMessageChanged);
Hooks.on("deleteChatMessage", onMessageChanged);
Hooks.on("deleteChatMessage", client.callIfLoaded("warnIfUnfinished"));
Hooks.on("createChatMessage", announce.onMessageCreated);
Hooks.on("updateChatMessage", announce.onMessageUpdated);
Hooks.on("deleteChatMessage", announce.onMessageDeleted);
Hooks.on("hotbarDrop", onHotbarDrop);

Hooks.on("renderCombatTracker", (tracker, element) => {
  if (element.querySelector(".combatant")) client.loadAndCall("onRenderTracker")(tracker, element);
});
Hooks.on("updateCombat", referee.callIfLoaded("onCombatUpdated"));
Hooks.on("updateCombat", (combat, changed) => {
  if (game.user.isGM && changed.round === 0) referee.loadAndCall("onCombatReset")(combat);
});
Hooks.on("combatTurnChange", referee.callIfLoaded("onTurnChange"));
Hooks.on("combatTurnChange", redraw);
Hooks.on("deleteCombat", referee.callIfLoaded("onCombatDeleted"));
Hooks.on("deleteCombat", redraw);
Hooks.on("createCombatant", referee.callIfLoaded("onCombatantChanged"));
Hooks.on("deleteCombatant", referee.callIfLoaded("onCombatantChanged"));
Hooks.on("deleteCombatant", referee.callIfLoaded("onCombatantDeleted"));
Hooks.on("updateCombatant", referee.callIfLoaded("onCombatantUpdated"));
for (const hook of ["updateCombatant", "updateCombatantGroup"] as const) {
  Hooks.on(hook, referee.callIfLoaded("onInitiativeChanged"));
  Hooks.on(hook, redraw);
}

Hooks.on("canvasReady", client.callIfLoaded("redrawHoldArrows"));
Hooks.on("sightRefresh", client.callIfLoaded("redrawHoldArrows"));
Hooks.on("targetToken", client.callIfLoaded("redrawHoldArrows"));
Hooks.on("refreshToken", client.callIfLoaded("onTokenRefreshed"));

Hooks.on("createScene", (scene) => {
  if (game.user.isGM && stateFlag.read(scene)) referee.loadAndCall("onSceneCreated")(scene);
});
Hooks.on("deleteScene", referee.callIfLoaded("onSceneDeleted"));
Hooks.on("deleteScene", announce.onSceneDeleted);
Hooks.on("updateScene", (scene) => {
  forgetFlags(scene);
  refresh();
  announce.onSceneUpdated(scene);
  referee.loaded?.onSceneUpdated(scene);
});

Hooks.on("updateActor", (actor, changed, options, userId) => {
  forgetFlags(actor);
  referee.loaded?.onActorUpdated(actor, changed, options, userId);
  redraw();
});
Hooks.on("createActor", (actor) => {
  if (game.user.isGM && hasClinchEffects(actor)) referee.loadAndCall("onActorCreated")(actor);
});
Hooks.on("deleteActor", referee.callIfLoaded("onActorDeleted"));
Hooks.on("updateToken", forgetFlags);
Hooks.on("updateToken", referee.callIfLoaded("onTokenUpdated"));
for (const type of ["ActiveEffect", "Item"] as const) {
  Hooks.on(`create${type}`, referee.callIfLoaded("onEffectChanged"));
  Hooks.on(`update${type}`, referee.callIfLoaded("onEffectUpdated"));
  Hooks.on(`delete${type}`, referee.callIfLoaded("onEffectDeleted"));
  Hooks.on(`create${type}`, redraw);
  Hooks.on(`update${type}`, redraw);
  Hooks.on(`delete${type}`, redraw);
}

Hooks.on("getActorSheetHeaderButtons", onV1HeaderButtons);
Hooks.on("getHeaderControlsActorSheetV2", onV2HeaderControls);

Hooks.on("createToken", (token) => {
  if (game.user.isGM && (hasClinchEffects(token.actor) || hasFullGullet(token)))
    referee.loadAndCall("onTokenCreated")(token);
});
Hooks.on("deleteToken", referee.callIfLoaded("onTokenDeleted"));
Hooks.on("deleteToken", redraw);
Hooks.on(
  "preMoveToken",
  (token, movement, operation) => client.loaded?.mayWalk(token, movement, operation) ?? true,
);
Hooks.on("createWall", referee.callIfLoaded("onWallCreated"));
Hooks.on("updateWall", referee.callIfLoaded("onWallUpdated"));
// A card's arrows are greyed by whatever stands in their way.
for (const hook of ["updateToken", "createToken", "createWall", "updateWall", "deleteWall"] as const)
  Hooks.on(hook, () => {
    if (document.querySelector(".clinch-compass")) redraw();
  });
Hooks.on("stopToken", referee.callIfLoaded("onTokenStopped"));
Hooks.on("moveToken", (token, movement, operation, user) => {
  // A GM who has just joined may move a held token before the referee's code has come.
  if (referee.loaded || (game.user.isGM && isInHold(token)))
    referee.loadAndCall("onTokenMoved")(token as TokenDocument.Stored, movement, operation, user);
});
