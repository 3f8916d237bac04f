import { describe, expect, test } from "vitest";
import { emptyWorld, practiceWorld } from "../harness/server/practice-world.ts";
import { hasActors, realActor } from "../support/shared-actors.ts";
import { poll, startGame, statusesOf } from "./fixture.ts";

const actor = (name: string) => realActor(`dnd5e/${name}`);
const randal = (name = "Randal") => ({ ...actor("randal-human-fighter"), name });
const closed = (seat) => seat.page.waitForSelector(".application", { hidden: true });
const previewOf = async (seat, stat: string) => (await seat.texts(`[data-preview$="-stats-${stat}"]`))[0];
const speedOf = (seat, token: string) =>
  seat.run((id) => canvas.scene.tokens.get(id).actor.system.attributes.movement.walk, token);
/** The actors that its effects lead to, by way of each origin's parent. */
const originsOn = (seat, token: string) =>
  seat.run(
    (id) => canvas.scene.tokens.get(id).actor.effects.map(({ origin }) => fromUuidSync(origin)?.parent.uuid),
    token,
  );

/** No ruleset is chosen, so it is the one that the world's rules version gives. */
async function startWorld(rulesVersion: string, generation = 14) {
  const world = { ...emptyWorld(), settings: { "dnd5e.rulesVersion": rulesVersion } };
  const table = await startGame({ system: "dnd5e", generation, world });
  const hero = await table.place(randal(), { at: [5, 4], owner: "Player 1" });
  return { table, gm: table.gm, player: await table.sit("Player 1"), hero };
}

async function openStats(gm, token: string) {
  await gm.openPalette(token);
  await gm.click('.clinch-palette [data-clinch^="stats:"]');
  await gm.page.waitForSelector('[data-preview$="-stats-grab"]');
}

/** He has a sword and a shield, so he is offered a way to free a hand. */
async function stowAndGrapple(player, hero: string) {
  await player.grapple(hero);
  await player.submit("remedy");
}

describe.skipIf(!hasActors)("dnd5e's published actors", () => {
  test.each([
    {
      rules: "legacy",
      generation: 13,
      name: "2014",
      own: [[20, 10]],
      goblins: [
        [20, 12],
        [20, 20],
      ],
      escaping: [[20, 3]],
    },
    {
      rules: "modern",
      generation: 14,
      name: "2024",
      own: [],
      goblins: [
        [20, 10],
        [20, 11],
      ],
      escaping: [],
    },
  ])("$name: a fighter grapples a goblin and drags it at half speed, until it escapes", async (edition) => {
    const { table, gm, player, hero } = await startWorld(edition.rules, edition.generation);
    expect(await gm.cardText()).toContain(`Fifth edition (${edition.name})`);
    const goblin = await table.place(actor("goblin"), { at: [6, 4] });
    await player.loadDice(...edition.own, ...edition.escaping);
    await gm.loadDice(...edition.goblins);
    await stowAndGrapple(player, hero);
    await poll(() => statusesOf(player, goblin)).toEqual(["Grappled"]);
    expect(await player.cardText()).toContain("Randal grappled Goblin.");
    await poll(() => originsOn(gm, goblin)).toEqual([
      await gm.run((id) => canvas.scene.tokens.get(id).actor.uuid, hero),
    ]);
    await poll(() => speedOf(player, hero)).toBe(15);
    await player.screenshot(`srd-${edition.name}`);

    await player.drag(hero, -2, 1);
    await poll(() => gm.placeOf(goblin)).toEqual([4, 5]);
    await gm.onCard("move:escape");
    if (edition.escaping.length > 0) await player.onCard("roll:");
    await poll(() => table.holds()).toEqual([]);
    await poll(() => speedOf(player, hero)).toBe(30);
  });

  test("the snake's grab restrains him until he meets its DC, and the wraith is refused as immune", async () => {
    const { table, gm, player, hero } = await startWorld("legacy");
    const snake = await table.place(actor("giant-constrictor-snake"), { at: [6, 3] });
    const wraith = await table.place(actor("wraith"), { at: [4, 4] });
    await player.target(wraith);
    await player.grapple(hero);
    await poll(() => player.notices()).toEqual(["Wraith cannot be grappled, being immune."]);
    await player.deselect();

    // These files have had their text taken out, so there is nothing to guess from.
    await openStats(gm, snake);
    await gm.choose('[name="token-stats-grab"]', "restrained");
    await gm.fill("token-stats-grabDc", "16");
    await gm.submit("save");
    await closed(gm);
    await gm.deselect();
    await gm.target(hero);
    await gm.grapple(snake);
    await poll(() => statusesOf(player, hero)).toEqual(["Grappled", "Restrained"]);
    const source = await gm.run((id) => canvas.scene.tokens.get(id).actor.uuid, snake);
    await poll(() => originsOn(player, hero)).toEqual([source, source]);

    await player.loadDice([20, 10], [20, 11]);
    await player.onCard("move:escape");
    await poll(() => player.cardText()).toContain(
      "failed to escape from Giant Constrictor Snake. The escape DC was 16.",
    );
    expect(await statusesOf(player, hero)).toEqual(["Grappled", "Restrained"]);
    await player.onCard("move:escape");
    await poll(() => statusesOf(player, hero)).toEqual([]);
  });

  test("a long reach, guessed from the text, holds three; one escapes, one is reeled in, and the rest go free when it is incapacitated", async () => {
    const { table, gm, player, hero } = await startWorld("modern");
    const lasher = actor("young-red-dragon");
    lasher.items.find(({ name }) => name === "Claw").system.description.value =
      "<p>Reach 20 ft. The target has the &amp;Reference[Grappled apply=false] condition " +
      "(escape DC [[lookup @skills.ath.passive]]) from one of three coils.</p>";
    const dragon = await table.place(lasher, { at: [9, 4] });
    const second = await table.place(randal("Osric"), { at: [6, 6], owner: "Player 1" });
    const third = await table.place(randal("Maud"), { at: [9, 1], owner: "Player 2" });
    await openStats(gm, dragon);
    expect(
      await Promise.all(["grabDc", "grabReach", "grabCapacity"].map((stat) => previewOf(gm, stat))),
    ).toEqual([16, 20, 3].map((value) => `${value}, a guess from the sheet's text.`));
    await gm.click('[name="token-stats-grabCapacity"]');
    await gm.screenshot("grab-stats");
    await gm.submit("save");
    await closed(gm);
    await gm.deselect();

    for (const token of [hero, second, third]) await gm.target(token, { shift: true });
    await gm.grapple(dragon);
    const heldBy = (...names) => names.map((name) => `Young Red Dragon>${name}:grappled`);
    await poll(() => table.holds()).toEqual(heldBy("Maud", "Osric", "Randal"));
    expect(await gm.cardText(".clinch-note")).toBe("");
    await gm.screenshot("grab-three");

    await player.loadDice([20, 11]);
    await player.onCard(`move:escape:${second}`);
    await poll(() => table.holds()).toEqual(heldBy("Maud", "Randal"));
    await gm.onCard(`move:reel-in:${dragon}:${hero}`);
    await poll(() => player.placeOf(hero)).toEqual([8, 4]);
    expect(await player.placeOf(third)).toEqual([9, 1]);
    // He is still within its reach, so this frees nobody.
    await gm.drag(hero, -2, 0);
    await poll(() => player.placeOf(hero)).toEqual([6, 4]);
    await gm.onCard(`move:release:${dragon}:${third}`);
    await poll(() => gm.cardText()).toContain("let go of Maud");
    await poll(() => table.holds()).toEqual(heldBy("Randal"));
    await gm.unfold(".clinch-gm");
    await gm.onCard("undo");
    await poll(() => table.holds()).toEqual(heldBy("Maud", "Randal"));
    const source = await gm.run((id) => canvas.scene.tokens.get(id).actor.uuid, dragon);
    await poll(() => originsOn(player, third)).toEqual([source]);

    await gm.onToken(dragon, "actor.toggleStatusEffect", "incapacitated");
    await poll(() => table.holds()).toEqual([]);
    expect(await gm.cardText()).toContain("Young Red Dragon could no longer keep hold.");
  });

  test("a player picks how to resist, then shoves his grappler away, which ends the grapple", async () => {
    const { table, gm, player } = await startWorld("modern");
    const ogre = await table.place(actor("ogre"), { at: [6, 4] });
    await player.loadDice([20, 11]);
    await gm.grapple(ogre);
    await poll(() => player.cardButtons()).toEqual(["Strength save +5", "Dexterity save +2", "Give in"]);
    await table.setting("odds", "percent");
    // The ogre's DC is 14.
    await poll(() => player.cardText('[data-clinch^="choice:"] .clinch-odds')).toBe(
      "60% to resist | 45% to resist | 0% to resist",
    );
    await player.screenshot("srd-defence");
    await player.onCard("choice:dexteritySave");
    await poll(() => table.holds()).toEqual(["Ogre>Randal:grappled"]);

    await gm.loadDice([20, 19], [20, 2]);
    await player.onCard("move:shove", { shift: true });
    await player.choose('.application [name$="foeEdge"]', "disadvantage");
    await player.submit("start");
    await player.onCard("choice:push");
    await poll(() => gm.placeOf(ogre)).toEqual([7, 4]);
    await poll(() => table.holds()).toEqual([]);
  });
});

test("on the ready scene, under another system and its own ruleset, a grab is escaped by that ruleset's rolls", async () => {
  const table = await startGame({
    world: practiceWorld({ system: "ose", generation: 14, ruleset: "srd-2024" }),
  });
  const { gm } = table;
  const player = await table.sit("Player 1");
  const [hero, brigand, strangler] = await gm.run(() =>
    ["Wrestler", "Brigand", "Fen Strangler"].map((name) => canvas.scene.tokens.getName(name).id),
  );
  // A shove's Prone must outlast a hold that shows Prone by a house rule.
  await table.setting("options", { "srd-2024": { statuses_grappled_held_prone: "always" } });
  await gm.loadDice([20, 1], [20, 1], [20, 1]);
  await player.grapple(hero);
  await poll(() => statusesOf(player, brigand)).toEqual(["Grappled", "Prone"]);
  await poll(() => player.run((id) => canvas.scene.tokens.get(id).actor.system.movement.base, hero)).toBe(60);
  await player.onCard("move:shove");
  await player.onCard("choice:prone");
  await player.onCard("move:release");
  await poll(() => statusesOf(player, brigand)).toEqual(["Prone"]);
  await gm.onCard("move:stand");
  await poll(() => statusesOf(player, brigand)).toEqual([]);

  await table.setting("ruleset", "goblins-greatswords");
  await gm.target(hero);
  await gm.grapple(strangler);
  await poll(() => statusesOf(player, hero)).toEqual(["Grappled", "Restrained"]);
  await player.loadDice([20, 20]);
  await player.onCard("move:escape");
  await player.onCard("choice:throw-off");
  await poll(() => statusesOf(player, hero)).toEqual([]);
});
