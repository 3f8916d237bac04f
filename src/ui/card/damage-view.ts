import { damageLine } from "../../foundry/cards/content.ts";
import type { DamageEntry } from "../../foundry/cards/record.ts";
import { localize, t } from "../../foundry/core/i18n.ts";
import { hitPointsOf } from "../../foundry/creatures/stats.ts";
import { askReferee } from "../../foundry/net/requests.ts";
import { tokenIn } from "../../foundry/scene/tokens.ts";
import type { Button } from "../view/buttons.ts";
import type { DamageView } from "./view-models.ts";
import type { Viewer } from "./viewer.ts";

function settleButtons({ card, buttons }: Viewer, { creature, state }: DamageEntry): Button[] {
  if (!game.user.isGM || card.state !== "done" || (state !== "waiting" && state !== "doubtful")) return [];
  return (["apply", "skip"] as const).map((action) =>
    buttons.add({ key: `${action}:${creature}`, label: t(`damage.${action}`) }, () =>
      askReferee({ type: "settle-damage", card: card.id, creature, apply: action === "apply" }),
    ),
  );
}

function stateLine(viewer: Viewer, { creature, state, hpBefore }: DamageEntry): string | null {
  if (state === "applied" || state === "begun") return null;
  const token = tokenIn(viewer.scene, creature);
  if (state !== "doubtful" || !game.user.isGM || !token) return t(`damage.${state}`);
  return t("damage.doubtfulForGm", { then: hpBefore ?? "?", now: hitPointsOf(token) ?? "?" });
}

/** Types are named only where they explain something: a resistance, or a blow of several kinds. */
function typeLines({ parts = [], taken }: DamageEntry): string[] {
  if (taken === undefined && parts.length < 2) return [];
  return parts.map(({ amount, type = "untyped" }) => {
    const key = `damage.types.${type}`;
    return t("damage.part", { amount, type: game.i18n.has(`CLINCH.${key}`) ? t(key) : type });
  });
}

export function damageView(viewer: Viewer): DamageView[] {
  if (!viewer.seesNumbers || viewer.card.state === "undone") return [];
  return (viewer.card.changes?.damage ?? []).map((entry) => {
    const { creature, working, state, hpBefore, hpAfter } = entry;
    const hitPoints =
      hpBefore === null || hpAfter === null
        ? []
        : [t("damage.hitPoints", { before: hpBefore, after: hpAfter })];
    return {
      fold: `${viewer.card.id}:damage:${creature}`,
      line: damageLine(entry, viewer.distinctNameOf),
      creatures: viewer.seen([creature]),
      isSkipped: state === "skipped",
      state: stateLine(viewer, entry),
      // The working names the victim's Armour Class, so it is for the victim's owner.
      working: viewer.owns(creature)
        ? [...working.map((line) => localize(line, viewer.nameOf)), ...typeLines(entry), ...hitPoints]
        : null,
      buttons: settleButtons(viewer, entry),
    };
  });
}
