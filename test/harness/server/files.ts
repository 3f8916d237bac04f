import { existsSync, readFileSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { extname, join, resolve, sep } from "node:path";

const PAGE = join(import.meta.dirname, "../page");
const TYPES = {
  ".js": "text/javascript",
  ".css": "text/css",
  ".html": "text/html",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
};

const packageFolder = (name: string) => join(import.meta.dirname, "../../../node_modules", name);

let bundle: Promise<string> | undefined;

async function buildPageScript(): Promise<string> {
  const { build } = await import("vite");
  const lib = { entry: join(PAGE, "boot.ts"), formats: ["es"] };
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    build: { write: false, minify: false, lib },
  });
  return output[0].code;
}

/** A test run builds the page once, and names that file to its workers. */
export function pageScript(): Promise<string> {
  const built = process.env.CLINCH_PAGE_SCRIPT;
  return (bundle ??= built ? readFile(built, "utf8") : buildPageScript());
}

/** Stands in for Foundry's and the game systems' pictures, which are not ours to ship. */
function placeholder(path: string): string {
  const name = path
    .split("/")
    .at(-1)
    .replace(/\.\w+$/, "");
  const hue = [...name].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 7);
  const letters =
    name === "mystery-man"
      ? "?"
      : name
          .replace(/[^a-z]/gi, "")
          .slice(0, 2)
          .toUpperCase();
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><circle cx="32" cy="32" r="30" fill="hsl(${hue} 30% 35%)" stroke="#ddd" stroke-width="3"/><text x="32" y="41" font-family="sans-serif" font-weight="bold" font-size="26" text-anchor="middle" fill="#fff">${letters}</text></svg>`;
}

export async function fileFor(
  path: string,
  moduleFolder: string,
  moduleId: string,
): Promise<{ type: string; body } | null> {
  const folders = {
    [`/modules/${moduleId}/`]: moduleFolder,
    "/table/": PAGE,
    "/vendor/fontawesome/": packageFolder("@fortawesome/fontawesome-free"),
    "/vendor/handlebars/": join(packageFolder("handlebars"), "dist"),
    "/vendor/pixi/": join(packageFolder("pixi.js-legacy"), "dist"),
    "/vendor/socket.io/": join(packageFolder("socket.io"), "client-dist"),
  };
  if (path === "/game") return { type: TYPES[".html"], body: readFileSync(join(PAGE, "game.html")) };
  if (path === "/table/boot.js") return { type: TYPES[".js"], body: await pageScript() };
  const prefix = Object.keys(folders).find((each) => path.startsWith(each));
  if (!prefix)
    return /\.(svg|png|webp|jpe?g)$/.test(path) ? { type: TYPES[".svg"], body: placeholder(path) } : null;

  const root = resolve(folders[prefix]);
  const file = resolve(root, path.slice(prefix.length));
  // The module's folder may be a checkout, whose dot files are nobody's business.
  const isServed =
    file.startsWith(root + sep) && !path.includes("/.") && existsSync(file) && statSync(file).isFile();
  return isServed ? { type: TYPES[extname(file)] ?? "text/plain", body: readFileSync(file) } : null;
}
