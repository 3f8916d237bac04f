import { expect, test } from "vitest";
import { startGame } from "./fixture.ts";

test.each([
  ["dnd5e", "Infinity"],
  ["ose", "0"],
])("under %s Clinch's statuses do not sort ahead of the system's", async (system, order) => {
  const { gm } = await startGame({ system, generation: 14 });
  const orders = await gm.run(() =>
    CONFIG.statusEffects
      .filter(({ name }) => name.startsWith("CLINCH."))
      .map((each) => String(each.order ?? 0)),
  );
  expect([...new Set(orders)]).toEqual([order]);
});
