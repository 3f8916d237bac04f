import type { Adapter, Sheet } from "../adapter.ts";
import { numberAt, plainHitPoints } from "../reading.ts";

const USUAL_PATHS = ["health.value", "hp.value", "attributes.hp.value", "props.hp"];

function maxPathOf(path: string): string | null {
  return path.endsWith(".value") ? path.replace(/value$/, "max") : null;
}

/**
 * Makes the adapter for any other system. It reads only hit points, from the GM's path or a usual one; formulas
 * give the rest.
 */
export function genericAdapter(sheet: Sheet | undefined, hpPath: string): Adapter {
  const path = hpPath || USUAL_PATHS.find((each) => numberAt(sheet?.system, each) !== null);
  if (!path) return { traits: () => ({}) };
  const maxPath = maxPathOf(path);
  return {
    traits: ({ system }) => ({
      hp: numberAt(system, path),
      maxHp: maxPath ? numberAt(system, maxPath) : null,
    }),
    ...plainHitPoints(path, maxPath),
  };
}
