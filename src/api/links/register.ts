/** Hands `@Clinch[...]` links and hotbar drops to code that is fetched when the first one comes. */
import { isRecord } from "../../engine/index.ts";
import { LazyModule } from "../../foundry/core/lazy-module.ts";
import { MODULE_ID } from "../../foundry/core/module.ts";
import { inBackground } from "../../foundry/core/notices.ts";
import { DRAGGED_MOVE } from "../../ui/view/dragging.ts";

const MAX_LINKS = 500;

/** Foundry calls an enricher once for each link, with the same options for all of one text. */
const linksSeen = new WeakMap<object, number>();
const view = new LazyModule(() => import("./link-view.ts"));

async function enrichLink(
  [, source = "", label]: RegExpMatchArray,
  options: foundry.applications.ux.TextEditor.EnrichmentOptions = {},
): Promise<HTMLElement | null> {
  const count = (linksSeen.get(options) ?? 0) + 1;
  if (count > MAX_LINKS + 1) return null;
  linksSeen.set(options, count);
  try {
    const { drawLink, drawLimit } = await view.load();
    return await (count > MAX_LINKS
      ? drawLimit(label || source, MAX_LINKS)
      : drawLink(source, label, options.relativeTo));
  } finally {
    // A sheet may keep one set of options for all its texts. A text's next link comes before any timer runs.
    setTimeout(() => linksSeen.get(options) === count && linksSeen.delete(options));
  }
}

export function registerLinks(): void {
  // The v13 types lack `id`, without which Foundry does not call `onRender`.
  const enricher: foundry.applications.ux.TextEditor.EnricherConfig & { id: string } = {
    id: MODULE_ID,
    // A link ends before the next begins, or each one that is left open would search the whole text.
    pattern: /@Clinch\[((?:(?!@Clinch\[)[^\]])*)\](?:\{((?:(?!@Clinch\[)[^}])*)\})?/g,
    enricher: enrichLink,
    onRender: (element) => inBackground(view.load().then(({ activate }) => activate(element))),
  };
  CONFIG.TextEditor.enrichers.push(enricher);
}

/** Foundry calls this hook even when the hotbar is locked. `data` is any JSON that was dragged there. */
export function onHotbarDrop(hotbar: { locked: boolean }, data: unknown, slot: number): boolean {
  if (!isRecord(data) || data.type !== DRAGGED_MOVE) return true;
  if (!hotbar.locked) inBackground(import("./hotbar.ts").then(({ assignMove }) => assignMove(data, slot)));
  return false;
}
