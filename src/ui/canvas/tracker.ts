/** A badge on each combatant in a hold, saying whom it holds or is held by. */
import { CARRIED, isEscort, partnerIn, unique, type Hold } from "../../engine/index.ts";
import { hasRulesetString, localize, rulesetKey, rulesetString, t } from "../../foundry/core/i18n.ts";
import { renderNow } from "../../foundry/core/templates.ts";
import { iconOf } from "../../foundry/effects/statuses.ts";
import { bondsIn } from "../../foundry/scene/bonds.ts";
import { findCombatant } from "../../foundry/scene/combat.ts";
import { visibleNamesIn } from "../../foundry/scene/secrecy.ts";
import { holdsIn } from "../../foundry/scene/state.ts";
import { mount } from "../view/live-view.ts";

interface Badge {
  readonly icon: string;
  readonly text: string;
}

function stageName({ ruleset, stage }: Hold): string {
  return rulesetString(ruleset, `stages.${stage}`);
}

/** A stage has words of its own where its name would only repeat the badge, as in "Held by Ogre (Held)". */
function badgeKey({ ruleset, stage }: Hold, role: "holder" | "held"): string {
  const own = `tracker.${stage}.${role}`;
  return hasRulesetString(ruleset, own) ? rulesetKey(ruleset, own) : `tracker.${role}`;
}

function badgesOf({ token }: Combatant): Badge[] {
  const scene = token?.parent;
  if (!scene) return [];
  const badge = (role: keyof Pick<Hold, "holder" | "held">, other: typeof role): Badge[] => {
    const holds = holdsIn(scene).filter((hold) => hold[role] === token.id && !isEscort(hold));
    const firsts = holds.filter((hold) => hold === holds.find((each) => stageName(each) === stageName(hold)));
    return firsts.map((first) => {
      const stage = stageName(first);
      const names = unique(holds.filter((hold) => stageName(hold) === stage).map((hold) => hold[other]));
      return {
        icon: iconOf(role === "holder" ? "grappling" : "grappled"),
        text: localize({ key: badgeKey(first, role), with: { names, stage } }, visibleNamesIn(scene)),
      };
    });
  };
  const escorts = holdsIn(scene).filter(isEscort);
  const escortBadges = (["holder", "held"] as const).flatMap((role) =>
    escorts
      .filter((hold) => hold[role] === token.id)
      .map((hold) => ({
        icon: iconOf(hold.stage === CARRIED ? "carried" : "led"),
        text: t(`tracker.${hold.stage}.${role}`, {
          names: visibleNamesIn(scene)(partnerIn(hold, token.id ?? "")),
        }),
      })),
  );
  const bonds = bondsIn(scene, token.id ?? "") ? [{ icon: iconOf("bound"), text: t("tracker.bound") }] : [];
  return [...badge("holder", "held"), ...badge("held", "holder"), ...bonds, ...escortBadges];
}

/** Systems replace the tracker's markup, so this needs only the rows' ids. */
export function onRenderTracker(_tracker: unknown, element: HTMLElement): void {
  for (const old of element.querySelectorAll(".clinch-badges")) old.remove();
  for (const row of element.querySelectorAll<HTMLElement>(".combatant[data-combatant-id]")) {
    const combatant = findCombatant(row.dataset.combatantId ?? "");
    if (!combatant) continue;
    const view = Object.assign(element.ownerDocument.createElement("div"), {
      className: "clinch clinch-badges",
    });
    (row.querySelector(".token-name") ?? row).append(view);
    mount(view, () => renderNow("badges", { badges: badgesOf(combatant) }));
  }
}
