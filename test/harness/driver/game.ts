import puppeteer, { type Browser, type BrowserContext, type LaunchOptions, type Page } from "puppeteer-core";
import { OWNER } from "../common/world.ts";
import { actorData, type Creature } from "../server/creatures.ts";
import { emptyWorld, tokenData } from "../server/practice-world.ts";
import { startTable } from "../server/table.ts";
import { findBrowser, isRoot } from "./find-browser.ts";
import { Seat } from "./seat.ts";

const GRID = 70;

/** Chrome starts a process for each of these in every new window, and no test uses them. */
const UNUSED_FEATURES = [
  "BackForwardCache",
  "InitialWebUI",
  "PreloadTopChromeWebUI",
  "RenderDocument",
  "SpareRendererForSitePerProcess",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxPopup",
  "WebUIReloadButton",
];

export async function launchBrowser(options: LaunchOptions = {}): Promise<Browser> {
  return puppeteer.launch({
    ...options,
    executablePath: await findBrowser(),
    defaultViewport: { width: 1280, height: 860 },
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-quic",
      `--disable-features=${UNUSED_FEATURES.join(",")}`,
      // Only a real Foundry needs WebGL. Emulating a graphics card for the stand-in costs much of a test's time.
      ...(process.env.FOUNDRY_URL ? [] : ["--disable-gpu"]),
      ...(isRoot() ? ["--no-sandbox"] : []),
    ],
  });
}

export interface Placement {
  at: [number, number];
  owner?: string;
  token?: object;
}

/** A running table with its seats. Data is seeded through the document API, from the GM's page. */
export class Game {
  readonly seats: Seat[] = [];
  readonly #contexts: BrowserContext[] = [];
  gm: Seat;

  constructor(
    readonly browser: Browser,
    readonly table: Awaited<ReturnType<typeof startTable>>,
    readonly system: string,
  ) {}

  static async start(
    browser: Browser,
    { system = "ose", generation = 14, scene = {}, world = emptyWorld() } = {},
  ): Promise<Game> {
    const game = new Game(browser, await startTable({ world, system, generation }), system);
    game.gm = await game.sit("Gamemaster");
    if (world.scenes.length === 0) await game.createArena(scene);
    await game.gm.page.waitForSelector(".clinch-card");
    return game;
  }

  protected createArena(scene) {
    const size = { width: 14 * GRID, height: 11 * GRID, padding: 0 };
    const grid = { size: GRID, ...scene.grid };
    const data = { name: "Arena", active: true, tokenVision: false, ...size, ...scene, grid };
    return this.gm.run(async (given) => void (await Scene.create(given)), data);
  }

  protected seatAt(page: Page): Seat {
    return new Seat(page);
  }

  async sit(user: string): Promise<Seat> {
    const context = await this.browser.createBrowserContext();
    this.#contexts.push(context);
    const seat = this.seatAt(await context.newPage());
    this.seats.push(seat);
    await seat.join(this.table.url, user);
    return seat;
  }

  /** Takes one of our creatures or a loaded actor file, and gives its token's id. */
  async place(
    creature: Creature | { system: object },
    { at, owner, token = {} }: Placement,
  ): Promise<string> {
    const data = "system" in creature ? creature : actorData(creature, this.system);
    const actor = await this.gm.run(
      async (given, name, level) => {
        const ownership = name ? { [game.users.getName(name).id]: level } : {};
        return (await Actor.create({ ...given, ownership })).toObject();
      },
      data,
      owner,
      OWNER,
    );
    return this.gm.run(
      async (given) => (await canvas.scene.createEmbeddedDocuments("Token", [given]))[0].id,
      { ...tokenData(actor, ...at, GRID), ...token },
    );
  }

  /** As `holder>held:stage`, by name, from the stored flag. */
  holds(seat = this.gm): Promise<string[]> {
    return seat.run(() =>
      game.scenes.contents
        .flatMap(({ flags, tokens }) =>
          Object.values(flags.clinch?.state?.holds ?? {}).map(
            ({ holder, held, stage }) => `${tokens.get(holder)?.name}>${tokens.get(held)?.name}:${stage}`,
          ),
        )
        .sort(),
    );
  }

  setting(key: string, value: unknown, seat = this.gm) {
    return seat.run((name, given) => game.settings.set("clinch", name, given), key, value);
  }

  get errors(): string[] {
    return this.seats.flatMap(({ errors }) => errors);
  }

  async close(): Promise<void> {
    await Promise.all(this.#contexts.map((context) => context.close()));
    await this.table.close();
  }
}
