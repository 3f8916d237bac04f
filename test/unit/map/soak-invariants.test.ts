import { expect, test } from "vitest";
import { holdViolations, legViolations, watchMap } from "../../soak/map-invariants.ts";

const at = (column: number, row: number, more = {}) => ({
  x: column * 70,
  y: row * 70,
  width: 1,
  elevation: 0,
  ...more,
});
const WALL = { c: [210, 70, 210, 350], ds: 0 };

test.each([
  [at(3, 2), null],
  [at(2, 4), "through the wall"],
  [at(6, 4), "through or onto Guard"],
  [at(3, 2.5), "off the grid"],
  [at(3, 4, { elevation: -5 }), "under the floor"],
])("the soak judges a move to %j as %s", (end, fault) => {
  const faults = legViolations(
    { name: "Imp", origin: at(3, 4), waypoints: [end] },
    { walls: [WALL], creatures: [at(5, 4, { name: "Guard" })] },
  );
  expect(faults).toEqual(fault ? [expect.stringContaining(fault)] : []);
});

test.each([
  [at(4, 4), at(4, 3), null],
  [at(4, 4), at(5, 4), "1 squares between"],
  [at(6, 4), at(5, 4), null],
  [at(4, 4), at(2, 4), "a wall between"],
])("the soak judges a victim that goes from %j to %j as %s", (first, now, fault) => {
  const view = (place) => ({ walls: [WALL], tokens: [at(3, 4, { id: "a" }), { ...place, id: "b" }] });
  expect(holdViolations({ holder: "a", held: "b" }, view(first), view(now))).toEqual(
    fault ? [expect.stringContaining(fault)] : [],
  );
});

test("the soak judges Clinch's own writes, and not a user's", () => {
  const faultsOf = (options) => {
    const table = { faults: {}, world: { scenes: [{ flags: {} }] } };
    const check = watchMap(table, new Map());
    const view = { walls: [WALL], tokens: [], cards: [], state: { holds: {} } };
    const leg = { origin: at(3, 4), passed: { waypoints: [at(2, 4)] } };
    table.faults.onWrite({ options: { ...options, _movement: { imp: leg } } });
    return check(view, view);
  };
  expect([faultsOf({ clinch: true }), faultsOf({})]).toEqual([
    [expect.stringContaining("through the wall")],
    [],
  ]);
});
