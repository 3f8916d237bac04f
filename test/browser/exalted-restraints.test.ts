import { expect, test } from "vitest";
import { BRIGAND, THIEF } from "../harness/server/creatures.ts";
import { beginCombat, poll, startDuel, tracker } from "./fixture.ts";

/**
 * On Exalted sheets the Wrestler attacks and throws with 6 dice, controls with 8, and has Strength 4 and Defense 3.
 * The Brigand is an NPC with pools of 4, Defense 2 and soak 4.
 */
const startBout = (options = {}) =>
  startDuel({ system: "exaltedthird", ruleset: "exalted-restraints", foe: BRIGAND, ...options });

/** Each pool is its size, then the faces that are not 2. */
const load = (seat, ...pools: number[][]) =>
  seat.loadDice(
    ...pools.flatMap(([size, ...faces]) =>
      Array.from({ length: size }, (_, index) => [10, faces[index] ?? 2]),
    ),
  );

const giveTurn = (gm, token: string) => gm.click(`#combat [data-token="${token}"]`);
const summaryOf = (seat) => poll(() => seat.cardText(".clinch-summary"));
const sheetOf = (seat, token: string) =>
  seat.run((id) => structuredClone(canvas.scene.tokens.get(id).actor.system), token);
const roundsOf = async (seat, token: string) => (await sheetOf(seat, token)).grapplecontrolrounds.value;
const standingsOf = (seat) =>
  seat.run(() => {
    const [{ turns, combatant }] = game.combats.contents;
    return turns.map((each) => `${each.token.name} ${each.initiative}${each === combatant ? " acts" : ""}`);
  });

async function fromPalette(seat, token: string, move: string) {
  await seat.openPalette(token);
  await seat.click(`.clinch-palette [data-clinch^="move:${move}:"]`);
}

async function undo(gm) {
  await gm.unfold(".clinch-gm");
  await gm.onCard("undo");
}

test("a player clinches with one click, restrains and slams, and the tracker and the sheets keep count", async () => {
  const { table, gm, player, hero, foe } = await startBout();
  await beginCombat(gm, [hero, foe], { [hero]: { initiative: 10 }, [foe]: { initiative: 8 } });
  await giveTurn(gm, hero);
  await load(player, [6, 10], [10, 7, 8], [8, 10, 10, 9]);
  await load(gm, [4, 1]);
  await player.grapple(hero);
  await summaryOf(player).toBe(
    "Wrestler has Brigand in a clinch. Further rounds of control: 5. Wrestler: Initiative 10 → 7.",
  );
  expect(await player.cardText('.clinch-face[data-score="2"]')).toMatch(
    /^10 two successes( \| 10 two successes){2}$/,
  );
  expect(await player.cardText(".clinch-remark")).toBe("Botch");
  expect(await standingsOf(player)).toEqual(["Brigand 8", "Wrestler 7 acts"]);
  expect(await roundsOf(player, hero)).toBe(5);
  // The system's roller charges for these statuses, so the sheets' own Defense is left alone.
  expect((await player.tokenShows(foe)).statuses).toEqual(["Grappled"]);
  expect([(await sheetOf(gm, hero)).parry.value, (await sheetOf(gm, foe)).parry.value]).toEqual([3, 2]);
  expect(await player.axeViolations(".clinch-card")).toEqual([]);
  await player.screenshot("exalted-clinch");

  await player.onCard("move:restrain");
  await poll(() => roundsOf(gm, hero)).toBe(4);
  await player.drag(hero, -1, 0);
  await poll(() => player.placeOf(foe)).toEqual([6, 4]);

  // The system's roller takes a round off its counter for an attack, and both count down as the turn starts.
  await giveTurn(gm, foe);
  await summaryOf(gm).toContain("It is Brigand's turn");
  await gm.onToken(hero, "actor.update", { "system.grapplecontrolrounds.value": 3 });
  await poll(() => player.cardText(".clinch-standing")).toContain("Rounds of control: 3");
  await tracker(gm, "nextRound");
  await giveTurn(gm, hero);
  await summaryOf(player).toContain("It is Wrestler's turn");
  expect(await player.cardText(".clinch-standing")).toContain("Rounds of control: 2");
  await poll(() => roundsOf(gm, hero)).toBe(2);
  expect((await player.tokenShows(foe)).statuses).toEqual(["Grappled"]);

  // Later in the holder's own turn, a GM's change is no countdown.
  await gm.run(() => {
    const { now } = Date;
    Date.now = () => now() + 10_000;
  });
  for (const rounds of [1, 2]) {
    await gm.onToken(hero, "actor.update", { "system.grapplecontrolrounds.value": rounds });
    await poll(() => player.cardText(".clinch-standing")).toContain(`Rounds of control: ${rounds}`);
  }

  await player.onCard("move:throw");
  await player.choose('.application [name="with-kind"]', "decisive");
  await load(player, [9, 10, 7, 8]);
  await player.submit("start");
  await summaryOf(player).toBe("Wrestler slammed Brigand to the ground. Wrestler: Initiative 7 → 3.");
  expect(await table.holds()).toEqual([]);
  expect((await sheetOf(gm, foe)).health).toMatchObject({ bashing: 3, lethal: 0 });
  expect((await player.tokenShows(foe)).statuses).toEqual(["Prone"]);
  expect(await roundsOf(gm, hero)).toBe(0);

  await undo(gm);
  await poll(() => standingsOf(gm)).toEqual(["Brigand 8", "Wrestler 7 acts"]);
  await poll(() => roundsOf(gm, hero)).toBe(2);
  expect((await sheetOf(gm, foe)).health.bashing).toBe(0);

  await player.onCard("move:savage");
  await load(player, [10], [7, 10, 7]);
  await player.submit("start");
  await summaryOf(player).toContain(
    "Brigand lost 3 Initiative, and Wrestler gained 4. Wrestler: Initiative 7 → 11. Brigand: Initiative 8 → 5.",
  );
  expect(await standingsOf(player)).toEqual(["Wrestler 11 acts", "Brigand 5"]);

  await gm.run(() => game.combats.contents[0].setInitiative(game.combats.contents[0].combatant.id, 0));
  await summaryOf(player).toBe("Wrestler can no longer keep hold of Brigand.");
  expect(await table.holds()).toEqual([]);
});

test("a second attack on a holder counts while the referee is still writing the first", async () => {
  const { gm, player, hero, foe } = await startBout();
  await beginCombat(gm, [hero, foe], { [hero]: { initiative: 10 }, [foe]: { initiative: 8 } });
  await load(player, [6, 10], [10, 7, 8], [8, 10, 10, 9]);
  await load(gm, [4, 1]);
  await player.grapple(hero);
  await summaryOf(player).toContain("Further rounds of control: 5.");
  await giveTurn(gm, foe);
  await summaryOf(gm).toContain("It is Brigand's turn");

  await gm.run((id) => {
    const { actor } = canvas.scene.tokens.get(id);
    const leave = (rounds) => actor.update({ "system.grapplecontrolrounds.value": rounds });
    const second = new Promise((resolve) =>
      Hooks.on("updateScene", function whenRead({ flags }) {
        if (!JSON.stringify(flags.clinch).includes('"rounds":4')) return;
        Hooks.off("updateScene", whenRead);
        resolve(leave(3));
      }),
    );
    void leave(4);
    return second.then(() => true);
  }, hero);
  await poll(() => player.cardText(".clinch-standing")).toContain("Rounds of control: 3");
  expect(await roundsOf(gm, hero)).toBe(3);
});

test("a lassoed player cannot walk away, slackens the rope by closing in, and escapes", async () => {
  const { table, gm, player, hero, foe } = await startBout({ generation: 13 });
  await gm.drag(foe, 2, 0);
  await beginCombat(gm, [foe, hero], { [foe]: { initiative: 9 }, [hero]: { initiative: 4 } });
  await giveTurn(gm, foe);
  await gm.target(hero);
  await fromPalette(gm, foe, "lasso");
  await gm.choose('.application [name="with-bind"]', "arm");
  await gm.fill("with-stunt", "2");
  await poll(() => gm.texts(".application")).toEqual([
    expect.stringContaining("It costs 4 Initiative on a hit"),
  ]);
  await gm.screenshot("exalted-lasso-window");
  await load(gm, [6, 7, 8, 9], [9, 7, 8, 9], [4, 10, 10]);
  await gm.submit("start");
  await player.onCard("adjust");
  await player.fill("poolDice", "95");
  await player.submit("roll");
  await poll(() => player.notices()).toEqual(["A pool can have at most 100 dice, so nothing was rolled."]);
  await player.onCard("adjust");
  await player.fill("poolDice", "1");
  await player.fill("modifier", "1");
  await load(player, [6], [1, 7]);
  await player.submit("roll");
  await summaryOf(player).toContain("Brigand lassoed Wrestler, with an Escape Restraint penalty of 2.");
  // Grappling costs 2 Defense in the system's roller, which a lasso's thrower does not owe.
  expect((await gm.tokenShows(foe)).statuses).toContain("Grappling");
  expect((await sheetOf(gm, foe)).parry.value).toBe(4);

  await giveTurn(gm, hero);
  await player.drag(hero, -1, 0);
  await poll(() => player.texts(".application")).toEqual([
    expect.stringContaining("The rope will not let Wrestler"),
  ]);
  await load(player, [5]);
  await player.click('.application [data-button="escape"]');
  await summaryOf(player).toBe("Wrestler could not get free.");
  expect(await player.placeOf(hero)).toEqual([6, 4]);

  await player.drag(hero, 1, 0);
  await summaryOf(player).toBe("The rope from Brigand to Wrestler went slack.");
  expect(await gm.placeOf(foe)).toEqual([9, 4]);
  await gm.drag(foe, 1, 0);
  await summaryOf(player).toBe("Brigand drew the rope taut on Wrestler.");
  expect(await player.cardText(".clinch-standing")).toContain("Escape Restraint: 1");
  expect(await player.placeOf(hero)).toEqual([7, 4]);
  await player.screenshot("exalted-lasso");

  await load(player, [6, 7]);
  await player.onCard("move:escape");
  await summaryOf(player).toBe("Wrestler got free.");
  expect(await table.holds()).toEqual([]);
  expect((await sheetOf(gm, foe)).parry.value).toBe(2);

  await fromPalette(gm, foe, "lasso");
  await gm.page.waitForSelector('.application [name="with-bind"]');
  expect(await gm.run(() => document.querySelector('[name="with-bind"]').value)).toBe("arm");
});

test("in another game Initiative is asked for out of combat, turn order is left alone, and a net outlasts its thrower's leaving", async () => {
  const { table, gm, player, hero, foe } = await startBout({ system: "ose" });
  await player.target(foe);
  await fromPalette(player, hero, "net");
  await player.click('.application [name="with-hooked"]');
  await player.fill("with-initiative", "4");
  await poll(() => player.texts(".application")).toEqual([
    expect.stringContaining("Wrestler cannot pay that without Crashing."),
  ]);
  await player.fill("with-initiative", "9");
  await load(player, [5, 10], [9, 10, 7], [5, 7]);
  await load(gm, [4]);
  await player.submit("start");
  await summaryOf(player).toContain("Wrestler: Initiative 9 → 5.");
  await player.drag(hero, -4, 0);
  await poll(() => gm.placeOf(hero)).toEqual([2, 4]);

  await beginCombat(gm, [foe, hero]);
  await tracker(gm, "nextTurn");
  await poll(() => gm.texts(".clinch-summary")).toContain(
    "The net's hooks tore at Brigand. Brigand: Initiative 7 → 6.",
  );
  expect(await standingsOf(gm)).toEqual(["Brigand 100", "Wrestler 99 acts"]);
  expect([await table.holds(), await gm.placeOf(foe)]).toEqual([["Wrestler>Brigand:netted"], [7, 4]]);

  const thief = await table.place(THIEF, { at: [8, 4], owner: "Player 1" });
  await player.deselect();
  await fromPalette(player, thief, "free");
  await player.fill("with-pool", "3");
  await load(player, [3, 7]);
  await player.submit("start");
  await summaryOf(player).toBe("Thief freed Brigand.");
  expect(await table.holds()).toEqual([]);
});

test("a bola's card accounts for the Initiative, and a clinch in another game counts its rounds from the tracker", async () => {
  const { table, gm, player, hero, foe } = await startBout({ system: "ose" });
  await beginCombat(gm, [hero, foe]);
  await player.target(foe);
  await fromPalette(player, hero, "bola");
  await load(player, [5, 10], [8, 10, 10], [5, 7], [9], [7, 7, 8]);
  await load(gm, [4]);
  await player.submit("start");
  await summaryOf(player).toContain(
    "The gambit cost 5 Initiative. Brigand lost 2 Initiative, and Wrestler gained 3. Wrestler: Initiative 8 → 6.",
  );

  await load(player, [5, 10], [6, 10], [7, 7]);
  await load(gm, [4]);
  await player.onCard("move:grapple");
  await summaryOf(player).toContain("Further rounds of control: 1.");
  await poll(() => player.texts(".clinch-badge")).toEqual([
    "Holds Brigand (Bound)",
    "Holds Brigand (Controlled)",
    "Held by Wrestler (Bound)",
    "Held by Wrestler (Controlled)",
  ]);
  const [upper, lower] = await player.run(() =>
    canvas.interface
      .getChildByName("clinch")
      .children.filter(({ text }) => ["Bound", "Controlled"].includes(text))
      .map(({ y }) => y),
  );
  expect(lower).toBeGreaterThan(upper);
  await player.screenshot("exalted-bola-and-clinch");
  await tracker(gm, "nextRound");
  await poll(() => player.cardText(".clinch-standing")).toContain("Rounds of control: 0");
  await tracker(gm, "nextRound");
  await poll(() => table.holds()).toEqual(["Wrestler>Brigand:bound"]);
  expect(await standingsOf(gm)).toEqual(["Wrestler 100 acts", "Brigand 99"]);
});
