import { describe, expect, test } from "vitest";
import { BRIGAND } from "../harness/server/creatures.ts";
import { emptyWorld } from "../harness/server/practice-world.ts";
import { hasActors, realActor } from "../support/shared-actors.ts";
import { cardsOf, poll, setHold, startDuel, startGame, statusesOf } from "./fixture.ts";

const actor = (name: string) => realActor(`dnd5e-2024/${name}`);
const LAST = "#chat .chat-message:last-child";
const BLESS = {
  name: "Bless",
  system: { changes: [{ key: "system.bonuses.abilities.save", type: "add", value: "1d4" }] },
};

async function start(foe: string, settings = {}) {
  const table = await startGame({ system: "dnd5e", generation: 14, world: { ...emptyWorld(), settings } });
  const monk = await table.place(actor("perrin-monk-5"), { at: [6, 4], owner: "Player 1" });
  const monster = await table.place(actor(foe), { at: [7, 4] });
  return { table, gm: table.gm, player: await table.sit("Player 1"), monk, monster };
}

async function useFromSheet(seat, token: string, key: string) {
  await seat.select(token, { count: 2 });
  await seat.click(`.sheet [data-use="${key}"]`);
}

const lastText = async (seat) => (await seat.texts(LAST)).join();
const effectsOn = (seat, token: string) =>
  seat.run(
    (id) =>
      canvas.scene.tokens.get(id).actor.effects.filter(({ statuses }) => statuses.has("grappled")).length,
    token,
  );

describe.skipIf(!hasActors)("inside dnd5e", () => {
  test("a monk grapples from his sheet, saves with Bless, is bitten and grabbed, attacks, and rerolls his escape", async () => {
    const {
      table,
      gm,
      player,
      monk,
      monster: frog,
    } = await start("giant-frog", { "clinch.odds": "percent" });
    const brigand = await table.place(BRIGAND, { at: [5, 4] });

    await gm.loadDice([20, 18]);
    await player.target(brigand);
    await useFromSheet(player, monk, "Unarmed Strike:save");
    await player.submit("grapple");
    await poll(() => player.cardText(".clinch-summary")).toContain("DC was 15");
    expect(table.table.world.messages.filter(({ type }) => type === "usage")).toEqual([]);

    await gm.onToken(monk, "actor.createEmbeddedDocuments", "ActiveEffect", [BLESS]);
    await gm.target(monk);
    await gm.grapple(brigand);
    await poll(() => player.cardText()).toContain("Dexterity save +7 +d4 >99% to resist");
    // The odds count the d4: without it, his Strength save would be under 70%.
    expect(await player.cardText()).toContain("Strength save +2 +d4 81% to resist");
    await player.screenshot("dnd5e-blessed");
    await player.loadDice([20, 2], [4, 3]);
    await player.onCard("choice:dexteritySave");
    await poll(() => cardsOf(table).at(-1).state).toBe("done");
    expect(cardsOf(table).at(-1).report.dice[0].rolls[0]).toMatchObject({
      // The middle face is the unused spare for a halfling's luck.
      thrown: { faces: [2, 1, 3] },
      total: 12,
    });
    expect(await table.holds()).toEqual([]);

    await gm.loadDice([20, 2], [20, 19]);
    await useFromSheet(gm, frog, "Bite:attack");
    await poll(() => lastText(gm)).toContain("= 5");
    await useFromSheet(gm, frog, "Bite:attack");
    await poll(() => gm.texts('#chat [data-clinch^="grab:"]')).toEqual(["Grab Perrin"]);
    await gm.screenshot("dnd5e-grab-button");
    expect(await player.texts('#chat [data-clinch^="grab:"]')).toEqual([]);
    await gm.click(`${LAST} [data-clinch="grab:${monk}"]`);
    await poll(() => statusesOf(player, monk)).toEqual(["Grappled"]);
    await poll(() => gm.texts('#chat [data-clinch^="grab:"]')).toEqual([]);

    await player.loadDice([20, 15], [20, 4], [20, 9]);
    await useFromSheet(player, monk, "Unarmed Strike:attack");
    await poll(() => lastText(player)).toContain(
      "Perrin is Grappled, and has disadvantage against anyone but Giant Frog.",
    );
    expect(await lastText(player)).toContain("1d20dis");
    await player.screenshot("dnd5e-disadvantage");
    await player.target(frog);
    await useFromSheet(player, monk, "Unarmed Strike:attack");
    await poll(() => lastText(player)).toMatch(/1d20 .* = 11/);
    expect(await lastText(player)).not.toContain("Grappled");

    await player.loadDice([20, 2], [20, 16]);
    await player.grapple(monk);
    await poll(() => cardsOf(table).at(-1)).toMatchObject({ attempt: { move: "escape" }, state: "done" });
    expect(await table.holds()).toHaveLength(1);
    await player.unfold(".clinch-change-rolls");
    await player.onCard(`change:reroll:${monk}`);
    await poll(() => table.holds()).toEqual([]);
    await poll(() => statusesOf(player, monk)).toEqual([]);
  });

  test("an automatic grab ignores a forged card, and leaves one hold and one status beside Midi-QOL", async () => {
    const {
      table,
      gm,
      player,
      monk,
      monster: frog,
    } = await start("giant-frog", { "clinch.grabOnHit": "automatic" });
    const postBite = (seat, type: string, more = {}) =>
      seat.run(
        async (frogId, monkId, kind, rest) => {
          const [from, to] = [frogId, monkId].map((id) => canvas.scene.tokens.get(id));
          const bite = from.actor.items.find(({ name }) => name === "Bite");
          const [id] = [...bite.system.activities].find(([, each]) => each.type === "attack");
          const dnd5e = {
            roll: { type: kind },
            item: { id: bite.id },
            activity: { id },
            targets: [{ uuid: to.actor.uuid, ac: 1 }],
          };
          const speaker = { scene: canvas.scene.id, token: frogId };
          const { uuid } = await ChatMessage.create({ speaker, flags: { dnd5e }, ...rest });
          return { uuid, origin: `${from.actor.uuid}.Item.${bite.id}.ActiveEffect.${bite.effects[0]._id}` };
        },
        frog,
        monk,
        type,
        more,
      );
    await postBite(player, "attack", { rolls: [{ total: 20 }] });
    await poll(() => gm.texts('#chat [data-clinch^="grab:"]')).toEqual(["Grab Perrin"]);
    expect(await table.holds()).toEqual([]);

    // Midi-QOL posts only the item's card, reports its hits by a hook, and then applies the item's effect.
    const { uuid, origin } = await postBite(gm, "", { type: "usage" });
    await gm.run(
      (itemCardUuid, id) => {
        const targets = new Set([canvas.scene.tokens.get(id).object]);
        Hooks.callAll("midi-qol.AttackRollComplete", { itemCardUuid, targets, hitTargets: targets });
      },
      uuid,
      monk,
    );
    await poll(() => table.holds()).toHaveLength(1);
    await poll(() => effectsOn(gm, monk)).toBe(1);
    await gm.onToken(monk, "actor.createEmbeddedDocuments", "ActiveEffect", [
      { name: "Grappled", statuses: ["grappled"], origin },
    ]);
    await poll(() => effectsOn(gm, monk)).toBe(1);
    expect(cardsOf(table).map(({ attempt, starter }) => [attempt.move, starter.user])).toEqual([
      ["grab", "gamemaster000000"],
    ]);

    await player.loadDice([20, 20]);
    await player.onCard("move:escape");
    await poll(() => table.holds()).toEqual([]);
    await poll(() => effectsOn(gm, monk)).toBe(0);
  });

  test("a failed save on the system's card offers the grab, and Restrained then changes attacks both ways", async () => {
    const { table, gm, player, monk, monster: behir } = await start("behir");
    await gm.target(monk);
    await useFromSheet(gm, behir, "Constrict:save");
    await player.select(monk);
    await player.loadDice([20, 3]);
    await player.click(`${LAST} [data-action="rollSave"]`);
    await gm.loadDice();
    await gm.click(`${LAST} [data-clinch="grab:${monk}"]`);
    await poll(() => statusesOf(player, monk)).toEqual(["Grappled", "Restrained"]);
    expect(cardsOf(table).at(-1).report.dice).toEqual([]);

    await gm.loadDice([20, 3], [20, 12]);
    await useFromSheet(gm, behir, "Bite:attack");
    await poll(() => lastText(gm)).toContain("Perrin is Restrained, so attacks on them have advantage.");
    expect(await lastText(gm)).toContain("1d20adv");
    expect(await gm.texts('#chat [data-clinch^="grab:"]')).toEqual([]);

    await gm.run(() => game.modules.set("automated-conditions-5e", { active: true }) && null);
    await gm.loadDice([20, 3]);
    await useFromSheet(gm, behir, "Bite:attack");
    await poll(() => lastText(gm)).toContain("1d20 +");
  });

  test("a failed save offers Swallow, the items' own effects go with their holds, and acid comes outside combat", async () => {
    const { table, gm, player, monk, monster: behir } = await start("behir");
    const failSave = async (item: string, offer: string) => {
      await useFromSheet(gm, behir, `${item}:save`);
      await poll(() => lastText(player)).toContain(item);
      await player.select(monk);
      await player.loadDice([20, 3], [20, 3]);
      await player.click(`${LAST} [data-action="rollSave"]`);
      await gm.click(`${LAST} [data-clinch="${offer}:${monk}"]`);
    };
    const origin = await gm.run((id) => canvas.scene.tokens.get(id).actor.uuid, behir);
    const apply = (...statuses) =>
      gm.onToken(monk, "actor.createEmbeddedDocuments", "ActiveEffect", [
        { name: "From the item", statuses, origin },
      ]);
    const hp = () => gm.run((id) => canvas.scene.tokens.get(id).actor.system.attributes.hp.value, monk);
    await gm.target(monk);
    await failSave("Constrict", "grab");
    await poll(() => statusesOf(player, monk)).toEqual(["Grappled", "Restrained"]);
    await apply("grappled", "restrained");
    await failSave("Swallow", "swallow");
    await poll(() => table.holds()).toEqual(["Behir>Perrin:swallowed-whole"]);
    await poll(() => effectsOn(gm, monk)).toBe(0);
    await apply("coverTotal", "blinded", "restrained");

    const before = await hp();
    await gm.loadDice(...Array(6).fill([6, 2]));
    await gm.screenshot("dnd5e-swallowed-outside-combat");
    await gm.unfold(".clinch-gm");
    await gm.onCard(`turn:${behir}`);
    await poll(hp).toBe(before - 12);
    await gm.onCard("move:let-go");
    await poll(() => statusesOf(player, monk)).toEqual([]);
  });

  test("a second grab has its own button, and a blind escape is rolled by the system on the GM's side", async () => {
    const { table, gm, player, monk, monster: mimic } = await start("mimic");
    await gm.target(monk);
    await gm.loadDice([20, 19]);
    await useFromSheet(gm, mimic, "Pseudopod:attack");
    await gm.click(`${LAST} [data-clinch="grab:${monk}"]`);
    await poll(() => statusesOf(player, monk)).toEqual(["Grappled"]);
    expect(cardsOf(table).at(-1).attempt.move).toBe("grab2");

    await gm.run(() => void Hooks.on("dnd5e.preRollSkill", (config) => void config.rolls[0].parts.push("5")));
    await player.choose("#roll-mode", "blind");
    await player.loadDice();
    await gm.loadDice([20, 12], [20, 2]);
    await player.grapple(monk);
    await poll(() => table.holds()).toEqual([]);
    expect(cardsOf(table).at(-1)).toMatchObject({
      mode: "blind",
      report: { dice: [{ rolls: [{ total: 14 }] }] },
    });
    expect(await player.cardText()).not.toContain("14");
  });
});

test("an attack on a prisoner who is Bound, and whom nobody holds, has advantage", async () => {
  const { gm, hero, foe } = await startDuel({ system: "dnd5e", ruleset: "srd-2024", foe: BRIGAND });
  await gm.onToken(hero, "actor.toggleStatusEffect", "unconscious");
  await gm.run(
    async (...ids) => {
      const [by, on] = ids.map((id) => canvas.scene.tokens.get(id));
      await game.modules.get("clinch").api.startMove({ move: "tie-up", by, on });
    },
    foe,
    hero,
  );
  await poll(() => statusesOf(gm, hero)).toContain("Bound");
  await gm.target(hero);
  await gm.loadDice([20, 3], [20, 12]);
  await useFromSheet(gm, foe, "Sword:attack");
  await poll(() => lastText(gm)).toContain("1d20adv");
});

test("an attack from a dnd5e sheet costs an Exalted holder a round of control", async () => {
  const { table, gm, player, hero, foe } = await startDuel({
    system: "dnd5e",
    ruleset: "exalted-restraints",
  });
  const brigand = await table.place(BRIGAND, { at: [5, 4] });
  await setHold(gm, hero, foe, "controlled");
  await gm.loadDice([20, 2]);
  await gm.target(hero);
  await useFromSheet(gm, brigand, "Sword:attack");
  await poll(() => player.cardText()).toContain("Wrestler was attacked. Rounds of control lost: 1.");
  expect(cardsOf(table).filter(({ kind }) => kind === "reaction")).toHaveLength(1);
});
