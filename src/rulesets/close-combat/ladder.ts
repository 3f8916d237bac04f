import {
  endHold,
  holdBetween,
  impossible,
  isDown,
  say,
  setCondition,
  setHold,
  type Exchange,
  type GameEvent,
  type Grip,
  type Hold,
  type Outcome,
  type Refusal,
  type Values,
} from "../../engine/index.ts";
import { winsUnarmedCheck } from "./checks.ts";
import { senseless, words, type Brawl, type Brawler, type BrawlMove } from "./declarations.ts";
import { actorRefusal, usualRefusal } from "./refusals.ts";
import { STAGES } from "./stages.ts";

const STEP_BACK: Record<string, string | undefined> = {
  held: "pinned",
  pinned: "grappled",
  grappled: "engaged",
};

function holdOf({ by, on, holds }: Brawl): Hold | undefined {
  return holdBetween(holds, by[0]?.id ?? "", on[0]?.id ?? "");
}

/** Every hold on the defender, since its whole side shares one stage. */
export function sharedHolds(brawl: Brawl): Hold[] {
  const defender = holdOf(brawl)?.held;
  return brawl.holds.filter(({ held }) => held === defender);
}

function isDefender(brawl: Brawl): boolean {
  return holdOf(brawl)?.held === brawl.by[0]?.id;
}

/** A move is made within one engagement: by a side on its defender, or by the defender on its side. */
function engagementRefusal(brawl: Brawl): Refusal | null {
  const { by, on, holds } = brawl;
  const shared = sharedHolds(brawl);
  const isWithin = by.every((one) =>
    on.every((other) => shared.some((hold) => hold === holdBetween(holds, one.id, other.id))),
  );
  return isWithin ? null : senseless("one-foe");
}

/** For a move that only the attackers make, at one of the given stages. */
export function holderRefusal(brawl: Brawl, stages: readonly string[], code: string): Refusal | null {
  const isAtStage = stages.includes(holdOf(brawl)?.stage ?? "");
  return (
    engagementRefusal(brawl) ??
    (isDefender(brawl) ? impossible("not-holder") : null) ??
    (isAtStage ? usualRefusal(brawl) : senseless(code))
  );
}

export const grapple: BrawlMove = {
  aim: "hold",
  icon: "hands-holding-circle",
  asSide: true,
  switches: { toGround: { type: "switch", default: false } },
  refusal(brawl) {
    if (holdOf(brawl)?.stage !== "engaged") return senseless("past-engaged");
    const isOutnumbered = isDefender(brawl) && sharedHolds(brawl).length > 1;
    const isTaken = isDefender(brawl) && brawl.holds.some(({ held }) => held === brawl.on[0]?.id);
    return (
      engagementRefusal(brawl) ?? (isOutnumbered || isTaken ? senseless("outnumbered") : usualRefusal(brawl))
    );
  },
  *run(brawl): Exchange {
    if (!(yield* winsUnarmedCheck(brawl))) return [];
    const { by, on } = brawl;
    yield* say(words(brawl.with.toGround ? "said.grounded" : "said.grappled", { by, on }));
    const turned = (hold: Hold): Hold =>
      isDefender(brawl) ? { ...hold, holder: hold.held, held: hold.holder } : hold;
    return [
      ...sharedHolds(brawl).map((hold) => setHold(turned(hold), "grappled")),
      ...(brawl.with.toGround ? on.map((foe) => setCondition(foe, "prone")) : []),
    ];
  },
};

export const pin: BrawlMove = {
  aim: "hold",
  icon: "thumbtack",
  asSide: true,
  refusal: (brawl) => holderRefusal(brawl, ["grappled"], "not-pinnable"),
  *run(brawl): Exchange {
    if (!(yield* winsUnarmedCheck(brawl))) return [];
    yield* say(words("said.pinned", { by: brawl.by, on: brawl.on }));
    return sharedHolds(brawl).map((hold) => setHold(hold, "pinned"));
  },
};

export const escape: BrawlMove = {
  aim: "hold",
  icon: "person-running",
  asSide: true,
  refusal(brawl) {
    const mayTry = isDefender(brawl) || holdOf(brawl)?.stage === "engaged";
    return (
      engagementRefusal(brawl) ?? (mayTry ? actorRefusal(brawl, { escaping: true }) : senseless("not-held"))
    );
  },
  *run(brawl): Exchange {
    if (!(yield* winsUnarmedCheck(brawl))) return [];
    const { by, on } = brawl;
    const stage = STEP_BACK[holdOf(brawl)?.stage ?? ""];
    yield* say(words(stage ? "said.loosened" : "said.brokeFree", { by, on }));
    // What a monster's grab added does not outlast the grapple.
    const loosened = (hold: Hold): Hold =>
      stage === "engaged" && hold.grab ? { ...hold, grab: { statuses: [] } } : hold;
    if (stage) return sharedHolds(brawl).map((hold) => setHold(loosened(hold), stage));
    return sharedHolds(brawl)
      .filter(({ holder, held }) => by.some(({ id }) => id === holder || id === held))
      .map(endHold);
  },
};

/** A side shares one stage, so a monster's grab raises the rest of its side, or joins it higher up. */
export function takeGrab(grip: Grip, stage: string, { holds }: Brawl): Outcome[] {
  const rungs = Object.keys(STAGES);
  const side = holds.filter(({ held }) => held === grip.held);
  const ahead = side.find((hold) => rungs.indexOf(hold.stage) >= rungs.indexOf(stage));
  return ahead
    ? [setHold(grip, ahead.stage, ahead.data)]
    : [grip, ...side].map((hold) => setHold(hold, stage));
}

/** How many rounds have begun under a pin. A hold that is marked and has no count has seen one. */
function roundsBegun({ data }: Hold): number {
  return data.wholeRound ? Number(data.rounds ?? 1) : 0;
}

/** A side loses its fallen, and a pin that has lasted through enough whole rounds becomes Held. */
export function* react(event: GameEvent, { by, holds, creature, options }: Brawl): Exchange {
  if (event === "moved") return [];
  const fallen = holds.filter(({ holder }) => by.some(({ id }) => id === holder) && isDown(creature(holder)));
  const opensRound = event === "roundEnd" || event === "combatStart";
  const pins = holds.filter((hold) => opensRound && hold.stage === "pinned" && !fallen.includes(hold));
  if (fallen.length + pins.length === 0) return [];
  const ripe = pins.filter((hold) => event === "roundEnd" && roundsBegun(hold) >= options.roundsToHeld);
  const aged = (hold: Hold): Values => ({
    wholeRound: true,
    rounds: event === "roundEnd" ? roundsBegun(hold) + 1 : Math.max(1, roundsBegun(hold)),
  });
  const names = (ids: string[]): Brawler[] => [...new Set(ids)].map(creature);
  yield* say(
    ...(fallen.length > 0 ? [words("said.fell", { who: names(fallen.map(({ holder }) => holder)) })] : []),
    ...(ripe.length > 0 ? [words("said.held", { who: names(ripe.map(({ held }) => held)) })] : []),
  );
  return [
    ...fallen.map(endHold),
    ...pins.map((hold) =>
      ripe.includes(hold) ? setHold(hold, "held") : setHold(hold, "pinned", aged(hold)),
    ),
  ];
}
