/** Checked by `npm run typecheck` and never run. A line under `@ts-expect-error` fails the check if it compiles. */
import { helpBy, release, rulesetRefusals } from "../../src/engine/index.ts";
import type { Context, Hold, Move, Ruleset, Switch } from "../../src/engine/index.ts";
import type { RulesMove as BecmiMove } from "../../src/rulesets/becmi-force/declarations.ts";
import * as becmi from "../../src/rulesets/becmi-force/stored.ts";
import * as closeCombat from "../../src/rulesets/close-combat/stored.ts";
import * as covenant from "../../src/rulesets/covenant/stored.ts";
import type { MoveTerms } from "../../src/rulesets/exalted-restraints/define-move.ts";
import * as exalted from "../../src/rulesets/exalted-restraints/stored.ts";
import * as goblins from "../../src/rulesets/goblins-greatswords/stored.ts";
import * as pf2e from "../../src/rulesets/pf2e-remaster/stored.ts";

declare const hold: Hold;
declare const OFF: Switch<boolean>;
const { forbidden } = rulesetRefusals<never>("any");

export const wellSpelt: Partial<BecmiMove> = {
  switches: { wall: OFF },
  isFree: (context) => context.with.wall === true,
  asks: () => ["wall"],
  pressWith: () => ({ wall: true }),
  refusal: () => ({ ...forbidden("no-wall"), remedy: "wall" }),
};

export const misspelt: Partial<BecmiMove> = {
  // @ts-expect-error -- no such switch
  switches: { wal: OFF },
  // @ts-expect-error -- no such switch
  isFree: (context) => context.with.wal === true,
  // @ts-expect-error -- no such switch
  asks: () => ["wal"],
  // @ts-expect-error -- no such switch
  pressWith: () => ({ wal: true }),
  // @ts-expect-error -- no such switch
  refusal: () => ({ ...forbidden("no-wall"), remedy: "wal" }),
};

export const misspeltTerms: Partial<MoveTerms> = {
  // @ts-expect-error -- no such switch
  asks: () => ["stnut"],
  // @ts-expect-error -- no such choice
  pressWith: () => ({ kind: "decisve" }),
};

becmi.amendHold(hold, { manoeuvre: "headlock" });
// @ts-expect-error -- no such manoeuvre
becmi.amendHold(hold, { manoeuvre: "head-lock" });
// @ts-expect-error -- no such key
becmi.readData(hold, "maneuver");
closeCombat.writeHold(hold, "pinned", { rounds: 1 });
// @ts-expect-error -- no such key
closeCombat.writeHold(hold, "pinned", { round: 1 });
exalted.amendHold(hold, { slack: true });
// @ts-expect-error -- the wrong type of value
exalted.amendHold(hold, { slack: 1 });
// @ts-expect-error -- no such count
exalted.countIn(null, "turn");
goblins.readData(hold, "loser");
// @ts-expect-error -- no such key
goblins.readData(hold, "looser");
covenant.amendHold(hold, { heldReminded: true });
// @ts-expect-error -- no such key
covenant.readData(hold, "heldRemined");
pf2e.amendHold(hold, { due: true });
// @ts-expect-error -- no such key
pf2e.amendHold(hold, { dew: true });
// @ts-expect-error -- no such grip
pf2e.writeHold(hold, "grabbed", { grip: "hands" });

/** An outside ruleset need not list its switches. */
type Stats = { might: number };
declare const ANY_SWITCH: Switch;
declare const switchNames: string[];
const seize: Move<Stats> = {
  aim: "foe",
  icon: "hand",
  switches: { anything: ANY_SWITCH },
  asks: () => switchNames,
  pressWith: () => ({ anything: 1 }),
  refusal: (context: Context<Stats>) =>
    context.with.anything ? null : { ...rulesetRefusals("theirs").senseless("no"), remedy: "anything" },
  run: () => [],
};

export const outside: Ruleset<Stats> = {
  id: "theirs",
  stats: { might: { type: "number", default: 0, min: 0, max: 9 } },
  options: {},
  stages: {},
  moves: { seize, help: helpBy(seize), release, drop: { ...release, switches: { gently: ANY_SWITCH } } },
  opening: "seize",
};
