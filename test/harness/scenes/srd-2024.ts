import { BRIGAND, WRESTLER } from "../server/creatures.ts";
import type { ReadyScene } from "./scene.ts";

export const scene: ReadyScene = {
  name: "Fifth edition (2024)",
  cast: [
    [WRESTLER, [[5, 4]]],
    [BRIGAND, [[6, 4]]],
  ],
  walls: [],
};
