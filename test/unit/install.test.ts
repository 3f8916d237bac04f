import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { givenDataFolder, usualDataFolder } from "../../scripts/install/data-folder.ts";
import { replaceModule, requireReplaceable } from "../../scripts/install/module-folder.ts";

/** A temporary folder with these files. A name that ends in a slash is an empty folder. */
function folderWith(files: Record<string, string> = {}) {
  const root = mkdtempSync(join(tmpdir(), "clinch-install-"));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(name.endsWith("/") ? join(root, name) : dirname(join(root, name)), { recursive: true });
    if (!name.endsWith("/")) writeFileSync(join(root, name), text);
  }
  return root;
}

const clinch = (version) => ({ "module.json": JSON.stringify({ id: "clinch", version }) });

test.each(["", "Data", "Data/modules"])("the user-data folder is found from its %j", (part) => {
  const root = folderWith({ "Data/modules/": "", "Config/": "" });
  expect(givenDataFolder(join(root, part))).toBe(root);
});

test.each([{}, { "Data/taxes.csv": "" }, { Data: "" }, { "modules/": "" }])(
  "a folder with %j is not Foundry's",
  (files) => {
    expect(() => givenDataFolder(folderWith(files))).toThrow("is not Foundry's user-data folder");
  },
);

test.each([
  ["win32", "AppData/Local/FoundryVTT"],
  ["darwin", "Library/Application Support/FoundryVTT"],
  ["linux", ".local/share/FoundryVTT"],
  ["linux", "FoundryVTT"],
])("on %s the usual place is %s", (platform, place) => {
  const home = folderWith({ [`${place}/Data/worlds/`]: "" });
  expect(usualDataFolder({ platform, home, env: {} })).toBe(join(home, place));
});

test("data that has been moved is followed, and a machine with none is told where was tried", () => {
  const moved = folderWith({ "Data/worlds/": "" });
  const local = folderWith({
    "FoundryVTT/Data/worlds/": "",
    "FoundryVTT/Config/options.json": JSON.stringify({ dataPath: moved }),
  });
  expect(usualDataFolder({ platform: "win32", home: "", env: { LOCALAPPDATA: local } })).toBe(moved);
  expect(() => usualDataFolder({ platform: "darwin", home: moved, env: {} })).toThrow(
    /not at .*Application Support/,
  );
});

test.each([{}, clinch("0.1.0"), clinch("0.9.0"), clinch("0.10.0")])("0.10.0 may replace %j", (files) => {
  expect(() => requireReplaceable(folderWith(files), "0.10.0")).not.toThrow();
});

test.each([
  [clinch("0.11.0"), "newer than 0.10.0"],
  [{ "module.json": '{"id":"other","version":"0.1.0"}' }, "not Clinch"],
  [{ "module.json": "{" }, "not Clinch"],
  [{ "notes.txt": "" }, "not Clinch"],
  [{ ...clinch("0.1.0"), ".git/": "" }, "git checkout"],
])("%j is left alone", (files, cause) => {
  expect(() => requireReplaceable(folderWith(files), "0.10.0")).toThrow(cause);
});

test("a link to somebody's working copy is left alone", () => {
  const link = join(folderWith(), "clinch");
  symlinkSync(folderWith(clinch("0.1.0")), link, "junction");
  expect(() => requireReplaceable(link, "0.2.0")).toThrow("is a link");
});

test("the old copy is replaced whole, and stays if the new one cannot be made", () => {
  const source = folderWith({ "dist/new.js": "new" });
  const modules = folderWith({ "clinch/dist/old.js": "old" });
  const folder = join(modules, "clinch");
  expect(() => replaceModule(folder, source, ["dist/new.js", "missing"])).toThrow("ENOENT");
  expect(readFileSync(join(folder, "dist/old.js"), "utf8")).toBe("old");
  replaceModule(folder, source, ["dist/new.js"]);
  expect([readdirSync(modules), readdirSync(join(folder, "dist"))]).toEqual([["clinch"], ["new.js"]]);
});
