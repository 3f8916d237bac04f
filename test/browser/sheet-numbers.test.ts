import { expect, test } from "vitest";
import { actorData, BRIGAND } from "../harness/server/creatures.ts";
import { beginCombat, cardsOf, poll, startDuel } from "./fixture.ts";

// Under the 2024 rules a monk may base this DC on Dexterity. The identifiers are those of the published monk.
test("a fifth-level monk's grapple DC is 8 + 4 + 3", async () => {
  const sheet = actorData({ name: "Monk", hero: true, level: 5, str: 8, dex: 18 }, "dnd5e");
  const system = { identifier: "martial-arts" };
  sheet.items.push({ _id: "martialarts00000", name: "Martial Arts", type: "feat", system, effects: [] });
  const { gm, player, hero } = await startDuel({ system: "dnd5e", ruleset: "srd-2024", hero: sheet });
  await gm.loadDice([20, 9]);
  await player.grapple(hero);
  await poll(() => player.cardText(".clinch-summary")).toContain("DC was 15");
});

test("the card tells a creature's owners when Strength stands in for Athletics", async () => {
  const { gm, player, hero } = await startDuel({ system: "ose", ruleset: "srd-2014" });
  await player.grapple(hero);
  await poll(() => player.cardText(".clinch-substitutes")).toBe("Some numbers are not on the sheet");
  for (const seat of [player, gm]) await seat.unfold(".clinch-substitutes");
  await poll(() => player.cardText(".clinch-substitutes")).toMatch(/Athletics.*Strength stands in/);
  await poll(() => gm.cardText(".clinch-substitutes")).toContain("went by Hit Dice");
  expect(await player.cardText(".clinch-substitutes")).not.toContain("Hit Dice");
  await gm.screenshot("substitutes");
});

test("a card stores one note for all the stats that one figure stands in for", async () => {
  const { table, gm, player, hero, foe } = await startDuel({ system: "ose", ruleset: "exalted-restraints" });
  await beginCombat(gm, [hero, foe]);
  await player.grapple(hero);
  await player.unfold(".clinch-substitutes");
  await poll(() => player.cardText(".clinch-substitutes")).toMatch(/Parry, Evasion/);
  const causes = cardsOf(table)[0].statWarnings.map(({ creature, why }) => `${creature} ${why.key}`);
  expect(causes).toEqual([...new Set(causes)]);
});

test("Exalted's system is told who caused a Crash", async () => {
  const duel = { system: "exaltedthird", ruleset: "exalted-restraints", foe: BRIGAND };
  const { gm, player, hero, foe } = await startDuel(duel);
  await beginCombat(gm, [hero, foe], { [hero]: { initiative: 10 }, [foe]: { initiative: 1 } });
  await player.loadDice(...Array(80).fill([10, 10]));
  await gm.loadDice(...Array(20).fill([10, 2]));
  await player.grapple(hero);
  await poll(() => player.cardText(".clinch-summary")).toContain("in a clinch");
  await player.onCard("move:savage");
  await player.submit("start");
  const crasherOf = (id) => {
    const [{ combatants }] = game.combats.contents;
    const crasher = combatants.find(({ tokenId }) => tokenId === id).flags.exaltedthird?.crashedBy;
    return combatants.find((each) => each.id === crasher)?.tokenId;
  };
  await poll(() => gm.run(crasherOf, foe)).toBe(hero);
});
