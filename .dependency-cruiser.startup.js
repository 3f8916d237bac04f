/** Holds the start-up boundary. Only static imports of values count, since only they are fetched with `main.ts`. */

const FETCHED_LATER = [
  "^src/ui/index\\.ts$",
  "^src/ui/forms/form-window\\.ts$",
  "^src/foundry/referee/index\\.ts$",
  "^src/foundry/cards/record\\.ts$",
  "^src/rulesets/[^/]+/",
];

export default {
  forbidden: [
    {
      name: "start-up-boundary",
      severity: "error",
      from: { path: "^src/main\\.ts$" },
      to: { path: FETCHED_LATER, reachable: true },
    },
  ],
  options: { includeOnly: "^src/", exclude: { dynamic: true } },
};
