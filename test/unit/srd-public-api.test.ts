import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import * as kit from "../../src/api/kit.ts";
import { build } from "../../src/api/guards/ruleset.ts";
import { pf2eRemaster } from "../../src/rulesets/pf2e-remaster/pf2e-remaster.ts";
import { srd2014 } from "../../src/rulesets/srd/srd-2014.ts";
import { srd2024 } from "../../src/rulesets/srd/srd-2024.ts";
import { PROJECT } from "../harness/server/table.ts";
import { expectScenario } from "./expectations.ts";

const filesIn = (folder: string) =>
  readdirSync(join(PROJECT, folder)).map((name) => readFileSync(join(PROJECT, folder, name), "utf8"));

afterEach(() => vi.unstubAllGlobals());

test.each(["srd", "pf2e-remaster"])("%s imports nothing that an outside ruleset is not given", (folder) => {
  const imported = filesIn(`src/rulesets/${folder}`)
    .flatMap((source) => [...source.matchAll(/import {([^}]*)} from "\.\.\//g)])
    .flatMap(([, names]) => names.split(",").map((name) => name.trim()))
    .filter((name) => name && !name.startsWith("type "));
  expect(imported).toContain("verdict");
  expect(imported.filter((name) => !(name in kit))).toEqual([]);
});

test.each([srd2014, srd2024, pf2eRemaster])(
  "$id plays its scenarios when it is registered from outside",
  async (ruleset) => {
    vi.stubGlobal("game", { i18n: { has: () => false } });
    const entry = { id: ruleset.id, load: () => build({ id: ruleset.id, build: () => ruleset }) };
    for (const file of filesIn(`test/scenarios/${ruleset.id}`))
      await expectScenario(JSON.parse(file), [entry]);
  },
);
