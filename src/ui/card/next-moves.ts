/** What can happen next. Only a tangle's latest card shows this, and it is drawn from the holds as they are now. */
import {
  holdsOf,
  offersTo,
  stageOf,
  statusesFromHolds,
  unique,
  wayOutFor,
  worldOf,
  type Offer,
} from "../../engine/index.ts";
import { creatureIds, isUnfinished } from "../../foundry/cards/record.ts";
import { latestCardOf } from "../../foundry/cards/store.ts";
import { requireToken, situationOf, type Situation, type Token } from "../../foundry/creatures.ts";
import { spacesBetween, standing } from "../../foundry/map/geometry.ts";
import { declined } from "../../foundry/notices.ts";
import { iconOf } from "../../foundry/statuses.ts";
import { listNames, localize, numberingNamesakes, rulesetString, t } from "../../foundry/words.ts";
import { pickCreature } from "../aiming.ts";
import { launch } from "../launch.ts";
import { moveButton } from "../move-buttons.ts";
import { buttonOdds, oddsFor } from "../odds.ts";
import { idsOf, ownCreaturesIn, selectedIn } from "../selection.ts";
import type { Panel } from "./prompt-view.ts";
import type { Viewer } from "./viewer.ts";

/** The present state of those for whom this card is the latest. Null for a card that has been overtaken. */
export function presentOf({ card, scene }: Viewer): Situation | null {
  if (!scene || isUnfinished(card)) return null;
  const current = creatureIds(card).filter(
    (id) => scene.tokens.has(id) && latestCardOf(card.scene, id) === card,
  );
  return current.length > 0 ? situationOf(scene, current) : null;
}

export function statusChips({ ruleset, snapshot }: Situation, creatures: readonly string[]): object[] {
  const fromHolds = statusesFromHolds(ruleset, snapshot);
  const shown = snapshot.creatures.filter(({ id }) => creatures.includes(id));
  const statuses = new Set(
    shown.flatMap(({ id, conditions }) => [...(fromHolds.get(id) ?? []), ...conditions]),
  );
  return [...statuses].map((status) => ({ icon: iconOf(status), label: t(`statuses.${status}`) }));
}

/** Such as a count of disadvantages. On a side, each line is given once however many members share it. */
export function standingLines(
  viewer: Viewer,
  { ruleset, snapshot }: Situation,
  creatures: readonly string[],
): string[] {
  const lines = snapshot.creatures
    .filter(({ id }) => creatures.includes(id))
    .flatMap((creature) =>
      (ruleset.standing?.(creature, worldOf(snapshot)) ?? []).filter(
        ({ secret }) => !secret || viewer.owns(creature.id),
      ),
    );
  return [...new Set(lines.map(({ text }) => localize(text)))];
}

export function remindersOf({ nameOf }: Viewer, { ruleset, snapshot }: Situation): string[] {
  const world = worldOf(snapshot);
  const texts = snapshot.holds.flatMap((hold) => stageOf(ruleset, hold).reminders(hold, world));
  return [...new Set(texts.map((text) => localize(text, nameOf)))];
}

/** Creatures that could only make free moves together act apart, so that each has its own turn's moves. */
function offersInHold({ ruleset, snapshot }: Situation, creature: string, allies: string[]): Offer[] {
  const offersWith = (some: string[]): Offer[] =>
    offersTo(ruleset, snapshot, { creature, allies: some, targets: [] }).filter(
      ({ move }) => move.aim !== "foe" && move.aim !== "friend",
    );
  const offers = offersWith(allies);
  const allowed = offers.filter(({ refusal }) => !refusal);
  const isJoint = ({ attempt }: Offer): boolean => attempt.by.length > 1;
  const turns = allowed.filter(({ move }) => !move.free);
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
  return offersTo(ruleset, snapshot, { creature, allies, targets }).filter(
    (offer) => offer.attempt.move === ruleset.opening || offer.move.aim === "self",
  );
}

export function movePanels(viewer: Viewer, scene: Scene, present: Situation): Panel[] {
  const { card, buttons, nameOf } = viewer;
  const distinctNameOf = numberingNamesakes(
    present.snapshot.creatures.map(({ id }) => id),
    nameOf,
  );
  const covered = new Set<string>();
  return present.snapshot.creatures.flatMap(({ id }): Panel[] => {
    if (covered.has(id) || !viewer.owns(id) || latestCardOf(card.scene, id) !== card) return [];
    const offers = offersOnCard(viewer, present, id);
    const allowed = offers.filter(({ refusal }) => !refusal);
    const side = [...new Set([id, ...allowed.flatMap(({ attempt }) => attempt.by)])];
    for (const member of side) if (viewer.isPlayers(member) === viewer.isPlayers(id)) covered.add(member);

    const isHeld = present.snapshot.holds.some(({ held }) => held === id);
    const wayOut = wayOutFor(present.ruleset, present.snapshot, id);
    const noWayOut = isHeld ? offers.find(({ attempt }) => attempt.move === wayOut)?.refusal : null;
    if (allowed.length === 0 && !noWayOut) return [];
    return [
      {
        heading: side.length > 1 ? listNames(side, nameOf) : distinctNameOf(id),
        onBehalf: viewer.actsOnBehalf(id),
        note: noWayOut ? localize(noWayOut.reason, nameOf) : undefined,
        buttons: allowed.map((offer) =>
          buttons.add(
            { ...moveButton(present, offer, nameOf), odds: oddsFor(scene, present, offer.attempt)?.label },
            ({ shiftKey }) => launch(scene, offer.attempt, { configure: shiftKey, after: card.id }),
          ),
        ),
      },
    ];
  });
}

/** The selected bystanders, or a player's only one. */
function obviousHelpers(scene: Scene, tangle: readonly string[]): string[] {
  const bystanders = (tokens: Token[]): string[] => idsOf(tokens).filter((id) => !tangle.includes(id));
  const selected = bystanders(selectedIn(scene));
  if (selected.length > 0) return selected;
  const own = bystanders(ownCreaturesIn(scene));
  return own.length === 1 ? own : [];
}

async function helpersFor(scene: Scene, friend: string, tangle: readonly string[]): Promise<string[]> {
  const obvious = obviousHelpers(scene, tangle);
  if (obvious.length > 0) return obvious;
  const near = standing(requireToken(scene, friend));
  const own = ownCreaturesIn(scene)
    .filter(({ id }) => !tangle.includes(id))
    .map((token) => ({ token, spaces: spacesBetween(scene, near, standing(token)) }));
  if (own.length === 0) throw declined("noSelection");
  const picked = await pickCreature(
    scene,
    t("pick.helper"),
    own.sort((a, b) => a.spaces - b.spaces),
  );
  return picked === null ? [] : [picked];
}

export function helpPanels(viewer: Viewer, scene: Scene, { ruleset, snapshot }: Situation): Panel[] {
  const [hold] = snapshot.holds;
  const help = Object.entries(ruleset.moves).find(([, { aim }]) => aim === "friend");
  if (!hold || !help) return [];
  const [move, found] = help;
  const { icon, option, asOpening } = found;
  const tangle = snapshot.holds.flatMap(({ holder, held }) => [holder, held]);
  if ((option && !snapshot.options[option]) || ownCreaturesIn(scene).every(({ id }) => tangle.includes(id)))
    return [];

  const world = worldOf(snapshot);
  const friends = unique(
    asOpening ? [hold.holder, hold.held] : snapshot.holds.map(({ held }) => held),
  ).filter(
    (id) =>
      !viewer.isHidden(id) && scene.tokens.has(id) && found.isListed?.(world.creature(id), world) !== false,
  );
  if (friends.length === 0) return [];
  const hint = rulesetString(ruleset.id, `moves.${move}.hint`);
  const name = rulesetString(ruleset.id, `moves.${move}.label`);
  const helpers = obviousHelpers(scene, tangle);
  const withHelpers = helpers.length > 0 ? situationOf(scene, [...helpers, ...tangle]) : null;
  const buttons = friends.map((friend) => {
    const label = t("card.moveOn", { move: name, name: viewer.nameOf(friend) });
    const odds = buttonOdds(scene, withHelpers, { move, by: helpers, on: [friend], with: {} });
    const button = { key: `help:${friend}`, icon, label, hint, odds, drags: { move, name } };
    return viewer.buttons.add(button, async ({ shiftKey }) => {
      const by = await helpersFor(scene, friend, tangle);
      if (by.length > 0) await launch(scene, { move, by, on: [friend], with: {} }, { configure: shiftKey });
    });
  });
  return [{ heading: t("card.bystanders"), onBehalf: game.user.isGM, buttons }];
}
