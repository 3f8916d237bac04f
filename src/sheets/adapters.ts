import type { Adapter, Sheet } from "./adapter.ts";
import { ars } from "./systems/ars.ts";
import { basicFantasy } from "./systems/basic-fantasy.ts";
import { dcc } from "./systems/dcc.ts";
import { dnd5e } from "./systems/dnd5e.ts";
import { exalted } from "./systems/exalted.ts";
import { fantasticDepths } from "./systems/fantastic-depths.ts";
import { genericAdapter } from "./systems/generic.ts";
import { hyperborea } from "./systems/hyperborea.ts";
import { ose } from "./systems/ose.ts";
import { pathfinder1 } from "./systems/pathfinder1.ts";
import { pathfinder2 } from "./systems/pathfinder2.ts";
import { swordsWizardry } from "./systems/swords-wizardry.ts";

const ADAPTERS: Adapter[] = [
  ars,
  basicFantasy,
  dcc,
  dnd5e,
  exalted,
  fantasticDepths,
  hyperborea,
  ose,
  pathfinder1,
  pathfinder2,
  swordsWizardry,
];

/** Adds an adapter, which takes precedence over any earlier one for the same system. */
export function addAdapter(adapter: Adapter): void {
  ADAPTERS.unshift(adapter);
}

export function ownAdapter(system: string): Adapter | undefined {
  return ADAPTERS.find(({ systems }) => systems.includes(system));
}

/** `sheet` and `hpPath` matter only to a system with no adapter of its own. */
export function adapterFor(system: string, sheet?: Sheet, hpPath = ""): Adapter {
  return ownAdapter(system) ?? genericAdapter(sheet, hpPath);
}
