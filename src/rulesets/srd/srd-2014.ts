import { release, type Ruleset } from "../../engine/index.ts";

export const srd2014: Ruleset = {
  id: "srd-2014",
  stats: {},
  options: {},
  stages: {},
  moves: { release },
  opening: "release",
};
