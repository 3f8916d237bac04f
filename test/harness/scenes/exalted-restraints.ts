import { BRIGAND, LURKER, THIEF, WRESTLER } from "../server/creatures.ts";
import type { ReadyScene } from "./scene.ts";

/** Both heroes have Initiative enough for any gambit, and room to throw and to back away. */
const withInitiative = (creature, initiative: number) => ({
  ...creature,
  overrides: { stats: { "exalted-restraints": { initiative } } },
});

export const scene: ReadyScene = {
  name: "Fighting pit (Exalted)",
  cast: [
    [withInitiative(WRESTLER, 12), [[5, 3]]],
    [withInitiative(THIEF, 11), [[5, 6]]],
    [
      BRIGAND,
      [
        [6, 3],
        [7, 3],
      ],
    ],
    [LURKER, [[9, 6]]],
  ],
  walls: [
    [2, 1, 12, 1],
    [12, 1, 12, 8],
  ],
};
