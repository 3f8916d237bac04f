/** Hands `@Clinch[...]` links and hotbar drops to code that is fetched when the first one comes. */
import { MODULE_ID } from "../foundry/module.ts";
import { inBackground } from "../foundry/notices.ts";
import { DRAGGED_MOVE } from "../ui/dragging.ts";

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

/** Foundry calls this hook even when the hotbar is locked. */
export function onHotbarDrop(hotbar: { locked: boolean }, data: object, slot: number): boolean {
  if (Reflect.get(data, "type") !== DRAGGED_MOVE) return true;
  if (!hotbar.locked) inBackground(import("./hotbar.ts").then(({ assignMove }) => assignMove(data, slot)));
  return false;
}
