/** An arrow from each holder to its victim, and an outsider's bonus on a target. Drawn only when something changes. */
import { modifiersFromHolds, type Hold } from "../../engine/index.ts";
import { rulesetString, signed, t } from "../../foundry/core/i18n.ts";
import { situationOf } from "../../foundry/creatures/situation.ts";
import { holdsIn, isInHold } from "../../foundry/scene/state.ts";
import { tokenIn } from "../../foundry/scene/tokens.ts";
import { targetedIn } from "../moves/selection.ts";

const COLOUR = 0xffb347;

let layer: PIXI.Container | null = null;
/** Kept between drawings, because making text is slow and a moving token is drawn every frame. */
const labels = new Map<string, PIXI.Text>();
let arrows: PIXI.Graphics | null = null;
let isScheduled = false;

interface Label {
  readonly key: string;
  readonly text: string;
  readonly at: PIXI.IPointData;
}

function drawArrow(graphics: PIXI.Graphics, from: PIXI.IPointData, to: PIXI.IPointData, size: number): void {
  const angle = Math.atan2(to.y - from.y, to.x - from.x);
  const along = (point: PIXI.IPointData, distance: number, turn = 0): [number, number] => [
    point.x + Math.cos(angle + turn) * distance,
    point.y + Math.sin(angle + turn) * distance,
  ];
  const [x, y] = along(to, -size * 0.42);
  for (const [width, colour] of [
    [size / 14, 0],
    [size / 28, COLOUR],
  ]) {
    graphics
      .lineStyle(width ?? 1, colour)
      .moveTo(...along(from, size * 0.3))
      .lineTo(x, y);
    graphics
      .moveTo(...along({ x, y }, -size / 7, 0.5))
      .lineTo(x, y)
      .lineTo(...along({ x, y }, -size / 7, -0.5));
  }
}

function visibleEnds(scene: Scene, { holder, held }: Hold): [PIXI.IPointData, PIXI.IPointData] | null {
  const [from, to] = [holder, held].map((id) => tokenIn(scene, id)?.object);
  return from?.isVisible && to?.isVisible ? [from.center, to.center] : null;
}

function bonusLabels(scene: Scene): Label[] {
  return targetedIn(scene).flatMap((token) => {
    const situation = token.object?.isVisible && isInHold(token) ? situationOf(scene, [token.id]) : null;
    const bonus = situation ? -modifiersFromHolds(situation.ruleset, situation.snapshot, token.id).ac : 0;
    if (!token.object || !bonus) return [];
    const { x, y } = token.object.center;
    const at = { x, y: y - token.getSize().height / 2 - scene.grid.size / 8 };
    return [{ key: token.id, text: t("canvas.bonus", { bonus: signed(bonus) }), at }];
  });
}

/** Two holds between the same pair share a midpoint, so their labels go one under the other. */
function stacked(all: readonly Label[], size: number): Label[] {
  const counts = new Map<string, number>();
  return all.map((label) => {
    const { x, y } = label.at;
    const above = counts.get(`${x},${y}`) ?? 0;
    counts.set(`${x},${y}`, above + 1);
    return { ...label, at: { x, y: y + (above * size) / 5 } };
  });
}

function showLabels(container: PIXI.Container, wanted: readonly Label[], size: number): void {
  for (const [key, label] of labels) {
    if (wanted.some((each) => each.key === key)) continue;
    label.destroy();
    labels.delete(key);
  }
  const style = {
    fontFamily: "sans-serif",
    fontSize: size / 3,
    fill: COLOUR,
    stroke: 0,
    strokeThickness: size / 12,
    lineJoin: "round",
  } as const;
  for (const { key, text, at } of wanted) {
    const label = labels.get(key) ?? container.addChild(new PIXI.Text(text, style));
    labels.set(key, label);
    label.text = text;
    label.anchor.set(0.5);
    // Drawn at twice its size, to stay sharp when the map is zoomed in.
    label.scale.set(0.5);
    label.position.set(at.x, at.y);
  }
}

function draw(): void {
  const { scene } = canvas;
  const holds = scene ? holdsIn(scene) : [];
  if (!scene || !canvas.ready || !canvas.interface || (holds.length === 0 && !layer)) return;
  // Foundry destroys the layer with the rest of the canvas when the scene changes.
  if (!layer || !arrows || layer.destroyed) {
    labels.clear();
    layer = canvas.interface.addChild(
      Object.assign(new PIXI.Container(), { name: "clinch", eventMode: "none", zIndex: 1000 }),
    );
    arrows = layer.addChild(new PIXI.Graphics());
  }
  arrows.clear();
  const { size } = scene.grid;
  // A side shares one label, so that a swarm does not bury its victim in text.
  const stages = new Map<string, Label>();
  for (const hold of holds) {
    const ends = visibleEnds(scene, hold);
    if (!ends) continue;
    const [from, to] = ends;
    drawArrow(arrows, from, to, size);
    const at = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 + size / 4 };
    const key = `${hold.held}:${hold.stage}`;
    stages.set(key, { key, text: rulesetString(hold.ruleset, `stages.${hold.stage}`), at });
  }
  showLabels(layer, [...stacked([...stages.values()], size), ...bonusLabels(scene)], size);
}

export function redrawHoldArrows(): void {
  if (isScheduled) return;
  isScheduled = true;
  queueMicrotask(() => {
    isScheduled = false;
    draw();
  });
}

export function onTokenRefreshed({ document }: foundry.canvas.placeables.Token): void {
  if (isInHold(document)) redrawHoldArrows();
}
