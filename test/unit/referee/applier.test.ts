import { expect, test, vi } from "vitest";
import { Applier } from "../../../src/foundry/referee/changes/applier.ts";

vi.spyOn(console, "warn").mockImplementation(() => undefined);

const wounding = (id) => ({
  id,
  state: "open",
  notes: [],
  changes: { damage: [{ creature: id, amount: 3, state: "begun" }] },
});

/** A world in which each card makes four writes: the card, its damage, its holds, and the card again. */
function makeWorld() {
  const world = { cards: new Map(), wounds: [], holds: new Set(), writes: 0, refuses: () => false };
  const write = (id, change) => {
    if (world.refuses(++world.writes, id)) throw new Error("refused");
    change();
  };
  const store = {
    all: () => [...world.cards.values()].toReversed(),
    save: async (card) => write(card.id, () => world.cards.set(card.id, structuredClone(card))),
  };
  const writer = {
    async write({ id, changes }, onDealt) {
      for (const entry of changes.damage.filter(({ state }) => state === "begun")) {
        write(id, () => world.wounds.push(id));
        onDealt({ ...entry, state: "applied" });
      }
      write(id, () => world.holds.add(id));
      return { stage: "holding" };
    },
    withoutUnpaid: (card) => card,
  };
  return Object.assign(world, { newReferee: () => new Applier(store, writer) });
}

const outcomeOf = (world, id) => {
  const { state, changes, failure } = world.cards.get(id);
  return {
    state,
    failure,
    damage: changes.damage[0].state,
    wounds: world.wounds.filter((each) => each === id).length,
  };
};

test.each([
  [2, "the same referee", { damage: "doubtful", wounds: 0 }],
  [3, "the same referee", { damage: "applied", wounds: 1 }],
  [4, "the same referee", { damage: "applied", wounds: 1 }],
  [2, "a new referee", { damage: "doubtful", wounds: 0 }],
  [3, "a new referee", { damage: "doubtful", wounds: 1 }],
  [4, "a new referee", { damage: "doubtful", wounds: 1 }],
])(
  "a card cut short at write %i is finished by %s, with no damage dealt twice",
  async (cut, who, expected) => {
    const world = makeWorld();
    const first = world.newReferee();
    world.refuses = (nth) => nth >= cut;
    await expect(first.apply(wounding("a"))).rejects.toThrow("refused");
    expect(world.cards.get("a").state).toBe("applying");

    world.refuses = () => false;
    expect(
      await (who === "a new referee" ? world.newReferee() : first).resume({ evenIfFailed: true }),
    ).toEqual([]);
    expect(outcomeOf(world, "a")).toEqual({ state: "done", ...expected });
    expect([...world.holds]).toEqual(["a"]);
  },
);

test("a failed card says why, and waits for the GM", async () => {
  const world = makeWorld();
  const referee = world.newReferee();
  world.refuses = (nth) => nth === 3;
  await expect(referee.apply(wounding("a"))).rejects.toThrow("refused");
  await referee.resume();
  expect(outcomeOf(world, "a")).toEqual({
    state: "applying",
    failure: "refused",
    damage: "applied",
    wounds: 1,
  });

  await referee.abandon(world.cards.get("a"));
  expect(world.cards.get("a")).toMatchObject({
    state: "done",
    failure: undefined,
    notes: [{ key: "card.abandoned" }],
  });
  expect(world.holds.size).toBe(0);
});

test("a card that cannot be written at all is tried once, and holds up no other", async () => {
  const world = makeWorld();
  for (const id of ["a", "b"]) world.cards.set(id, { ...wounding(id), state: "applying" });
  world.refuses = (_nth, id) => id === "a";
  const referee = world.newReferee();
  expect(await referee.resume()).toHaveLength(1);
  expect(await referee.resume()).toEqual([]);
  expect(["a", "b"].map((id) => world.cards.get(id).state)).toEqual(["applying", "done"]);
});

test("damage that the GM applies by hand is on record, though the write after it fails", async () => {
  const world = makeWorld();
  const referee = world.newReferee();
  const card = { ...wounding("a"), state: "done" };
  world.refuses = (nth) => nth === 2;
  const deal = async () => ({ ...card.changes.damage[0], state: "applied" });
  await expect(referee.deal(card, deal)).rejects.toThrow("refused");
  await referee.resume({ evenIfFailed: true });
  expect(outcomeOf(world, "a")).toMatchObject({ state: "done", damage: "applied" });
});
