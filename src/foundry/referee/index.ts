/** The referee's side of the hooks. Only a GM's client fetches it, and only once there is something to referee. */

export { resumeEvents } from "./time/events.ts";
export { onCombatantDeleted, onCombatDeleted, onCombatReset } from "./time/fight-end.ts";
export { onActorUpdated, onCombatantUpdated, onCombatUpdated } from "./upkeep/outside-changes.ts";
export { catchUp } from "./recovery.ts";
export { onStrikeReported } from "./strikes.ts";
export { receiveRequest } from "./requests.ts";
export { noteCombats, onInitiativeChanged, onTurnChange } from "./time/turns.ts";
export * from "./upkeep/triggers.ts";
export { onTokenMoved, onTokenStopped, onWallCreated, onWallUpdated } from "./upkeep/follow.ts";
