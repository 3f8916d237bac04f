import { expect, test } from "vitest";
import { duel, Fight, RULESET } from "./fight.ts";

test.each([
  [{ levelBonus: 5 }, 0],
  [{ forceRating: 8 }, 8],
  [{ forceRating: 8, force: 2 }, 2],
  [{ forceRating: 8, force: 0 }, 0],
])("a shove by %j has Force %i", (stats, force) => expect(duel(stats).bonus("a shove b", [20])).toBe(force));

test("armour and a shield add to a computed Resist only by option", () => {
  const knight = { armor: "plate", shield: true };
  const resist = (stats, options) => duel(stats, {}, options).ratings().at(-1);
  const on = { armorResists: true };
  expect([resist(knight), resist(knight, on), resist({ ...knight, shoveResist: 5 }, on)]).toEqual([3, 9, 5]);
});

test.each([
  ["Ogre; Club; Force Rating +8; FD 18; Shove Resist 10; HR: −1", [-1, 8, 18, 10]],
  ["Troll; Regenerate 3 hp; Resist 5 fire; FR 50%", [undefined, undefined, undefined, undefined]],
])("the printed ratings of %s are read from its sheet", (keywords, figures) =>
  expect(
    ["hitRoll", "forceRating", "forceDefense", "shoveResist"].map((id) =>
      RULESET.stats[id].read({ keywords }, {}),
    ),
  ).toEqual(figures),
);

test("a double-leg by one holder hinders the escape from another", () => {
  const fight = new Fight({ c: {} })
    .holding("a", "b")
    .holding("c", "b", "grappled", { manoeuvre: "double-leg" });
  expect(fight.bonus("b escape a")).toBe(-2);
});
