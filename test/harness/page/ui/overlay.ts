/** The Pixi layer that modules draw on. It uses a 2D canvas, and paints only when something has changed. */
import { Hooks } from "../hooks.ts";
import { byId } from "./element.ts";

const { PIXI } = globalThis;
let renderer;
let painted = "";
let isPaintDue = false;

// Pixi's pointer events would ask for a frame sixty times a second, and nothing here listens to them.
PIXI.Ticker.system.autoStart = false;

/** Changes that come within one frame are painted once. */
function paintSoon(): void {
  if (isPaintDue) return;
  isPaintDue = true;
  requestAnimationFrame(paint);
}

/** A mark may come and go with the pointer, when nothing in the world has changed. */
function newGroup() {
  return new PIXI.Container().on("childAdded", paintSoon).on("childRemoved", paintSoon);
}

export const overlay = { group: newGroup() };

/** Pixi counts the changes to each object's place and to its drawing. */
function versionOf({ transform, geometry, text, children }) {
  return [transform._localID, geometry?.id, geometry?.dirty, text, children.map(versionOf)];
}

function paint(): void {
  isPaintDue = false;
  const { scene } = globalThis.canvas;
  if (!scene || (!renderer && overlay.group.children.length === 0)) return;
  renderer ??= new PIXI.CanvasRenderer({ backgroundAlpha: 0 });
  if (!renderer.view.isConnected) byId("board").append(Object.assign(renderer.view, { id: "overlay" }));
  const version = JSON.stringify([scene.id, scene.width, scene.height, versionOf(overlay.group)]);
  if (version === painted) return;
  painted = version;
  const { width, height } = renderer.screen;
  if (width !== scene.width || height !== scene.height) renderer.resize(scene.width, scene.height);
  renderer.render(overlay.group);
}

/** As in Foundry, changing scene destroys whatever modules have drawn. */
export function tearDownOverlay(): void {
  overlay.group.destroy({ children: true });
  overlay.group = newGroup();
  painted = "";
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
    (first) => (hook !== "table.changed" || first.type !== "ChatMessage") && setTimeout(paintSoon, delay),
  );
}
