import {
  endHold,
  holdBetween,
  isDown,
  say,
  setCondition,
  sharedRefusal,
  type Exchange,
  type GameEvent,
  type Grip,
  type Hold,
  type Outcome,
} from "../../engine/index.ts";
import { winsUnarmedCheck } from "./checks.ts";
import {
  impossible,
  words,
  type Fighter,
  type MoveContext,
  type RulesMove,
  type RulesRefusal,
} from "./declarations.ts";
import { actorRefusal, usualRefusal } from "./refusals.ts";
import { STAGES } from "./stages.ts";
import { joinHold, readData, writeHold, type HoldData } from "./stored.ts";

const STEP_BACK: Record<string, string | undefined> = {
  held: "pinned",
  pinned: "grappled",
  grappled: "engaged",
};

function holdOf({ by, on, holds }: MoveContext): Hold | undefined {
  return holdBetween(holds, by[0]?.id ?? "", on[0]?.id ?? "");
}

/** Every hold on the defender, since its whole side shares one stage. */
export function sharedHolds(context: MoveContext): Hold[] {
  const defender = holdOf(context)?.held;
  return context.holds.filter(({ held }) => held === defender);
}

function isDefender(context: MoveContext): boolean {
  return holdOf(context)?.held === context.by[0]?.id;
}

/** A move is made within one engagement: by a side on its defender, or by the defender on its side. */
function engagementRefusal(context: MoveContext): RulesRefusal | null {
  const { by, on, holds } = context;
  const shared = sharedHolds(context);
  const isWithin = by.every((one) =>
    on.every((other) => shared.some((hold) => hold === holdBetween(holds, one.id, other.id))),
  );
  return isWithin ? null : impossible("one-foe");
}

/** Refuses a move unless the attackers make it, at one of the given stages. */
export function holderRefusal(
  context: MoveContext,
  stages: readonly string[],
  code: string,
): RulesRefusal | null {
  const isAtStage = stages.includes(holdOf(context)?.stage ?? "");
  return (
    engagementRefusal(context) ??
    (isDefender(context) ? sharedRefusal("not-holder") : null) ??
    (isAtStage ? usualRefusal(context) : impossible(code))
  );
}

export const grapple: RulesMove = {
  aim: "hold",
  icon: "hands-holding-circle",
  asSide: true,
  switches: { toGround: { type: "switch", default: false } },
  refusal(context) {
    if (holdOf(context)?.stage !== "engaged") return impossible("past-engaged");
    const isOutnumbered = isDefender(context) && sharedHolds(context).length > 1;
    const isTaken = isDefender(context) && context.holds.some(({ held }) => held === context.on[0]?.id);
    return (
      engagementRefusal(context) ??
      (isOutnumbered || isTaken ? impossible("outnumbered") : usualRefusal(context))
    );
  },
  *run(context): Exchange {
    if (!(yield* winsUnarmedCheck(context))) return [];
    const { by, on } = context;
    yield* say(words(context.with.toGround ? "said.grounded" : "said.grappled", { by, on }));
    const turned = (hold: Hold): Hold =>
      isDefender(context) ? { ...hold, holder: hold.held, held: hold.holder } : hold;
    return [
      ...sharedHolds(context).map((hold) => writeHold(turned(hold), "grappled")),
      ...(context.with.toGround ? on.map((foe) => setCondition(foe, "prone")) : []),
    ];
  },
};

export const pin: RulesMove = {
  aim: "hold",
  icon: "thumbtack",
  asSide: true,
  refusal: (context) => holderRefusal(context, ["grappled"], "not-pinnable"),
  *run(context): Exchange {
    if (!(yield* winsUnarmedCheck(context))) return [];
    yield* say(words("said.pinned", { by: context.by, on: context.on }));
    return sharedHolds(context).map((hold) => writeHold(hold, "pinned"));
  },
};

export const escape: RulesMove = {
  aim: "hold",
  icon: "person-running",
  asSide: true,
  refusal(context) {
    const mayTry = isDefender(context) || holdOf(context)?.stage === "engaged";
    return (
      engagementRefusal(context) ??
      (mayTry ? actorRefusal(context, { escaping: true }) : impossible("not-held"))
    );
  },
  *run(context): Exchange {
    if (!(yield* winsUnarmedCheck(context))) return [];
    const { by, on } = context;
    const stage = STEP_BACK[holdOf(context)?.stage ?? ""];
    yield* say(words(stage ? "said.loosened" : "said.brokeFree", { by, on }));
    // The statuses that a monster's grab added do not outlast the grapple.
    const loosened = (hold: Hold): Hold =>
      stage === "engaged" && hold.grab ? { ...hold, grab: { statuses: [] } } : hold;
    if (stage) return sharedHolds(context).map((hold) => writeHold(loosened(hold), stage));
    return sharedHolds(context)
      .filter(({ holder, held }) => by.some(({ id }) => id === holder || id === held))
      .map(endHold);
  },
};

/** A side shares one stage, so a monster's grab raises the rest of its side, or joins it higher up. */
export function takeGrab(grip: Grip, stage: string, { holds }: MoveContext): Outcome[] {
  const rungs = Object.keys(STAGES);
  const side = holds.filter(({ held }) => held === grip.held);
  const ahead = side.find((hold) => rungs.indexOf(hold.stage) >= rungs.indexOf(stage));
  return ahead ? [joinHold(grip, ahead)] : [grip, ...side].map((hold) => writeHold(hold, stage));
}

/** Counts the rounds that have begun under a pin. */
function roundsBegun(hold: Hold): number {
  return readData(hold, "wholeRound") ? readData(hold, "rounds") : 0;
}

/** A side loses its fallen, and a pin that has lasted through enough whole rounds becomes Held. */
export function* react(event: GameEvent, { by, holds, creature, options }: MoveContext): Exchange {
  if (event === "moved") return [];
  const fallen = holds.filter(({ holder }) => by.some(({ id }) => id === holder) && isDown(creature(holder)));
  const opensRound = event === "roundEnd" || event === "combatStart";
  const pins = holds.filter((hold) => opensRound && hold.stage === "pinned" && !fallen.includes(hold));
  if (fallen.length + pins.length === 0) return [];
  const ripe = pins.filter((hold) => event === "roundEnd" && roundsBegun(hold) >= options.roundsToHeld);
  const aged = (hold: Hold): HoldData => ({
    wholeRound: true,
    rounds: event === "roundEnd" ? roundsBegun(hold) + 1 : Math.max(1, roundsBegun(hold)),
  });
  const names = (ids: string[]): Fighter[] => [...new Set(ids)].map(creature);
  yield* say(
    ...(fallen.length > 0 ? [words("said.fell", { who: names(fallen.map(({ holder }) => holder)) })] : []),
    ...(ripe.length > 0 ? [words("said.held", { who: names(ripe.map(({ held }) => held)) })] : []),
  );
  return [
    ...fallen.map(endHold),
    ...pins.map((hold) =>
      ripe.includes(hold) ? writeHold(hold, "held") : writeHold(hold, "pinned", aged(hold)),
    ),
  ];
}
