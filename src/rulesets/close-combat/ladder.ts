import {
  endHold,
  holdBetween,
  holdFrom,
  isDown,
  release as letGo,
  say,
  setCondition,
  sharedRefusal,
  text,
  type Exchange,
  type Grip,
  type Hold,
  type Outcome,
} from "../../engine/index.ts";
import { isResisted, winsUnarmedCheck } from "./checks.ts";
import { impossible, words, type MoveContext, type RulesMove, type RulesRefusal } from "./declarations.ts";
import { actorRefusal, usualRefusal } from "./refusals.ts";
import { keepInPlace } from "./rounds.ts";
import { sidesOf } from "./sides.ts";
import { STAGES } from "./stages.ts";
import { joinHold, writeHold } from "./stored.ts";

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

/** A fallen holder may not have been cleared yet. */
function hasFallenHolder({ holder }: Hold, { creature }: MoveContext): boolean {
  return isDown(creature(holder));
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
    const isRival = (hold: Hold): boolean =>
      hold !== holdOf(context) &&
      !hasFallenHolder(hold, context) &&
      [...context.by, ...context.on].some(({ id }) => id === hold.held);
    const isOutnumbered = isDefender(context) && (context.on.length > 1 || context.holds.some(isRival));
    return engagementRefusal(context) ?? (isOutnumbered ? impossible("outnumbered") : usualRefusal(context));
  },
  *run(context): Exchange {
    if (!(yield* winsUnarmedCheck(context))) return [];
    const { by, on } = context;
    yield* say(words(context.with.toGround ? "said.grounded" : "said.grappled", { by, on }));
    const raised = (hold: Hold): Outcome => {
      if (!isDefender(context)) return writeHold(hold, "grappled");
      const turned = { ...hold, holder: hold.held, held: hold.holder };
      return hold === holdOf(context) ? writeHold(turned, "grappled") : endHold(hold);
    };
    return [
      ...sharedHolds(context).map(raised),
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

/** Leaving is each creature's own choice, so the move does not bring the rest of a side. */
export const escape: RulesMove = {
  aim: "hold",
  icon: "person-running",
  refusal(context) {
    const mayTry = isDefender(context) || holdOf(context)?.stage === "engaged";
    const invalid = engagementRefusal(context) ?? (mayTry ? null : impossible("not-held"));
    if (invalid) return invalid;
    // The Held cannot let go, so without this their own Held victims would have no way out.
    const isUnopposed = isDefender(context) && !isResisted(context, sidesOf(context)[1]);
    return isUnopposed && !context.by.some(isDown) ? null : actorRefusal(context, { escaping: true });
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
    const left = sharedHolds(context).filter(({ holder, held }) =>
      by.some(({ id }) => id === holder || id === held),
    );
    return [...left.map(endHold), ...by.flatMap((freed) => keepInPlace(freed, context))];
  },
};

/** Letting go of a foe that can still fight is no quicker a way to walk off than breaking free. */
export const release: RulesMove = {
  ...letGo,
  *run(context): Exchange {
    const { by, on, holds } = context;
    const staying = on.every(isDown) ? [] : by.flatMap((holder) => keepInPlace(holder, context));
    yield* say(
      staying.length > 0 ? words("said.letGoAndStays", { by, on }) : text("said.released", { by, on }),
    );
    const left = by.flatMap((holder) => on.flatMap((held) => holdFrom(holds, holder.id, held.id) ?? []));
    return [...left.map(endHold), ...staying];
  },
};

/** A side shares one stage, so a monster's grab raises the rest of its side, or joins it higher up. */
export function takeGrab(grip: Grip, stage: string, { holds }: MoveContext): Outcome[] {
  const rungs = Object.keys(STAGES);
  const side = holds.filter(({ held }) => held === grip.held);
  const ahead = side.find((hold) => rungs.indexOf(hold.stage) >= rungs.indexOf(stage));
  return ahead ? [joinHold(grip, ahead)] : [grip, ...side].map((hold) => writeHold(hold, stage));
}
