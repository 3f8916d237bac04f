import { MODULE_ID, rawFlag } from "../../../foundry/module.ts";
import { deletion, replaceFlag } from "../../../foundry/versions.ts";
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
      return html.querySelector(".message-content");
    };
    ensure(".message-content", (await drawnAfter(() => whisperToSelf(scratch, id))) !== null);
    const content = `<p class="clinch">${foundry.utils.escapeHTML(scratch.name)}</p>`;
    const redrawn = await drawnAfter(() => game.messages.get(id)?.update({ content }));
    ensure("ChatMessage#update", Boolean(redrawn?.querySelector(".clinch")));
    ensure("ui.chat.scrollBottom", typeof Reflect.get(ui.chat, "scrollBottom"), "function");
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
