/** An arrow from each holder to its victim, and an outsider's bonus on a target. Drawn only when something changes. */
import { holdsOf, modifiersFromHolds, statusesFromHolds, type Hold } from "../../engine/index.ts";
import { adapter } from "../../foundry/core/game-system.ts";
import { rulesetString, signed, t } from "../../foundry/core/i18n.ts";
import { MODULE_ID } from "../../foundry/core/module.ts";
import { situationOf } from "../../foundry/creatures/situation.ts";
import { holdsIn, isInHold } from "../../foundry/scene/state.ts";
import { tokenIn } from "../../foundry/scene/tokens.ts";
import { targetedIn } from "../moves/selection.ts";
import { arrowBetween, spreadOut, type Box } from "./mark-layout.ts";

const COLOUR = 0xffb347;

let layer: PIXI.Container | null = null;
/** Kept between drawings, because making text is slow and a moving token is drawn every frame. */
const labels = new Map<string, PIXI.Text>();
/** By hold's id, since reading a tangle's sheets is slow too. A name lasts until its hold or the house rules change. */
const stageNames = new Map<string, { readonly basis: string; readonly name: string }>();
let arrows: PIXI.Graphics | null = null;
/** What the layer shows. A token is refreshed for many reasons that leave its arrows as they were. */
let shownMarks = "";
let isScheduled = false;

interface Label {
  readonly key: string;
  readonly text: string;
  readonly at: PIXI.IPointData;
}

interface Drawn {
  readonly hold: Hold;
  readonly holder: Box;
  readonly held: Box;
}

function drawArrow(graphics: PIXI.Graphics, { holder, held }: Drawn, size: number): void {
  const arrow = arrowBetween(holder, held, size);
  if (!arrow) return;
  const { tail, tip } = arrow;
  const angle = Math.atan2(tail.y - tip.y, tail.x - tip.x);
  const barb = (turn: number): [number, number] => [
    tip.x + (Math.cos(angle + turn) * size) / 8,
    tip.y + (Math.sin(angle + turn) * size) / 8,
  ];
  for (const [width, colour] of [
    [size / 14, 0],
    [size / 28, COLOUR],
  ]) {
    graphics
      .lineStyle(width ?? 1, colour)
      .moveTo(tail.x, tail.y)
      .lineTo(tip.x, tip.y);
    graphics
      .moveTo(...barb(0.5))
      .lineTo(tip.x, tip.y)
      .lineTo(...barb(-0.5));
  }
}

function boxOf(scene: Scene, creature: string): Box | null {
  const token = tokenIn(scene, creature);
  return token?.object?.isVisible
    ? { x: token.object.center.x, y: token.object.center.y, ...token.getSize() }
    : null;
}

function basisOf(hold: Hold): string {
  return JSON.stringify([hold, game.settings.get(MODULE_ID, "options")]);
}

/** A grab or a manoeuvre can restrain a creature whose stage is only Grappled. The label then says Restrained. */
function stageName(scene: Scene, hold: Hold): string {
  const known = stageNames.get(hold.id);
  if (known?.basis === basisOf(hold)) return known.name;
  const name = rulesetString(hold.ruleset, `stages.${hold.stage}`);
  const situation = hold.stage === "grappled" ? situationOf(scene, [hold.held]) : null;
  if (!situation) return name;
  // The victim's other holds are named now, from the one reading.
  for (const each of holdsOf(holdsIn(scene), hold.held).filter(({ stage }) => stage === hold.stage)) {
    const given = statusesFromHolds(situation.ruleset, { ...situation.snapshot, holds: [each], memos: [] });
    const shown = given.get(each.held)?.has("restrained") ? t("statuses.restrained") : name;
    stageNames.set(each.id, { basis: basisOf(each), name: shown });
  }
  return stageNames.get(hold.id)?.name ?? name;
}

/**
 * A mob's holds at one stage share a label under their victim, so that it is not buried in text. No label goes under a
 * holder, where "Grappled" would seem to be said of the holder.
 */
function stageLabels(scene: Scene, drawn: readonly Drawn[]): Label[] {
  const { size } = scene.grid;
  const named = drawn.map((each) => ({ ...each, text: stageName(scene, each.hold) }));
  const all = named.map(({ hold, holder, held, text }): Label => {
    const isOneOfSeveral = named.some(
      (other) =>
        other.hold !== hold &&
        other.text === text &&
        (other.hold.held === hold.held || other.hold.holder === hold.holder),
    );
    if (!isOneOfSeveral)
      return {
        key: hold.id,
        text,
        at: { x: (holder.x + held.x) / 2, y: (holder.y + held.y) / 2 + size / 4 },
      };
    const { x, y, height } = held;
    return { key: `${hold.held}:${text}`, text, at: { x, y: y + height / 2 + size / 10 } };
  });
  return [...new Map(all.map((label) => [label.key, label])).values()];
}

function bonusLabels(scene: Scene): Label[] {
  return targetedIn(scene).flatMap((token) => {
    const situation = token.object?.isVisible && isInHold(token) ? situationOf(scene, [token.id]) : null;
    const bonus = situation ? -modifiersFromHolds(situation.ruleset, situation.snapshot, token.id).ac : 0;
    if (!token.object || !bonus) return [];
    const { x, y } = token.object.center;
    const at = { x, y: y - token.getSize().height / 2 - scene.grid.size / 8 };
    // Where the hold has lowered the sheet's Armour Class, a player who added the bonus would have it twice.
    const isCounted = token.actor && adapter().effectKeys?.(token.actor).ac?.length;
    const text = t(isCounted ? "canvas.bonusCounted" : "canvas.bonus", { bonus: signed(bonus) });
    return [{ key: token.id, text, at }];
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
    // Not the arrows' colour, since a mob's label lies among them.
    fill: 0xffffff,
    stroke: 0,
    strokeThickness: size / 8,
    lineJoin: "round",
  } as const;
  const shown = wanted.map(({ key, text, at }) => {
    const label = labels.get(key) ?? container.addChild(new PIXI.Text(text, style));
    labels.set(key, label);
    label.text = text;
    label.anchor.set(0.5);
    // Drawn at twice its size, to stay sharp when the map is zoomed in.
    label.scale.set(0.5);
    return { label, box: { ...at, width: label.width, height: label.height } };
  });
  spreadOut(shown.map(({ box }) => box)).forEach(({ x, y }, index) => shown[index]?.label.position.set(x, y));
}

function draw(): void {
  const { scene } = canvas;
  const holds = scene ? holdsIn(scene) : [];
  if (!scene || !canvas.ready || !canvas.interface || (holds.length === 0 && !layer)) return;
  // Foundry destroys the layer with the rest of the canvas when the scene changes.
  if (!layer || !arrows || layer.destroyed) {
    labels.clear();
    shownMarks = "";
    layer = canvas.interface.addChild(
      Object.assign(new PIXI.Container(), { name: "clinch", eventMode: "none", zIndex: 1000 }),
    );
    arrows = layer.addChild(new PIXI.Graphics());
  }
  if (holds.length === 0) stageNames.clear();
  const { size } = scene.grid;
  const drawn = holds.flatMap((hold) => {
    const [holder, held] = [boxOf(scene, hold.holder), boxOf(scene, hold.held)];
    return holder && held ? [{ hold, holder, held }] : [];
  });
  const wanted = [...stageLabels(scene, drawn), ...bonusLabels(scene)];
  const marks = JSON.stringify([size, drawn.map(({ holder, held }) => [holder, held]), wanted]);
  if (marks === shownMarks) return;
  shownMarks = marks;
  arrows.clear();
  for (const each of drawn) drawArrow(arrows, each, size);
  showLabels(layer, wanted, size);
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
