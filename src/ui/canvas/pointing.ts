/**
 * Rings on the map the creatures that the pointer or the focus is on, in markup that lists them in `data-creatures`.
 * Foundry's own hover would not do, since it shows nothing on a token that is selected, as a mob is.
 */
import { tokensOf } from "../../foundry/scene/tokens.ts";

let rings: PIXI.Graphics | null = null;
let pointedAt = "";

function drawRings(): void {
  const { scene } = canvas;
  if (rings && !rings.destroyed) rings.destroy();
  rings = null;
  if (!pointedAt || !scene || !canvas.ready || !canvas.interface) return;
  rings = canvas.interface.addChild(
    Object.assign(new PIXI.Graphics(), { name: "clinch-pointing", eventMode: "none", zIndex: 1001 }),
  );
  for (const token of tokensOf(scene, pointedAt.split(" "))) {
    if (!token.object?.isVisible) continue;
    const [{ x, y }, { width, height }] = [token.object.center, token.getSize()];
    const radius = Math.max(width, height) / 2;
    rings.lineStyle(scene.grid.size / 8, 0).drawCircle(x, y, radius);
    rings.lineStyle(scene.grid.size / 14, 0xffffff).drawCircle(x, y, radius);
  }
}

function pointAt(target: EventTarget | null): void {
  const listed = target instanceof Element ? target.closest(".clinch [data-creatures]") : null;
  const creatures = listed?.getAttribute("data-creatures") ?? "";
  if (creatures === pointedAt) return;
  pointedAt = creatures;
  drawRings();
}

export function followPointer(): void {
  document.addEventListener("pointerover", ({ target }) => pointAt(target));
  document.addEventListener("focusin", ({ target }) => {
    if (target instanceof Element && target.matches(":focus-visible")) pointAt(target);
  });
  // Nothing else is entered when the pointer or the focus leaves the page, or its element is removed.
  for (const type of ["pointerout", "focusout"] as const)
    document.addEventListener(type, ({ relatedTarget }) => {
      if (!relatedTarget) pointAt(null);
    });
}
