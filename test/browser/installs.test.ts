import { execFile } from "node:child_process";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { unzipSync } from "fflate";
import { afterAll, expect, test } from "vitest";
import { Game } from "../harness/driver/game.ts";
import { PROJECT } from "../harness/server/table.ts";
import { serveTable } from "./command.ts";
import { openGame, poll, takeHold } from "./fixture.ts";

const BASE = "https://example.org/clinch";
const GENERATED = ["node_modules", ".git", ".cache", "dist", "release", "test-results"];
const SHIPPED =
  /^(dist\/|templates\/|styles\/|lang\/|module\.json$|LICENSE$|NOTICE\.md$|README\.md$|package\.json$)/;

const folder = mkdtempSync(join(tmpdir(), "clinch-"));
afterAll(() => rmSync(folder, { recursive: true }));

const run = (cwd: string, command: string, args: string[], env = {}) =>
  promisify(execFile)(command, args, {
    cwd,
    env: { ...process.env, ...env },
    shell: process.platform === "win32",
  });

/** A copy with new file times and nothing built. Building in the checkout would pull `dist` from under other tests. */
function checkout(name: string, { withTools = true } = {}): string {
  const copy = join(folder, name);
  cpSync(PROJECT, copy, { recursive: true, filter: (path) => !GENERATED.includes(relative(PROJECT, path)) });
  if (withTools) symlinkSync(join(PROJECT, "node_modules"), join(copy, "node_modules"), "junction");
  return copy;
}

async function install(name: string, source: string): Promise<string> {
  const project = join(folder, name);
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), "{}");
  await run(project, "npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", source]);
  return join(project, "node_modules/clinch");
}

async function expectWholeAndPlayable(installed: string) {
  const read = (path: string) => readFileSync(join(installed, path), "utf8");
  const files = readdirSync(installed, { recursive: true }).filter((path) =>
    statSync(join(installed, path)).isFile(),
  );
  expect(files.filter((path) => !SHIPPED.test(path.replaceAll("\\", "/")))).toEqual([]);
  expect(files.filter((path) => /The stand-in has no|from "vitest"/.test(read(path)))).toEqual([]);
  expect(read("LICENSE")).toContain("MIT License");
  expect(read("NOTICE.md")).toMatch(
    /Document 5\.1 .*Creative Commons[^]*Document 5\.2\.1 .*Creative Commons/,
  );
  expect(read("dist/licenses.md")).toContain("valibot");

  const { url } = await serveTable("--module", installed, "--ruleset", "goblins-greatswords");
  const table = await openGame((browser) => new Game(browser, { url, async close() {} }, "ose"));
  table.gm = await table.sit("Gamemaster");
  const player = await table.sit("Player 1");
  const [hero, foe] = await player.run(() =>
    ["Wrestler", "Marsh Lurker"].map((name) => canvas.scene.tokens.getName(name).id),
  );
  await player.target(foe);
  await takeHold({ table, gm: table.gm, player, hero });
  await poll(() => player.tokenShows(foe)).toMatchObject({ statuses: ["Grappled"] });
}

test("the zip is the same bytes in any folder and time zone, and plays once unzipped", async () => {
  const [first, second] = [checkout("first"), checkout("second")];
  writeFileSync(join(second, "styles/.DS_Store"), "clutter");
  await run(first, "npm", ["run", "package", "--", "--base-url", BASE], { TZ: "Pacific/Auckland" });
  await run(second, "npm", ["run", "package"], { TZ: "America/Los_Angeles", BASE_URL: `${BASE}/` });
  const written = (copy: string, name: string) => readFileSync(join(copy, "release", name));
  for (const name of ["module.zip", "module.json"])
    expect(written(first, name).equals(written(second, name))).toBe(true);

  const unzipped = join(folder, "modules/clinch");
  for (const [path, content] of Object.entries(unzipSync(written(first, "module.zip")))) {
    mkdirSync(dirname(join(unzipped, path)), { recursive: true });
    writeFileSync(join(unzipped, path), content);
  }
  const manifest = readFileSync(join(unzipped, "module.json"), "utf8");
  expect(manifest).toBe(String(written(first, "module.json")));
  expect(JSON.parse(manifest)).toMatchObject({
    manifest: `${BASE}/module.json`,
    download: `${BASE}/module.zip`,
  });
  await expectWholeAndPlayable(unzipped);
});

test("the tarball of npm pack installs and plays, and has the API's types", async () => {
  const copy = checkout("packed");
  await run(copy, "npm", ["pack"]);
  const tarball = readdirSync(copy).find((name) => name.endsWith(".tgz"));
  const installed = await install("from-tarball", join(copy, tarball));
  await expectWholeAndPlayable(installed);

  const project = join(installed, "../..");
  writeFileSync(
    join(project, "use.ts"),
    `import type { Hold } from "clinch";\nexport const stage: Hold["stage"] = 3;`,
  );
  const tsc = [join(PROJECT, "node_modules/typescript/bin/tsc"), "use.ts", "--noEmit", "--skipLibCheck"];
  await expect(
    run(project, "node", [...tsc, "--module", "preserve", "--lib", "es2023"]),
  ).rejects.toMatchObject({
    stdout: expect.stringMatching(/^use\.ts.*'number' is not assignable to type 'string'\.\s*$/),
  });
});

test("a git URL installs and plays", { timeout: 600_000 }, async ({ skip }) => {
  skip(
    !process.env.CLINCH_GIT_INSTALL,
    "It installs every development tool afresh. Set CLINCH_GIT_INSTALL=1.",
  );
  const copy = checkout("repository", { withTools: false });
  const author = [
    "-c",
    "user.name=Clinch",
    "-c",
    "user.email=clinch@example.org",
    "-c",
    "commit.gpgSign=false",
  ];
  for (const args of [["init"], ["add", "."], [...author, "commit", "-m", "Snapshot"]])
    await run(copy, "git", args);
  await expectWholeAndPlayable(await install("from-git", `git+${pathToFileURL(copy)}`));
});
