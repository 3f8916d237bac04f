/** A hotbar macro needs its icon as a file, so the build writes one for each Font Awesome icon that a move has. */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Plugin } from "vite";

/** Font Awesome's own licence comment stays in the file. */
function pictureOf(icon: string): string {
  const path = createRequire(import.meta.url).resolve(`@fortawesome/fontawesome-free/svgs/solid/${icon}.svg`);
  const glyph = readFileSync(path, "utf8").replace(
    "<svg ",
    '<svg x="16" y="16" width="68" height="68" fill="#fff" ',
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100" viewBox="0 0 100 100">${glyph}</svg>\n`;
}

async function iconsOfMoves(): Promise<string[]> {
  const { completeRuleset } = await import("../../src/engine/index.ts");
  const { BUILT_IN_RULESETS } = await import("../../src/rulesets/index.ts");
  const rulesets = await Promise.all(
    BUILT_IN_RULESETS.map(async (each) => completeRuleset(await each.load())),
  );
  return [...new Set(rulesets.flatMap(({ moves }) => Object.values(moves).map(({ icon }) => icon)))];
}

export function moveIcons(): Plugin {
  let icons: string[] = [];
  return {
    name: "move-icons",
    apply: "build",
    async config() {
      icons = await iconsOfMoves();
      return { define: { MOVE_ICONS: JSON.stringify(icons) } };
    },
    generateBundle() {
      for (const icon of icons)
        this.emitFile({ type: "asset", fileName: `icons/${icon}.svg`, source: pictureOf(icon) });
    },
  };
}
