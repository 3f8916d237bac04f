import type { Move } from "../contract/move.ts";
import type { Refusal } from "../contract/refusal.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import { holdBetween, holdsOf, partnerIn, tangleOf } from "../state/holds.ts";
import { worldOf, type Attempt, type Snapshot, type World } from "../state/world.ts";
import { refusalOf } from "./refusal-of.ts";

/** A move as one creature could try it now. */
export interface Offer {
  readonly move: Move;
  readonly attempt: Attempt;
  readonly refusal: Refusal | null;
  /** The offer is aimed at one of several partners. */
  readonly singlesOut: boolean;
}

/** The creatures that a user has selected and targeted. */
export interface Selection {
  readonly creature: string;
  /** Others that the user would have act with it. */
  readonly allies: readonly string[];
  /** A move within a hold is aimed at the partners among these, or else at all of them. */
  readonly targets: readonly string[];
  /** Creatures at hand, on which a move with `offeredOn` is offered while nobody is targeted. */
  readonly nearby?: readonly string[];
}

type Judge = (by: string[], on: string[]) => Refusal | null;
type Parties = Pick<Attempt, "by" | "on">;

function partiesInHold(
  move: Move,
  { holds }: World,
  { creature, allies, targets }: Selection,
  judge: Judge,
): Parties {
  const partners = [...new Set(holdsOf(holds, creature).map((hold) => partnerIn(hold, creature)))];
  const captors = holds.filter(({ held }) => held === creature).map(({ holder }) => holder);
  const facesSide = move.againstSide && captors.some((captor) => targets.includes(captor));
  const targeted = partners.filter(
    (partner) => targets.includes(partner) || (facesSide && captors.includes(partner)),
  );
  const candidates = targeted.length > 0 ? targeted : partners;
  const allowed = candidates.filter((partner) => !judge([creature], [partner]));
  // Some moves take one partner at a time. One that is offered singly keeps them all, to be split up later.
  const takesOne = allowed.length > 1 && !move.singly && judge([creature], allowed);
  const together = takesOne ? allowed.slice(0, 1) : allowed;
  const on = together.length > 0 ? together : candidates.slice(0, 1);

  const holders = holds.filter(({ held }) => held === on[0]).map(({ holder }) => holder);
  if (on.length !== 1 || !holders.includes(creature)) return { by: [creature], on };
  const willing = holders.filter((holder) => move.asSide ?? allies.includes(holder));
  const side = [...new Set([creature, ...willing.filter((holder) => !judge([holder], on))])];
  return { by: judge(side, on) ? [creature] : side, on };
}

function partiesOutside({ aim }: Move, { creature, allies, targets }: Selection): Parties {
  if (aim === "self") return { by: [creature], on: [] };
  const by = [...new Set([creature, ...allies.filter((ally) => !targets.includes(ally))])];
  return { by, on: targets.filter((target) => target !== creature) };
}

function isWithinHold({ aim }: Move, { holds }: World, { creature, targets }: Selection): boolean {
  if (aim !== "either") return aim === "hold";
  return (
    holdsOf(holds, creature).length > 0 && targets.every((target) => holdBetween(holds, creature, target))
  );
}

/** Returns the creatures on which a move with `offeredOn` is offered. */
function subjectsOf(move: Move, { holds }: Snapshot, world: World, selection: Selection): string[] {
  const { creature, targets, nearby = [] } = selection;
  const isTargeted = targets.length > 0;
  const partners = holdsOf(holds, creature).map((hold) => partnerIn(hold, creature));
  const inLine = tangleOf(world.captivity?.escorts ?? [], [creature]).creatures;
  return [...new Set(isTargeted ? targets : [...partners, ...inLine, ...nearby])].filter(
    (id) =>
      id !== creature && move.offeredOn?.(world.creature(creature), world.creature(id), world, isTargeted),
  );
}

/** The moves that a creature has, with who would take part and why each is refused, if it is. */
export function offersTo(ruleset: Ruleset, snapshot: Snapshot, selection: Selection): Offer[] {
  const world = worldOf(snapshot);
  return Object.entries(ruleset.moves)
    .filter(
      ([, move]) => !move.forScene && (move.isListed?.(world.creature(selection.creature), world) ?? true),
    )
    .flatMap(([id, move]) => {
      const judge: Judge = (by, on) => refusalOf(ruleset, snapshot, { move: id, by, on, with: {} });
      const offerOf = ({ by, on }: Parties, singlesOut: boolean): Offer => ({
        move,
        attempt: { move: id, by, on, with: {} },
        refusal: judge(by, on),
        singlesOut,
      });
      if (move.offeredOn)
        return subjectsOf(move, snapshot, world, selection).map((subject, _, { length }) =>
          offerOf({ by: [selection.creature], on: [subject] }, length > 1),
        );
      const all = isWithinHold(move, world, selection)
        ? partiesInHold(move, world, selection, judge)
        : partiesOutside(move, selection);
      const alone = move.singly && all.on.length > 1 ? all.on.map((one) => ({ by: all.by, on: [one] })) : [];
      const [whole, singles] = [offerOf(all, false), alone.map((parties) => offerOf(parties, true))];
      return whole.refusal && singles.some(({ refusal }) => !refusal) ? singles : [whole, ...singles];
    });
}
