import { expect, test } from "vitest";
import { emptyMapping, spentPath, withEdits } from "../../src/sheets/index.ts";

const mapping = (parts) => ({ ...emptyMapping("ose"), ...parts });

test("a window's additions, changes and deletions are laid over what was saved meanwhile", () => {
  const opened = mapping({ traits: { ac: "1", legs: "2", attacks: "3" }, stats: { a: { x: "1" } } });
  const edited = mapping({ traits: { ac: "9", attacks: "3", thac0: "19" }, stats: { a: { x: "1" }, c: {} } });
  const latest = mapping({
    hpPath: "hp",
    traits: { ac: "1", legs: "2" },
    stats: { a: { x: "5" }, b: { y: "6" } },
  });
  expect(withEdits(opened, edited, latest)).toEqual({ ...latest, traits: { ac: "9", thac0: "19" } });
});

test("a field is spent unless the mapping says not, as in mappings from before it could", () => {
  const stats = { covenant: { discipline: "@system.grit.value", size: "@size + 1" } };
  const spent = (spends, stat = "discipline") => spentPath(mapping({ stats, spends }), "covenant", stat);
  expect([spent(undefined), spent({ covenant: { discipline: true } })]).toEqual(["grit.value", "grit.value"]);
  expect([spent({ covenant: { discipline: false } }), spent(undefined, "size")]).toEqual([
    undefined,
    undefined,
  ]);
});
