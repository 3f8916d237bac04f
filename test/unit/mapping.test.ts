import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { english } from "../../scripts/scenario/english.ts";
import { goblinsGreatswords as ruleset } from "../../src/rulesets/goblins-greatswords/goblins-greatswords.ts";
import * as sheets from "../../src/sheets/index.ts";
import { actorData, LURKER, WRESTLER } from "../harness/server/creatures.ts";
import { subjectFor } from "../support/read-sheet.ts";

describe("formulas", () => {
  const system = {
    thac0: { value: "17" },
    list: [{ mod: 2 }, { mod: " +3 " }],
    size: "L",
    hd: "3+1*",
    blank: null,
  };
  const evaluate = (source: string) => sheets.compileFormula(source)(system);
  const problemOf = (source: string) => {
    try {
      return `gave ${evaluate(source)}`;
    } catch (error) {
      return english(error.problem);
    }
  };

  test.each([
    ["20 − @thac0.value", 3],
    ["max(@list.0.mod, @system.list.1.mod)", 3],
    ["floor(@hd / 2) + 0.5 * -2", 0],
    ["@size == 'l' && !(@hd < 3) ? 'large' : 'medium'", "large"],
    [`${"(".repeat(32)}1${")".repeat(32)}`, 1],
  ])("%s is %s", (source, value) => expect(evaluate(source)).toBe(value));

  test.each([
    ["@thaco.value", /no value at @thaco.value/],
    ["@blank + 1", /@blank is blank/],
    ["@size + 1", /“L” is not a number/],
    ["1 / 0", /divides by zero/],
    ["thac0", /needs an @/],
    ["1 2", /one expression/],
    ["", /one expression/],
    ["(1", /cannot be read/],
    ["floor(1, 2)", /wrong number/],
    ["alert(1)", /alert is not allowed/],
    ["constructor('1')", /not allowed/],
    ["@constructor.name", /not allowed/],
    ["@thac0.__proto__", /not allowed/],
    ["@thac0['value']", /one expression/],
    ["1 << 2", /<< is not allowed/],
    ["1+".repeat(250) + "1", /at most 500 characters/],
    [`${"(".repeat(33)}1${")".repeat(33)}`, /32 levels/],
    [`${"-".repeat(40)}1`, /32 levels/],
  ])("%s is refused", (source, problem) => expect(problemOf(source)).toMatch(problem));

  test("the nearest real path is found, among getters too", () => {
    const { sheet } = subjectFor("ose", actorData(WRESTLER, "ose"));
    const nearest = ["thaco.value", "scores.str.mdo", "aac"].map((path) =>
      sheets.nearestPath(sheet.system, path),
    );
    expect(nearest).toEqual(["thac0.value", "scores.str.mod", "aac.value"]);
  });
});

describe("where a stat comes from", () => {
  const overriding = (ac) => ({ format: 1, traits: {}, stats: { [ruleset.id]: { ac } } });
  const resolve = (more, system = "ose") =>
    sheets.resolveStats(ruleset, subjectFor(system, actorData(LURKER, system), more));
  const mapping = { stats: { [ruleset.id]: { ac: "@hp.max" } }, traits: { ac: "15" } };

  test.each([
    [{ mapping, overrides: { token: overriding(11), actor: overriding(12) } }, 11, "token"],
    [{ mapping, overrides: { actor: overriding(12) } }, 12, "actor"],
    [{ mapping }, 18, "formula"],
    [{ mapping: { traits: mapping.traits } }, 15, "formula"],
    [{}, 13, "sheet"],
  ])("case %#: the first match wins", (more, value, source) =>
    expect(resolve(more).ac).toEqual({ value, source, problems: [] }),
  );

  test("a formula that fails gives way to the next source, and is reported", () => {
    const { ac } = resolve({ mapping: { traits: { ac: "@armour" } } });
    expect([ac.value, ac.source, english(sheets.warningOf(ac))]).toEqual([
      13,
      "sheet",
      "The sheet has no value at @armour.",
    ]);
    expect(resolve({}, "homebrew").ac).toMatchObject({ value: 10, source: "fallback" });
  });

  test("a formula for the attack bonus gives THAC0, and Hit Dice are read in the system's own way", () => {
    expect(
      resolve({ mapping: { traits: { attackBonus: "@attributes.fighting.value" } } }, "worldbuilding")
        .combatRating.value,
    ).toBe(2);
    expect(resolve({ mapping: { traits: { hitDice: "@hp.hd" } } }).hitDice.value).toBe(3);
  });

  test.each([
    [0.5, "tiny"],
    [1, "medium"],
    [2, "large"],
    [3, "huge"],
    [6, "gargantuan"],
  ])("a token %s wide is %s where the sheet has no size", (spaces, size) => {
    expect(
      sheets.resolveTraits(subjectFor("ose", actorData(LURKER, "ose"), { spaces })).details.size,
    ).toMatchObject({ value: size, source: "footprint" });
  });
});

describe("mapping files", () => {
  const good = { ...sheets.emptyMapping("ose"), traits: { ac: "19 − @ac.value" } };
  const json = JSON.stringify(good, null, 1).replaceAll("\n", "\r\n");

  test.each([
    ["Windows line ends", Buffer.from(json)],
    ["a byte-order mark", Buffer.from(`\uFEFF${json}`)],
    ["UTF-16", Buffer.from(`\uFEFF${json}`, "utf16le")],
    ["big-endian UTF-16", Buffer.from(`\uFEFF${json}`, "utf16le").swap16()],
  ])("one with %s is read", (_, bytes) => expect(sheets.readMappingFile(bytes, "ose").mapping).toEqual(good));

  test.each([
    ["little-endian", Buffer.from(json, "utf16le")],
    ["big-endian", Buffer.from(json, "utf16le").swap16()],
  ])("%s UTF-16 with no mark is refused, and the cause is named", (_, bytes) =>
    expect(english(sheets.readMappingFile(bytes, "ose").problem)).toMatch(/UTF-16 with no byte-order mark/),
  );

  test.each([
    ["{", /not JSON/],
    ["[]", /not a Clinch mapping/],
    [" ".repeat(200_001), /larger than/],
    ...[
      [{ format: 2 }, /newer version/],
      [{ system: "dnd5e" }, /“dnd5e”/],
      [{ traits: { ac: 12 } }, /traits.ac/],
      [{ traits: { armour: "1" } }, /“armour” is not a trait/],
      [{ stats: { any: { ac: "eval(1)" } } }, /eval is not allowed/],
      [{ hpPath: "__proto__.x" }, /hpPath/],
    ].map(([change, problem]) => [JSON.stringify({ ...good, ...change }), problem]),
  ])("bad file %# says why", (content, problem) =>
    expect(english(sheets.readMappingFile(Buffer.from(content), "ose").problem)).toMatch(problem),
  );
});

test("the traits command prints a line a file, with warnings, and fails for a file of another system", () => {
  const folder = mkdtempSync(join(tmpdir(), "clinch-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const files = { slime: actorData({ ...LURKER, armour: -80 }, "ose"), other: actorData(LURKER, "dnd5e") };
  for (const [name, actor] of Object.entries(files))
    writeFileSync(join(folder, name), Buffer.from(`\uFEFF${JSON.stringify(actor)}`, "utf16le"));
  const args = [
    "--import",
    "tsx",
    "test/traits.ts",
    "--system",
    "ose",
    ...Object.keys(files).map((name) => join(folder, name)),
  ];
  const { stdout, status } = spawnSync(process.execPath, args, { encoding: "utf8" });
  const [slime, other] = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(slime).toMatchObject({
    name: "Marsh Lurker",
    hitDice: 3,
    ac: null,
    attackBonus: 2,
    thac0: 17,
    strength: null,
    size: null,
    maxHp: 18,
  });
  expect([slime.warnings, other.error, status]).toEqual([
    ["ac: The value -80 cannot be right."],
    expect.stringContaining("a dnd5e actor"),
    1,
  ]);
});
