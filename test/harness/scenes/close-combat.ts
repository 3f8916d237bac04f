import { BRIGAND, CHAMPION, KOBOLD, THIEF } from "../server/creatures.ts";
import type { Places, ReadyScene } from "./scene.ts";

/** A ring of twelve around a 2 by 2 space whose top-left corner is at (6, 4). */
const RING: Places = [5, 6, 7, 8].flatMap((x) =>
  [3, 4, 5, 6].flatMap((y): Places => (x % 3 === 2 || y % 3 === 0 ? [[x, y]] : [])),
);

export const scene: ReadyScene = {
  name: "Kobold warren (Close Combat)",
  cast: [
    [CHAMPION, [[6, 4]]],
    [THIEF, [[11, 5]]],
    [KOBOLD, RING],
    [BRIGAND, [[11, 4]]],
  ],
  walls: [
    [3, 1, 10, 1],
    [3, 1, 3, 8],
  ],
};
