import { LAST_CARD, Tab, tidy } from "./tab.ts";

const APPLYING = `${LAST_CARD} [data-state="applying"]:not(:has([role="alert"]))`;

/** A user's place at the table: a tab, with what that user does to tokens, the HUD and cards. */
export class Seat extends Tab {
  /** Fixes the next dice that this client rolls, each as `[sides, face]`. */
  loadDice(...dice: [number, number][]) {
    return this.run((queue) => {
      CONFIG.Dice.randomUniform = () => {
        if (queue.length === 0) throw new Error("A die was rolled that the test did not load.");
        const [sides, face] = queue.shift();
        return 1 - (face - 0.5) / sides;
      };
    }, dice);
  }

  /** The settings stay open behind a menu, and cover the map. */
  #uncoverMap() {
    return this.run(() =>
      document.querySelector<HTMLElement>(".window-behind .window-header button")?.click(),
    );
  }

  protected async pointOfToken(token: string) {
    await this.#uncoverMap();
    return this.pointOf(`[data-token-id="${token}"]`);
  }

  /** Where a place on the map, given in grid spaces, is on the screen. */
  async #pointOnMap(across: number, down: number) {
    await this.#uncoverMap();
    return this.run(
      (x, y) =>
        canvas.clientCoordinatesFromCanvas({ x: x * canvas.scene.grid.size, y: y * canvas.scene.grid.size }),
      across,
      down,
    );
  }

  /** Presses one of Clinch's buttons in the settings, such as `ruleset` or `check`. */
  async openMenu(menu: string) {
    await this.click("#open-settings");
    await this.click(`[data-key="clinch.${menu}Menu"]`);
  }

  async select(token: string, options = {}) {
    await this.clickAt(await this.pointOfToken(token), options);
  }

  /** Clicks an empty corner of the map, which also closes the HUD. */
  async deselect() {
    await this.clickAt(await this.#pointOnMap(0.07, 0.07));
  }

  /** Calls a method of a token's document, or of its actor with a name such as `actor.update`. */
  onToken(token: string, method: string, ...args) {
    return this.run(
      async (id, path, given) => {
        const found = game.scenes.find(({ tokens }) => tokens.has(id)).tokens.get(id);
        await (path.startsWith("actor.") ? found.actor : found)[path.replace("actor.", "")](...given);
      },
      token,
      method,
      args,
    );
  }

  async target(token: string, { shift = false } = {}) {
    const { x, y } = await this.pointOfToken(token);
    await this.page.mouse.move(x, y);
    await this.press("KeyT", { shift });
  }

  async #dragBetween(from, to) {
    await this.page.mouse.move(from.x, from.y);
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps: 3 });
    await this.page.mouse.up();
  }

  async drag(token: string, across: number, down: number) {
    const from = await this.pointOfToken(token);
    const [corner, moved] = [await this.#pointOnMap(0, 0), await this.#pointOnMap(across, down)];
    await this.#dragBetween(from, { x: from.x + moved.x - corner.x, y: from.y + moved.y - corner.y });
  }

  /** Drags a selection box between two corners, given in grid spaces. */
  async selectBox([left, top]: number[], [right, bottom]: number[]) {
    await this.#dragBetween(await this.#pointOnMap(left, top), await this.#pointOnMap(right, bottom));
  }

  openHud(token: string) {
    return this.select(token, { button: "right" });
  }

  /** Presses the HUD's main button. */
  async grapple(token: string, options = {}) {
    await this.openHud(token);
    await this.click(".clinch-hud-main", options);
  }

  async openPalette(token: string) {
    await this.openHud(token);
    await this.click(".clinch-hud-toggle");
    await this.page.waitForSelector(".clinch-palette");
  }

  /** Presses the button on the last card whose key starts like this, such as `move:escape`, unfolding it if need be. */
  onCard(key: string, options = {}) {
    return this.click(`${LAST_CARD} [data-clinch^="${key}"]`, options);
  }

  async unfold(selector: string) {
    await this.click(`${LAST_CARD} ${selector} > summary`);
  }

  /** A card shows its result just before the writes land, so this reads it once they have, or it says that they failed. */
  async #readApplied(read, ...args): Promise<string[]> {
    await this.bringForward(LAST_CARD);
    const found = await this.until(read, APPLYING, ...args).catch((cause) => {
      throw new Error(`The last card never stopped applying. Errors: ${this.errors}`, { cause });
    });
    return found.jsonValue();
  }

  async cardText(part = ""): Promise<string> {
    const texts = await this.#readApplied(
      (applying, query) =>
        !document.querySelector(applying) &&
        [...document.querySelectorAll(query)].map((each) => each.innerText ?? ""),
      `${LAST_CARD} ${part}`,
    );
    return texts.map(tidy).join(" | ");
  }

  /** The labels of the buttons on the last card that can be seen, with the folded moves unless `folded` is false. */
  cardButtons({ folded = true } = {}): Promise<string[]> {
    return this.#readApplied(
      (applying, query, withFolded) =>
        !document.querySelector(applying) &&
        [...document.querySelectorAll(query)]
          .filter((each) => ((withFolded && each.closest(".clinch-more")) || each).checkVisibility())
          .map((each) => each.textContent),
      `${LAST_CARD} [data-clinch] strong`,
      folded,
    );
  }

  /** A token's hit points and statuses on this user's screen, with those that share another's icon. */
  tokenShows(token: string): Promise<{ hp: string; statuses: string[] }> {
    return this.run((id) => {
      const shown = document.querySelector(`[data-token-id="${id}"]`);
      const statuses = [...shown.querySelectorAll(".token-effect")].map(({ alt }) => alt).sort();
      return { hp: shown.querySelector(".token-hp")?.textContent, statuses };
    }, token);
  }

  /** The statuses whose icons are drawn on a token. */
  iconsOn(token: string): Promise<string[]> {
    return this.page.$$eval(`[data-token-id="${token}"] .token-effect:not([hidden])`, (icons) =>
      icons.map(({ alt }) => alt).sort(),
    );
  }

  /** In grid spaces. */
  placeOf(token: string): Promise<number[]> {
    return this.run((id) => {
      const { _source, parent } = game.scenes.find(({ tokens }) => tokens.has(id)).tokens.get(id);
      return [_source.x, _source.y].map((pixels) => Math.round((100 * pixels) / parent.grid.size) / 100);
    }, token);
  }
}
