import { release, type Ruleset } from "../../engine/index.ts";

export const exaltedRestraints: Ruleset = {
  id: "exalted-restraints",
  stats: {},
  options: {},
  stages: {},
  moves: { release },
  opening: "release",
};
