import { isDown, say, type Exchange, type GameEvent, type Outcome } from "../../engine/index.ts";
import { isCrashed, type Fighter, type MoveContext } from "./declarations.ts";
import {
  bindingsOn,
  clinchesOn,
  controlledBy,
  isPinning,
  lassosBy,
  loosened,
  mostRounds,
  roundsOf,
} from "./holds.ts";
import { Ledger, type Closing } from "./ledger.ts";
import { HOOK_DRAIN } from "./options.ts";
import { countIn, readData } from "./stored.ts";
import { followTension } from "./tension.ts";

type Reaction = (context: MoveContext, ledger: Ledger, who: Fighter) => void;

const countCrash: Reaction = ({ options, inCombat }, ledger, who) => {
  if (!inCombat || !isCrashed(who)) return;
  const turns = countIn(ledger.memo(who, "crash"), "turns");
  if (turns < options.crashTurns) {
    ledger.setMemo(who, "crash", { turns: turns + 1 });
    return;
  }
  ledger.resetInitiative(who);
  ledger.tell("steadied", { who });
};

const startTurn: Reaction = (context, ledger, who) => {
  ledger.setMemo(who, "exposure", null);
  countCrash(context, ledger, who);
  for (const hold of clinchesOn(context, who)) {
    if (hold.stage === "slipping") {
      ledger.end(hold);
      ledger.tell("slipped", { who, foe: { id: hold.holder } });
    } else if (isPinning(hold)) ledger.amend(hold, { pin: "now" });
  }
  for (const hold of controlledBy(context, who)) {
    const rounds = roundsOf(hold, context);
    if (rounds > 0) ledger.amend(hold, { rounds: rounds - 1 });
    else {
      ledger.end(hold);
      ledger.tell("outlasted", { who, foe: { id: hold.held } });
    }
  }
};

const endTurn: Reaction = (context, ledger, who) => {
  const { options } = context;
  for (const hold of clinchesOn(context, who))
    if (readData(hold, "pin") === "now") ledger.amend(hold, { pin: null });
  for (const hold of lassosBy(context, who))
    if (readData(hold, "slack")) ledger.amend(hold, loosened(hold, options.slackDecay));
  let drain = 0;
  for (const hold of bindingsOn(context, who))
    if (readData(hold, "hooked")) drain = Math.max(drain, HOOK_DRAIN.read(options, readData(hold, "weight")));
  if (drain === 0 || isDown(who)) return;
  ledger.tell("hooks", { who });
  ledger.drain(who, drain);
};

const endRound: Reaction = (_bout, ledger, who) => {
  const rounds = countIn(ledger.memo(who, "recovery"), "rounds") - 1;
  ledger.setMemo(who, "recovery", rounds > 0 ? { rounds } : null);
};

/** The game system takes rounds off its own counter when its roller attacks the holder, and so may a Charm. */
const followSheet: Reaction = (context, ledger, who) => {
  const counted = mostRounds(context, who);
  const lost = counted - (who.stats.sheetRounds ?? counted);
  if (lost !== 0) ledger.loseRounds(who, lost);
};

function loseControl(option: "attackedRounds" | "damagedRounds", told: "attacked" | "damaged"): Reaction {
  return (context, ledger, who) => {
    const [counted, rounds] = [mostRounds(context, who), context.options[option]];
    if (counted === 0 || rounds === 0) return;
    // A game system that has counted the attack on its own sheet already must not have it counted again.
    if ((who.stats.sheetRounds ?? counted) < counted) followSheet(context, ledger, who);
    else {
      ledger.loseRounds(who, rounds);
      ledger.tell(told, { who, rounds });
    }
  };
}

const REACTIONS: Partial<Record<GameEvent, Reaction>> = {
  turnStart: startTurn,
  turnEnd: endTurn,
  roundEnd: endRound,
  moved: followTension,
  changed: followSheet,
  attacked: loseControl("attackedRounds", "attacked"),
  damaged: loseControl("damagedRounds", "damaged"),
};

function* announce({ texts, outcomes }: Closing): Exchange {
  yield* say(...texts);
  return outcomes;
}

export function react(event: GameEvent, context: MoveContext): Exchange | Outcome[] {
  const ledger = new Ledger(context, context.by);
  for (const hold of context.holds) {
    const holder = context.creature(hold.holder);
    if (isCrashed(holder) || isDown(holder)) ledger.letGo(holder);
    // The rounds are fixed at the first chance, before the game system counts down the figure that they came from.
    if (hold.stage === "controlled" && readData(hold, "rounds") === null)
      ledger.amend(hold, { rounds: roundsOf(hold, context) });
  }
  for (const who of context.by) REACTIONS[event]?.(context, ledger, who);
  const closing = ledger.close();
  return closing.texts.length > 0 ? announce(closing) : closing.outcomes;
}
