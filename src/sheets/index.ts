import type { Traits } from "../engine/index.ts";
import type { Adapter, Sheet } from "./adapter.ts";
import { dnd5e } from "./dnd5e.ts";
import { ose } from "./ose.ts";

export type { Adapter, Sheet };
export { numberAt } from "./reading.ts";

const ADAPTERS: readonly Adapter[] = [ose, dnd5e];
const UNKNOWN_SYSTEM: Adapter = { systems: [], family: null, traits: () => ({}) };

export const NO_TRAITS: Traits = {
  hitDice: null,
  ac: null,
  attackBonus: null,
  thac0: null,
  strength: null,
  dexterity: null,
  size: null,
  hp: null,
  maxHp: null,
  weapon: null,
  freeHands: null,
  graspingLimbs: 0,
};

export function adapterFor(system: string): Adapter {
  return ADAPTERS.find(({ systems }) => systems.includes(system)) ?? UNKNOWN_SYSTEM;
}

export function readTraits(adapter: Adapter, sheet: Sheet): Traits {
  return { ...NO_TRAITS, ...adapter.traits(sheet) };
}
