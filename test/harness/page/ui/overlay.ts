/** The Pixi layer that modules draw on. It uses a 2D canvas, and paints only when something has changed. */
import { Hooks } from "../hooks.ts";
import { byId } from "./element.ts";

const { PIXI } = globalThis;
let renderer;

/** A mark may come and go with the pointer, when nothing in the world has changed. */
function newGroup() {
  const paintSoon = () => setTimeout(paint);
  return new PIXI.Container().on("childAdded", paintSoon).on("childRemoved", paintSoon);
}

export const overlay = { group: newGroup() };

function paint(): void {
  const { scene } = globalThis.canvas;
  if (!scene || (!renderer && overlay.group.children.length === 0)) return;
  renderer ??= new PIXI.CanvasRenderer({ backgroundAlpha: 0 });
  if (!renderer.view.isConnected) byId("board").append(Object.assign(renderer.view, { id: "overlay" }));
  renderer.resize(scene.width, scene.height);
  renderer.render(overlay.group);
}

/** As in Foundry, changing scene destroys whatever modules have drawn. */
export function tearDownOverlay(): void {
  overlay.group.destroy({ children: true });
  overlay.group = newGroup();
}

// Modules draw a moment after the event that prompts them, and at start-up later still.
for (const [hook, delay] of Object.entries({
  "table.changed": 30,
  targetToken: 30,
  canvasReady: 30,
  ready: 800,
})) {
  Hooks.on(
    hook,
    (first) => (hook !== "table.changed" || first.type !== "ChatMessage") && setTimeout(paint, delay),
  );
}
