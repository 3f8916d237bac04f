import { BRIGAND, KOBOLD, LURKER, THIEF, WRESTLER, type Creature } from "../server/creatures.ts";
import type { ReadyScene } from "./scene.ts";

const withStats = (creature: Creature, stats: object, traits = {}): Creature => ({
  ...creature,
  overrides: { traits, stats: { "becmi-force": stats } },
});

const SHIELD_BEARER = withStats(
  { ...WRESTLER, name: "Shield-bearer", armour: 16, shield: true },
  { shoveMastery: "expert", force: 2 },
);
const GIANT = withStats(
  { ...BRIGAND, name: "Crag Giant", level: 8, hp: 40, attackBonus: 8, spaces: 3, weapons: [] },
  { stomps: true, boulders: true, force: 4 },
);
const SERPENT = withStats(
  { ...LURKER, name: "Pit Serpent", level: 6, hp: 30, attackBonus: 5, spaces: 2 },
  { constrictor: true, swallows: true, tailSweep: true },
  { size: "huge" },
);
const FLIER = withStats(
  { ...LURKER, name: "Cliff Harrier", art: "imp" },
  { flier: true, force: 6 },
  { size: "large" },
);

/** The brigand has a wall at its back, for shoves and shield pins. */
export const scene: ReadyScene = {
  name: "Giant's yard (BECMI)",
  cast: [
    [withStats({ ...WRESTLER, name: "Pit Fighter" }, { mastery: "expert" }), [[7, 4]]],
    [SHIELD_BEARER, [[7, 2]]],
    [THIEF, [[9, 5]]],
    [
      BRIGAND,
      [
        [6, 4],
        [7, 1],
      ],
    ],
    [
      withStats({ ...KOBOLD, name: "Yard Kobold" }, { swarm: true }),
      [
        [8, 6],
        [9, 6],
      ],
    ],
    [GIANT, [[9, 1]]],
    [SERPENT, [[10, 5]]],
    [FLIER, [[6, 6]]],
  ],
  walls: [
    [4, 1, 13, 1],
    [4, 1, 4, 8],
  ],
};
