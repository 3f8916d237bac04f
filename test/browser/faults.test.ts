import { describe, expect, test } from "vitest";
import { THIEF } from "../harness/server/creatures.ts";
import { emptyWorld } from "../harness/server/practice-world.ts";
import { expectAppliedOnce, sendRaw, woundingGrapple } from "./exchanges.ts";
import { cardsOf, poll, setHold, startDuel, takeHold } from "./fixture.ts";

describe("who referees", () => {
  test.each(["Second GM", "Gamemaster"])(
    "with %s also connected, one client acts, and the other takes over",
    async (second) => {
      const world = emptyWorld();
      world.users.push({ _id: "secondgm00000000", name: "Second GM", role: 4, flags: {} });
      const duel = await startDuel({ world });
      const { table, gm, player } = duel;
      const other = await table.sit(second);
      await woundingGrapple(duel, gm, other);
      await player.onCard("choice:hold");
      await expectAppliedOnce(duel);

      await gm.page.close();
      table.gm = other;
      await player.onCard("move:release");
      await poll(() => table.holds()).toEqual([]);
      expect(cardsOf(table)).toHaveLength(2);
    },
  );

  test(
    "a reload at any write of an exchange loses nothing and repeats nothing",
    { timeout: 240_000 },
    async () => {
      const duel = await startDuel();
      const { table, gm, player, hero, foe } = duel;
      const { faults } = table.table;
      let interrupted = 0;
      for (let nth = 1; interrupted === nth - 1; nth++) {
        await woundingGrapple(duel, gm);
        let writes = 0;
        faults.onWrite = () => {
          if (++writes > nth) throw new Error("The tab is closing.");
          return writes === nth ? "unanswered" : undefined;
        };
        await player.onCard("choice:hold");
        await poll(() => writes >= nth || cardsOf(table).at(-1).state === "done").toBe(true);
        if (writes >= nth) interrupted++;
        await gm.page.goto("about:blank");
        gm.errors.splice(0, Infinity, ...gm.errors.filter((error) => !error.includes("The tab is closing.")));
        faults.onWrite = null;
        await gm.join(table.table.url, "Gamemaster");
        await poll(() => cardsOf(table).at(-1).state).toBe("done");

        // Damage in doubt is never retried. The GM settles it by the hit points that the card shows.
        for (const { creature } of cardsOf(table)
          .at(-1)
          .changes.damage.filter(({ state }) => state === "doubtful")) {
          const line = await (
            await gm.page.waitForSelector(`.clinch-damage:has([data-clinch="apply:${creature}"]) small`)
          ).evaluate((each) => each.textContent);
          const [, then, now] = /were (\d+), and are now (\d+)/.exec(line);
          await gm.onCard(`${then === now ? "apply" : "skip"}:${creature}`);
          await gm.page.waitForSelector(`[data-clinch="apply:${creature}"]`, { hidden: true });
        }
        await expectAppliedOnce(duel);

        await player.onCard("move:release");
        await poll(() => player.cardText('[data-state="done"] .clinch-summary')).toContain("let go");
        await gm.onToken(hero, "actor.update", { "system.hp.value": 28 });
        await gm.onToken(foe, "actor.update", { "system.hp.value": 18 });
      }
      expect(interrupted).toBeGreaterThanOrEqual(7);
    },
  );
});

describe("players", () => {
  test("two owners answering at once are counted once", async () => {
    const { table, gm, player, hero, foe } = await startDuel();
    await gm.onToken(hero, "actor.update", { "ownership.player2000000000": 3 });
    const other = await table.sit("Player 2");
    await gm.loadDice([20, 1]);
    await Promise.all([player.loadDice([20, 9]), other.loadDice([20, 9])]);
    await gm.grapple(foe);
    await poll(() => other.cardButtons()).toContain("Roll");
    table.table.faults.delayMs = 700;
    await Promise.all([player.onCard("roll:"), other.onCard("roll:")]);
    await poll(async () => [...(await player.notices()), ...(await other.notices())]).toEqual([
      expect.stringContaining("nothing has changed"),
    ]);
    expect((await gm.tokenShows(foe)).hp).toBe("17/18");
  });

  test("when one leaves mid-question the GM answers, and a lost packet is sent again", async () => {
    const duel = await startDuel();
    const { table, gm, player } = duel;
    let requests = 0;
    table.table.faults.onPacket = ({ kind }) => kind !== "finished" && (kind !== "request" || ++requests > 1);
    await woundingGrapple(duel, gm);
    await player.page.close();
    await gm.onCard("choice:hold");
    await poll(() => gm.tokenShows(duel.hero)).toEqual({ hp: "25/28", statuses: ["Grappling"] });
    expect(cardsOf(table)).toHaveLength(1);
  });

  test("requests that are malformed, oversized, or not the sender's to make change nothing", async () => {
    const duel = await startDuel();
    const { table, gm, player, hero, foe } = duel;
    await table.place(THIEF, { at: [1, 1], owner: "Player 2" });
    const thief = await table.sit("Player 2");
    await woundingGrapple(duel, gm);
    const [{ id: card, scene, report }] = cardsOf(table);
    const before = JSON.stringify(table.table.world);
    const start = {
      type: "start",
      scene,
      mode: "public",
      adjustment: {},
      askEach: false,
      after: card,
      override: true,
    };
    const answer = (reply) => ({
      type: "answer",
      card,
      replies: [{ number: report.waitingFor[0].number, reply }],
    });

    const cases = [
      [thief, { ...start, attempt: { move: "grapple", by: [foe], on: [hero], with: {} } }, "notYours"],
      [thief, answer({ type: "choice", id: "hold" }), "notYours"],
      [player, answer({ type: "choice", id: "win" }), "badAnswer"],
      [player, answer({ type: "roll", faces: [20] }), "badAnswer"],
      [player, { type: "cancel", card }, "gmOnly"],
      [player, { type: "purge" }, "gmOnly"],
      [player, { type: "start" }, "badRequest"],
      [player, null, "badRequest"],
      [player, { ...start, padding: "x".repeat(60_000) }, "requestTooLarge"],
    ];
    for (const [seat, request, notice] of cases)
      expect(await sendRaw(seat, request)).toBe(`notices.${notice}`);
    expect(JSON.stringify(table.table.world)).toBe(before);
  });
});

describe("stored data", () => {
  test("a write that fails is shown, and trying again deals no damage twice", async () => {
    const duel = await startDuel();
    const { table, gm, player } = duel;
    await woundingGrapple(duel, gm);
    table.table.faults.onWrite = ({ type }) => {
      if (type === "Scene") throw new Error("The disk is full.");
    };
    await player.onCard("choice:hold");
    await poll(() => gm.cardText(".clinch-problem")).toBe("This could not all be applied: The disk is full.");
    await poll(() => player.notices()).toEqual([expect.stringContaining("The disk is full")]);
    expect(gm.errors.splice(0)).toHaveLength(1);
    table.table.faults.onWrite = null;
    await gm.onCard("retry");
    await expectAppliedOnce(duel);
  });

  test("deleting an open card cancels its exchange with a notice, and deleting a finished one keeps the hold", async () => {
    const duel = await startDuel();
    const { table, gm, player, hero } = duel;
    await woundingGrapple(duel, gm);
    await gm.click(".chat-message:last-child .message-delete");
    await poll(() => player.notices()).toEqual([expect.stringContaining("deleted before it finished")]);
    expect((await player.tokenShows(hero)).hp).toBe("28/28");

    await takeHold(duel);
    await gm.click(".chat-message:last-child .message-delete");
    await poll(() => player.texts(".chat-message")).toEqual([]);
    await player.openPalette(hero);
    await player.click('.clinch-palette [data-clinch^="move:release"]');
    await poll(() => table.holds()).toEqual([]);
  });

  test.each([
    [{ format: 3 }, "newer version"],
    [{ holds: "oops" }, "damaged"],
  ])("holds and cards changed to %j are left untouched, with a notice", async (change, notice) => {
    const { table, gm, player, hero, foe } = await startDuel();
    await setHold(gm, foe, hero);
    await poll(() => cardsOf(table)[0].state).toBe("done");
    await gm.run(async (given) => {
      await canvas.scene.update({ "flags.clinch.state": given });
      await game.messages.contents.at(-1).update({ "flags.clinch.card": { format: given.format ?? "oops" } });
    }, change);
    const before = JSON.stringify(table.table.world);
    await gm.reload();
    await poll(() => gm.texts(".notification.error")).toEqual([expect.stringContaining(notice)]);
    expect(await player.cardText()).toMatch(new RegExp(`has hold of Wrestler.*${notice}`));
    await player.grapple(hero);
    await poll(() => player.notices()).toEqual([expect.stringContaining(notice)]);
    expect(JSON.stringify(table.table.world)).toBe(before);
  });

  test.each([13, 14])(
    "on v%i the GM removes all Clinch's data, and with it disabled cards stay readable",
    async (generation) => {
      const duel = await startDuel({ generation });
      const { table, gm, player } = duel;
      await takeHold(duel);
      await gm.click("#open-settings");
      await gm.click('[data-key="clinch.purgeMenu"]');
      await gm.submit("purge");
      await poll(() => gm.notices()).toEqual([expect.stringContaining("has been removed")]);
      const { actors, scenes, messages } = table.table.world;
      expect(JSON.stringify([actors, scenes, messages.map(({ flags }) => flags)])).not.toContain("clinch");

      await gm.run(() => game.settings.set("core", "moduleConfiguration", { clinch: false }));
      await player.reload();
      expect(await player.cardText(".message-content")).toBe(
        "Grapple Wrestler got a grip on Marsh Lurker and held on.",
      );
    },
  );
});
