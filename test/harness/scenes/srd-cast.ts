import { BRIGAND, LURKER, THIEF, WRESTLER, type Creature } from "../server/creatures.ts";
import type { ReadyScene } from "./scene.ts";

const STRANGLER: Creature = {
  ...LURKER,
  name: "Fen Strangler",
  level: 6,
  hp: 40,
  str: 17,
  spaces: 2,
  weapons: [{ name: "Tendril", damage: "1d8", natural: true }],
  overrides: { stats: { _shared: { grab: "restrained", grabDc: 14, grabReach: 15, grabCapacity: 3 } } },
};

/** A brigand to grapple and drag, and a monster whose grab reaches both heroes. */
export const FERRY: Omit<ReadyScene, "name"> = {
  cast: [
    [WRESTLER, [[6, 4]]],
    [THIEF, [[7, 6]]],
    [BRIGAND, [[5, 4]]],
    [STRANGLER, [[9, 4]]],
  ],
  walls: [[3, 2, 3, 7]],
};
