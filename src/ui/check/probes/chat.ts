import { MODULE_ID, rawFlag } from "../../../foundry/core/module.ts";
import { deletion, replaceFlag } from "../../../foundry/core/versions.ts";
import { chatLogs } from "../../view/chat-logs.ts";
import { ensure, type Probes } from "../probe.ts";
import type { Scratch } from "../scratch.ts";

function whisperToSelf(scratch: Scratch, _id = foundry.utils.randomID()): Promise<ChatMessage> {
  return scratch.create(ChatMessage.implementation, { _id, content: scratch.name, whisper: [game.user.id] });
}

export const CHAT_PROBES: Probes = {
  async messages(scratch) {
    const id = foundry.utils.randomID();
    const message = await whisperToSelf(scratch, id);
    ensure("keepId", message.id, id);
    ensure("ChatMessage#author", message.author?.id, game.user.id);
    ensure("ChatMessage#whisper", message.whisper, [game.user.id]);
    ensure("ChatMessage#isContentVisible", message.isContentVisible);
  },

  async cards(scratch) {
    const id = foundry.utils.randomID();
    const drawnAfter = async (act: () => unknown): Promise<Element | null> => {
      const isOurs = (message: ChatMessage): boolean => message.id === id;
      const [, html] = await scratch.heard<[ChatMessage, HTMLElement]>("renderChatMessageHTML", isOurs, act);
      ensure(".chat-message[data-message-id]", html.matches(`.chat-message[data-message-id="${id}"]`));
      return html.querySelector(".message-content");
    };
    ensure(".message-content", (await drawnAfter(() => whisperToSelf(scratch, id))) !== null);
    const content = `<p class="clinch">${foundry.utils.escapeHTML(scratch.name)}</p>`;
    const redrawn = await drawnAfter(() => game.messages.get(id)?.update({ content }));
    ensure("ChatMessage#update", Boolean(redrawn?.querySelector(".clinch")));
  },

  sidebar() {
    const [log] = chatLogs();
    ensure("ui.chat.rendered", log !== undefined);
    ensure("ui.chat.element", Boolean(log?.element.querySelector(".chat-log")));
    ensure("ui.chat.isAtBottom", typeof log?.isAtBottom, "boolean");
    ensure("ui.chat.scrollBottom", typeof log?.scrollBottom, "function");
    for (const method of ["changeTab", "expand"])
      ensure(`ui.sidebar.${method}`, typeof Reflect.get(ui.sidebar, method), "function");
  },

  sound() {
    ensure("CONFIG.sounds.dice", typeof CONFIG.sounds.dice, "string");
    ensure("AudioHelper.play", typeof foundry.audio.AudioHelper.play, "function");
  },

  async flags(scratch) {
    const message = await whisperToSelf(scratch);
    await message.update(replaceFlag(message, "probe", { old: 1, inner: { old: 1 } }));
    const replacement = { inner: { list: [null, 2] } };
    await message.update(replaceFlag(message, "probe", replacement));
    ensure("flags: replace", rawFlag(message, "probe"), replacement);
    await message.update(deletion(`flags.${MODULE_ID}`, "probe"));
    ensure("flags: delete", rawFlag(message, "probe") === undefined);
  },
};
