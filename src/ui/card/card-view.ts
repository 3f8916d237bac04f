import { holdsAfter, rulesets } from "../../engine/index.ts";
import { summaryOf } from "../../foundry/cards/content.ts";
import { DEFAULT_PORTRAIT } from "../../foundry/cards/draft.ts";
import type { Card } from "../../foundry/cards/record.ts";
import {
  hasRulesetString,
  listNames,
  localize,
  rulesetString,
  seriesOf,
  t,
} from "../../foundry/core/i18n.ts";
import { renderNow } from "../../foundry/core/templates.ts";
import type { Situation } from "../../foundry/creatures/situation.ts";
import { openedBids } from "./bid-view.ts";
import { changeableRolls, changedRollLines } from "./change-roll-view.ts";
import { damageView } from "./damage-view.ts";
import { diceView } from "./dice-view.ts";
import { gmTools, statWarnings } from "./gm-tools.ts";
import { substituteLines } from "./substitutes.ts";
import { helpPanels } from "./help-view.ts";
import { movePanels } from "./next-moves.ts";
import { presentOf, remindersOf, standingLines, statusChips } from "./present.ts";
import { promptPanels, waitingLine } from "./prompt-view.ts";
import { failureLine, isStuck } from "./stuck.ts";
import { timePanels } from "./time-view.ts";
import type { LadderStep, SideView } from "./view-models.ts";
import type { Viewer } from "./viewer.ts";

/** A side shows as one portrait, with a count. */
function sideView(viewer: Viewer, members: readonly string[], present: Situation | null): SideView[] {
  const all = viewer.card.creatures.filter(({ id }) => members.includes(id));
  const seen = all.filter(({ id }) => !viewer.isHidden(id));
  const ids = (seen.length > 0 ? seen : all.slice(0, 1)).map(({ id }) => id);
  if (ids.length === 0) return [];
  const captions = new Set(seen.flatMap(({ caption }) => (caption ? localize(caption, viewer.nameOf) : [])));
  return [
    {
      img: seen[0]?.img ?? DEFAULT_PORTRAIT,
      name: listNames(ids, viewer.nameOf),
      creatures: viewer.seen(ids),
      count: ids.length > 1 ? ids.length : null,
      caption: seriesOf(captions),
      standing: present
        ? standingLines(
            viewer,
            present,
            seen.map(({ id }) => id),
          )
        : [],
      statuses: present && seen.length > 0 ? statusChips(present, ids, viewer.distinctNameOf) : [],
    },
  ];
}

/** The switches that were set, so that the whole table sees what was claimed. */
function switchLabels({ card }: Viewer): string[] {
  const defaults = rulesets.loaded(card.ruleset)?.moves[card.attempt.move]?.switches ?? {};
  return Object.entries(card.attempt.with).flatMap(([name, value]) => {
    const string = (part: string): string => rulesetString(card.ruleset, `switches.${name}.${part}`);
    if (!value || value === defaults[name]?.default) return [];
    // A label may be an order to the player, which reads oddly once it has been carried out.
    if (value === true)
      return [string(hasRulesetString(card.ruleset, `switches.${name}.chosen`) ? "chosen" : "label")];
    return [
      t("card.switchValue", {
        name: string("label"),
        value: typeof value === "string" ? string(value) : value,
      }),
    ];
  });
}

/** Whether one of those who took part was left in somebody else's hold. */
function leavesAnyHeld({ id, ruleset, attempt, changes }: Card): boolean {
  if (!changes) return false;
  const holds =
    changes.holdsRestored ?? holdsAfter(changes.holdsBefore, changes.outcomes, { ruleset, exchange: id });
  return holds.some(({ held }) => attempt.by.includes(held) || attempt.on.includes(held));
}

function stageLabel({ card }: Viewer): string | null {
  if (card.stage !== null) return rulesetString(card.ruleset, `stages.${card.stage}`);
  if (card.state !== "done" || card.attempt.on.length === 0) return null;
  return t(leavesAnyHeld(card) ? "card.stillHeld" : "card.free");
}

function ladderOf({ card }: Viewer): LadderStep[] {
  const ruleset = rulesets.loaded(card.ruleset);
  if (!ruleset?.ladder || card.stage === null) return [];
  const stages = Object.keys(ruleset.stages);
  if (!stages.includes(card.stage)) return [];
  return stages.map((stage, index) => ({
    label: rulesetString(card.ruleset, `stages.${stage}`),
    isCurrent: stage === card.stage,
    isPassed: index < stages.indexOf(card.stage ?? ""),
  }));
}

export function drawCard(viewer: Viewer): string {
  const { card, scene, nameOf } = viewer;
  const present = presentOf(viewer);
  const panels =
    scene && present
      ? [
          ...timePanels(viewer, scene, present),
          ...movePanels(viewer, scene, present),
          ...helpPanels(viewer, scene, present),
        ]
      : promptPanels(viewer);
  const onBehalf = panels.filter((panel) => panel.onBehalf);
  const tools = gmTools(viewer, present);
  return renderNow("card", {
    id: card.id,
    state: card.state,
    title: localize(card.title),
    stage: stageLabel(viewer),
    isHeld: card.stage !== null,
    sides: [card.attempt.by, card.attempt.on].flatMap((members) => sideView(viewer, members, present)),
    switches: switchLabels(viewer),
    ladder: ladderOf(viewer),
    dice: diceView(viewer),
    changedRolls: changedRollLines(viewer),
    changeable: changeableRolls(viewer),
    bids: openedBids(viewer),
    summary: summaryOf(card, nameOf, viewer.seesNumbers),
    summarised: viewer.namedIn(card.report.summary),
    damage: damageView(viewer),
    notes: viewer.notes.map((note) => localize(note, nameOf)),
    failure: failureLine(viewer),
    statWarnings: statWarnings(viewer),
    substitutes: substituteLines(viewer),
    waiting: waitingLine(viewer),
    panels: panels.filter((panel) => !panel.onBehalf),
    reminders: present ? remindersOf(viewer, present) : [],
    gm: onBehalf.length + tools.length > 0 && {
      panels: onBehalf,
      tools,
      isOpen: card.state === "open" || isStuck(card),
    },
  });
}
