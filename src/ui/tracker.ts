/** A badge on each combatant in a hold, saying whom it holds or is held by. */
import { unique, type Hold } from "../engine/index.ts";
import { findCombatant } from "../foundry/combat.ts";
import { holdsIn } from "../foundry/hold-store.ts";
import { namerIn } from "../foundry/secrecy.ts";
import { iconOf } from "../foundry/statuses.ts";
import { renderNow } from "../foundry/templates.ts";
import { listNames, rulesetString, t } from "../foundry/words.ts";
import { mount } from "./live-view.ts";

function stageName({ ruleset, stage }: Hold): string {
  return rulesetString(ruleset, `stages.${stage}`);
}

function badgesOf({ token }: Combatant): object[] {
  const scene = token?.parent;
  if (!scene) return [];
  const badge = (role: keyof Pick<Hold, "holder" | "held">, other: typeof role): object[] => {
    const holds = holdsIn(scene).filter((hold) => hold[role] === token.id);
    return unique(holds.map(stageName)).map((stage) => {
      const partners = holds.filter((hold) => stageName(hold) === stage).map((hold) => hold[other]);
      return {
        icon: iconOf(role === "holder" ? "grappling" : "grappled"),
        text: t(`tracker.${role}`, { names: listNames(unique(partners), namerIn(scene)), stage }),
      };
    });
  };
  return [...badge("holder", "held"), ...badge("held", "holder")];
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
