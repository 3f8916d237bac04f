import { BRIGAND, KOBOLD, THIEF, WRESTLER } from "../server/creatures.ts";
import type { ReadyScene } from "./scene.ts";

export const scene: ReadyScene = {
  name: "Cargo hold (Covenant)",
  cast: [
    [WRESTLER, [[6, 4]]],
    [THIEF, [[8, 5]]],
    [
      KOBOLD,
      [
        [5, 4],
        [6, 3],
      ],
    ],
    [BRIGAND, [[7, 5]]],
  ],
  walls: [
    [3, 1, 11, 1],
    [11, 1, 11, 7],
  ],
};
