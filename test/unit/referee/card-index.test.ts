import { expect, test } from "vitest";
import { seededRandom } from "../../../src/engine/odds/random.ts";
import { CardIndex } from "../../../src/foundry/cards/card-index.ts";

const CREATURES = [..."abcd"];

test("after any run of new, changed and deleted cards, each list is what a search of the log would give", () => {
  const random = seededRandom(1);
  const pick = (list) => list[Math.floor(random() * list.length)];
  const cardAt = (sequence) => ({
    id: `card${sequence}`,
    sequence,
    scene: pick(["here", "there"]),
    round: pick([null, "one", "two"]),
    creatures: CREATURES.filter(() => random() < 0.5).map((id) => ({ id })),
    state: pick(["open", "applying", "done", "undone"]),
    changes: { damage: [{ state: pick(["applied", "applied", "waiting"]) }] },
  });
  const log = new Map([7, 2, 5].map(cardAt).map((card) => [card.id, card]));
  const index = new CardIndex([...log.values()]);
  for (let step = 0; step < 300; step++) {
    const card = cardAt(Math.floor(random() * 20));
    const isDeleted = random() < 0.3;
    expect(index.set(card.id, isDeleted ? undefined : card)).toBe(log.has(card.id));
    if (isDeleted) log.delete(card.id);
    else log.set(card.id, card);

    const all = [...log.values()].sort((a, b) => a.sequence - b.sequence);
    const creature = pick(CREATURES);
    expect([index.all, index.inRound("one"), index.about("here", creature), index.unsettled]).toEqual([
      all,
      all.filter(({ round }) => round === "one"),
      all.filter(({ scene, creatures }) => scene === "here" && creatures.some(({ id }) => id === creature)),
      all.filter(({ state, changes }) =>
        state === "done" ? changes.damage[0].state === "waiting" : state !== "undone",
      ),
    ]);
  }
});
