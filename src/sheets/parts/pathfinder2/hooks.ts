/** The part of pf2e's play that cannot wait for code to be fetched. */
import { callSystem, textAt } from "../../reading.ts";
import type { SystemPart } from "../../system-part.ts";
import { actionIn, contextOf, hasOption, isAttack, OWN_DAMAGE } from "./context.ts";

/** This module applies an action's conditions and damage too, unless the message has its flag against that. */
const ASSISTANT = "pf2e-assistant";

const REVERT_BUTTON = /<button[^>]*revert-?damage.*?<\/button>/is;

/** Clinch's card has the Undo for its damage, and with a second one the hit points could come back twice. */
function dropRevertButton(message: unknown): void {
  void callSystem(message, "updateSource", {
    content: textAt(message, "content").replace(REVERT_BUTTON, ""),
  });
}

export const pathfinder2Part: SystemPart = {
  listen(table) {
    if (table.isModuleActive(ASSISTANT)) table.fetchRules();
    table.on("preCreateChatMessage", (message) => {
      if (hasOption(contextOf(message), OWN_DAMAGE)) dropRevertButton(message);
      const action = actionIn(contextOf(message));
      // An Escape may be from something of that module's own, such as a spell.
      if (action && action !== "escape" && table.isModuleActive(ASSISTANT) && table.playsOwnMove(action))
        void callSystem(message, "updateSource", { flags: { [ASSISTANT]: { process: false } } });
    });
  },
  mayReport: (message) => isAttack(contextOf(message)),
  play: async () => (await import("./play.ts")).pathfinder2Play,
};
