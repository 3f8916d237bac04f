import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { Browser, install } from "@puppeteer/browsers";
import { PUPPETEER_REVISIONS } from "puppeteer-core/internal/revisions.js";
import { PROJECT } from "../server/table.ts";

const COMMANDS = [
  "google-chrome",
  "google-chrome-stable",
  "chromium",
  "chromium-browser",
  "microsoft-edge",
  "microsoft-edge-stable",
];
const MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge"];
const WINDOWS_APPS = [
  "Google/Chrome/Application/chrome.exe",
  "Chromium/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
];

export const isRoot = () => process.getuid?.() === 0;

function onPath(command: string): string | undefined {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, command))
    .find(existsSync);
}

function installedBrowser(): string | undefined {
  const windowsRoots = ["PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"].flatMap(
    (name) => process.env[name] ?? [],
  );
  return [
    ...COMMANDS.flatMap((command) => onPath(command) ?? []),
    ...MAC_APPS.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...windowsRoots.flatMap((root) => WINDOWS_APPS.map((path) => join(root, path))),
  ].find(existsSync);
}

function installWithApt(): string | undefined {
  console.log("No browser was found, so the chromium package is being installed.");
  const options = { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } } as const;
  try {
    execFileSync("apt-get", ["update", "-qq"], options);
    execFileSync("apt-get", ["install", "-y", "-qq", "chromium"], options);
  } catch (error) {
    console.warn(error.message);
  }
  return installedBrowser();
}

async function download(): Promise<string> {
  console.log("No browser is installed, so Chrome for Testing is being used, from .cache/browsers.");
  try {
    const cacheDir = join(PROJECT, ".cache/browsers");
    return (await install({ browser: Browser.CHROME, buildId: PUPPETEER_REVISIONS.chrome, cacheDir }))
      .executablePath;
  } catch (cause) {
    throw new Error("The browser tests need Chrome, Chromium or Edge. Install one, or set CHROME_PATH.", {
      cause,
    });
  }
}

/** Finds a browser or gets one. It throws if it cannot, so that the browser tests fail and are never skipped. */
export async function findBrowser(): Promise<string> {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH is ${chosen}, which does not exist.`);
  return (
    chosen ||
    (installedBrowser() ?? (isRoot() && onPath("apt-get") ? installWithApt() : undefined) ?? download())
  );
}
