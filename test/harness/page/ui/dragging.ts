/** Dragging the selected tokens. Letting go with Ctrl held sets a waypoint, and a plain click then ends the route. */
import { byId, element } from "./element.ts";
import { controlled } from "./placeables.ts";

const MARKER_STYLE =
  "position: absolute; translate: -50% -50%; padding: 2px 8px; border-radius: 12px; background: gold; color: black";

export const drag = { isRouting: false };

function moveSelected(scene, offsets): void {
  const routes = [...controlled].map(({ document: { id, _source } }) => {
    const flags = { snapped: true, explicit: true, checkpoint: true };
    const waypoints = offsets.map(({ x, y }) => ({ x: _source.x + x, y: _source.y + y, ...flags }));
    return [id, { waypoints, method: "dragging" }];
  });
  const updates = routes.map(([_id]) => ({ _id }));
  void scene.updateEmbeddedDocuments("Token", updates, { movement: Object.fromEntries(routes) });
}

/** A right click gives the route up. */
export function beginDrag(token, press: PointerEvent): void {
  const scene = token.document.parent;
  const { size } = scene.grid;
  const [offsets, markers] = [[], []];
  const onRelease = (release: PointerEvent) => {
    const [x, y] = [release.clientX - press.clientX, release.clientY - press.clientY].map(
      (pixels) => Math.round(pixels / size) * size,
    );
    offsets.push({ x, y });
    drag.isRouting = release.button === 0 && (release.ctrlKey || release.metaKey);
    if (drag.isRouting) {
      const style = `${MARKER_STYLE}; left: ${token.center.x + x}px; top: ${token.center.y + y}px`;
      markers.push(element("div", { className: "waypoint", style, textContent: String(offsets.length) }));
      return byId("board").append(markers.at(-1));
    }
    window.removeEventListener("pointerup", onRelease);
    for (const marker of markers) marker.remove();
    if (release.button === 0 && offsets.some((offset) => offset.x || offset.y)) moveSelected(scene, offsets);
  };
  window.addEventListener("pointerup", onRelease);
}
