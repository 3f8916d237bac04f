import { ROLL_MODE } from "../config.ts";
import { world } from "../document.ts";
import { Hooks } from "../hooks.ts";
import { isV14 } from "../session.ts";
import { settings } from "../settings.ts";
import { strict } from "../strict.ts";
import { enrich } from "../text-editor.ts";
import { me } from "../users.ts";
import { byId, element, option } from "./element.ts";
import { sidebar } from "./sidebar.ts";

const FLOATS_MS = 5000;
/** Foundry begins with the last `CONFIG.ChatMessage.batchSize` messages. Scrolling back for more is not imitated. */
const BATCH_SIZE = 100;

function render(message) {
  const html = element("li", { className: "chat-message message", dataset: { messageId: message.id } }, [
    element("div", { className: "message-header" }, [
      element("span", { textContent: message.speaker.alias ?? message.author?.name }),
      message.whisper.length > 0 && element("em", { textContent: "whispered" }),
      me.isGM &&
        element("button", {
          className: "message-delete",
          textContent: "×",
          ariaLabel: "Delete message",
          onclick: () => message.delete(),
        }),
    ]),
    element("div", { className: "message-content", innerHTML: message.content }),
  ]);
  // Foundry finishes this before it calls the hook. Here it is left to run, which keeps the log in order.
  void enrich(html.querySelector(".message-content"));
  // The hook fires before the element is in the log, and v14 may give it no context.
  Hooks.callAll("renderChatMessageHTML", message, html, ...(isV14 ? [] : [{}]));
  return html;
}

const copyIn = (parent, { id }) => parent.querySelector(`[data-message-id="${id}"]`);

/** The log in the sidebar, or its popped-out twin. Each draws every message for itself. */
class ChatLog {
  popout: ChatLog | undefined = undefined;
  rendered = true;
  isAtBottom = true;

  constructor(readonly scroller: HTMLElement) {
    scroller.addEventListener("scroll", () => {
      const { scrollHeight, scrollTop, clientHeight } = scroller;
      if (clientHeight > 0) this.isAtBottom = scrollHeight - scrollTop - clientHeight < 8;
    });
  }

  get element() {
    return this.scroller;
  }

  async scrollBottom({ popout = false } = {}) {
    this.scroller.scrollTop = this.scroller.scrollHeight;
    this.isAtBottom = true;
    if (popout) await this.popout?.scrollBottom();
  }

  async postOne(message) {
    if (!message.visible) return;
    this.scroller.querySelector(".chat-log").append(render(message));
    if (this.isAtBottom) await this.scrollBottom();
  }

  async renderPopout() {
    if (this.popout) return this.popout;
    const scroller = element("div", { className: "chat-scroll", tabIndex: 0 }, [
      element("ol", { className: "chat-log" }),
    ]);
    const onclick = () => {
      byId("chat-popout").remove();
      this.popout = undefined;
    };
    document.body.append(
      element(
        "section",
        { id: "chat-popout", className: "themed theme-light", ariaLabel: "Popped-out chat" },
        [element("button", { type: "button", textContent: "Close", onclick }), scroller],
      ),
    );
    this.popout = strict("ui.chat.popout", new ChatLog(scroller));
    for (const message of world.ChatMessage) void this.popout.postOne(message);
    byId("chat-notifications").replaceChildren();
    return this.popout;
  }
}

export const chat = strict("ui.chat", new ChatLog(byId("chat")));

const logs = () => [chat, chat.popout].filter(Boolean);
const isChatOpen = () => sidebar.expanded && sidebar.tabGroups.primary === "chat";

/** With no log open, a new message floats for a few seconds. An update to an older one shows nothing. */
function float(message) {
  if (!message.visible || isChatOpen() || chat.popout) return;
  byId("chat-notifications").append(render(message));
  setTimeout(() => copyIn(byId("chat-notifications"), message)?.remove(), FLOATS_MS);
}

const copiesOf = (message) =>
  [...logs().map(({ scroller }) => scroller), byId("chat-notifications")].flatMap(
    (parent) => copyIn(parent, message) ?? [],
  );

export function drawChatLog(): void {
  for (const message of world.ChatMessage.contents.slice(-BATCH_SIZE)) void chat.postOne(message);
  // Foundry's `renderHTML` is asynchronous, so all the hooks of one write have run before any message is drawn.
  const afterHooks = (draw) => (message) => queueMicrotask(() => draw(message));
  Hooks.on(
    "createChatMessage",
    afterHooks((message) => {
      for (const log of logs()) void log.postOne(message);
      float(message);
    }),
  );
  Hooks.on(
    "updateChatMessage",
    afterHooks((message) => copiesOf(message).forEach((old) => old.replaceWith(render(message)))),
  );
  Hooks.on("deleteChatMessage", (message) => copiesOf(message).forEach((old) => old.remove()));
  Hooks.on("table.sidebarChanged", () => {
    if (!isChatOpen()) return;
    byId("chat-notifications").replaceChildren();
    if (chat.isAtBottom) void chat.scrollBottom();
  });
  document.querySelector("#sidebar-tabs [data-tab=chat]").addEventListener("contextmenu", (event) => {
    event.preventDefault();
    void chat.renderPopout();
  });

  const labels = ["Public roll", "Private GM roll", "Blind GM roll", "Self roll"];
  const select = byId("roll-mode") as HTMLSelectElement;
  select.append(
    ...ROLL_MODE.values.map((mode, index) =>
      option(mode, labels[index], mode === settings.get("core", ROLL_MODE.key)),
    ),
  );
  select.onchange = () => settings.set("core", ROLL_MODE.key, select.value);
}
