/** The part of pf2e's play that cannot wait for code to be fetched. */
import { callSystem } from "../../reading.ts";
import type { SystemPart } from "../../system-part.ts";
import { actionIn, contextOf, isAttack } from "./context.ts";

/** This module applies an action's conditions and damage too, unless the message has its flag against that. */
const ASSISTANT = "pf2e-assistant";

export const pathfinder2Part: SystemPart = {
  listen(table) {
    if (table.isModuleActive(ASSISTANT)) table.fetchRules();
    table.on("preCreateChatMessage", (message) => {
      const action = actionIn(contextOf(message));
      // An Escape may be from something of that module's own, such as a spell.
      if (action && action !== "escape" && table.isModuleActive(ASSISTANT) && table.playsOwnMove(action))
        void callSystem(message, "updateSource", { flags: { [ASSISTANT]: { process: false } } });
    });
  },
  mayReport: (message) => isAttack(contextOf(message)),
  play: async () => (await import("./play.ts")).pathfinder2Play,
};
