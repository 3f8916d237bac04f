import { Combat } from "../combats.ts";
import { world } from "../document.ts";
import { Hooks } from "../hooks.ts";
import { strict } from "../strict.ts";
import { me } from "../users.ts";
import { byId, element } from "./element.ts";
import { statusIcons } from "./status-icons.ts";

const viewedCombat = () => world.Combat.find(({ active }) => active) ?? null;

export async function addToCombat(tokens): Promise<void> {
  const combat = viewedCombat() ?? (await Combat.create({ scene: tokens[0].parent.id }));
  const joining = tokens.filter(({ id }) => !combat.combatants.some(({ tokenId }) => tokenId === id));
  const rolled = ({ id, parent, actorId }) => ({
    tokenId: id,
    sceneId: parent.id,
    actorId,
    initiative: Math.ceil(Math.random() * 20),
  });
  await combat.createEmbeddedDocuments("Combatant", joining.map(rolled));
}

function turnButton({ id, parent, token }) {
  return element("button", {
    type: "button",
    textContent: "Act",
    ariaLabel: `Act: ${token?.name}`,
    dataset: { action: "setCharacterTurn", token: token?.id },
    onclick: () => parent.setCharacterTurn(id),
  });
}

function drawRow(combatant) {
  const { id, token, initiative, parent } = combatant;
  return element(
    "li",
    {
      className: `combatant${parent.combatant === combatant ? " active" : ""}`,
      dataset: { combatantId: id },
    },
    [
      element("div", { className: "token-name" }, [
        element("strong", { className: "name", textContent: token?.name }),
        element("div", { className: "token-effects" }, statusIcons(token?.actor)),
      ]),
      element("span", { textContent: initiative ?? "" }),
      ...(me.isGM && parent.picksTurns && parent.started ? [turnButton(combatant)] : []),
    ],
  );
}

function drawControls(combat) {
  const actions = combat.started
    ? {
        ...(!combat.picksTurns && { previousTurn: "Back", nextTurn: "Next turn" }),
        nextRound: "Next round",
        ...(!combat.picksTurns && { resetAll: "Reset initiative", rollAll: "Roll initiative" }),
        delete: "End",
      }
    : { startCombat: "Begin combat", delete: "End" };
  const button = ([action, textContent]) =>
    element("button", { type: "button", textContent, dataset: { action }, onclick: () => combat[action]() });
  return element(
    "nav",
    { className: "combat-controls", ariaLabel: "Turns" },
    Object.entries(actions).map(button),
  );
}

export const combatTracker = strict("ui.combat", {
  get viewed() {
    return viewedCombat();
  },
  render() {
    const combat = viewedCombat();
    const rows = combat?.turns.filter(({ hidden, token }) => me.isGM || !(hidden || token?.hidden)) ?? [];
    const parts = combat && [
      element("h2", { textContent: combat.started ? `Round ${combat.round}` : "Combat" }),
      element("ol", { className: "combat-tracker" }, rows.map(drawRow)),
      ...(me.isGM ? [drawControls(combat)] : []),
    ];
    byId("combat").replaceChildren(...(parts ?? []));
    Hooks.callAll("renderCombatTracker", combatTracker, byId("combat"), {}, {});
  },
});

Hooks.on(
  "table.changed",
  ({ type }) =>
    ["Combat", "Combatant", "CombatantGroup", "ActiveEffect"].includes(type) && combatTracker.render(),
);
