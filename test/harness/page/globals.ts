/** Foundry's global names, as far as the stand-in has them. */
import { ForcedDeletion, ForcedReplacement, mergeObject, randomID } from "../common/merge.ts";
import { ActiveEffect, Actor } from "./actors.ts";
import { ApplicationV2, handlebars, HandlebarsApplicationMixin } from "./applications.ts";
import { AudioHelper } from "./audio.ts";
import { Combat } from "./combats.ts";
import { CONFIG, CONST, gameSystem } from "./config.ts";
import { fromUuidSync, world } from "./document.ts";
import { Hooks } from "./hooks.ts";
import { i18n } from "./i18n.ts";
import { keybindings } from "./keybindings.ts";
import { JournalEntry } from "./journal.ts";
import { Macro } from "./macros.ts";
import { ChatMessage } from "./messages.ts";
import { Roll } from "./roll.ts";
import { Scene } from "./scenes.ts";
import { isV14, session, socket } from "./session.ts";
import { settings } from "./settings.ts";
import { strict } from "./strict.ts";
import { TextEditor } from "./text-editor.ts";
import { canvas } from "./ui/board.ts";
import { chat } from "./ui/chat-log.ts";
import { combatTracker } from "./ui/combat-tracker.ts";
import { element } from "./ui/element.ts";
import { hotbar } from "./ui/hotbar.ts";
import { notifications } from "./ui/notifications.ts";
import { sidebar } from "./ui/sidebar.ts";
import { me, User } from "./users.ts";

const ESCAPES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export const game = strict(
  "game",
  {
    ...{ ready: false, i18n, settings, keybindings, user: me },
    ...{
      users: world.User,
      actors: world.Actor,
      scenes: world.Scene,
      messages: world.ChatMessage,
      combats: world.Combat,
      macros: world.Macro,
      journal: world.JournalEntry,
    },
    ...gameSystem.game,
    release: strict("game.release", { generation: session.generation }),
    version: `${session.generation}.0`,
    world: strict("game.world", { id: session.worldId }),
    system: strict("game.system", { id: session.system, version: "0.0.0" }),
    clipboard: strict("game.clipboard", {
      async copyPlainText(text) {
        const put = (event) => {
          event.clipboardData.setData("text/plain", text);
          event.preventDefault();
        };
        document.addEventListener("copy", put, { once: true });
        document.execCommand("copy");
      },
    }),
    modules: new Map([[session.manifest.id, { ...session.manifest, active: true }]]),
    socket: strict("game.socket", {
      on: (name, listener) => socket.on(name, listener),
      emit: (name, data) => socket.emit(name, data),
    }),
  },
  ["dice3d"],
);

const foundry = strict("foundry", {
  utils: strict("foundry.utils", {
    randomID,
    mergeObject,
    saveDataToFile: (data, type, download) =>
      element("a", { download, href: URL.createObjectURL(new Blob([data], { type })) }).click(),
    escapeHTML: (text) => String(text).replace(/[&<>"']/g, (sign) => ESCAPES[sign]),
  }),
  audio: strict("foundry.audio", { AudioHelper }),
  data: strict("foundry.data", isV14 ? { operators: { ForcedDeletion, ForcedReplacement } } : {}),
  applications: strict("foundry.applications", {
    api: strict("foundry.applications.api", { ApplicationV2, HandlebarsApplicationMixin }),
    handlebars: strict("foundry.applications.handlebars", {
      ...handlebars,
      renderTemplate: async (path, data) => (await handlebars.loadTemplates({ [path]: path }))[0](data),
    }),
    ux: strict("foundry.applications.ux", { TextEditor }),
  }),
});

Object.assign(globalThis, {
  ...{
    game,
    foundry,
    canvas,
    CONFIG,
    CONST,
    Roll,
    fromUuidSync,
    Actor,
    ActiveEffect,
    ChatMessage,
    Combat,
    JournalEntry,
    Macro,
    Scene,
    User,
  },
  Hooks: strict("Hooks", Hooks),
  ui: strict("ui", { notifications, sidebar, chat, hotbar, combat: combatTracker }),
});

// Loopback is a secure context, but a world served over plain HTTP is not, and lacks these.
delete Crypto.prototype.subtle;
delete Crypto.prototype.randomUUID;
delete Navigator.prototype.clipboard;
