/** Hands `@Clinch[...]` links and hotbar drops to code that is fetched when the first one comes. */
import { isRecord } from "../../engine/index.ts";
import { MODULE_ID } from "../../foundry/core/module.ts";
import { inBackground } from "../../foundry/core/notices.ts";
import { DRAGGED_MOVE } from "../../ui/view/dragging.ts";

const MAX_LINKS = 500;
/** A sheet may keep one set of options for every text that it draws, so a pause this long starts a new count. */
const PAUSE_MS = 1000;

/** Foundry calls an enricher once for each link, with the same options for all of one text. */
const linksSeen = new WeakMap<object, { count: number; at: number }>();

function countLink(options: object): number {
  const [seen, at] = [linksSeen.get(options), Date.now()];
  const count = seen && at - seen.at < PAUSE_MS ? seen.count + 1 : 1;
  linksSeen.set(options, { count, at });
  return count;
}

export function registerLinks(): void {
  // The v13 types lack `id`, without which Foundry does not call `onRender`.
  const enricher: foundry.applications.ux.TextEditor.EnricherConfig & { id: string } = {
    id: MODULE_ID,
    // A link ends before the next begins, or each one that is left open would search the whole text.
    pattern: /@Clinch\[((?:(?!@Clinch\[)[^\]])*)\](?:\{((?:(?!@Clinch\[)[^}])*)\})?/g,
    async enricher([, source = "", label], options = {}) {
      const count = countLink(options);
      if (count > MAX_LINKS + 1) return null;
      const { drawLink, drawLimit } = await import("./link-view.ts");
      return count > MAX_LINKS
        ? drawLimit(label || source, MAX_LINKS)
        : drawLink(source, label, options.relativeTo);
    },
    onRender: (element) => inBackground(import("./link-view.ts").then(({ activate }) => activate(element))),
  };
  CONFIG.TextEditor.enrichers.push(enricher);
}

/** Foundry calls this hook even when the hotbar is locked. `data` is any JSON that was dragged there. */
export function onHotbarDrop(hotbar: { locked: boolean }, data: unknown, slot: number): boolean {
  if (!isRecord(data) || data.type !== DRAGGED_MOVE) return true;
  if (!hotbar.locked) inBackground(import("./hotbar.ts").then(({ assignMove }) => assignMove(data, slot)));
  return false;
}
