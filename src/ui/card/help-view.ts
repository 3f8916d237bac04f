/** The buttons with which a bystander joins a hold. */
import {
  refusalOf,
  unique,
  worldOf,
  type Attempt,
  type Creature,
  type Move,
  type World,
} from "../../engine/index.ts";
import { rulesetString, t } from "../../foundry/core/i18n.ts";
import { declined } from "../../foundry/core/notices.ts";
import { situationOf, type Situation } from "../../foundry/creatures/situation.ts";
import { currentPlacement, spacesBetween } from "../../foundry/map/geometry.ts";
import { areFoes } from "../../foundry/map/places.ts";
import { requireToken, tokensOf, type SceneToken } from "../../foundry/scene/tokens.ts";
import { pickCreature } from "../moves/aiming.ts";
import { againstBestFoe } from "../moves/helping.ts";
import { launch } from "../moves/launch.ts";
import { labelOn } from "../moves/move-buttons.ts";
import { buttonOdds } from "../moves/odds.ts";
import { idsOf, ownCreaturesIn, selectedIn } from "../moves/selection.ts";
import type { Button } from "../view/buttons.ts";
import { foldOf, type Panel } from "./panel.ts";
import type { Viewer } from "./viewer.ts";
import { offersHelp } from "./whose-turn.ts";

/** The selected bystanders, or a player's only one. */
function obviousHelpers(scene: Scene, tangle: readonly string[]): string[] {
  const bystanders = (tokens: SceneToken[]): string[] => idsOf(tokens).filter((id) => !tangle.includes(id));
  const selected = bystanders(selectedIn(scene));
  if (selected.length > 0) return selected;
  const own = bystanders(ownCreaturesIn(scene));
  return own.length === 1 ? own : [];
}

async function helpersFor(scene: Scene, friend: string, tangle: readonly string[]): Promise<string[]> {
  const obvious = obviousHelpers(scene, tangle);
  if (obvious.length > 0) return obvious;
  const near = currentPlacement(requireToken(scene, friend));
  const own = ownCreaturesIn(scene)
    .filter(({ id }) => !tangle.includes(id))
    .map((token) => ({ token, spaces: spacesBetween(scene, near, currentPlacement(token)) }));
  if (own.length === 0) throw declined("noSelection");
  const picked = await pickCreature(
    scene,
    t("pick.helper"),
    own.sort((a, b) => a.spaces - b.spaces),
  );
  return picked === null ? [] : [picked];
}

/** Whether a creature is on the side of those who would help: the obvious helpers, or else any of the user's bystanders. */
function isOnOwnSide(scene: Scene, friend: string, tangle: readonly string[]): boolean {
  const obvious = tokensOf(scene, obviousHelpers(scene, tangle));
  const helpers =
    obvious.length > 0 ? obvious : ownCreaturesIn(scene).filter(({ id }) => !tangle.includes(id));
  return helpers.some((helper) => !areFoes(helper, requireToken(scene, friend)));
}

/** Stands for whoever would help, since the user may not have picked them yet. */
const BYSTANDER: Creature = { id: "", stats: {}, conditions: [] };

/** Those for whom a bystander might make this move. */
function friendsFor(move: Move, world: World): string[] {
  const held = world.holds.map((hold) => hold.held);
  if (move.offeredOn)
    return [...held, ...(world.monsterHolds ?? []).map((hold) => hold.held)].filter((id) =>
      move.offeredOn?.(BYSTANDER, world.creature(id), world, true),
    );
  return move.asOpening ? world.holds.slice(0, 1).flatMap((hold) => [hold.holder, hold.held]) : held;
}

function buttonsFor(
  viewer: Viewer,
  scene: Scene,
  { ruleset, snapshot }: Situation,
  [move, found]: [string, Move],
): { button: Button; isOwnSide: boolean }[] {
  const world = worldOf(snapshot);
  const { icon, option } = found;
  const tangle = snapshot.holds.flatMap(({ holder, held }) => [holder, held]);
  if ((option && !snapshot.options[option]) || ownCreaturesIn(scene).every(({ id }) => tangle.includes(id)))
    return [];

  const friends = unique(friendsFor(found, world)).filter(
    (id) =>
      !viewer.isHidden(id) && scene.tokens.has(id) && found.isListed?.(world.creature(id), world) !== false,
  );
  if (friends.length === 0) return [];
  const hint = rulesetString(ruleset.id, `moves.${move}.hint`);
  const name = rulesetString(ruleset.id, `moves.${move}.label`);
  const helpers = obviousHelpers(scene, tangle);
  const withHelpers = helpers.length > 0 ? situationOf(scene, [...helpers, ...tangle]) : null;
  const attemptFor = (friend: string): Attempt => ({ move, by: helpers, on: [friend], with: {} });
  const possible = friends.filter((friend) => {
    if (!withHelpers) return true;
    const attempt = againstBestFoe(scene, withHelpers, attemptFor(friend));
    const refusal = refusalOf(withHelpers.ruleset, withHelpers.snapshot, attempt);
    return !refusal || refusal.remedy !== undefined;
  });
  const buttonFor = (friend: string): Button => {
    const label = labelOn(ruleset.id, move, viewer.distinctNameOf(friend));
    const odds = withHelpers
      ? buttonOdds(scene, withHelpers, againstBestFoe(scene, withHelpers, attemptFor(friend)))
      : undefined;
    const button = {
      key: `${found.offeredOn ? move : "help"}:${friend}`,
      icon,
      label,
      hint,
      odds,
      creatures: [friend],
      drags: { move, name },
    };
    return viewer.buttons.add(button, async ({ shiftKey }) => {
      const by = await helpersFor(scene, friend, tangle);
      if (by.length > 0) await launch(scene, { move, by, on: [friend], with: {} }, { configure: shiftKey });
    });
  };
  return possible.map((friend) => ({
    button: buttonFor(friend),
    isOwnSide: isOnOwnSide(scene, friend, tangle),
  }));
}

/** Offers the ruleset's way to help, and each that a monster's stat block adds. */
export function helpPanels(viewer: Viewer, scene: Scene, situation: Situation): Panel[] {
  if (situation.snapshot.holds.length === 0 || !offersHelp(viewer.card, scene)) return [];
  const offered = Object.entries(situation.ruleset.moves)
    .filter(([, { aim }]) => aim === "friend")
    .filter(([, move], index) => index === 0 || "offeredOn" in move)
    .flatMap((entry) => buttonsFor(viewer, scene, situation, entry));
  if (offered.length === 0) return [];
  const onSide = (isOwn: boolean): Button[] =>
    offered.filter(({ isOwnSide }) => isOwnSide === isOwn).map(({ button }) => button);
  return [
    {
      heading: t("card.bystanders"),
      onBehalf: game.user.isGM,
      buttons: onSide(true),
      more: foldOf(`${viewer.card.id}:help`, t("card.helpFoe"), onSide(false)),
    },
  ];
}
