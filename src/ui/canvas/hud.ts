import type { Offer } from "../../engine/index.ts";
import { rulesetString, t } from "../../foundry/core/i18n.ts";
import { renderNow } from "../../foundry/core/templates.ts";
import { situationOf, type Situation } from "../../foundry/creatures/situation.ts";
import { visibleNamesIn } from "../../foundry/scene/secrecy.ts";
import type { SceneToken } from "../../foundry/scene/tokens.ts";
import { adoptButton } from "../moves/adopt.ts";
import { obviousTarget } from "../moves/aiming.ts";
import { captureChance } from "../moves/capture-chance.ts";
import { discardDamagedButtons } from "../moves/discard-damaged.ts";
import { editHoldButton } from "../moves/edit-hold.ts";
import { launch } from "../moves/launch.ts";
import { keyOf, moveButton } from "../moves/move-buttons.ts";
import { allowedOdds, withOdds, type ShownOdds } from "../moves/odds.ts";
import { sceneMoveButtons } from "../moves/scene-moves.ts";
import { idsOf, sideWith, targetedIn } from "../moves/selection.ts";
import { movesOf, type TokenMoves } from "../moves/token-moves.ts";
import { statsButton } from "../stats/sheet-links.ts";
import type { Button, Buttons } from "../view/buttons.ts";
import { mount, redraw } from "../view/live-view.ts";
import { keepInSight } from "./palette-place.ts";

type Hud = foundry.applications.hud.TokenHUD;

/** Kept outside the view, because Foundry draws the HUD again whenever its token changes. */
let paletteOpenFor: SceneToken | null = null;

function showPalette(token: SceneToken | null): undefined {
  paletteOpenFor = token;
  redraw();
}

function closePaletteOnEscape(event: KeyboardEvent, view: HTMLElement): void {
  if (event.key !== "Escape" || !paletteOpenFor) return;
  event.stopPropagation();
  view.querySelector<HTMLElement>(".clinch-hud-toggle")?.focus();
  showPalette(null);
}

export function onHudClosed(): void {
  paletteOpenFor = null;
}

/** Allowed moves come first, in the ruleset's order: within each group, and among the groups. */
function groupsOf({ situation, palette }: TokenMoves): { heading: string; offers: Offer[] }[] {
  const sorted = palette.toSorted((a, b) => Number(a.refusal !== null) - Number(b.refusal !== null));
  return [...new Set(sorted.map(({ move }) => move.group))].map((group) => ({
    heading: group ? rulesetString(situation.ruleset.id, `groups.${group}`) : "",
    offers: sorted.filter(({ move }) => move.group === group),
  }));
}

/** A move with no target has the odds against whomever a click would take, if that needs no asking. */
function oddsOfOffers(
  scene: Scene,
  token: SceneToken,
  situation: Situation,
): (offer: Offer) => ShownOdds | null {
  const byAim = new Map<string, { on: string[]; situation: Situation | null }>();
  return ({ move, attempt }) => {
    if (attempt.on.length > 0 || move.aim === "hold" || move.aim === "self" || move.area)
      return allowedOdds(scene, situation, attempt);
    let aimed = byAim.get(move.aim);
    if (!aimed) {
      const target = obviousTarget(move, scene, token, attempt.by);
      const on = target === null ? [] : [target];
      aimed = { on, situation: target === null ? null : situationOf(scene, [...attempt.by, target]) };
      byAim.set(move.aim, aimed);
    }
    return allowedOdds(scene, aimed.situation, { ...attempt, on: aimed.on });
  };
}

function draw(hud: Hud, scene: Scene, token: SceneToken, buttons: Buttons): string | null {
  const moves = movesOf(scene, token);
  if (!moves) return null;
  const nameOf = (buttons.nameOf = visibleNamesIn(scene));
  const oddsOf = oddsOfOffers(scene, token, moves.situation);
  const buttonFor = (offer: Offer): Button =>
    buttons.add(withOdds(moveButton(moves.situation, offer, nameOf), oddsOf(offer)), async ({ shiftKey }) => {
      // The targets are read again, in case they have changed since this was drawn.
      const now = movesOf(scene, token) ?? moves;
      const { attempt } = [now.main, ...now.others].find((each) => keyOf(each) === keyOf(offer)) ?? offer;
      await launch(scene, attempt, { configure: shiftKey });
      if (hud.document === token) await hud.close();
    });

  const isOpen = paletteOpenFor === token;
  const groups = isOpen ? groupsOf(moves) : [];
  const usual = buttonFor(moves.main);
  const adoption = adoptButton(scene, token, buttons);
  const main = adoption ?? usual;
  const tools = [
    ...(token.actor ? [statsButton(token, buttons)] : []),
    ...(game.user.isGM
      ? [
          editHoldButton(scene, token.id, buttons),
          ...sceneMoveButtons(scene, moves.situation.ruleset, buttons),
          ...discardDamagedButtons(scene, buttons),
        ]
      : []),
  ];
  return renderNow("hud", {
    main,
    tooltip: [t("hud.tooltip", { move: main.label }), main.degreeOdds ?? ""].join(" ").trim(),
    toggle: buttons.add({ key: "palette", label: t("hud.more") }, () => showPalette(isOpen ? null : token)),
    isOpen,
    capture: isOpen && captureChance(moves.situation, sideWith(scene, token.id), idsOf(targetedIn(scene))),
    groups: [
      ...(adoption ? [{ buttons: [usual] }] : []),
      ...groups.map(({ heading, offers }) => ({
        heading,
        buttons: offers.map(buttonFor),
      })),
      { heading: groups.some(({ heading }) => heading) ? t("hud.tools") : "", buttons: tools },
    ],
  });
}

export function onRenderHud(hud: Hud, element: HTMLElement): void {
  const token = hud.document as SceneToken | undefined;
  const scene = token?.parent;
  const column = element.querySelector(".col.left");
  if (!token || !scene || !column) return;
  element.querySelector(".clinch-hud")?.remove();
  const view = element.ownerDocument.createElement("div");
  view.className = "clinch clinch-hud";
  column.append(view);
  view.addEventListener("keydown", (event) => closePaletteOnEscape(event, view), true);
  mount(view, (buttons) => {
    // A view can outlive its HUD, and even its token.
    if (hud.document !== token || !scene.tokens.has(token.id)) return null;
    if (paletteOpenFor) queueMicrotask(() => keepInSight(view.querySelector(".clinch-palette")));
    return draw(hud, scene, token, buttons);
  });
}
