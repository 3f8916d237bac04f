/** Puts pf2e's actions on the page: in `game.pf2e`, on sheets, and on its cards. */
import { Actor } from "../actors.ts";
import { CONFIG, gameSystem } from "../config.ts";
import { Document, world } from "../document.ts";
import { conditionSource } from "../systems/pathfinder2.ts";
import { sheetActions } from "../ui/actor-sheet.ts";
import { me } from "../users.ts";
import { actions, getStatistic, Modifier, strike } from "./actions.ts";
import { rerollFromMessage } from "./checks.ts";

const CONDITIONS = ["grabbed", "restrained", "prone", "unconscious", "stunned", "blinded"];

function onRerollButton({ target }) {
  if (target.dataset?.action !== "reroll") return;
  const message = world.ChatMessage.get(target.closest("[data-message-id]").dataset.messageId);
  if (me.isGM || message.author === me) void rerollFromMessage(message);
}

/** An item that another has granted is deleted with it. */
function deleteEmbeddedDocuments(type: string, ids: string[], options) {
  const granted =
    type === "Item" ? this.items.filter(({ flags }) => ids.includes(flags.pf2e?.grantedBy?.id)) : [];
  const all = new Set([...ids, ...granted.map(({ id }) => id)]);
  return Document.prototype.deleteEmbeddedDocuments.call(this, type, [...all], options);
}

export function installPathfinder2(): void {
  Object.assign(gameSystem.game.pf2e, { actions, Modifier, Check: { rerollFromMessage } });
  Object.assign(Actor.prototype, { getStatistic, deleteEmbeddedDocuments });
  me.settings = { showCheckDialogs: true };
  CONFIG.PF2E = {
    conditionTypes: Object.fromEntries(CONDITIONS.map((slug) => [slug, conditionSource(slug).name])),
  };
  document.addEventListener("click", onRerollButton);
  sheetActions.push((actor) => [
    ...actor.system.actions
      .filter(({ ready }) => ready)
      .map((each) => ({
        key: `${each.item.name}:strike`,
        label: `Strike: ${each.item.name}`,
        use: () => strike(actor, each),
      })),
    ...[...actions].map(([key, action]) => ({
      key,
      label: key[0].toUpperCase() + key.slice(1),
      use: () => action.use({ actors: [actor] }),
    })),
  ]);
}
