import type { Browser, Page } from "puppeteer-core";
import { emptyWorld } from "../server/practice-world.ts";
import { AttachedSeat } from "./attached-seat.ts";
import { Game } from "./game.ts";
import { emptyOut, requireThrowaway, seed } from "./throwaway.ts";

type Skip = (reason: string) => never;

/** There is no default: nothing is attached to unless it is named. */
export const foundryUrl = () => process.env.FOUNDRY_URL?.replace(/\/+$/, "") || undefined;

/** A game at a server that was running already. `skip` ends a test that only a stand-in of its own could play. */
export class AttachedGame extends Game {
  constructor(
    browser: Browser,
    url: string,
    system: string,
    readonly skip: Skip,
  ) {
    const table = {
      url,
      get world() {
        return skip("It reads the stand-in server's memory.");
      },
      get faults() {
        return skip("It makes the stand-in's connection misbehave.");
      },
      async close() {},
    };
    super(browser, table, system);
  }

  static async attach(browser: Browser, url: string, skip: Skip, options = {}): Promise<AttachedGame> {
    const server = await requireThrowaway(url);
    const { system = "ose", generation = server.generation, scene = {}, world = emptyWorld() } = options;
    if (system !== server.system) skip(`It needs a world of ${system}.`);
    if (generation !== server.generation) skip(`It needs Foundry v${generation}.`);
    if (world.messages.length + world.combats.length > 0) skip("It opens a stored world.");
    if (world.otherModules) skip("It has the stand-in load another module.");
    const game = new AttachedGame(browser, url, system, skip);
    try {
      game.gm = await game.sit("Gamemaster");
      await emptyOut(game.gm, server.id);
      // Clinch's settings exist only once it is enabled.
      if (!(await game.gm.run(() => globalThis.game.modules.get("clinch").active))) await game.gm.reload();
      await seed(game.gm, world);
      if (world.scenes.length === 0) await game.createArena(scene);
      await game.gm.reload();
      await game.gm.page.waitForSelector(".clinch-card");
      return game;
    } catch (error) {
      await game.close();
      throw error;
    }
  }

  /** Removes what the last test left. */
  static async tidy(browser: Browser, url: string): Promise<void> {
    const { id, system } = await requireThrowaway(url);
    const game = new AttachedGame(browser, url, system, (reason) => {
      throw new Error(reason);
    });
    try {
      await emptyOut(await game.sit("Gamemaster"), id);
    } finally {
      await game.close();
    }
  }

  override sit(user: string) {
    if (this.seats.some((seat) => seat.user === user && !seat.page.isClosed()))
      this.skip("It seats one user twice, which Foundry's join page may not allow.");
    return super.sit(user);
  }

  protected override seatAt(page: Page) {
    return new AttachedSeat(page, this.skip);
  }
}
