import { ownershipLevel } from "../common/world.ts";
import { collectionOf, defineDocument, Document, world } from "./document.ts";
import { session } from "./session.ts";
import { me } from "./users.ts";

/** An entry's pages are plain data, each with a `name` and a `text.content`. */
export class JournalEntry extends Document {
  get visible() {
    return ownershipLevel(me._source, this.ownership) > 0;
  }
}
defineDocument("JournalEntry", JournalEntry);

session.world.journal ??= [];
world.JournalEntry = collectionOf("JournalEntry");
