export * from "./values/adjustment.ts";
export * from "./values/degrees.ts";
export * from "./values/dice.ts";
export * from "./values/fields.ts";
export * from "./values/format.ts";
export * from "./values/lists.ts";
export * from "./values/option-tables.ts";
export * from "./values/text.ts";

export * from "./state/apply-outcomes.ts";
export * from "./state/clock.ts";
export * from "./state/holds.ts";
export * from "./state/immunity.ts";
export * from "./state/memos.ts";
export * from "./state/outcomes.ts";
export * from "./state/places.ts";
export * from "./state/prisoners.ts";
export * from "./state/size.ts";
export * from "./state/statuses.ts";
export * from "./state/traits.ts";
export * from "./state/traits/fifth-edition.ts";
export * from "./state/traits/grabs.ts";
export * from "./state/traits/physique.ts";
export * from "./state/world.ts";

export * from "./questions/ask.ts";
export * from "./questions/bids.ts";
export * from "./questions/consent.ts";
export * from "./questions/prompts.ts";
export * from "./questions/questions.ts";
export type { DiceRecord } from "./questions/results.ts";
export * from "./questions/shapes.ts";
export * from "./questions/travel.ts";

export * from "./contract/grab-terms.ts";
export * from "./contract/move.ts";
export * from "./contract/refusal.ts";
export * from "./contract/ruleset.ts";
export * from "./contract/stage.ts";
export * from "./contract/stat.ts";

export * from "./play/attack-edges.ts";
export * from "./play/change-roll.ts";
export * from "./play/hold-statuses.ts";
export * from "./play/leading.ts";
export * from "./play/offers.ts";
export * from "./play/options.ts";
export * from "./play/play.ts";
export * from "./play/refusal-of.ts";
export * from "./play/refusals.ts";
export * from "./play/replay.ts";
export * from "./play/stages.ts";
export * from "./play/start.ts";
export * from "./play/this-round.ts";
export * from "./play/waiting-on-time.ts";

export * from "./shared/common-moves.ts";
export * from "./shared/common-stats.ts";
export { immunityTo } from "./shared/grab-stats.ts";
export * from "./shared/grab.ts";
export { isHelpless } from "./shared/prisoners/helpless.ts";
export { freeFromBonds } from "./shared/prisoners/line.ts";
export * from "./shared/stand-up.ts";

export * from "./odds/odds.ts";

export * from "./registry.ts";
