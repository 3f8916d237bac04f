import { BRIGAND, IMP, LURKER, THIEF, WRESTLER } from "../server/creatures.ts";
import type { ReadyScene } from "./scene.ts";

export const scene: ReadyScene = {
  name: "Marsh ruin (Goblins & Greatswords)",
  cast: [
    [WRESTLER, [[5, 3]]],
    [THIEF, [[5, 5]]],
    [LURKER, [[6, 2]]],
    [BRIGAND, [[6, 6]]],
    [
      IMP,
      [
        [9, 3],
        [9, 4],
        [10, 3],
        [10, 4],
      ],
    ],
  ],
  walls: [
    [3, 1, 8, 1],
    [3, 1, 3, 5],
  ],
};
