/** The probes of things that are drawn for this GM alone. */
import { allTokens } from "../../../foundry/scene/tokens.ts";
import { Untried } from "../deadline.ts";
import { ensure, type Probes } from "../probe.ts";

type Placeable = foundry.canvas.placeables.Token;

/** The v13 types leave these out. */
interface Hud {
  readonly object?: Placeable;
  bind(token: Placeable): Promise<void>;
  close(): Promise<unknown>;
}

function drawnToken(): Placeable {
  const tokens = canvas.ready && canvas.scene ? allTokens(canvas.scene) : [];
  const token = tokens.find(({ actor, object }) => actor && object)?.object;
  if (!token) throw new Untried("noToken");
  return token;
}

/** Clinch may have to fetch its code before it can draw. */
async function appears(element: HTMLElement, selector: string): Promise<boolean> {
  for (let tries = 0; tries < 30 && !element.querySelector(selector); tries++)
    await new Promise((resolve) => setTimeout(resolve, 100));
  return element.querySelector(selector) !== null;
}

export const SCREEN_PROBES: Probes = {
  async hud(scratch) {
    const token = drawnToken();
    const hud = canvas.hud?.token as unknown as Hud;
    const shown = hud.object;
    try {
      const [, element] = await scratch.heard<[unknown, HTMLElement]>(
        "renderTokenHUD",
        () => true,
        () => hud.bind(token),
      );
      ensure("#token-hud .col.left", await appears(element, ".clinch-hud-main"));
    } finally {
      await (shown ? hud.bind(shown) : hud.close());
    }
  },

  canvas() {
    const { center, isVisible } = drawnToken();
    ensure("Token#center", Number.isFinite(center.x + center.y));
    ensure("Token#isVisible", typeof isVisible, "boolean");
    ensure("User#targets", typeof game.user.targets.size, "number");
    const layer = canvas.interface?.addChild(new PIXI.Container());
    layer?.destroy();
    ensure("canvas.interface", layer !== undefined);
  },

  async tracker(scratch) {
    if (!ui.combat.viewed?.turns.length) throw new Untried("emptyTracker");
    const [, element] = await scratch.heard<[unknown, HTMLElement]>(
      "renderCombatTracker",
      () => true,
      () => ui.combat.render(),
    );
    ensure(".combatant[data-combatant-id]", await appears(element, ".clinch-badges"));
  },
};
