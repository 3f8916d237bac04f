import fc from "fast-check";
import { expect, test } from "vitest";
import { advanceClock, clockAt } from "../../src/engine/index.ts";

/** Each position is `round creature`, and may bring a new order. */
function eventsOf(...positions: [string, string?][]) {
  let [clock, order] = [clockAt({ round: 0, creature: null }, []), [..."abc"]];
  return positions.map(([position, newOrder]) => {
    const [round, creature = null] = position.split(" ");
    order = newOrder ? [...newOrder] : order;
    const moved = advanceClock(clock, { round: Number(round), creature }, order);
    clock = moved.clock;
    return moved.ticks
      .filter(({ event }) => event !== "combatStart")
      .map(
        ({ event, creatures }) =>
          ({ turnStart: `+${creatures}`, turnEnd: `-${creatures}`, roundEnd: "round" })[event],
      )
      .join(" ");
  });
}

test("turns start and end in order, and the round ends after the last", () => {
  expect(eventsOf(["1 a"], ["1 b"], ["1 c"], ["2 a"])).toEqual(["+a", "-a +b", "-b +c", "-c round +a"]);
});

test("the combat starts once, before its first turn", () => {
  const first = advanceClock(clockAt({ round: 0, creature: null }, []), { round: 1, creature: "a" }, [
    "a",
    "b",
  ]);
  expect(first.ticks.map(({ event }) => event)).toEqual(["combatStart", "turnStart"]);
  expect(advanceClock(first.clock, { round: 1, creature: "a" }, ["a", "b"]).ticks).toEqual([]);
});

test("going back, and forward again, repeats nothing", () => {
  expect(eventsOf(["1 a"], ["1 c"], ["2 a"], ["1 c"], ["2 a"], ["2 b"], ["2 a"], ["2 b"]).slice(3)).toEqual([
    "",
    "",
    "-a +b",
    "",
    "",
  ]);
});

test("a creature that is skipped, or never made current, still has its turn", () => {
  expect(eventsOf(["1 a"], ["1 c"], ["2"], ["3"])).toEqual([
    "+a",
    "-a +b -b +c",
    "-c round",
    "+a -a +b -b +c -c round",
  ]);
});

test("sorting the order again gives nobody a second turn", () => {
  expect(eventsOf(["1 a"], ["1 b"], ["1 a", "bac"], ["1 c"])).toEqual(["+a", "-a +b", "", "-b +c"]);
});

test("however the tracker is moved, each finished round has each event once", () => {
  const position = fc.tuple(
    fc.nat(5),
    fc.constantFrom(" a", " b", " c", ""),
    fc.constantFrom("abc", "cab", "bca"),
  );
  const property = fc.property(fc.array(position), (moves) => {
    const events = eventsOf(...moves.map(([round, creature, order]) => [`${round}${creature}`, order]), [
      "6",
    ]);
    const rounds = events.join(" ").split("round").slice(0, -1);
    expect(rounds.map((round) => round.split(" ").filter(Boolean).sort().join(" "))).toEqual(
      Array(5).fill("+a +b +c -a -b -c"),
    );
  });
  fc.assert(property, { seed: 1 });
});

test("where the order is not fixed, only those who are given a turn have one", () => {
  const order = [..."abc"];
  let clock = clockAt({ round: 1, creature: "b" }, order, false);
  const positions = [
    { round: 1, creature: "a" },
    { round: 2, creature: null },
    { round: 2, creature: "c" },
  ];
  const events = positions.flatMap((position) => {
    const moved = advanceClock(clock, position, order, false);
    clock = moved.clock;
    return moved.ticks.map(({ event, creatures }) => `${event} ${creatures.join("")}`);
  });
  expect(events).toEqual(["turnEnd b", "turnStart a", "turnEnd a", "roundEnd abc", "turnStart c"]);
});
