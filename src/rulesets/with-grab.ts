/** A file of its own, so that `index.ts` can fetch the grab with a ruleset and not at start-up. */
export { withGrab } from "../engine/index.ts";
