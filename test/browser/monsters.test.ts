import { describe, expect, test } from "vitest";
import { emptyWorld } from "../harness/server/practice-world.ts";
import { hasActors, realActor } from "../support/shared-actors.ts";
import { changeRoll } from "./exchanges.ts";
import { beginCombat, cardsOf, poll, startDuel, startGame, statusesOf, tracker } from "./fixture.ts";

const actor = (name: string) => realActor(`dnd5e-2024/${name}`);

async function start(foe: string, spaces: number) {
  const table = await startGame({ system: "dnd5e", generation: 14, world: emptyWorld() });
  const monk = await table.place(actor("perrin-monk-5"), { at: [6, 4], owner: "Player 1" });
  const monster = await table.place(actor(foe), { at: [7, 3], token: { width: spaces, height: spaces } });
  return { table, gm: table.gm, monk, monster };
}

const shapeOf = (seat, token: string) =>
  seat.run((id) => {
    const { _source, parent } = canvas.scene.tokens.get(id);
    return [_source.x / parent.grid.size, _source.y / parent.grid.size, _source.width, _source.sort];
  }, token);
const hpOf = (seat, token: string) =>
  seat.run((id) => canvas.scene.tokens.get(id).actor.system.attributes.hp.value, token);
async function undo(gm) {
  await gm.unfold(".clinch-gm");
  await gm.onCard("undo");
}
const summaries = (table) => cardsOf(table).flatMap(({ report }) => report.summary.map(({ key }) => key));

describe.skipIf(!hasActors)("published monsters", () => {
  test("a behir constricts a monk, swallows him, burns him, and spits him out", async () => {
    const { table, gm, monk, monster: behir } = await start("behir", 3);
    const player = await table.sit("Player 1");
    const stood = await shapeOf(gm, monk);
    await beginCombat(gm, [behir, monk]);
    const failSave = async () => {
      await player.loadDice([20, 3], [20, 3], [20, 3]);
      await player.onCard("roll");
      await poll(() => cardsOf(table).at(-1).state).toBe("done");
    };
    const swallow = async () => {
      await gm.onCard("move:swallow");
      await failSave();
      await poll(() => statusesOf(player, monk)).toEqual([
        "Blinded",
        "Restrained",
        "Swallowed",
        "Total cover",
      ]);
      await poll(() => shapeOf(player, monk)).toEqual([7.5, 3.5, 0.5, 1]);
    };

    await gm.target(monk);
    await gm.grapple(behir);
    await failSave();
    await poll(() => statusesOf(player, monk)).toEqual(["Grappled", "Restrained"]);
    await swallow();
    await undo(gm);
    await poll(() => shapeOf(player, monk)).toEqual(stood);
    await swallow();
    await poll(() => cardsOf(table).at(-1).state).toBe("done");
    await changeRoll(gm, "succeed", monk);
    await poll(() => shapeOf(player, monk)).toEqual(stood);
    await poll(() => summaries(table)).toContain("said.keptOut");
    await poll(() => statusesOf(player, monk)).toEqual(["Grappled", "Restrained"]);
    await swallow();

    await gm.drag(behir, 2, 0);
    await poll(() => shapeOf(player, monk)).toEqual([9.5, 3.5, 0.5, 1]);
    await player.select(monk);
    expect(await player.run(() => canvas.tokens.controlled.map(({ id }) => id))).toEqual([monk]);

    const [before, full] = [await hpOf(gm, monk), await hpOf(gm, behir)];
    await tracker(gm, "nextTurn");
    await poll(() => player.cardText()).toContain("Damage from inside this turn: 0 of 30.");
    await gm.onToken(behir, "actor.update", { "system.attributes.hp.value": full - 5 });
    await poll(() => player.cardText()).toContain("5 of 30.");
    expect(await player.cardText(".clinch-summary")).toBe("It is Perrin's turn, inside Behir.");
    await player.screenshot("swallowed");
    await gm.loadDice(...Array(6).fill([6, 2]));
    await tracker(gm, "nextTurn");
    await poll(() => hpOf(gm, monk)).toBe(before - 12);

    await poll(() => cardsOf(table).at(-1).state).toBe("done");
    await tracker(gm, "nextTurn");
    await poll(() =>
      gm.run(() => Object.values(canvas.scene.flags.clinch.state.holds)[0].grab.inside.hpAtStart),
    ).toBe(full - 5);
    await gm.onToken(behir, "actor.update", { "system.attributes.hp.value": full - 35 });
    await gm.loadDice([20, 9]);
    await tracker(gm, "nextTurn");
    await poll(() => summaries(table)).toContain("said.spatOut");
    await poll(() => statusesOf(player, monk)).toEqual(["Prone"]);
    await poll(() => shapeOf(player, monk)).toEqual([stood[0] + 2, ...stood.slice(1)]);
    expect(cardsOf(table).at(-1).report.dice[0].rolls[0].total).toBe(13);
    expect(Math.max(...cardsOf(table).map((card) => JSON.stringify(card).length))).toBeLessThan(8000);
    await gm.screenshot("spat-out");

    await undo(gm);
    await poll(() => shapeOf(player, monk)).toEqual([9.5, 3.5, 0.5, 1]);
    await gm.onToken(behir, "delete");
    await poll(async () => (await shapeOf(player, monk)).slice(2)).toEqual(stood.slice(2));
    expect((await shapeOf(player, monk)).every(Number.isInteger)).toBe(true);
    await poll(() => statusesOf(player, monk)).toEqual(["Prone"]);
  });

  test("a roper holds and poisons two, and a friend cuts one tentacle", async () => {
    const { table, gm, monk, monster: roper } = await start("roper", 2);
    const other = await table.place(actor("giant-frog"), { at: [3, 2] });
    await table.place(actor("merric-barbarian-5"), { at: [5, 4], owner: "Player 2" });
    const player = await table.sit("Player 2");
    await gm.target(monk);
    await gm.target(other, { shift: true });
    await gm.grapple(roper);
    for (const victim of [monk, other])
      await poll(() => statusesOf(player, victim)).toEqual(["Grappled", "Poisoned"]);
    await poll(() => player.cardButtons()).toContain("Cut Perrin loose");
    await player.screenshot("roper");

    await player.loadDice([20, 13], [12, 12]);
    await player.onCard(`cut-loose:${monk}`);
    await poll(() => player.cardText()).toContain("cut through the limb");
    await poll(() => statusesOf(player, monk)).toEqual([]);
    expect(await table.holds()).toEqual(["Roper>Giant Frog:grappled"]);
  });

  test("a leech's bite offers its grab, which drains blood outside combat where the round is shared", async () => {
    const { table, gm, hero, foe } = await startDuel({ foe: realActor("ose-grabbers/leech-giant") });
    await gm.run(
      (from, to) => {
        const [leech, victim] = [from, to].map((id) => canvas.scene.tokens.get(id));
        void ChatMessage.create({
          speaker: { scene: canvas.scene.id, token: from },
          flags: {
            ose: { roll: "attack", itemId: leech.actor.items.find(({ name }) => name === "Bite").id },
          },
          content: `<p class="chat-target" data-id="${victim.uuid}">Hit</p><p class="damage-roll">3</p>`,
        });
      },
      foe,
      hero,
    );
    await gm.click(`#chat [data-clinch="grab:${hero}"]`);
    await poll(() => table.holds()).toHaveLength(1);
    await gm.loadDice([6, 5]);
    await gm.onCard(`turn:${foe}`);
    await poll(() => gm.run((id) => canvas.scene.tokens.get(id).actor.system.hp.value, hero)).toBe(23);
    await gm.screenshot("leech");
  });

  test("the GM confirms, corrects and rejects the scene's guesses in one window", async () => {
    const { table, gm, monster: behir } = await start("behir", 3);
    const roper = await table.place(actor("roper"), { at: [2, 2] });
    const stored = (token) =>
      gm.run(
        (id) => game.actors.get(canvas.scene.tokens.get(id).actorId).flags.clinch?.overrides.stats._shared,
        token,
      );
    await gm.openMenu("guesses");
    await poll(async () => (await gm.texts(".clinch-form")).join()).toContain("from one of six tentacles");
    await gm.screenshot("guesses");
    await gm.choose('[name="guess1-swallow"]', "wrong");
    await gm.click('[data-tool="confirm-all"]');
    await gm.click('[data-fold="Correct Roper: Tentacle"] > summary');
    await gm.fill("guess2-grab-actor-stats-grabDc", "17");
    await gm.submit("save");
    await poll(() => stored(roper)).toMatchObject({
      grab: "grappled",
      grabDc: 17,
      grabPoisons: true,
      grabLimbAc: 20,
    });
    expect(await stored(behir)).toMatchObject({ grab: "restrained", grabSaveDc: 18, swallow: "none" });
  });
});
