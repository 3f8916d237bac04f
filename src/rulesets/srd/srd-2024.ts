import { release, type Ruleset } from "../../engine/index.ts";

export const srd2024: Ruleset = {
  id: "srd-2024",
  stats: {},
  options: {},
  stages: {},
  moves: { release },
  opening: "release",
};
