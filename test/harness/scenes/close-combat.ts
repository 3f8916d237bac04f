import { BRIGAND, CHAMPION, KOBOLD, THIEF } from "../server/creatures.ts";
import type { Places, ReadyScene } from "./scene.ts";

const WIDTH = 0.75;
const STEPS = [0, 1, 2, 3];

/** A ring of twelve, packed into the eight spaces around (6, 4) so that each can reach it. */
const RING: Places = STEPS.flatMap((x) =>
  STEPS.flatMap((y): Places => (x % 3 === 0 || y % 3 === 0 ? [[5 + x * WIDTH, 3 + y * WIDTH]] : [])),
);

export const scene: ReadyScene = {
  name: "Kobold warren (Close Combat)",
  cast: [
    [CHAMPION, [[6, 4]]],
    [THIEF, [[11, 5]]],
    [{ ...KOBOLD, spaces: WIDTH }, RING],
    [BRIGAND, [[11, 4]]],
  ],
  walls: [
    [3, 1, 10, 1],
    [3, 1, 3, 8],
  ],
};
