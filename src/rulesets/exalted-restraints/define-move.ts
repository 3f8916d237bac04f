/** The frame that every move shares: one creature makes it, against one other at most, and writes to a ledger. */
import { isDown, MAX_DICE, say } from "../../engine/index.ts";
import type { Exchange, Steps, Text, Value } from "../../engine/index.ts";
import { forbidden, impossible, words } from "./declarations.ts";
import type { Duel, Fighter, MoveContext, Parts, RulesMove, RulesRefusal, Switches } from "./declarations.ts";
import { clinchesOf, clinchesOn, isNetted, isPinning } from "./holds.ts";
import { Ledger } from "./ledger.ts";
import { isFlurry, totalOfParts } from "./penalties.ts";

type Looks = Pick<RulesMove, "aim" | "icon" | "group" | "switches" | "singly" | "free" | "isListed">;

export interface MoveTerms extends Looks {
  /** A creature that cannot act can still make this move. */
  readonly reflexive?: boolean;
  /** The move is a miscellaneous or a draw/ready action, which may cost Defense. */
  readonly exposes?: boolean;
  /** Returns the reason why the move has no meaning. The other methods are called only once this has returned null. */
  impossible?(duel: Duel): RulesRefusal | null;
  /** The pools that are known before any die is rolled. */
  pools?(duel: Duel): Parts[];
  forbidden?(duel: Duel): RulesRefusal | null;
  asks?(duel: Duel): (keyof Switches)[];
  preview?(duel: Duel): Text[];
  reach?(duel: Duel): number;
  warnings?(duel: Duel): Text[];
  pressWith?(duel: Duel): Switches;
  run?(duel: Duel, ledger: Ledger): Steps<void>;
  /** Replaces `run` in a move that asks nothing. */
  apply?(duel: Duel, ledger: Ledger): void;
}

const INITIATIVES = ["initiative", "foeInitiative"] as const;

function withInitiative(fighter: Fighter, initiative: Value | undefined): Fighter {
  return typeof initiative === "number" ? { ...fighter, stats: { ...fighter.stats, initiative } } : fighter;
}

function duelOf(context: MoveContext): Duel {
  const { holds, memos, inCombat, options, creature, by, on, thisRound } = context;
  const [actor, target] = [by[0], on[0]];
  if (!actor) throw new Error("A move was made by nobody.");
  const who = withInitiative(actor, context.with.initiative);
  const foe = target ? withInitiative(target, context.with.foeInitiative) : who;
  // Spreading the context would cost sparring more than the move itself.
  return { holds, memos, inCombat, options, creature, by, on, with: context.with, thisRound, who, foe };
}

function actorRefusal(duel: Duel): RulesRefusal | null {
  const { who } = duel;
  if (isDown(who)) return forbidden("down", { who });
  if (clinchesOn(duel, who).some(isPinning)) return forbidden("pinned", { who });
  if (!isFlurry(duel)) return null;
  return clinchesOf(duel, who).length > 0 || isNetted(duel, who) ? forbidden("no-flurry", { who }) : null;
}

function meaningless(rules: MoveTerms, duel: Duel): RulesRefusal | null {
  if (duel.by.length > 1 || duel.on.length > 1) return impossible("one-at-a-time");
  return rules.impossible?.(duel) ?? null;
}

function refusalOf(rules: MoveTerms, duel: Duel): RulesRefusal | null {
  const refusal = meaningless(rules, duel);
  if (refusal) return refusal;
  if (rules.pools?.(duel).some((parts) => totalOfParts(parts) > MAX_DICE))
    return impossible("too-many-dice", { max: MAX_DICE });
  return (rules.reflexive ? null : actorRefusal(duel)) ?? rules.forbidden?.(duel) ?? null;
}

export function defineMove(rules: MoveTerms): RulesMove {
  const { aim, icon, group, switches = {}, singly, free, isListed } = rules;
  const initiatives = INITIATIVES.filter((name) => name in switches);
  return {
    aim,
    icon,
    group,
    switches,
    singly,
    free,
    isListed,
    asks(context) {
      const duel = duelOf(context);
      if (meaningless(rules, duel)) return [];
      return [...(rules.asks?.(duel) ?? []), ...(duel.inCombat ? [] : initiatives)];
    },
    preview(context) {
      const duel = duelOf(context);
      if (meaningless(rules, duel)) return [];
      const { who } = duel;
      const own = words("previews.initiative", { who, initiative: who.stats.initiative });
      return [...(initiatives.length > 0 ? [own] : []), ...(rules.preview?.(duel) ?? [])];
    },
    reach: (context) => rules.reach?.(duelOf(context)) ?? 0,
    warnings: (context) => rules.warnings?.(duelOf(context)) ?? [],
    pressWith: (context) => rules.pressWith?.(duelOf(context)) ?? {},
    refusal: (context) => refusalOf(rules, duelOf(context)),
    *run(context): Exchange {
      const duel = duelOf(context);
      const ledger = new Ledger(context, [duel.who, duel.foe]);
      if (rules.run) yield* rules.run(duel, ledger);
      rules.apply?.(duel, ledger);
      if (duel.options.countsActions) {
        if (rules.exposes) ledger.expose(duel.who, "action");
        if (isFlurry(duel)) ledger.expose(duel.who, "flurry");
      }
      const { texts, outcomes } = ledger.close();
      yield* say(...texts);
      return outcomes;
    },
  };
}

/** Unwraps a hold that `impossible` has already found to be there. */
export function known<T>(found: T | undefined): T {
  if (found === undefined) throw new Error("A move was run although it is refused.");
  return found;
}
