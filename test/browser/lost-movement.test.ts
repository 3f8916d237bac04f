import { expect, test } from "vitest";
import { BRIGAND, WRESTLER } from "../harness/server/creatures.ts";
import { beginCombat, poll, setHold, startDuel, tracker } from "./fixture.ts";

const summary = (seat) => poll(() => seat.cardText(".clinch-summary"));
const withStats = (creature, stats) => ({ ...creature, overrides: { traits: {}, stats } });

async function useMove(seat, token: string, move: string) {
  await seat.openPalette(token);
  await seat.click(`.clinch-palette [data-clinch^="move:${move}:"]`);
}

test("a player who is stopped by a polearm, or who braces, cannot walk until that has passed", async () => {
  const pikeman = withStats(BRIGAND, { "becmi-force": { shoveWeapon: "polearm", force: 1 } });
  const { gm, player, hero, foe } = await startDuel({ ruleset: "becmi-force", foe: pikeman });
  await beginCombat(gm, [hero, foe]);
  await gm.target(hero);
  await gm.loadDice([20, 20], [6, 6]);
  await useMove(gm, foe, "stop-charge");
  await summary(player).toContain("The charge is stopped");
  await poll(() => player.placeOf(hero)).toEqual([5, 4]);
  await player.drag(hero, 0, 1);
  await poll(() => player.notices()).toContain(
    "Wrestler cannot move now. Stopped in mid-charge, with no movement left this turn.",
  );

  await tracker(gm, "nextTurn");
  await poll(() => gm.run(() => canvas.scene.flags.clinch.state.memos.length)).toBe(0);
  await player.drag(hero, 0, 1);
  await poll(() => player.placeOf(hero)).toEqual([5, 5]);

  await useMove(player, hero, "brace");
  await summary(player).toContain("braced");
  await player.drag(hero, 0, 1);
  await poll(() => player.notices()).toContain(
    "Wrestler cannot move now. Braced, and has given up its next movement.",
  );
  await player.screenshot("braced");
  expect(await player.placeOf(hero)).toEqual([5, 5]);
});

test("under Covenant a restrained player walks, takes the holder along and is reminded, though immune", async () => {
  const ghost = withStats(WRESTLER, { _shared: { immuneGrappled: true } });
  const { table, gm, player, hero, foe } = await startDuel({ ruleset: "covenant", hero: ghost });
  await setHold(gm, foe, hero, "restrained");
  await poll(() => table.holds()).toHaveLength(1);
  expect(await gm.run(() => JSON.stringify(canvas.scene.flags.clinch.state.holds))).toContain(
    `"despiteImmunityOf":"${hero}"`,
  );
  await player.drag(hero, -1, 0);
  await summary(player).toMatch(
    /Wrestler is moving in a hold, and has \d+ disadvantages on the movement bid/,
  );
  await poll(() => player.placeOf(foe)).toEqual([6, 4]);
  await player.screenshot("covenant-slowed");
});

test("under Close Combat a player who lets go cannot walk off until the round ends", async () => {
  const { gm, player, hero, foe } = await startDuel({ ruleset: "close-combat", foe: BRIGAND });
  await beginCombat(gm, [hero, foe]);
  await setHold(gm, hero, foe, "engaged");
  await useMove(player, hero, "release");
  await summary(player).toContain("Wrestler let go of Brigand, but may not move away this round.");
  await player.drag(hero, -1, 0);
  await poll(() => player.notices()).toEqual([expect.stringContaining("Wrestler cannot move now.")]);
  expect(await player.placeOf(hero)).toEqual([6, 4]);

  await tracker(gm, "nextRound");
  await poll(() => player.run(() => canvas.scene.flags.clinch.state.memos.length)).toBe(0);
  await player.drag(hero, -1, 0);
  await poll(() => player.placeOf(hero)).toEqual([5, 4]);
});
