/** With no combat to keep time, the GM does. */
import { memosAbout, unique, wouldReactTo, type GameEvent } from "../../engine/index.ts";
import { t } from "../../foundry/core/i18n.ts";
import type { Situation } from "../../foundry/creatures/situation.ts";
import { askReferee } from "../../foundry/net/requests.ts";
import { combatOf } from "../../foundry/scene/combat.ts";
import type { Button } from "../view/buttons.ts";
import type { Panel } from "./panel.ts";
import type { Viewer } from "./viewer.ts";

interface TimeStep {
  /** The creature whose turn begins, or null for the end of the round. */
  readonly turnOf: string | null;
  /** The rules are waiting for this step, as a pin waits for its rounds. */
  readonly isNext: boolean;
}

/** A ruleset whose reaction fails is reported when time does pass, and must not keep the card from being drawn. */
function waitsOn({ ruleset, snapshot }: Situation, event: GameEvent, by: string[]): boolean {
  try {
    return wouldReactTo(ruleset, snapshot, event, by);
  } catch {
    return false;
  }
}

/** Where the round is shared, nobody has a turn of their own, unless a monster's grab counts turns. */
function timeSteps({ card }: Viewer, scene: Scene, present: Situation): TimeStep[] {
  const { ruleset, snapshot } = present;
  const everyone = snapshot.creatures.map(({ id }) => id);
  const underMemos = everyone.filter((id) => memosAbout(snapshot.memos ?? [], [id]).length > 0);
  const creatures = [...snapshot.holds.flatMap(({ holder, held }) => [holder, held]), ...underMemos];
  if (creatures.length === 0 || combatOf(scene, creatures)) return [];
  // A side takes its turn together, so one member stands for it.
  const firstHolds = snapshot.holds.filter(
    (hold) => hold === snapshot.holds.find(({ held }) => held === hold.held),
  );
  const leaders = unique([...firstHolds.flatMap(({ holder, held }) => [holder, held]), ...underMemos]);
  const countsTurns = snapshot.holds.some(({ grab }) => grab?.damage ?? grab?.inside?.threshold);
  return [
    { turnOf: null, isNext: waitsOn(present, "roundEnd", everyone) },
    ...(ruleset.sharedRound && !countsTurns ? [] : leaders).map((turnOf) => ({
      turnOf,
      // On a turn card the next step is that creature's move.
      isNext: card.kind !== "turn" && waitsOn(present, "turnStart", [turnOf]),
    })),
  ];
}

function timeButton({ card, buttons, nameOf }: Viewer, { turnOf, isNext }: TimeStep): Button {
  const button =
    turnOf === null
      ? {
          key: "round",
          icon: "forward",
          label: t("tools.round.label"),
          hint: isNext ? "" : t("tools.round.hint"),
        }
      : { key: `turn:${turnOf}`, icon: "forward-step", label: t("tools.turn", { name: nameOf(turnOf) }) };
  return buttons.add(button, () => askReferee({ type: "pass-time", card: card.id, turnOf }));
}

/** The steps that nothing waits for, which stay among the GM's tools. */
export function timeTools(viewer: Viewer, scene: Scene, present: Situation): Button[] {
  return timeSteps(viewer, scene, present)
    .filter(({ isNext }) => !isNext)
    .map((step) => timeButton(viewer, step));
}

/** Tells everybody that time must pass, and gives the GM the buttons. */
export function timePanels(viewer: Viewer, scene: Scene, present: Situation): Panel[] {
  const next = timeSteps(viewer, scene, present).filter(({ isNext }) => isNext);
  if (next.length === 0) return [];
  const { isGM } = game.user;
  return [
    {
      heading: t(isGM ? "card.timeIsNext" : "card.timeIsNextForPlayer"),
      onBehalf: false,
      buttons: isGM ? next.map((step) => timeButton(viewer, step)) : [],
    },
  ];
}
