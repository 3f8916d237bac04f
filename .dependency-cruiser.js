/** Holds the order of layers and folders. Type imports and `import()` count. */

/** Within each list, a folder imports only those before it. */
const ORDERS = {
  src: ["engine", "sheets", "foundry", "ui", "api"],
  "src/engine": ["values", "state", "questions", "contract", "play", "shared", "odds", "sparring"],
  "src/foundry": [
    "core",
    "scene",
    "map",
    "effects",
    "creatures",
    "cards",
    "net",
    "system",
    "answers",
    "referee",
  ],
  "src/foundry/referee": ["changes", "exchanges", "time", "upkeep"],
  "src/ui": [
    "view",
    "forms",
    "stats",
    "moves",
    "export",
    "card",
    "system",
    "canvas",
    "sparring",
    "check",
    "settings",
  ],
};

const forbid = (name, from, to) => ({ name, severity: "error", from, to });

const folderOrder = Object.entries(ORDERS).flatMap(([parent, folders]) =>
  folders
    .slice(0, -1)
    .map((folder, index) =>
      forbid(
        `order-of-${parent}/${folder}`,
        { path: `^${parent}/${folder}/` },
        { path: `^${parent}/(${folders.slice(index + 1).join("|")})/` },
      ),
    ),
);

export default {
  forbidden: [
    forbid("no-cycles", { path: "^(src|scripts)/" }, { circular: true }),
    ...folderOrder,
    forbid(
      "only-main-names-rulesets",
      { path: "^src/", pathNot: "^src/(main\\.ts|rulesets/)" },
      { path: "^src/rulesets/" },
    ),
    forbid("only-main-is-above-the-layers", { path: "^src/[^/]+/" }, { path: "^src/[^/]+\\.ts$" }),
    forbid(
      "a-ruleset-imports-the-engine-index-only",
      { path: "^src/rulesets/([^/]+)/" },
      { path: "^src/", pathNot: "^src/(rulesets/$1/|engine/index\\.ts$)" },
    ),
    forbid("the-stand-in-shares-no-code", { path: "^test/harness/" }, { path: "^src/" }),
  ],
  options: { tsPreCompilationDeps: true, includeOnly: "^(src|scripts|test)/" },
};
