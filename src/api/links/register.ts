/** Hands `@Clinch[...]` links and hotbar drops to code that is fetched when the first one comes. */
import { isRecord } from "../../engine/index.ts";
import { MODULE_ID } from "../../foundry/core/module.ts";
import { inBackground } from "../../foundry/core/notices.ts";
import { DRAGGED_MOVE } from "../../ui/view/dragging.ts";

export function registerLinks(): void {
  // The v13 types lack `id`, without which Foundry does not call `onRender`.
  const enricher: foundry.applications.ux.TextEditor.EnricherConfig & { id: string } = {
    id: MODULE_ID,
    pattern: /@Clinch\[([^\]]*)\](?:\{([^}]*)\})?/g,
    enricher: async ([, source = "", label], options) =>
      (await import("./link-view.ts")).drawLink(source, label, options?.relativeTo),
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
