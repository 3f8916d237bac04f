import { expect, test } from "vitest";
import { hasActors, realActor } from "../support/shared-actors.ts";
import { poll, setHold, startDuel } from "./fixture.ts";
import { saveSettings } from "./settings-window.ts";

test("the first launch whispers one card to the GM, whose button opens options that take effect", async () => {
  const { gm, player, hero } = await startDuel();
  await gm.reload();
  await poll(() => gm.cardButtons()).toEqual(["Change ruleset", "Compare rulesets"]);
  expect(await gm.cardText()).toMatch(/Clinch is using Goblins & Greatswords.*To grapple/);
  expect(await player.texts(".chat-message")).toEqual([]);

  await gm.onCard("configure");
  await gm.choose('[name$="-damageMode"]', "dice");
  await gm.click('[data-fold="Optional rules"] > summary');
  await gm.click('[name$="-tackle"]');
  await gm.click('[data-fold="Combat roll"] > summary');
  await gm.fill("goblins-greatswords-sweepPenalty", "99");
  await gm.submit("save");
  await poll(() => gm.texts('[data-problem$="-sweepPenalty"]')).toEqual([
    "This must be a whole number from 0 to 20.",
  ]);
  await gm.screenshot("options");
  await gm.fill("goblins-greatswords-sweepPenalty", "1");
  await gm.submit("save");
  await gm.page.waitForSelector(".application", { hidden: true });
  expect(await gm.texts(".clinch-welcome")).toHaveLength(1);

  await player.loadDice([20, 1]);
  await gm.loadDice([20, 9], [6, 5]);
  await player.grapple(hero, { shift: true });
  await poll(() => player.texts(".application label")).toContain("Mutual grapple");
  expect(await player.texts(".application label")).not.toContain("Tackle");
  await player.submit("start");
  await poll(() => player.tokenShows(hero)).toMatchObject({ hp: "23/28" });
});

test("damage can wait for the GM, who applies or skips it", async () => {
  const { gm, player, hero, foe } = await startDuel();
  await gm.click("#open-settings");
  await gm.choose('[name="clinch.damage"]', "onClick");
  await saveSettings(gm);
  await player.loadDice([20, 12]);
  await gm.loadDice([20, 13]);
  await player.grapple(hero);
  await poll(() => player.cardText(".clinch-damage small")).toBe(
    "Not applied yet: the GM decides. | Not applied yet: the GM decides.",
  );
  expect(await player.cardButtons()).not.toContain("Apply");
  expect((await player.tokenShows(hero)).hp).toBe("28/28");

  await gm.onCard(`apply:${hero}`);
  await poll(() => player.tokenShows(hero)).toMatchObject({ hp: "24/28" });
  await gm.onCard(`skip:${foe}`);
  await poll(() => player.cardText(".clinch-damage small")).toBe("Skipped by the GM.");
  expect((await player.tokenShows(foe)).hp).toBe("18/18");
});

test.skipIf(!hasActors).each([13, 14])(
  "dnd5e on v%i uses the system's own statuses and its damage call",
  async (generation) => {
    const sheets = { hero: realActor("dnd5e/randal-human-fighter"), foe: realActor("dnd5e/crocodile") };
    const { gm, player, hero, foe } = await startDuel({ system: "dnd5e", generation, ...sheets });
    await gm.run(
      (id) => void canvas.scene.tokens.get(id).actor.update({ "system.attributes.hp.temp": 2 }),
      hero,
    );
    await gm.loadDice([20, 20], [6, 6]);
    await player.loadDice([20, 1], [6, 1]);
    await gm.grapple(foe);
    await player.onCard("roll:");
    await gm.onCard("choice:overpower");
    await player.onCard("roll:");
    await gm.onCard("choice:damage");

    // 22 against AC 19 deals 3, the margin is 5, and temporary hit points take 2.
    await poll(() => player.tokenShows(hero)).toEqual({ hp: "6/12", statuses: ["Grappled", "Restrained"] });
    expect(await player.cardText(".clinch-caption")).toBe("Bite | Longsword");
    expect(
      await player.run(
        (id) =>
          canvas.scene.tokens
            .get(id)
            .actor.effects.map((each) => each.id)
            .slice(0, 2),
        hero,
      ),
    ).toEqual(["dnd5egrappled000", "dnd5erestrained0"]);
    const ids = await player.run(() => CONFIG.statusEffects.map(({ id }) => id));
    expect(ids).toEqual(expect.arrayContaining(["pinned", "grappling", "helpless"]));
    expect(new Set(ids).size).toBe(ids.length);
  },
);

test("statuses come back after a system swaps the list for a plain object", async () => {
  const { gm, player, hero, foe } = await startDuel();
  await gm.run(
    () => void (CONFIG.statusEffects = { dead: { id: "dead", name: "Dead", img: "icons/svg/dead.svg" } }),
  );
  await setHold(gm, foe, hero);
  await poll(() => player.tokenShows(hero)).toMatchObject({ statuses: ["Grappled"] });
});

test("on a system with no adapter a grapple still plays, and the GM is told what was assumed", async () => {
  const { gm, player, hero } = await startDuel({ system: "homebrew" });
  await player.loadDice([20, 15]);
  await gm.loadDice([20, 2]);
  await player.grapple(hero);
  await player.onCard("choice:hold");
  await poll(() => gm.cardText(".clinch-damage")).toMatch(/Marsh Lurker took 2 damage.*by hand/);
  expect(await gm.cardText(".clinch-note")).toContain(
    "Armour Class: The sheet does not give it. 10 was used.",
  );
  expect(await player.cardText(".clinch-note")).toBe("");
});
