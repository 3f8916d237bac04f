import { BRIGAND, LURKER, THIEF, WRESTLER, type Creature } from "../server/creatures.ts";
import type { ReadyScene } from "./scene.ts";

/** The stats are set by hand, so that the scene plays the same on every game system. */
function withStats(creature: Creature, stats: object): Creature {
  return { ...creature, overrides: { stats: { "pf2e-remaster": stats } } };
}

const PYTHON = withStats(
  {
    ...LURKER,
    name: "Reed Python",
    level: 5,
    hp: 60,
    spaces: 2,
    weapons: [{ name: "Jaws", damage: "1d10", natural: true }],
  },
  {
    ...{ athletics: 12, acrobatics: 8, unarmedAttack: 12, fortitude: 11, reflex: 9 },
    ...{ hasGrab: true, grabReach: 10, constrictDamage: "1d8+4", constrictDc: 20 },
    ...{ swallowLargest: "medium", swallowDamage: "1d6+2", rupture: 12 },
  },
);

export const scene: ReadyScene = {
  name: "Reed beds (Pathfinder 2e)",
  cast: [
    [
      withStats(WRESTLER, {
        athletics: 11,
        acrobatics: 6,
        unarmedAttack: 9,
        fortitude: 10,
        reflex: 7,
        assurance: 7,
        freeHands: 2,
      }),
      [[6, 4]],
    ],
    [
      withStats(THIEF, { athletics: 5, acrobatics: 10, unarmedAttack: 8, fortitude: 6, reflex: 11 }),
      [[7, 6]],
    ],
    [
      withStats(BRIGAND, { athletics: 7, acrobatics: 5, unarmedAttack: 7, fortitude: 8, reflex: 6 }),
      [[5, 4]],
    ],
    [PYTHON, [[8, 4]]],
  ],
  walls: [[3, 2, 3, 7]],
};
