import { ROLL_MODE } from "../config.ts";
import { world } from "../document.ts";
import { Hooks } from "../hooks.ts";
import { isV14 } from "../session.ts";
import { settings } from "../settings.ts";
import { strict } from "../strict.ts";
import { enrich } from "../text-editor.ts";
import { me } from "../users.ts";
import { byId, element, option } from "./element.ts";

const log = () => document.querySelector(".chat-log");
const shown = (message) => log().querySelector(`[data-message-id="${message.id}"]`);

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

export const chat = strict("ui.chat", {
  async scrollBottom() {
    byId("chat").scrollTop = byId("chat").scrollHeight;
  },
});

export function drawChatLog(): void {
  const post = (message) => {
    if (!message.visible) return;
    log().append(render(message));
    chat.scrollBottom();
  };
  world.ChatMessage.contents.forEach(post);
  Hooks.on("createChatMessage", post);
  Hooks.on("updateChatMessage", (message) => shown(message)?.replaceWith(render(message)));
  Hooks.on("deleteChatMessage", (message) => shown(message)?.remove());

  const labels = ["Public roll", "Private GM roll", "Blind GM roll", "Self roll"];
  const select = byId("roll-mode") as HTMLSelectElement;
  select.append(
    ...ROLL_MODE.values.map((mode, index) =>
      option(mode, labels[index], mode === settings.get("core", ROLL_MODE.key)),
    ),
  );
  select.onchange = () => settings.set("core", ROLL_MODE.key, select.value);
}
