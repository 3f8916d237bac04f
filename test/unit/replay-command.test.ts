import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { runScenario } from "../../scripts/scenario/run.ts";
import { BUILT_IN_RULESETS } from "../../src/rulesets/index.ts";
import { EXAMPLES } from "../support/api-examples.ts";
import { step } from "./expectations.ts";

const folder = mkdtempSync(join(tmpdir(), "clinch-"));
afterAll(() => rmSync(folder, { recursive: true }));

function write(files) {
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
}

const run = (...args) =>
  spawnSync(process.execPath, ["--import", "tsx", "scripts/replay.ts", ...args], {
    encoding: "utf8",
    env: { ...process.env, INIT_CWD: folder },
  });

const miss = step("grapple", "a", "b", { dice: { a: [1], b: [2] } });
const scenario = (last, more = {}) => ({
  ruleset: "goblins-greatswords",
  creatures: { a: {}, b: {} },
  steps: [miss, last],
  ...more,
});

test.each([
  [{ ...miss, dice: { a: [1] } }, /^step 2: missing roll for "b"/],
  [{ ...miss, dice: { a: [3], b: [2] } }, /^step 2: missing choice for "a"/],
  [{ ...miss, dice: { a: [1, 4], b: [2] } }, /^step 2: unused dice for "a"/],
  [{ ...miss, bids: { a: [1] } }, /^step 2: unused bids for "a"/],
  [{ ...miss, dice: { a: [[1, 1]], b: [2] } }, /^step 2: "a": has the wrong number of dice/],
  [{ ...miss, dice: { a: [21], b: [2] } }, /^step 2: "a": .* 21 on a d20/],
  [{ ...miss, dice: { a: [1.5], b: [2] } }, /^step 2: "a": .* 1.5 on a d20/],
  [
    { ...miss, dice: { a: [3], b: [2] }, choices: { a: ["tickle"] } },
    /^step 2: .*tickle is not one of hold, overpower/,
  ],
  [{ ...miss, move: "constructor" }, /^step 2: unknown move "constructor"/],
  [{ ...miss, on: ["nobody"] }, /^step 2: unknown creature "nobody"/],
  [{ ...miss, with: { takle: true } }, /^step 2: with, "takle"/],
  [{ next: "turn", of: "nobody" }, /^step 2: unknown creature "nobody"/],
  [{ by: ["a"] }, /^step 2: move/],
  [{ ...miss, instead: { a: ["hold"] } }, /^step 2: unused instead for "a"/],
  [{ ...miss, travel: { a: [{ feet: 5 }] } }, /^step 2: unused travel for "a"/],
  [{ ...miss, travel: { a: [{ fete: 5 }] } }, /^step 2: travel\.a\.0\.fete/],
  [{ event: "lunch", by: ["a"] }, /^step 2: event/],
  [{ event: "turnEnd", by: ["nobody"] }, /^step 2: unknown creature "nobody"/],
  [{ outcomes: [{ type: "end-hold", id: "rope" }] }, /^step 2: unknown hold "rope"/],
])("%j cannot be played", (last, cause) =>
  expect(runScenario(scenario(last), BUILT_IN_RULESETS)).rejects.toThrow(cause),
);

test.each([
  [{ ruleset: "chess" }, /unknown ruleset "chess"/],
  [{ options: { damageMode: "lots" } }, /"damageMode": must be one of: margin, dice/],
  [{ creatures: { a: { ac: "14" }, b: {} } }, /creature "a", "ac": must be a whole number/],
  [{ start: { hold: [] } }, /^start\.hold/],
  [{ start: { holds: [{ holder: "a", held: "c", stage: "holding" }] } }, /^start: unknown creature "c"/],
  [{ start: { holds: [{ holder: "a", held: "b", stage: "cuddled" }] } }, /^start: unknown stage "cuddled"/],
  [{ start: { creatures: { c: {} } } }, /^start: unknown creature "c"/],
  [{ start: { creatures: { a: { stats: { ac: "14" } } } } }, /^start, creature "a", "ac"/],
])("a file with %j cannot be played", (more, cause) =>
  expect(runScenario(scenario(miss, more), BUILT_IN_RULESETS)).rejects.toThrow(cause),
);

test("a fight can start in a hold, which a ruling ends, and no force makes an impossible move", async () => {
  const start = { holds: [{ holder: "a", held: "b", stage: "holding" }] };
  const steps = [
    step("escape", "b", "a", { unfinished: true, dice: { b: [20] } }),
    { outcomes: [{ type: "end-hold", id: "start1" }] },
    step("escape", "b", "a", { force: true }),
  ];
  expect(await runScenario(scenario(miss, { start, steps }), BUILT_IN_RULESETS)).toMatchObject([
    { holds: ["a>b:holding"], refused: null },
    { holds: [] },
    { refused: "no-hold" },
  ]);
});

test("the command prints a line a file, reads UTF-16, and exits with 1 if any file fails", () => {
  const json = `\uFEFF${JSON.stringify(scenario(miss))}`;
  const files = { "broken.json": "{", "marked.json": json, "wide.json": Buffer.from(json, "utf16le") };
  write(files);
  const { stdout, status } = run(...Object.keys(files));
  const [broken, marked, wide] = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(status).toBe(1);
  expect(broken.error).toMatch(/broken\.json: .*JSON/);
  expect(marked).toHaveLength(2);
  expect(wide).toEqual(marked);
  expect(run("marked.json").status).toBe(0);
});

test("the command plays another module's ruleset from its script, and explains one that has none", () => {
  const steps = [step("seize", "a", "b", { dice: { a: [[6, 6]], b: [[1, 1]] } }), step("release", "a", "b")];
  write({
    "tussle.json": JSON.stringify(scenario(miss, { ruleset: "tussle", steps })),
    "tussle.js": `Hooks.once("init", () => { ${EXAMPLES["Tussle"]} });`,
    "idle.js": 'Hooks.on("ready", () => game.reload());',
  });
  expect(JSON.parse(run("--rules", "tussle.js", "tussle.json").stdout)).toMatchObject([
    { holds: ["a>b:held"] },
    { holds: [] },
  ]);
  expect(run("--rules", "idle.js", "tussle.json")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("idle.js: it registers no ruleset"),
  });
});
