/** Lists what a translation lacks. */
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { isRecord } from "../src/engine/index.ts";
import { decodeText } from "../src/sheets/index.ts";
import { compare } from "./translation/compare.ts";
import { ENGLISH, filesOf, flatten } from "./translation/strings.ts";
import { typedPath } from "./typed-path.ts";

const USAGE =
  "Usage: npm run translation -- FILE...\nGive a translation's files, their folder, or a language that module.json lists.";
const MAX_BYTES = 5_000_000;

function pathsOf(typed: string): string[] {
  const listed = filesOf(typed).map((file) => fileURLToPath(file));
  if (listed.length > 0) return listed;
  const path = typedPath(typed);
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found) throw new Error(`${typed} is not a file, a folder or a language that module.json lists.`);
  if (!found.isDirectory()) return [path];
  const names = readdirSync(path, { recursive: true, encoding: "utf8" }).filter((name) =>
    /\.json$/i.test(name),
  );
  if (names.length === 0) throw new Error(`${typed} holds no JSON files.`);
  return names.sort().map((name) => join(path, name));
}

function stringsIn(path: string): [string, unknown][] {
  if (statSync(path).size > MAX_BYTES) throw new Error(`${path} is larger than ${MAX_BYTES / 1e6} MB.`);
  const bytes = readFileSync(path);
  if (bytes.toString().includes("\uFFFD"))
    console.warn(`Save ${path} as UTF-8, which is all that Foundry reads.`);
  let data: unknown;
  try {
    data = JSON.parse(decodeText(bytes));
  } catch (cause) {
    throw new Error(`${path} is not JSON. ${(cause as Error).message}`, { cause });
  }
  if (!isRecord(data)) throw new Error(`${path} must hold an object, as lang/en.json does.`);
  return flatten(data);
}

function printSection(heading: string, lines: readonly string[]): void {
  if (lines.length > 0) console.log([`${heading} (${lines.length}):`, ...lines].join("\n  "));
}

/** Returns the exit code. */
function main(args: readonly string[]): number {
  if (args.includes("--help")) {
    console.log(USAGE);
    return 0;
  }
  if (args.length === 0) throw new Error(USAGE);
  const translation = new Map(args.flatMap(pathsOf).flatMap(stringsIn));
  const { missing, unknown, placeholders, formless } = compare(translation, ENGLISH);
  printSection("Missing keys", missing);
  printSection("Unknown keys", unknown);
  printSection("Wrong placeholders", placeholders);
  printSection("Strings that may need plural forms", formless);
  if (missing.length + unknown.length + placeholders.length > 0) return 1;
  console.log("The translation is complete.");
  return 0;
}

try {
  process.exitCode = main(process.argv.slice(2));
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 2;
}
