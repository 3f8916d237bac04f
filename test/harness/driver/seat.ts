import { mkdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "puppeteer-core";
import { PROJECT } from "../server/table.ts";

const LAST_CARD = ".chat-log > .chat-message:last-child";
const tidy = (text: string) => text.replace(/\s+/g, " ").trim();

/** One user's tab, driven by mouse and keyboard. Its `errors` collect whatever reaches the console as an error. */
export class Seat {
  readonly errors: string[] = [];

  constructor(readonly page: Page) {
    page.setDefaultTimeout(15_000);
    page.on(
      "console",
      (message) =>
        message.type() === "error" && this.errors.push(`${message.text()} ${message.location().url ?? ""}`),
    );
    page.on("pageerror", (error) => this.errors.push(String(error)));
  }

  async join(url: string, user: string) {
    // tsx wraps named functions in a helper, which has to exist wherever they are sent.
    await this.page.evaluateOnNewDocument("globalThis.__name = (named) => named");
    await this.page.goto(`${url}/join`);
    const id = await this.page.$$eval(
      "[name=userid] option",
      (options, name) => options.find(({ text }) => text === name).value,
      user,
    );
    await this.page.select("[name=userid]", id);
    await Promise.all([this.page.waitForNavigation(), this.page.click("[name=join]")]);
    await this.#ready();
  }

  async reload() {
    await this.page.reload();
    await this.#ready();
  }

  async #ready() {
    await this.until(() => globalThis.game?.ready);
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

  /** The middle of an element, once it has held still and nothing covers it. */
  async #pointOf(selector: string) {
    const found = await this.until(async (query) => {
      const target = document.querySelector(query);
      if (!target?.checkVisibility()) return null;
      target.scrollIntoView({ block: "nearest", inline: "nearest" });
      const { x, y, width, height } = target.getBoundingClientRect();
      await new Promise((resolve) => setTimeout(resolve, 120));
      const point = { x: x + width / 2, y: y + height / 2 };
      return target.contains(document.elementFromPoint(point.x, point.y)) && point;
    }, selector).catch(async (cause) => {
      throw new Error(
        `Could not click ${selector}. Notices: ${await this.notices()}. Errors: ${this.errors}. Last card: ${await this.cardText()}`,
        { cause },
      );
    });
    return found.jsonValue();
  }

  async click(selector: string, { shift = false, button = "left", count = 1 } = {}) {
    const { x, y } = await this.#pointOf(selector);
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
    await this.page.waitForSelector(selector);
    await this.page.select(selector, value);
  }

  submit(button: string) {
    return this.click(`.application [data-button="${button}"]`);
  }

  select(token: string, options = {}) {
    return this.click(`[data-token-id="${token}"]`, options);
  }

  /** Clicks an empty corner of the map, which also closes the HUD. */
  async deselect() {
    const { x, y } = await (await this.page.$("#board")).boundingBox();
    await this.page.mouse.click(x + 5, y + 5);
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
    const { x, y } = await this.#pointOf(`[data-token-id="${token}"]`);
    await this.page.mouse.move(x, y);
    await this.press("KeyT", { shift });
  }

  async press(key, { shift = false } = {}) {
    if (shift) await this.page.keyboard.down("Shift");
    await this.page.keyboard.press(key);
    if (shift) await this.page.keyboard.up("Shift");
  }

  async drag(token: string, across: number, down: number) {
    const { x, y } = await this.#pointOf(`[data-token-id="${token}"]`);
    const size = await this.run(() => canvas.scene.grid.size);
    await this.page.mouse.move(x, y);
    // Any sooner after a click, and this would be a double click.
    await sleep(300);
    await this.page.mouse.down();
    await this.page.mouse.move(x + across * size, y + down * size);
    await this.page.mouse.up();
  }

  /** Drags a selection box between two corners, given in grid spaces. */
  async selectBox([left, top]: number[], [right, bottom]: number[]) {
    const { x, y } = await (await this.page.$("#board")).boundingBox();
    const size = await this.run(() => canvas.scene.grid.size);
    await this.page.mouse.move(x + left * size, y + top * size);
    await this.page.mouse.down();
    await this.page.mouse.move(x + right * size, y + bottom * size);
    await this.page.mouse.up();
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

  /** Presses the button on the last card whose key starts like this, such as `move:escape`. */
  onCard(key: string, options = {}) {
    return this.click(`${LAST_CARD} [data-clinch^="${key}"]`, options);
  }

  async unfold(selector: string) {
    await this.click(`${LAST_CARD} ${selector} > summary`);
  }

  async texts(selector: string): Promise<string[]> {
    return (
      await this.run(
        (query) => [...document.querySelectorAll(query)].map((each) => each.innerText ?? ""),
        selector,
      )
    ).map(tidy);
  }

  /** A card shows its result just before the writes land, so this returns once they have, or have failed. */
  async cardText(part = ""): Promise<string> {
    const text = (await this.texts(`${LAST_CARD} ${part}`)).join(" | ");
    const applying = `${LAST_CARD} [data-state="applying"]:not(:has([role="alert"]))`;
    while (await this.run((query) => document.querySelector(query) !== null, applying)) await sleep(20);
    return text;
  }

  /** The labels of the buttons that can be seen on the last card. */
  cardButtons(): Promise<string[]> {
    return this.run(
      (query) =>
        [...document.querySelectorAll(query)]
          .filter((each) => each.checkVisibility())
          .map((each) => each.textContent),
      `${LAST_CARD} [data-clinch] strong`,
    );
  }

  notices(): Promise<string[]> {
    return this.run(() => globalThis.seenNotices);
  }

  /** What this user's screen shows on a token. */
  tokenShows(token: string): Promise<{ hp: string; statuses: string[] }> {
    return this.run((id) => {
      const shown = document.querySelector(`[data-token-id="${id}"]`);
      const statuses = [...shown.querySelectorAll(".token-effect")].map(({ alt }) => alt).sort();
      return { hp: shown.querySelector(".token-hp")?.textContent, statuses };
    }, token);
  }

  /** In grid spaces. */
  placeOf(token: string): Promise<number[]> {
    return this.run((id) => {
      const { _source, parent } = game.scenes.find(({ tokens }) => tokens.has(id)).tokens.get(id);
      return [_source.x, _source.y].map((pixels) => Math.round((100 * pixels) / parent.grid.size) / 100);
    }, token);
  }

  async axeViolations(selector: string): Promise<string[]> {
    if (!(await this.run(() => "axe" in globalThis)))
      await this.run(readFileSync(createRequire(import.meta.url).resolve("axe-core"), "utf8"));
    const { violations } = await this.run((query) => globalThis.axe.run(query), selector);
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
    );
  }

  async screenshot(name: string) {
    const folder = join(PROJECT, "test-results");
    mkdirSync(folder, { recursive: true });
    await this.page.screenshot({ path: join(folder, `${name}.png`) });
  }
}
