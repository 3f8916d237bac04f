import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { expectScenario } from "./expectations.ts";

const FOLDER = join(import.meta.dirname, "../scenarios");
const files = readdirSync(FOLDER, { recursive: true }).filter((name) => name.endsWith(".json"));

test.each(files)("%s", (file) => expectScenario(JSON.parse(readFileSync(join(FOLDER, file), "utf8"))));
