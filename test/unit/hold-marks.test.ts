import fc from "fast-check";
import { expect, test } from "vitest";
import { gravestOf } from "../../src/foundry/effects/gravest.ts";
import { arrowBetween, spreadOut } from "../../src/ui/canvas/mark-layout.ts";

const token = (x: number, y: number, spaces = 1) => ({ x, y, width: 100 * spaces, height: 100 * spaces });

test.each([1, 3])("arrows from all round stop at the edge of a victim %i spaces wide", (spaces) => {
  const half = 50 * spaces;
  for (let hour = 0; hour < 12; hour++) {
    const [x, y] = [Math.cos, Math.sin].map((part) => 2.5 * half * part((hour * Math.PI) / 6));
    const { tail, tip } = arrowBetween(token(x, y), token(0, 0, spaces), 100);
    expect(Math.max(Math.abs(tip.x), Math.abs(tip.y))).toBeCloseTo(half);
    expect(Math.hypot(tail.x, tail.y)).toBeGreaterThan(Math.hypot(tip.x, tip.y) + 24);
  }
});

test("two creatures in one space have no arrow", () => {
  expect(arrowBetween(token(0, 0, 3), token(0, 0), 100)).toBeNull();
});

test("labels never overlap, and the first stays where it was", () => {
  const within = (min: number, max: number) => fc.integer({ min, max });
  const label = fc.record({
    x: within(0, 200),
    y: within(0, 100),
    width: within(20, 150),
    height: within(10, 30),
  });
  const property = fc.property(fc.array(label, { minLength: 1, maxLength: 15 }), (labels) => {
    const placed = spreadOut(labels);
    const overlap = (a, b) =>
      Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;
    expect(placed.filter((a, index) => placed.slice(0, index).some((b) => overlap(a, b)))).toEqual([]);
    expect(placed[0]).toEqual(labels[0]);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test.each([
  [["engaged", "grappled", "pinned", "restrained", "helpless"], "helpless"],
  [["grappled", "restrained", "prone"], "restrained"],
  [["grappling", "grappled"], "grappled"],
  [["prone"], "prone"],
])("the icon for %j is that of %s", (statuses, gravest) => expect(gravestOf(statuses)).toBe(gravest));
