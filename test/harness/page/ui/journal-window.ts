import { ApplicationV2 } from "../applications.ts";
import { world } from "../document.ts";
import { prose } from "../text-editor.ts";

/** Every page that the user may read, one under another. */
export class JournalWindow extends ApplicationV2 {
  static DEFAULT_OPTIONS = { window: { title: "Journal" }, classes: ["journal"] };

  _renderHTML() {
    const entries = world.JournalEntry.filter(({ visible }) => visible);
    return Promise.all(
      entries.flatMap((entry) => entry.pages.map(({ name, text }) => prose(name, text.content, entry))),
    );
  }
}
