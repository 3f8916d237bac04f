/** Puts a creature's offers in the order in which it would most likely make them. */
import type { Ruleset } from "../contract/ruleset.ts";
import type { Snapshot } from "../state/world.ts";
import type { Offer } from "./offers.ts";
import { wayOutFor } from "./stages.ts";

const FEWEST_LEADING = 2;
const MOST_LEADING = 3;

/** The shared moves on a prisoner are offered only when there is one, and are then worth showing. */
const ON_PRISONERS = ["tie-up", "put-down", "lead", "carry"];

/** The ids of the moves that suit a creature's part in its holds, best first. */
function likelyMoves(ruleset: Ruleset, snapshot: Snapshot, creature: string): string[] {
  const { leads, presses = [], opening } = ruleset;
  const wayOut = wayOutFor(ruleset, snapshot, creature);
  const isHeld = snapshot.holds.some(({ held }) => held === creature);
  const holds = snapshot.holds.some(({ holder }) => holder === creature);
  if (!isHeld && !holds) return [wayOut, ...ON_PRISONERS, opening];
  return [
    ...(isHeld ? [wayOut, ...(leads?.held ?? [])] : []),
    ...(holds ? [...(leads?.holder ?? ["reel-in", ...presses]), ...ON_PRISONERS] : []),
  ];
}

/** The likely offers, best first, and the others in the ruleset's order. */
function sortOffers(likely: readonly string[], offers: readonly Offer[]): [Offer[], Offer[]] {
  const rankOf = ({ attempt }: Offer): number => likely.indexOf(attempt.move);
  return [
    offers.filter((offer) => rankOf(offer) >= 0).sort((a, b) => rankOf(a) - rankOf(b)),
    offers.filter((offer) => rankOf(offer) < 0),
  ];
}

/** Splits the allowed offers into the two or three that a card leads with, and those that it folds away. */
export function leadingOffers(
  ruleset: Ruleset,
  snapshot: Snapshot,
  creature: string,
  offers: readonly Offer[],
): { leading: Offer[]; folded: Offer[] } {
  const allowed = offers.filter(({ refusal }) => !refusal);
  const [likely, others] = sortOffers(likelyMoves(ruleset, snapshot, creature), allowed);
  const all = [...likely, ...others];
  if (all.length <= MOST_LEADING) return { leading: all, folded: [] };
  // A move leads once. Its offer on all the partners comes before those on each alone.
  const isFirstForm = (offer: Offer): boolean =>
    offer === all.find(({ attempt }) => attempt.move === offer.attempt.move);
  const count = Math.max(FEWEST_LEADING, likely.filter(isFirstForm).length);
  const leading = all.filter(isFirstForm).slice(0, Math.min(MOST_LEADING, count));
  return { leading, folded: all.filter((offer) => !leading.includes(offer)) };
}

/**
 * The move with which a holder would go on. A likely move that is refused for now comes before any other, so that a
 * click meant to press never lets go.
 */
export function nextOffer(
  ruleset: Ruleset,
  snapshot: Snapshot,
  holder: string,
  offers: readonly Offer[],
): Offer | undefined {
  const isOnHeld = (id: string): boolean =>
    snapshot.holds.some((hold) => hold.holder === holder && hold.held === id);
  const possible = offers.filter(
    ({ move, attempt, refusal }) =>
      move.aim !== "friend" && attempt.on.length > 0 && attempt.on.every(isOnHeld) && !refusal?.impossible,
  );
  const pressing = possible.filter(({ attempt }) => attempt.move !== "release");
  const [likely, others] = sortOffers(likelyMoves(ruleset, snapshot, holder), pressing);
  const isAllowed = ({ refusal }: Offer): boolean => !refusal;
  return (
    likely.find(isAllowed) ??
    likely[0] ??
    others.find((offer) => isAllowed(offer) && offer.move.aim === "hold" && !offer.move.confirm) ??
    possible.find(({ attempt }) => attempt.move === "release")
  );
}
