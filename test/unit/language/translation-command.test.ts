import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { compare } from "../../../scripts/translation/compare.ts";
import { ENGLISH, flatten } from "../../../scripts/translation/strings.ts";

const english = new Map([
  ["CLINCH.hit", "{by} hit {on}."],
  ["CLINCH.rounds", "{count} rounds"],
  ["CLINCH.rounds_count_one", "{count} round"],
]);
const compared = (strings) => compare(new Map(flatten({ CLINCH: strings })), english);
const NONE = { missing: [], unknown: [], placeholders: [], formless: [] };

test("the English matches itself, so each of its plural forms can be reached and filled in", () => {
  expect(compare(ENGLISH, ENGLISH)).toEqual(NONE);
});

test("a translation may have other plural forms than English has", () => {
  const forms = { rounds_count_few: "{count} rundy", rounds_count_0: "nic", hit_by_other: "{by} {on}" };
  expect(compared({ hit: "{on} {by}", rounds: "{count} rund", ...forms })).toEqual(NONE);
});

test.each([undefined, "", " ", null, 3])("a string that is %j is missing", (hit) => {
  expect(compared({ hit }).missing).toEqual(["CLINCH.hit", "CLINCH.rounds"]);
});

test("stray keys, wrong placeholders and strings with no forms are told apart", () => {
  expect(compared({ hit: "{von} {on}", rounds: "{count}", hti: "x", hit_count_one: "x" })).toEqual({
    missing: [],
    unknown: ["CLINCH.hti", "CLINCH.hit_count_one"],
    placeholders: ["CLINCH.hit has {von}, which is given no value", "CLINCH.hit lacks {by}"],
    formless: ["CLINCH.rounds"],
  });
});

test("the command reads a folder of files as people save them", { timeout: 120_000 }, () => {
  const folder = mkdtempSync(join(tmpdir(), "clinch-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const run = () =>
    spawnSync(process.execPath, ["--import", "tsx", "scripts/translation.ts", folder], { encoding: "utf8" });
  const rest = [...ENGLISH].filter(([key]) => key !== "CLINCH.title");
  writeFileSync(join(folder, "a.json"), `\uFEFF${JSON.stringify(Object.fromEntries(rest))}\r\n`);
  expect(run()).toMatchObject({ status: 1, stdout: "Missing keys (1):\n  CLINCH.title\n" });

  writeFileSync(join(folder, "b.json"), '\uFEFF{ "CLINCH": { "title": "Étreinte" } }', "utf16le");
  expect(run()).toMatchObject({
    status: 0,
    stdout: "The translation is complete.\n",
    stderr: expect.stringContaining("b.json as UTF-8"),
  });

  writeFileSync(join(folder, "b.json"), "{");
  expect(run()).toMatchObject({ status: 2, stderr: expect.stringContaining("b.json is not JSON") });
});
