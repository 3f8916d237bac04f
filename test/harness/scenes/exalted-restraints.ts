import { BRIGAND, WRESTLER } from "../server/creatures.ts";
import type { ReadyScene } from "./scene.ts";

export const scene: ReadyScene = {
  name: "Exalted clinches and restraints",
  cast: [
    [WRESTLER, [[5, 4]]],
    [BRIGAND, [[6, 4]]],
  ],
  walls: [],
};
