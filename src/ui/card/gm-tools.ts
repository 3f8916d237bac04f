import { hasOpenSeals } from "../../foundry/cards/record.ts";
import { nextToUndo } from "../../foundry/cards/store.ts";
import { localize, rulesetString, t } from "../../foundry/core/i18n.ts";
import type { Situation } from "../../foundry/creatures/situation.ts";
import type { RefereeRequest } from "../../foundry/net/protocol.ts";
import { askReferee } from "../../foundry/net/requests.ts";
import { tokenIn } from "../../foundry/scene/tokens.ts";
import { isSubstitution } from "../../sheets/index.ts";
import { editHoldButton } from "../moves/edit-hold.ts";
import { sceneMoveButtons } from "../moves/scene-moves.ts";
import { statsButton } from "../stats/sheet-links.ts";
import type { Button } from "../view/buttons.ts";
import { isStuck } from "./stuck.ts";
import { timeTools } from "./time-view.ts";
import type { StatWarning } from "./view-models.ts";
import type { Viewer } from "./viewer.ts";

function tool({ buttons }: Viewer, name: string, icon: string, request: RefereeRequest, values = {}): Button {
  const button = {
    key: name,
    icon,
    label: t(`tools.${name}.label`, values),
    hint: t(`tools.${name}.hint`, values),
  };
  return buttons.add(button, () => askReferee(request));
}

function exportButton({ card, buttons }: Viewer): Button {
  const label = t("tools.export.label");
  return buttons.add({ key: "export", icon: "file-export", label, hint: t("tools.export.hint") }, async () =>
    (await import("../export/export-card.ts")).exportCard(card),
  );
}

function rulingTools(viewer: Viewer, present: Situation | null): Button[] {
  const { card, scene, buttons } = viewer;
  const cancel: RefereeRequest = { type: "cancel", card: card.id };
  const rebid = hasOpenSeals(card)
    ? [tool(viewer, "rebid", "envelope-open", { type: "rebid", card: card.id })]
    : [];
  if (card.state === "open") return [...rebid, tool(viewer, "cancel", "ban", cancel)];
  if (isStuck(card)) {
    const retry = tool(viewer, "retry", "rotate-right", { type: "retry" });
    return card.state === "applying" ? [retry, tool(viewer, "abandon", "ban", cancel)] : [retry];
  }
  if (!scene || !present) return [];
  const [target, hold] = [nextToUndo(card), present.snapshot.holds[0]];
  return [
    ...(target
      ? [
          tool(
            viewer,
            "undo",
            "rotate-left",
            { type: "undo", card: card.id },
            { title: localize(target.title) },
          ),
        ]
      : []),
    ...(hold ? [editHoldButton(scene, hold.holder, buttons)] : []),
    ...timeTools(viewer, scene, present),
    ...sceneMoveButtons(scene, present.ruleset, buttons),
  ];
}

export function gmTools(viewer: Viewer, present: Situation | null): Button[] {
  return game.user.isGM ? [...rulingTools(viewer, present), exportButton(viewer)] : [];
}

/** A note for each creature whose sheet fell short, with the way to put it right. Namesakes share one. */
export function statWarnings({ card, scene, nameOf, buttons }: Viewer): StatWarning[] {
  const notes = new Map<string, StatWarning>();
  const warnings = game.user.isGM ? card.statWarnings.filter(({ why }) => !isSubstitution(why)) : [];
  for (const creature of new Set(warnings.map((warning) => warning.creature))) {
    const lines = warnings
      .filter((warning) => warning.creature === creature)
      .map(({ stat, why, used }) => {
        const values = {
          stat: rulesetString(card.ruleset, `stats.${stat}`),
          why: localize(why),
          used: used ?? "",
        };
        return t(used === null ? "card.statUnknown" : "card.statAssumed", values);
      });
    const [name, token] = [nameOf(creature), tokenIn(scene, creature)];
    const fix = token?.actor && statsButton(token, buttons, t("card.fixStats", { name }));
    notes.set(JSON.stringify([name, lines]), { lines, button: fix && { ...fix, hint: "" } });
  }
  return [...notes.values()];
}
