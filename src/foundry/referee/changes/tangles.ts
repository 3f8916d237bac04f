import { situationOf, type Situation } from "../../creatures/situation.ts";

/** Gives a creature's tangle, or null until its ruleset has been fetched. */
export type TangleReader = (scene: Scene, creature: string) => Situation | null;

/** Reads each tangle's sheets once, however many of its creatures are asked about. Use it up before any `await`. */
export function tangleReader(): TangleReader {
  const known = new Map<string, Situation | null>();
  return (scene, creature) => {
    const keyOf = (id: string): string => `${scene.id ?? ""}.${id}`;
    const situation = known.get(keyOf(creature)) ?? situationOf(scene, [creature]);
    if (!known.has(keyOf(creature)))
      for (const { id } of situation?.snapshot.creatures ?? []) known.set(keyOf(id), situation);
    return situation;
  };
}
