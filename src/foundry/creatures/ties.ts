/** Reads from the rules what holds mean on the map: who must stay together, and who takes whom along. */
import {
  holdsOf,
  isInside,
  partnerIn,
  stageOf,
  walkIn,
  worldOf,
  type Hold,
  type Walk,
} from "../../engine/index.ts";
import { boardOf, type Board } from "../map/board.ts";
import type { Tow } from "../map/following.ts";
import type { Tie } from "../map/ties.ts";
import { situationOf, type Situation } from "./situation.ts";

export function walkOf({ ruleset, snapshot }: Situation, hold: Hold, creature: string): Walk {
  return walkIn(ruleset, worldOf(snapshot), hold, creature);
}

function walksIn(situation: Situation, hold: Hold): Walk[] {
  return [hold.holder, hold.held].map((creature) => walkOf(situation, hold, creature));
}

function takesAlong(walk: Walk): boolean {
  return walk === "leads" || walk === "stuck";
}

/** Null for a hold that lasts however far apart the two are: a net that was thrown, or a rope with no length. */
export function tieOf(situation: Situation, hold: Hold): Tie | null {
  const walks = walksIn(situation, hold);
  const { holder, held, length = 0, grab } = hold;
  if (walks.includes("alone") || (!length && !walks.some(takesAlong))) return null;
  const statuses = stageOf(situation.ruleset, hold).statuses(hold, worldOf(situation.snapshot));
  const sharesSpace =
    isInside(situation.ruleset, worldOf(situation.snapshot), hold) || statuses.held.includes("carried");
  return { holder, held, reach: Math.max(length, grab?.reach ?? 0), slack: length, sharesSpace };
}

export function tiesOf(situation: Situation, holds: readonly Hold[] = situation.snapshot.holds): Tie[] {
  return holds.flatMap((hold) => tieOf(situation, hold) ?? []);
}

/** The scene, with the ties of these creatures' tangles. */
export function boardFor(scene: Scene, creatures: readonly string[]): Board {
  const situation = situationOf(scene, creatures);
  return boardOf(scene, situation ? tiesOf(situation) : []);
}

/** A hold in which neither creature may move, and which so keeps this one from being towed by a third. */
export function anchorOn(situation: Situation, { follower, leader }: Tow): Hold | undefined {
  return holdsOf(situation.snapshot.holds, follower).find(
    (hold) =>
      partnerIn(hold, follower) !== leader && walksIn(situation, hold).every((walk) => walk === "stuck"),
  );
}

/** All whom a creature takes along, nearest first. The tow stops short of any that `staysPut`. */
export function towsOf(situation: Situation, walker: string, staysPut: (tow: Tow) => boolean): Tow[] {
  const tows: Tow[] = [];
  const reached = new Set([walker]);
  // A Set's iterator also visits what is added meanwhile, so this spreads along the holds.
  for (const leader of reached) {
    for (const hold of holdsOf(situation.snapshot.holds, leader)) {
      const [follower, tie] = [partnerIn(hold, leader), tieOf(situation, hold)];
      if (!tie || reached.has(follower) || !takesAlong(walkOf(situation, hold, leader))) continue;
      if (staysPut({ follower, leader, tie })) continue;
      reached.add(follower);
      tows.push({ follower, leader, tie });
    }
  }
  return tows;
}
