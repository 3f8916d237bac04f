import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";

const under = (folder: string) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
const MANUAL = under("docs").filter((path) => path.endsWith(".md"));
const PAGES = ["README.md", "NOTICE.md", ...MANUAL];
const SOURCES = ["src", "test", "scripts"].flatMap(under).map((path) => path.replaceAll("\\", "/"));

const proseOf = (page: string) => readFileSync(page, "utf8").replace(/^ *```[^]*?^ *```/gm, "");
const captures = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map(([, found]) => found);

/** As GitHub makes them. */
const anchorsOf = (page: string) =>
  captures(proseOf(page), /^#+ (.+)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

const linksOf = (page: string) =>
  captures(proseOf(page), /\]\((?!https?:)([^)]+)\)/g).map((link) => {
    const [path, anchor] = link.split("#");
    return { link, anchor, file: path ? join(dirname(page), path) : page };
  });

/** A path may be given from the root, or by its last parts. One with a `<placeholder>` stands for many. */
const isSource = (path: string) =>
  existsSync(path) || SOURCES.some((source) => source.endsWith(`/${path.replace(/\/$/, "")}`));

test.each(PAGES)("every link and anchor of %s leads somewhere", (page) => {
  const dead = linksOf(page).filter(
    ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)),
  );
  expect(dead.map(({ link }) => link)).toEqual([]);
});

test.each(PAGES)("every file and command of ours that %s names exists", (page) => {
  const prose = proseOf(page);
  const rooted = captures(prose, /`((?:src|test|scripts|docs|templates|styles)\/[\w./-]*)`/g);
  // The page of Foundry's calls cites other projects' files.
  const short = page.endsWith("foundry-calls.md") ? [] : captures(prose, /`([\w./-]+\.ts)`/g);
  const cited = page.endsWith("pf2e-remaster.md") ? /^src\/module\// : /^templates\/attributes/;
  expect([...rooted, ...short].filter((path) => !cited.test(path) && !isSource(path))).toEqual([]);

  const { scripts } = JSON.parse(readFileSync("package.json", "utf8"));
  const commands = captures(readFileSync(page, "utf8"), /npm run (?:-s )?([\w:]+)/g);
  expect(commands.filter((name) => !Object.hasOwn(scripts, name))).toEqual([]);
});

test("every page and picture of the manual is linked from another page", () => {
  const linked = PAGES.flatMap((page) => linksOf(page).flatMap(({ file }) => (file === page ? [] : file)));
  expect([...MANUAL, ...under("docs/images")].filter((file) => !linked.includes(file))).toEqual([]);
});
