import type { Size } from "../../engine/index.ts";
import type { Stats } from "./stats.ts";

type Row = [size: Size, hitDice: number, forceRating: number, forceDefense: number, shoveResist: number];

function monster(
  [size, hitDice, forceRating, forceDefense, shoveResist]: Row,
  powers: Partial<Stats>,
): Partial<Stats> {
  return { size, hitDice, forceRating, forceDefense, shoveResist, armor: "natural", ...powers };
}

/** The source's bestiary, as printed. */
export const PRESETS = {
  rat: monster(["tiny", 0.25, 0, 9, 2], { slippery: true }),
  kobold: monster(["small", 0.5, 0, 10, 3], { swarm: true }),
  goblin: monster(["small", 1, 0, 9, 2], { swarm: true }),
  orc: monster(["medium", 1, 2, 12, 4], { brutePush: true }),
  owlbear: monster(["large", 5, 7, 16, 8], { improvedGrab: "hug" }),
  ogre: monster(["large", 4, 8, 18, 10], { clubSmash: true }),
  "hill-giant": monster(["huge", 8, 12, 22, 14], { stomps: true, boulders: true }),
  "gold-dragon": monster(["gargantuan", 11, 20, 32, 25], { autoPin: true, tailSweep: true }),
};
