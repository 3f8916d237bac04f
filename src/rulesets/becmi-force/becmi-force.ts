import { release, type Ruleset } from "../../engine/index.ts";

export const becmiForce: Ruleset = {
  id: "becmi-force",
  stats: {},
  options: {},
  stages: {},
  moves: { release },
  opening: "release",
};
