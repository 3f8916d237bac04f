/** The map. Tokens are plain elements, so that a test can find and click them. */
import { getPath } from "../../common/merge.ts";
import { gameSystem } from "../config.ts";
import { actorChangedBy, leavesTokensAlone, world } from "../document.ts";
import { Hooks } from "../hooks.ts";
import { keybindings } from "../keybindings.ts";
import { settings } from "../settings.ts";
import { strict } from "../strict.ts";
import { me } from "../users.ts";
import { ActorSheet } from "./actor-sheet.ts";
import { beginDrag, drag } from "./dragging.ts";
import { byId, element, option } from "./element.ts";
import { overlay, tearDownOverlay } from "./overlay.ts";
import { controlled, placeableOf, toggleTarget } from "./placeables.ts";
import { statusIcons } from "./status-icons.ts";
import { tokenHud } from "./token-hud.ts";

let viewedId: string | null = null;
let hoveredId: string | null = null;

export const canvas = strict("canvas", {
  get scene() {
    return world.Scene.get(viewedId) ?? world.Scene.find(({ active }) => active) ?? null;
  },
  tokens: strict("canvas.tokens", {
    get controlled() {
      return [...controlled];
    },
    get: (id: string) =>
      canvas.scene?.tokens.has(id) ? placeableOf(canvas.scene.tokens.get(id)) : undefined,
  }),
  ready: true,
  clientCoordinatesFromCanvas({ x, y }) {
    const corner = byId("board").getBoundingClientRect();
    return { x: corner.x + x, y: corner.y + y };
  },
  get interface() {
    return overlay.group;
  },
  hud: { token: tokenHud },
});

function drawToken(token) {
  const { document } = token;
  const { actor, _source } = document;
  const { width, height } = document.getSize();
  const hp = actor && gameSystem.hitPoints && getPath(actor, gameSystem.hitPoints);
  const states = {
    controlled: controlled.has(token),
    targeted: me.targets.has(token),
    hidden: document.hidden,
  };
  const className = ["token", ...Object.keys(states).filter((state) => states[state])].join(" ");
  const style = `left: ${_source.x}px; top: ${_source.y}px; width: ${width}px; height: ${height}px`;
  return element("div", { className, style, dataset: { tokenId: document.id } }, [
    element("img", {
      className: "token-art",
      src: document.texture.src ?? "icons/svg/mystery-man.svg",
      alt: "",
      draggable: false,
    }),
    element("div", { className: "token-effects" }, statusIcons(actor)),
    hp && element("span", { className: "token-hp", textContent: `${hp.value}/${hp.max}` }),
    (document.isOwner || [30, 50].includes(document.displayName)) &&
      element("span", { className: "token-name", textContent: document.name }),
  ]);
}

function drawWall({ c: [x0, y0, x1, y1], door, ds }) {
  const style = `left: ${x0}px; top: ${y0}px; width: ${Math.hypot(x1 - x0, y1 - y0)}px; rotate: ${Math.atan2(y1 - y0, x1 - x0)}rad`;
  return element("div", { className: `wall${door && ds === 1 ? " open" : ""}`, style });
}

const pieces = element("div");

/** Foundry refreshes only what has changed. Replacing the rest would repaint the whole map at every write. */
function showPieces(drawn: HTMLElement[]): void {
  const shown = [...pieces.children];
  if (shown.length !== drawn.length) return pieces.replaceChildren(...drawn);
  shown.forEach((old, index) => old.isEqualNode(drawn[index]) || old.replaceWith(drawn[index]));
}

function draw(): void {
  const { scene } = canvas;
  const listed = world.Scene.filter(({ navigation }) => navigation);
  byId("scene-list").replaceChildren(...listed.map(({ id, name }) => option(id, name, id === scene?.id)));
  byId("scene-list").hidden = listed.length < 2;
  if (!scene) return pieces.replaceChildren();
  byId("board").style =
    `width: ${scene.width}px; height: ${scene.height}px; --grid: ${scene.grid.type === 1 ? scene.grid.size : 0}px`;
  const tokens = scene.tokens
    .map(placeableOf)
    .filter(({ isVisible }) => isVisible)
    .sort((a, b) => a.document.sort - b.document.sort);
  showPieces([...scene.walls.map(drawWall), ...tokens.map(drawToken)]);
  for (const token of scene.tokens) Hooks.callAll("refreshToken", placeableOf(token), {});
}

/** A token that is not linked inherits its base actor's effects. */
function drawTokensOf(actor): void {
  const tokens = canvas.scene?.tokens.filter((token) =>
    actor.token ? token === actor.token : token.actorId === actor.id,
  );
  for (const token of tokens?.map(placeableOf) ?? []) {
    pieces.querySelector(`[data-token-id="${token.id}"]`)?.replaceWith(drawToken(token));
    Hooks.callAll("refreshToken", token, {});
  }
}

function onChange(operation): void {
  const actor = actorChangedBy(operation);
  if (actor) drawTokensOf(actor);
  else if (!leavesTokensAlone(operation)) draw();
}

const tokenAt = ({ target }) => canvas.tokens.get(target.closest("[data-token-id]")?.dataset.tokenId);

/** A press on empty ground lets go of everything, and selects what lies in the box up to the release. */
function selectByBox(press: MouseEvent): void {
  controlled.forEach((token) => token.release());
  const onRelease = (release: PointerEvent) => {
    const origin = byId("board").getBoundingClientRect();
    const isBetween = (value: number, ...ends: number[]) =>
      value > Math.min(...ends) && value < Math.max(...ends);
    for (const token of canvas.scene?.tokens.map(placeableOf) ?? []) {
      const { x, y } = token.center;
      const isInside =
        isBetween(origin.x + x, press.clientX, release.clientX) &&
        isBetween(origin.y + y, press.clientY, release.clientY);
      if (isInside) token.control({ releaseOthers: false });
    }
  };
  window.addEventListener("pointerup", onRelease, { once: true });
}

function onPress(press: MouseEvent): void {
  if (press.button !== 0 || drag.isRouting || (press.target as Element).closest("#token-hud")) return;
  const token = tokenAt(press);
  tokenHud.close();
  if (!token) return selectByBox(press);
  // Selecting redraws the token, so no element gets a `dblclick`. The press still carries the count.
  if (press.detail === 2 && token.document.actor?.isOwner)
    return void new ActorSheet(token.document.actor).render({ force: true });
  if (press.shiftKey && controlled.has(token)) return token.release();
  if (!controlled.has(token) && !token.control({ releaseOthers: !press.shiftKey })) return;
  beginDrag(token, press);
}

function onRightClick(event: MouseEvent): void {
  if (drag.isRouting) return event.preventDefault();
  const token = tokenAt(event);
  if (!token) return;
  event.preventDefault();
  if (!token.document.isOwner) return toggleTarget(token, event);
  token.control({ releaseOthers: !controlled.has(token) });
  tokenHud.bind(token);
}

export function viewScene(id: string): void {
  controlled.forEach((token) => token.release());
  me.targets.clear();
  viewedId = id;
  const ruleset = canvas.scene.flags.table?.ruleset;
  if (me.isGM && ruleset) settings.set("clinch", "ruleset", ruleset);
  tearDownOverlay();
  draw();
  Hooks.callAll("canvasReady", canvas);
}

export function registerBoardKeys(): void {
  const onKey = (key: string, act) =>
    keybindings.register("core", key, {
      editable: [{ key }],
      reservedModifiers: ["Shift"],
      onDown: ({ isShift }) => void act(isShift),
    });
  onKey(
    "KeyT",
    (shiftKey) => canvas.tokens.get(hoveredId) && toggleTarget(canvas.tokens.get(hoveredId), { shiftKey }),
  );
  onKey(
    "Delete",
    () =>
      me.isGM &&
      controlled.size > 0 &&
      canvas.scene.deleteEmbeddedDocuments(
        "Token",
        [...controlled].map(({ id }) => id),
      ),
  );
}

export function drawBoard(): void {
  const board = byId("board");
  board.append(pieces);
  board.addEventListener("mousedown", onPress);
  board.addEventListener("contextmenu", onRightClick);
  board.addEventListener("pointermove", (event) => (hoveredId = tokenAt(event)?.id));
  byId("scene-list").onchange = ({ target }) => viewScene((target as HTMLSelectElement).value);
  Hooks.on("table.changed", onChange);
  Hooks.on("controlToken", draw);
  Hooks.on("targetToken", draw);
  draw();
  Hooks.callAll("canvasReady", canvas);
}
