/** A roped line is a chain of escorts, in which each prisoner leads the next. */
import type { Hold } from "../../state/holds.ts";
import { endHold, setHold, type Outcome } from "../../state/outcomes.ts";
import { bondsOn, escortOf, LED, setBonds } from "../../state/prisoners.ts";
import { isDown, type Creature, type World } from "../../state/world.ts";

/** Returns the escorts of all whom a creature takes along, nearest first. */
export function trainOf({ captivity }: World, captor: string): Hold[] {
  const reached = new Set([captor]);
  const train: Hold[] = [];
  // A Set's iterator also visits what is added meanwhile.
  for (const leader of reached) {
    for (const hold of captivity?.escorts ?? []) {
      if (hold.holder !== leader || reached.has(hold.held)) continue;
      reached.add(hold.held);
      train.push(hold);
    }
  }
  return train;
}

/** Returns the free creature at the head of a prisoner's line, if it has one. */
export function captorOf(world: World, prisoner: string): string | undefined {
  return world.captivity?.escorts.find(
    ({ holder }) => !bondsOn(world, holder) && trainOf(world, holder).some(({ held }) => held === prisoner),
  )?.holder;
}

/** Returns the creature to which a captor's next prisoner is roped. */
export function endOfLine(world: World, captor: string, except: string): string {
  return (
    trainOf(world, captor).findLast(({ stage, held }) => stage === LED && held !== except)?.held ?? captor
  );
}

/** Takes a creature out of its line. Those behind it are roped to whoever led it, or are let go if nobody did. */
export function outOfLine(world: World, creature: string): Outcome[] {
  const ahead = escortOf(world, creature);
  const behind = world.captivity?.escorts.filter(({ holder }) => holder === creature) ?? [];
  if (!ahead) return behind.map(endHold);
  return [
    endHold(ahead),
    ...behind.map((hold) => setHold({ ...hold, holder: ahead.holder }, hold.stage, hold.data)),
  ];
}

/** Returns whether a creature is out of the fight, even under rules that keep no hit points. */
export function isOut(creature: Creature): boolean {
  return isDown(creature) || creature.stats.fallen === true;
}

/** Unties a creature. One that can walk also leaves its line, and one that cannot is still taken along. */
export function freeFromBonds(world: World, prisoner: Creature): Outcome[] {
  return [setBonds(prisoner.id, null), ...(isOut(prisoner) ? [] : outOfLine(world, prisoner.id))];
}
