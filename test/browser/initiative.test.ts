import { expect, test } from "vitest";
import { EXAMPLES } from "../support/api-examples.ts";
import { hasActors, realActor } from "../support/shared-actors.ts";
import { cardsOf, createCombat, poll, setHold, startDuel, tracker } from "./fixture.ts";
import { worldWith } from "./outsiders.ts";

/** The manual's ruleset, made to note on its hold each event that it is given. */
const NOTING_TUSSLE = `${EXAMPLES["Tussle"]}
  const noting = (kit) => ({
    ...build(kit),
    react: (event, { by, holds }) =>
      holds.map((hold) => kit.setHold(hold, "held", { ...hold.data, [Object.keys(hold.data).length]: event + " " + by[0].id })),
  });
  Hooks.once("clinch.register", (api) => api.registerRuleset({ id: "noting", strings, build: noting }));`;

/** A hold, with the turn events that the rules are given, and who was handed a turn card in which round. */
async function startFight({ beforeHold = async () => undefined, ...options } = {}) {
  const world = worldWith({ before: [NOTING_TUSSLE] });
  const duel = await startDuel({ ruleset: "noting", world, ...options });
  const { table, gm, hero, foe } = duel;
  await beforeHold(duel);
  await setHold(gm, foe, hero, "held");
  const nameOf = ([id]) => (id === hero ? "hero" : "foe");
  const events = () =>
    Object.values(table.table.world.scenes[0].flags.clinch.state.holds)
      .flatMap(({ data }) => Object.values(data))
      .map((note) => note.split(" "))
      .filter(([event]) => event !== "combatStart")
      .map(([event, ...by]) => (event === "roundEnd" ? event : `${event} ${nameOf(by)}`));
  const turnCards = () =>
    cardsOf(table)
      .filter(({ kind }) => kind === "turn")
      .map(({ round, attempt }) => `${round.split(":")[1]} ${nameOf(attempt.by)}`);
  return { ...duel, events, turnCards };
}

const FOE_FIRST = ["turnStart foe", "turnEnd foe", "turnStart hero", "turnEnd hero", "roundEnd"];
const HERO_FIRST = ["turnStart hero", "turnEnd hero", "turnStart foe"];

test("OSE: with initiative reset each round, no turn begins before the sides have rolled", async () => {
  const { gm, hero, foe, events, turnCards } = await startFight();
  await createCombat(gm, [hero, foe], { [hero]: { initiative: null }, [foe]: { initiative: null } });
  await tracker(gm, "startCombat");
  await gm.loadDice([6, 1], [6, 6], [6, 6], [6, 1]);
  await tracker(gm, "rollAll");
  await poll(turnCards).toEqual(["1 foe"]);

  // The hero's turn is passed over, and still counts.
  await tracker(gm, "nextRound");
  await poll(events).toEqual(FOE_FIRST);
  await tracker(gm, "rollAll");
  await poll(turnCards).toEqual(["1 foe", "2 hero"]);
  await tracker(gm, "nextTurn");
  await poll(turnCards).toEqual(["1 foe", "2 hero", "2 foe"]);
  expect(events()).toEqual([...FOE_FIRST, ...HERO_FIRST]);
});

test("OSE: when a session's first hold is made before the sides have rolled, the winner's turn begins", async () => {
  const { gm, events, turnCards } = await startFight({
    async beforeHold({ gm: host, hero, foe }) {
      await createCombat(host, [hero, foe], { [hero]: { initiative: null }, [foe]: { initiative: null } });
      await tracker(host, "startCombat");
    },
  });
  await gm.loadDice([6, 1], [6, 6]);
  await tracker(gm, "rollAll");
  await poll(turnCards).toEqual(["1 foe"]);
  expect(events()).toEqual(["turnStart foe"]);
});

test("OSE: when the system rolls again by itself, the new winner's turn begins", async () => {
  const { gm, hero, foe, events, turnCards } = await startFight();
  await gm.run(() => game.settings.set("ose", "rerollInitiative", "reroll"));
  await createCombat(gm, [foe, hero]);
  await tracker(gm, "startCombat");
  await poll(turnCards).toEqual(["1 foe"]);
  await gm.loadDice([6, 6], [6, 1]);
  await tracker(gm, "nextRound");
  await poll(turnCards).toEqual(["1 foe", "2 hero"]);
  expect(events()).toEqual([...FOE_FIRST, "turnStart hero"]);
});

test.skipIf(!hasActors)(
  "Fantastic Depths: a reset that follows the turn event is waited for, and so is the last roll",
  async () => {
    const { gm, hero, foe, events, turnCards } = await startFight({
      system: "fantastic-depths",
      hero: realActor("fantastic-depths/goblin"),
      foe: realActor("fantastic-depths/kobold"),
    });
    await createCombat(gm, [foe, hero]);
    await tracker(gm, "startCombat");
    await poll(turnCards).toEqual(["1 foe"]);
    await tracker(gm, "nextRound");
    await poll(events).toEqual(FOE_FIRST);
    await gm.until(() => game.combats.contents[0].turns.every(({ initiative }) => initiative === null));
    const roll = (token, initiative) =>
      gm.run(
        async (id, value) => {
          const [combat] = game.combats;
          const _id = combat.turns.find(({ tokenId }) => tokenId === id).id;
          await combat.updateEmbeddedDocuments("Combatant", [{ _id, initiative: value }]);
        },
        token,
        initiative,
      );
    await roll(foe, 2);
    await poll(() => gm.texts(".combatant.active .name")).toEqual(["Kobold"]);
    await roll(hero, 5);
    await poll(turnCards).toEqual(["1 foe", "2 hero"]);
    await tracker(gm, "nextTurn");
    await poll(events).toEqual([...FOE_FIRST, ...HERO_FIRST]);
  },
);

test("a table that never rolls initiative gets its turns once the GM moves on", async () => {
  const { gm, hero, foe, turnCards } = await startFight();
  await createCombat(gm, [hero, foe], { [hero]: { initiative: null }, [foe]: { initiative: null } });
  await tracker(gm, "startCombat");
  await tracker(gm, "nextTurn");
  await poll(turnCards).toHaveLength(2);
  await tracker(gm, "nextTurn");
  await poll(turnCards).toHaveLength(3);
});
