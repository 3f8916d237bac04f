import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "puppeteer-core";
import { Seat } from "./seat.ts";

/** The controls and markup that only the stand-in has. */
const STAND_IN_ONLY =
  /#open-settings|#roll-mode|#scene-list|#toggle-theme|#board|#hotbar|#open-journal|header-control|data-token-id/;

/** A seat at a server whose page may be Foundry's, where tokens are drawn on a canvas and are not elements. */
export class AttachedSeat extends Seat {
  constructor(
    page: Page,
    readonly skip: (reason: string) => never,
  ) {
    super(page);
    page.setDefaultTimeout(60_000);
  }

  /** Foundry and the game system log errors of their own, such as for the stand-in's missing pictures. */
  protected override isForeign(error: string): boolean {
    return !/modules\/clinch\/|Clinch \|/.test(error);
  }

  /** Clears what Foundry puts in a newcomer's way, and brings the scene into view. */
  protected override async ready() {
    await super.ready();
    await this.until(() => !game.scenes.some(({ active }) => active) || canvas.ready);
    await this.run(async () => {
      if (!("nue" in foundry)) return;
      foundry.nue.Tour.activeTour?.exit();
      for (const open of foundry.applications.instances.values()) if (open.hasFrame) await open.close();
      if (game.user.isGM) game.togglePause(false, { broadcast: true });
      if (canvas.ready) canvas.pan({ x: canvas.scene.width * 0.6, y: canvas.scene.height / 2, scale: 0.8 });
    });
  }

  protected override async reach(selector: string) {
    if (STAND_IN_ONLY.test(selector)) this.skip(`It uses the stand-in's own ${selector}.`);
  }

  protected override async pointOfToken(token: string) {
    await this.until((id) => canvas.tokens.get(id)?.isVisible, token);
    // Long enough for a step's animation, and for two clicks not to be a double one.
    await sleep(400);
    return this.run((id) => canvas.clientCoordinatesFromCanvas(canvas.tokens.get(id).center), token);
  }

  override async openMenu(menu: string) {
    await this.run(
      (key) => void new (game.settings.menus.get(key).type)().render({ force: true }),
      `clinch.${menu}Menu`,
    );
  }

  override iconsOn(token: string) {
    return this.run((id) => {
      const { effects } = canvas.scene.tokens.get(id).actor;
      const drawn = effects.filter(({ statuses, showIcon }) => statuses.size > 0 && showIcon !== 0);
      return drawn.map(({ name }) => name).sort();
    }, token);
  }

  /** From the documents, since a canvas cannot be read. */
  override tokenShows(token: string) {
    return this.run((id) => {
      const { system, effects } = canvas.scene.tokens.get(id).actor;
      const hp = system.hp ?? system.attributes?.hp;
      const statuses = effects.filter((effect) => effect.statuses.size > 0).map(({ name }) => name);
      return { hp: hp && `${hp.value}/${hp.max}`, statuses: statuses.sort() };
    }, token);
  }
}
