/** The moves that a tangle's latest card offers to each of its creatures. */
import {
  holdFrom,
  holdsOf,
  leadingOffers,
  offersTo,
  prepareMove,
  wayOutFor,
  type Offer,
} from "../../engine/index.ts";
import { latestCardOf } from "../../foundry/cards/store.ts";
import { listNames, localize, t } from "../../foundry/core/i18n.ts";
import type { Situation } from "../../foundry/creatures/situation.ts";
import { currentPlacement, isWithin } from "../../foundry/map/geometry.ts";
import { tokensOf } from "../../foundry/scene/tokens.ts";
import { launch } from "../moves/launch.ts";
import { moveButton } from "../moves/move-buttons.ts";
import { oddsFor, withOdds } from "../moves/odds.ts";
import type { Button } from "../view/buttons.ts";
import { foldOf, type Panel } from "./panel.ts";
import type { Viewer } from "./viewer.ts";
import { offersMovesTo } from "./whose-turn.ts";

/** Creatures that could only make free moves together act apart, so that each has its own turn's moves. */
function offersInHold({ ruleset, snapshot }: Situation, creature: string, allies: string[]): Offer[] {
  const offersWith = (some: string[]): Offer[] =>
    offersTo(ruleset, snapshot, { creature, allies: some, targets: [] }).filter(
      ({ move }) => move.aim !== "foe" && move.aim !== "friend",
    );
  const offers = offersWith(allies);
  const allowed = offers.filter(({ refusal }) => !refusal);
  const isJoint = ({ attempt }: Offer): boolean => attempt.by.length > 1;
  const turns = allowed.filter(({ move }) => !move.free && !move.offeredOn);
  return allowed.some(isJoint) && turns.length > 0 && !turns.some(isJoint) ? offersWith([]) : offers;
}

function offersOnCard(viewer: Viewer, { ruleset, snapshot }: Situation, creature: string): Offer[] {
  const { attempt } = viewer.card;
  const present = (ids: string[]): string[] =>
    ids.filter((id) => snapshot.creatures.some((each) => each.id === id));
  if (holdsOf(snapshot.holds, creature).length > 0) {
    const allies = snapshot.creatures
      .map(({ id }) => id)
      .filter((id) => viewer.owns(id) && viewer.isPlayers(id) === viewer.isPlayers(creature));
    return offersInHold({ ruleset, snapshot }, creature, allies);
  }
  // Out of a hold, either side of the exchange may grab at the other.
  const [own, other] = attempt.by.includes(creature) ? [attempt.by, attempt.on] : [attempt.on, attempt.by];
  if (!own.includes(creature)) return [];
  const allies = present(own).filter((id) => viewer.owns(id) && holdsOf(snapshot.holds, id).length === 0);
  const targets = present(other).filter((id) => !viewer.isHidden(id));
  const onPrisoners = offersTo(ruleset, snapshot, { creature, allies, targets: [], nearby: targets });
  return [
    ...onPrisoners.filter(({ move }) => move.offeredOn !== undefined),
    ...offersTo(ruleset, snapshot, { creature, allies, targets }).filter(
      (offer) => offer.attempt.move === ruleset.opening || offer.move.aim === "self",
    ),
  ];
}

/** Nobody can shove or grapple down the length of a rope or a tentacle, though its victim can cut at it. */
function isTooFar(scene: Scene, { ruleset, snapshot }: Situation, { attempt }: Offer): boolean {
  const [move, context] = prepareMove(ruleset, snapshot, attempt);
  const [actor] = tokensOf(scene, attempt.by);
  if (move.aim !== "either" || !actor) return false;
  const areJoined = (other: string): boolean =>
    holdFrom(snapshot.holds, actor.id, other) !== undefined ||
    (move.offeredOn === undefined && holdFrom(snapshot.holds, other, actor.id)?.grab !== undefined);
  const feet = move.reach?.(context) ?? 0;
  return tokensOf(scene, attempt.on).some(
    (other) =>
      areJoined(other.id) && !isWithin(scene, currentPlacement(actor), currentPlacement(other), feet),
  );
}

export function movePanels(viewer: Viewer, scene: Scene, present: Situation): Panel[] {
  const { card, buttons, nameOf, distinctNameOf } = viewer;
  const buttonFor = (offer: Offer): Button =>
    buttons.add(
      withOdds(moveButton(present, offer, distinctNameOf), oddsFor(scene, present, offer.attempt)),
      ({ shiftKey }) => launch(scene, offer.attempt, { configure: shiftKey, after: card.id }),
    );
  const covered = new Set<string>();
  return present.snapshot.creatures.flatMap(({ id }): Panel[] => {
    if (covered.has(id) || !viewer.owns(id) || latestCardOf(card.scene, id) !== card) return [];
    const offers = offersOnCard(viewer, present, id);
    const allowed = offersMovesTo(card, scene, present.ruleset, id)
      ? offers.filter((offer) => !offer.refusal && !isTooFar(scene, present, offer))
      : [];
    const side = [...new Set([id, ...allowed.flatMap(({ attempt }) => attempt.by)])];
    for (const member of side) if (viewer.isPlayers(member) === viewer.isPlayers(id)) covered.add(member);

    const isHeld = present.snapshot.holds.some(({ held }) => held === id);
    const wayOut = wayOutFor(present.ruleset, present.snapshot, id);
    const noWayOut = isHeld ? offers.find(({ attempt }) => attempt.move === wayOut)?.refusal : null;
    if (allowed.length === 0 && !noWayOut) return [];
    const { leading, folded } = leadingOffers(present.ruleset, present.snapshot, id, allowed);
    return [
      {
        heading: listNames(side, distinctNameOf),
        creatures: side,
        onBehalf: viewer.actsOnBehalf(id),
        note: noWayOut ? localize(noWayOut.reason, nameOf) : undefined,
        buttons: leading.map(buttonFor),
        more: foldOf(
          `${card.id}:moves:${id}`,
          t("card.moreMoves", { count: folded.length }),
          folded.map(buttonFor),
        ),
      },
    ];
  });
}
