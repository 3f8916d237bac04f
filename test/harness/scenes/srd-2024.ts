import type { ReadyScene } from "./scene.ts";
import { FERRY } from "./srd-cast.ts";

export const scene: ReadyScene = { name: "Fen ferry (fifth edition, 2024)", ...FERRY };
