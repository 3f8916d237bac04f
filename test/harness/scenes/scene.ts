import type { Creature } from "../server/creatures.ts";

export type Places = [number, number][];

export interface ReadyScene {
  name: string;
  cast: [Creature, Places][];
  walls: number[][];
}
