import { mkdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { Page } from "puppeteer-core";
import { PROJECT } from "../server/table.ts";
import { savedFile } from "./downloads.ts";
import { guardNextClick, installBringForward, installFrames, stillPoint, textsInSight } from "./in-page.ts";

export const LAST_CARD = "#chat .chat-log > .chat-message:last-child";
export const tidy = (text: string) => text.replace(/\s+/g, " ").trim();

/** One user's tab, driven by mouse and keyboard. Its `errors` collect whatever reaches the console as an error. */
export class Tab {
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

  protected async bringForward(selector: string) {
    await this.reach?.(selector);
    if (!this.#staysPut) await this.run((query) => bringForward(query), selector);
  }

  /** Chat is where a seat rests, so that a test may go on to use the keyboard or read the page there. */
  async #backToChat() {
    if (this.#staysPut) return;
    await this.run(() => ui.sidebar.tabGroups.primary === "chat" || bringForward("#chat"));
  }

  /** The middle of an element, once it has held still and nothing covers it. */
  protected async pointOf(selector: string) {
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
    await this.clickAt(point);
    return this.pointOf(selector);
  }

  /** The stats window opens on the actor's overrides, so a user who wants the token's picks those first. */
  async #showScopeOf(selector: string) {
    if (!/"token-(stats|traits)-/.test(selector)) return;
    const scope = await this.page.waitForSelector('.clinch-form [name="scope"]');
    if ((await scope.evaluate(({ value }) => value)) !== "token") await scope.select("token");
  }

  async click(selector: string, options = {}) {
    const point = await this.pointOf(selector);
    const isGuarded = point.isOnCard && !("button" in options);
    if (isGuarded) await this.run(guardNextClick, selector);
    await this.clickAt(point, options);
    if (isGuarded && !(await this.run(() => hasClickLanded))) return this.click(selector, options);
    if (point.isInTracker) await this.#backToChat();
  }

  protected async clickAt({ x, y }, { shift = false, button = "left", count = 1 } = {}) {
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

  async press(key, { shift = false } = {}) {
    if (shift) await this.page.keyboard.down("Shift");
    await this.page.keyboard.press(key);
    if (shift) await this.page.keyboard.up("Shift");
  }

  async texts(selector: string): Promise<string[]> {
    await this.#showScopeOf(selector);
    await this.bringForward(selector);
    const texts = await this.run(
      (query) => [...document.querySelectorAll(query)].map((each) => each.innerText ?? ""),
      selector,
    );
    await this.#backToChat();
    return texts.map(tidy);
  }

  notices(): Promise<string[]> {
    return this.run(() => globalThis.seenNotices);
  }

  async hover(selector: string) {
    const { x, y } = await this.pointOf(selector);
    await this.page.mouse.move(x, y);
  }

  async axeViolations(selector: string): Promise<string[]> {
    await this.bringForward(selector);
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
