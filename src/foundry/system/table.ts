/** Clinch's side of a game system's own hooks. This much is fetched at start-up, since a hook cannot wait. */
import { rulesets } from "../../engine/index.ts";
import type { OwnMove, Table } from "../../sheets/system-part.ts";
import { loadSystemHooks } from "./part.ts";
import { MODULE_ID, rawFlag } from "../core/module.ts";
import { inBackground } from "../core/notices.ts";
import { activeRulesetId } from "../core/settings.ts";
import { replaceFlag } from "../core/versions.ts";
import { tokensNamedBy } from "../scene/uuids.ts";

export function playsOwnMove(): boolean {
  return game.users.activeGM !== null && game.settings.get(MODULE_ID, "sheetGrapple");
}

export function tableWith(changeToAttack: Table["changeToAttack"], start: (move: OwnMove) => void): Table {
  return {
    changeToAttack,
    on: (hook, listener) => void Hooks.on(hook as "ready", listener),
    isModuleActive: (id) => game.modules.get(id)?.active === true,
    fetchRules() {
      const fetch = (): void => inBackground(rulesets.load(activeRulesetId()));
      if (game.ready as boolean) fetch();
      else Hooks.once("ready", fetch);
    },
    playsOwnMove: (id) =>
      playsOwnMove() && (id === "grapple" || id in (rulesets.loaded(activeRulesetId())?.moves ?? {})),
    takeOver(move) {
      const { scene } = canvas;
      if (!playsOwnMove() || !scene || tokensNamedBy(scene, move.by).length === 0) return false;
      start(move);
      return true;
    },
    noteHits(uuid, on) {
      const message = game.messages.get(uuid.replace("ChatMessage.", ""));
      if (message && on.length > 0) inBackground(message.update(replaceFlag(message, "hits", { on })));
    },
  };
}

/** Calls `listener` if the message may report an attack or the like, once the system's part has come. */
export function ifReport(message: ChatMessage, listener: () => void): void {
  const look = async (): Promise<void> => {
    if ((await loadSystemHooks()).mayReport?.(message) || rawFlag(message, "hits")) listener();
  };
  inBackground(look());
}
