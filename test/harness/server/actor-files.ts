/** Reads exported and compendium actor files into the shape that Foundry would store. */
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

const MAX_BYTES = 5_000_000;

function readJson(path: string) {
  if (statSync(path).size > MAX_BYTES) throw new Error("it is larger than 5 MB");
  const bytes = readFileSync(path);
  const encoding = { fffe: "utf-16le", feff: "utf-16be" }[bytes.subarray(0, 2).toString("hex")] ?? "utf-8";
  return JSON.parse(new TextDecoder(encoding).decode(bytes));
}

/** Before v10, `system` was `data` and `prototypeToken` was `token`. */
export function readActorFile(path: string) {
  const file = readJson(path);
  const system = file?.system ?? file?.data;
  if (typeof file?.name !== "string" || !system) throw new Error("it is not an actor");
  const token = file.prototypeToken ?? file.token ?? {};
  // Some compendium sources list only ids, and keep the documents apart.
  const embedded = (file.embedded ?? []).filter(({ _originalKey }) =>
    _originalKey?.startsWith("!actors.items!"),
  );
  const items = [...(file.items ?? []).filter((item) => typeof item === "object"), ...embedded];
  return {
    name: file.name,
    type: file.type,
    img: file.img ?? "icons/svg/mystery-man.svg",
    system,
    // dnd5e keeps some traits in flags, such as a halfling's luck and the level of a summoning.
    ...(file.flags?.dnd5e && { flags: { dnd5e: file.flags.dnd5e } }),
    items: items.map(({ _id, name, type, system, data, effects }) => ({
      _id,
      name,
      type,
      system: system ?? data ?? {},
      effects: (effects ?? []).filter((effect) => typeof effect === "object"),
    })),
    prototypeToken: { width: token.width ?? 1, height: token.height ?? 1 },
  };
}

/** The systems whose files can be told by their shape. */
const SHAPES = {
  ose: ({ aac, thac0 }) => aac && thac0,
  dnd5e: ({ abilities, attributes, traits }) => abilities?.str && attributes?.ac && traits?.ci,
  basicfantasyrpg: ({ hitPoints, armorClass }) => hitPoints && armorClass,
  "fantastic-depths": ({ thac0, mod }) => thac0 && mod?.combat,
  pf2e: ({ saves, traits }) => saves?.fortitude && traits?.size?.value,
};

export function systemOf({ system }): string | null {
  return Object.keys(SHAPES).find((id) => SHAPES[id](system)) ?? null;
}

export function readActorFolder(folder: string) {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`${folder} is not a folder.`);
  const actors = [];
  const problems: string[] = [];
  for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" }).sort()) {
    if (!/\.json$/i.test(name)) continue;
    try {
      actors.push(readActorFile(join(folder, name)));
    } catch (error) {
      problems.push(`${name}: ${error.message}`);
    }
  }
  return { actors, problems };
}
