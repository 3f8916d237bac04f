import { mkdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { Page } from "puppeteer-core";
import { PROJECT } from "../server/table.ts";
import { savedFile } from "./downloads.ts";
import { guardNextClick, installBringForward, installFrames, stillPoint, textsInSight } from "./in-page.ts";

const LAST_CARD = "#chat .chat-log > .chat-message:last-child";
const tidy = (text: string) => text.replace(/\s+/g, " ").trim();

/** One user's tab, driven by mouse and keyboard. Its `errors` collect whatever reaches the console as an error. */
export class Seat {
  readonly errors: string[] = [];
  user: string;
  /** Whether the test has chosen what the sidebar shows, so that the driver must leave it alone. */
  #staysPut = false;

  constructor(readonly page: Page) {
    page.setDefaultTimeout(15_000);
    const note = (error: string) => !this.isForeign?.(error) && this.errors.push(error);
    page.on(
      "console",
      (message) => message.type() === "error" && note(`${message.text()} ${message.location().url ?? ""}`),
    );
    page.on("pageerror", (error) => note(error.stack ?? String(error)));
  }

  /** Whether an error is none of Clinch's doing. At the suite's own stand-in, they all count. */
  protected isForeign?(error: string): boolean;

  /** Foundry lists the users up to 14.365, and from then on asks for a name. */
  async join(url: string, user: string) {
    this.user = user;
    // tsx wraps named functions in a helper, which has to exist wherever they are sent.
    await this.page.evaluateOnNewDocument("globalThis.__name = (named) => named");
    await this.page.goto(`${url}/join`);
    const field = await this.page.waitForSelector("select[name=userid], #join-username");
    const listed = await field.evaluate(
      ({ options }) => options && [...options].map(({ text, value }) => [text, value]),
    );
    const id = new Map(listed).get(user);
    if (listed && !id) throw new Error(`The world has no user named ${user}.`);
    await (id ? field.select(id) : field.type(user));
    await Promise.all([this.page.waitForNavigation(), this.page.click("button[name=join]")]);
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  protected async ready() {
    await this.until(() => globalThis.game?.ready);
    for (const install of [installFrames, installBringForward]) await this.run(install);
    await this.run(() => {
      globalThis.seenNotices = [];
      const record = (changes) =>
        changes.forEach(({ addedNodes }) => addedNodes.forEach((node) => seenNotices.push(node.textContent)));
      new MutationObserver(record).observe(document.getElementById("notifications"), { childList: true });
    });
  }

  run(inPage, ...args) {
    return this.page.evaluate(inPage, ...args);
  }

  until(inPage, ...args) {
    return this.page.waitForFunction(inPage, { polling: 30 }, ...args);
  }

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

  /** Called before a selector is used, for a seat that cannot reach them all. */
  protected reach?(selector: string): Promise<void>;

  /** Opens a tab of the sidebar, or with null collapses it. The driver then neither changes tab nor follows the log. */
  async stayOn(tab: "chat" | "combat" | null) {
    this.#staysPut = true;
    await this.run((name) => {
      if (name) ui.sidebar.changeTab(name, "primary");
      ui.sidebar.toggleExpanded(name !== null);
      return twoFrames();
    }, tab);
  }

  /** The texts that the user can see as the screen stands, with no change of tab and no scrolling. */
  async sees(selector: string): Promise<string[]> {
    return (await this.run(textsInSight, selector)).map(tidy);
  }

  async #bringForward(selector: string) {
    await this.reach?.(selector);
    if (!this.#staysPut) await this.run((query) => bringForward(query), selector);
  }

  /** Chat is where a seat rests, so that a test may go on to use the keyboard or read the page there. */
  async #backToChat() {
    if (this.#staysPut) return;
    await this.run(() => ui.sidebar.tabGroups.primary === "chat" || bringForward("#chat"));
  }

  /** The middle of an element, once it has held still and nothing covers it. */
  async #pointOf(selector: string) {
    await this.reach?.(selector);
    await this.#showScopeOf(selector);
    const found = await this.until(stillPoint, selector, !this.#staysPut).catch(async (cause) => {
      throw new Error(
        `Could not click ${selector}. Notices: ${await this.notices()}. Errors: ${this.errors}. Last card: ${await this.texts(LAST_CARD)}`,
        { cause },
      );
    });
    const point = await found.jsonValue();
    if (!point.isFold) return point;
    await this.#clickAt(point);
    return this.#pointOf(selector);
  }

  /** The stats window opens on the actor's overrides, so a user who wants the token's picks those first. */
  async #showScopeOf(selector: string) {
    if (!/"token-(stats|traits)-/.test(selector)) return;
    const scope = await this.page.waitForSelector('.clinch-form [name="scope"]');
    if ((await scope.evaluate(({ value }) => value)) !== "token") await scope.select("token");
  }

  /** The settings stay open behind a menu, and cover the map. */
  #uncoverMap() {
    return this.run(() =>
      document.querySelector<HTMLElement>(".window-behind .window-header button")?.click(),
    );
  }

  protected async pointOfToken(token: string) {
    await this.#uncoverMap();
    return this.#pointOf(`[data-token-id="${token}"]`);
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

  async click(selector: string, options = {}) {
    const point = await this.#pointOf(selector);
    const isGuarded = point.isOnCard && !("button" in options);
    if (isGuarded) await this.run(guardNextClick, selector);
    await this.#clickAt(point, options);
    if (isGuarded && !(await this.run(() => hasClickLanded))) return this.click(selector, options);
    if (point.isInTracker) await this.#backToChat();
  }

  async #clickAt({ x, y }, { shift = false, button = "left", count = 1 } = {}) {
    if (shift) await this.page.keyboard.down("Shift");
    await this.page.mouse.click(x, y, { button, count });
    if (shift) await this.page.keyboard.up("Shift");
  }

  async fill(name: string, text: string) {
    await this.click(`.application [name="${name}"]`, { count: 3 });
    await this.page.keyboard.press("Backspace");
    await this.page.keyboard.type(text);
  }

  async choose(selector: string, value: string) {
    await this.reach?.(selector);
    await this.#showScopeOf(selector);
    await this.page.waitForSelector(selector);
    await this.page.select(selector, value);
  }

  submit(button: string) {
    return this.click(`.application [data-button="${button}"]`);
  }

  /** Presses one of Clinch's buttons in the settings, such as `ruleset` or `check`. */
  async openMenu(menu: string) {
    await this.click("#open-settings");
    await this.click(`[data-key="clinch.${menu}Menu"]`);
  }

  async select(token: string, options = {}) {
    await this.#clickAt(await this.pointOfToken(token), options);
  }

  /** Clicks an empty corner of the map, which also closes the HUD. */
  async deselect() {
    await this.#clickAt(await this.#pointOnMap(0.07, 0.07));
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

  async press(key, { shift = false } = {}) {
    if (shift) await this.page.keyboard.down("Shift");
    await this.page.keyboard.press(key);
    if (shift) await this.page.keyboard.up("Shift");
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

  async texts(selector: string): Promise<string[]> {
    await this.#showScopeOf(selector);
    await this.#bringForward(selector);
    const texts = await this.run(
      (query) => [...document.querySelectorAll(query)].map((each) => each.innerText ?? ""),
      selector,
    );
    await this.#backToChat();
    return texts.map(tidy);
  }

  /** A card shows its result just before the writes land, so this reads it once they have, or have failed. */
  async cardText(part = ""): Promise<string> {
    await this.#bringForward(LAST_CARD);
    const found = await this.until(
      (card, query) =>
        !document.querySelector(`${card} [data-state="applying"]:not(:has([role="alert"]))`) &&
        [...document.querySelectorAll(query)].map((each) => each.innerText ?? ""),
      LAST_CARD,
      `${LAST_CARD} ${part}`,
    ).catch((cause) => {
      throw new Error(`The last card never stopped applying. Errors: ${this.errors}`, { cause });
    });
    return (await found.jsonValue()).map(tidy).join(" | ");
  }

  /** The labels of the buttons on the last card that can be seen, with the folded moves unless `folded` is false. */
  async cardButtons({ folded = true } = {}): Promise<string[]> {
    await this.#bringForward(LAST_CARD);
    return this.run(
      (query, withFolded) =>
        [...document.querySelectorAll(query)]
          .filter((each) => ((withFolded && each.closest(".clinch-more")) || each).checkVisibility())
          .map((each) => each.textContent),
      `${LAST_CARD} [data-clinch] strong`,
      folded,
    );
  }

  notices(): Promise<string[]> {
    return this.run(() => globalThis.seenNotices);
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

  async hover(selector: string) {
    const { x, y } = await this.#pointOf(selector);
    await this.page.mouse.move(x, y);
  }

  /** In grid spaces. */
  placeOf(token: string): Promise<number[]> {
    return this.run((id) => {
      const { _source, parent } = game.scenes.find(({ tokens }) => tokens.has(id)).tokens.get(id);
      return [_source.x, _source.y].map((pixels) => Math.round((100 * pixels) / parent.grid.size) / 100);
    }, token);
  }

  async axeViolations(selector: string): Promise<string[]> {
    await this.#bringForward(selector);
    if (!(await this.run(() => "axe" in globalThis)))
      await this.run(readFileSync(createRequire(import.meta.url).resolve("axe-core"), "utf8"));
    const { violations } = await this.run((query) => globalThis.axe.run(query), selector);
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
  }

  async download(act: () => Promise<unknown>): Promise<{ name: string; text: string }> {
    const file = await savedFile(this.page, act);
    if (!file) throw new Error(`No file was saved. Notices: ${await this.notices()}`);
    return file;
  }

  async screenshot(name: string) {
    const folder = join(PROJECT, "test-results");
    mkdirSync(folder, { recursive: true });
    await this.page.screenshot({ path: join(folder, `${name}.png`) });
  }
}
