/** The referee's side of the hooks. Only a GM's client fetches it, and only once there is something to referee. */

export { resumeEvents } from "./events.ts";
export { onCombatDeleted } from "./fight-end.ts";
export { onActorUpdated, onCombatantUpdated, onCombatUpdated } from "./outside-changes.ts";
export { catchUp } from "./recovery.ts";
export { receiveRequest } from "./referee.ts";
export { onInitiativeChanged, onTurnChange } from "./turns.ts";
export * from "./upkeep.ts";
export { onTokenMoved, onTokenStopped } from "../map/follow.ts";
