/** The ways into the stats window, whose code is fetched when it is first opened. */
import { t } from "../../foundry/core/i18n.ts";
import { inBackground } from "../../foundry/core/notices.ts";
import { withSystem } from "../../foundry/system/part.ts";
import type { Button, Buttons } from "../view/buttons.ts";

const ICON = "table-list";

export async function openStats(actor: Actor | null, token: TokenDocument | null): Promise<void> {
  if (actor) await (await withSystem(import("./stats-window.ts"))).showStats(actor, token);
}

export function statsButton(token: TokenDocument, buttons: Buttons, label = t("stats.open")): Button {
  return buttons.add({ key: `stats:${token.id ?? ""}`, icon: ICON, label, hint: t("stats.openHint") }, () =>
    openStats(token.actor, token),
  );
}

/** Null for a sheet that is not the user's, or that is in a compendium. */
function headerEntry({
  document: actor,
}: {
  document: Actor;
}): { label: string; icon: string; open: () => void } | null {
  if (!actor.isOwner || actor.pack) return null;
  return {
    label: "CLINCH.stats.open",
    icon: `fa-solid fa-${ICON}`,
    open: () => inBackground(openStats(actor, actor.token)),
  };
}

export function onV1HeaderButtons(sheet: object, buttons: object[]): void {
  const entry = headerEntry(sheet as { document: Actor });
  if (entry)
    buttons.unshift({ label: entry.label, icon: entry.icon, class: "clinch-stats", onclick: entry.open });
}

/** The v13 types describe one control where Foundry passes the list, as the v14 types have it. */
export function onV2HeaderControls(sheet: object, controls: object): void {
  const entry = headerEntry(sheet as { document: Actor });
  if (entry)
    (controls as object[]).push({
      label: entry.label,
      icon: entry.icon,
      action: "clinchStats",
      onClick: entry.open,
    });
}
