/** Builds another module's ruleset, and wraps each of its functions so that a fault stops only its own exchange. */
import type { Context, Exchange, Move, Outcome, Refusal, Ruleset } from "../../engine/index.ts";
import { withCommonMoves } from "../../engine/shared/grab.ts";
import { holdsAfter } from "../../engine/state/apply-outcomes.ts";
import { withDeadline } from "../../foundry/core/concurrency.ts";
import {
  callThirdParty,
  reportFault,
  ThirdPartyError,
  withoutFallbacks,
  type FaultSource,
} from "../../foundry/core/third-party.ts";
import { checked } from "../checks.ts";
import * as kit from "../kit.ts";
import { rulesetName } from "../ruleset-lookup.ts";
import type { RulesetRegistration } from "../types.ts";
import { checkedExchange, storable } from "./exchange.ts";
import * as shape from "./schemas.ts";

/** The referee waits for the rulesets in use, so one that never arrived would stop all the others. */
const BUILD_SECONDS = 10;

type Blame = (part: string) => FaultSource;

function mapValues<T>(
  record: Readonly<Record<string, T>>,
  change: (value: T, key: string) => T,
): Record<string, T> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));
}

function guarded<T extends object>(owner: T, guards: Record<string, shape.Guard>, blame: Blame): T {
  const members = owner as Record<string, ((...given: unknown[]) => unknown) | undefined>;
  const wrapped = Object.entries(guards)
    .filter(([name]) => members[name] !== undefined)
    .map(([name, [schema, fallback]]) => {
      const call = (...given: unknown[]): unknown =>
        callThirdParty(
          blame(name),
          () => storable(schema, members[name]?.(...given)),
          () => fallback,
        );
      return [name, call] as const;
    });
  return { ...owner, ...Object.fromEntries(wrapped) };
}

function refusalFor({ reason }: ThirdPartyError): Refusal {
  return { code: "ruleset-failed", reason, impossible: true };
}

/** A hold is not made at a stage that could not then be shown. */
function tryStages({ id, stages }: Ruleset, context: Context, outcomes: Outcome[]): void {
  const holds = holdsAfter(context.holds, outcomes, { ruleset: id, exchange: "" });
  const world = { ...context, holds };
  for (const hold of holds) {
    if (!context.holds.includes(hold)) withoutFallbacks(() => stages[hold.stage]?.statuses(hold, world));
  }
}

function* guardedExchange(
  ruleset: Ruleset,
  context: Context,
  source: FaultSource,
  run: () => unknown,
): Exchange {
  try {
    const outcomes = yield* checkedExchange(run(), context, ruleset);
    tryStages(ruleset, context, outcomes);
    return outcomes;
  } catch (cause) {
    throw cause instanceof ThirdPartyError ? cause : new ThirdPartyError(source, cause);
  }
}

function guardedMove(ruleset: Ruleset, move: Move, blame: Blame): Move {
  const safe = guarded(move, shape.MOVE_GUARDS, blame);
  return {
    ...safe,
    refusal: (context) =>
      callThirdParty(
        blame("refusal"),
        () => storable(shape.RefusalSchema, move.refusal(context)),
        refusalFor,
      ),
    run: (context) =>
      guardedExchange(ruleset, context, blame("run"), () => {
        // A move whose `isListed` fails is shown, so it has to be stopped here.
        for (const creature of context.by) withoutFallbacks(() => safe.isListed?.(creature, context));
        return move.run(context);
      }),
  };
}

type Grab = NonNullable<Ruleset["grab"]>;
type Roll = NonNullable<NonNullable<Grab["rolls"]>["athletics"]>;

/** A null roll fails its test, so a faulty one stops the exchange and has no stand-in. */
function guardedGrab(grab: Grab, blame: Blame): Grab {
  if (!grab.rolls) return grab;
  const rolls = mapValues(
    guarded(grab.rolls, shape.ROLL_GUARDS, blame),
    (roll: Roll | undefined): Roll | undefined =>
      roll && ((...given) => withoutFallbacks(() => roll(...given))),
  );
  return { ...grab, rolls };
}

function guardedRuleset(raw: Ruleset, blame: Blame): Ruleset {
  const within =
    (path: string): Blame =>
    (part) =>
      blame(`${path}.${part}`);
  const ruleset = withCommonMoves({
    ...guarded(raw, shape.RULESET_GUARDS, blame),
    ...(raw.grab && { grab: guardedGrab(raw.grab, within("grab.rolls")) }),
    stats: mapValues(raw.stats, (stat, id) => guarded(stat, shape.STAT_GUARDS, within(`stats.${id}`))),
    stages: mapValues(raw.stages, (stage, id) => guarded(stage, shape.STAGE_GUARDS, within(`stages.${id}`))),
  });
  const react: Ruleset["react"] = (event, context) =>
    guardedExchange(ruleset, context, blame("react"), () => raw.react?.(event, context));
  return {
    ...ruleset,
    moves: mapValues(ruleset.moves, (move, id) => guardedMove(ruleset, move, within(`moves.${id}`))),
    ...(raw.react && { react }),
  };
}

/** Returns a ruleset whose Grapple button says what went wrong, and whose holds can still be released. */
function brokenRuleset(id: string, fault: ThirdPartyError): Ruleset {
  const broken: Move = {
    aim: "self",
    icon: "triangle-exclamation",
    refusal: () => refusalFor(fault),
    run: () => [],
  };
  return {
    id,
    stats: {},
    options: {},
    stages: {},
    moves: { broken, release: kit.release },
    opening: "broken",
  };
}

export async function build({ id, build: make }: RulesetRegistration): Promise<Ruleset> {
  const name = rulesetName(id) === id ? id : `${rulesetName(id)} (${id})`;
  const blame: Blame = (part) => ({ kind: "ruleset", name, part });
  try {
    const late = `It took more than ${BUILD_SECONDS} seconds.`;
    const made = await withDeadline(Promise.resolve(make(kit)), BUILD_SECONDS, late);
    const built = checked(shape.RulesetSchema, made, "result");
    return guardedRuleset({ ...built, id } as unknown as Ruleset, blame);
  } catch (cause) {
    return brokenRuleset(id, reportFault(blame("build"), cause));
  }
}
