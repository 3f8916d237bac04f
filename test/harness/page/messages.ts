import { defineDocument, Document, world } from "./document.ts";
import { userId } from "./session.ts";

export class ChatMessage extends Document {
  get author() {
    return world.User.get(this._source.author) ?? null;
  }
  get visible() {
    const { whisper, author } = this._source;
    return whisper.length === 0 || whisper.includes(userId) || author === userId;
  }
  get isContentVisible() {
    return this.visible && (!this._source.blind || world.User.get(userId).isGM);
  }
}
defineDocument("ChatMessage", ChatMessage);
