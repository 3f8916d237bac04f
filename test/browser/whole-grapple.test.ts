import { describe, expect, test } from "vitest";
import { hasActors, realActor } from "../support/shared-actors.ts";
import { poll, startDuel } from "./fixture.ts";

describe.each([13, 14])("on v%i", (generation) => {
  test.skipIf(!hasActors)("a player grapples a real crocodile, is dragged by it, and escapes", async () => {
    const { table, gm, player, hero, foe } = await startDuel({
      generation,
      foe: realActor("ose/crocodile-normal"),
    });
    const bothSee = async (token, shown) => {
      for (const seat of [player, gm]) await poll(() => seat.tokenShows(token)).toEqual(shown);
    };

    // The crocodile has Combat Rating 2 and AC 14. The unarmed wrestler's AC is 12 against its bite.
    await player.loadDice([20, 14]);
    await gm.loadDice([20, 13]);
    await player.target(foe);
    await player.grapple(hero);
    await poll(() => player.cardButtons()).toEqual(["Hold", "Overpower"]);
    expect(await player.cardText(".clinch-caption")).toBe("Unarmed | Bite");
    expect(await gm.cardText(".clinch-waiting")).toBe("Waiting for Wrestler");
    await player.onCard("choice:hold");
    await bothSee(hero, { hp: "25/28", statuses: ["Grappling"] });
    await bothSee(foe, { hp: "7/9", statuses: ["Grappled"] });
    await poll(() => player.cardButtons()).toEqual(["Overpower", "Hold", "Release"]);
    await poll(() => gm.cardButtons()).toEqual(["Escape"]);
    expect(await player.cardText(".clinch-summary")).toBe(
      "Wrestler got a grip on Crocodile, Normal and held on.",
    );
    await player.screenshot(`v${generation}-holding`);

    // The lurker wins its escape roll with 20, bites for the top of its d8, turns on him, and wins 10 to 8.
    await gm.loadDice([20, 20], [6, 6]);
    await player.loadDice([20, 3], [6, 3]);
    await gm.onCard("move:escape");
    await player.onCard("roll:");
    await gm.onCard("choice:overpower");
    await player.onCard("roll:");
    await gm.onCard("choice:drag");
    await gm.screenshot(`v${generation}-drag`);
    await gm.onCard("heading:RIGHT");
    await bothSee(hero, { hp: "17/28", statuses: ["Grappled", "Grappling", "Restrained"] });
    await bothSee(foe, { hp: "7/9", statuses: ["Grappled"] });
    expect([await player.placeOf(hero), await player.placeOf(foe)]).toEqual([
      [8, 4],
      [9, 4],
    ]);

    await player.loadDice([20, 12], [6, 5]);
    await gm.loadDice([20, 4], [6, 1]);
    await player.onCard("move:escape");
    await player.onCard("choice:break-free");
    await bothSee(hero, { hp: "17/28", statuses: [] });
    await bothSee(foe, { hp: "6/9", statuses: [] });
    await poll(() => player.cardText(".clinch-stage")).toBe("Free");
    expect(await table.holds()).toEqual([]);
    expect([...(await player.notices()), ...(await gm.notices())]).toEqual([]);
  });
});
