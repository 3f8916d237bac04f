import type { Move } from "../contract/move.ts";
import type { Ruleset } from "../contract/ruleset.ts";
import { sharedRefusal } from "../play/refusals.ts";
import { say } from "../questions/questions.ts";
import type { Exchange } from "../questions/shapes.ts";
import { pull } from "../questions/travel.ts";
import { holdBetween, holdFrom, holdsOf, partnerIn, type Hold } from "../state/holds.ts";
import { endHold, moveBy, setHold, type Outcome } from "../state/outcomes.ts";
import { worldOf, type Attempt, type Context, type Snapshot } from "../state/world.ts";
import type { Values } from "../values/fields.ts";
import { text, type Text } from "../values/text.ts";

/** The holds that those who act have on their targets. A hold that runs the other way is not theirs to change. */
function holdsAtStake({ holds, by, on }: Context): Context["holds"] {
  return holds.filter(
    ({ holder, held }) => by.some(({ id }) => id === holder) && on.some(({ id }) => id === held),
  );
}

function holdsAll({ by, on }: Context, holds: readonly Hold[]): boolean {
  return by.every((one) => on.every((other) => holdFrom(holds, one.id, other.id)));
}

/** A move with no switches fits a ruleset whatever switches that ruleset has. */
export type NoSwitches = { [name in never]: never };

/** The holder lets go. Every ruleset has this move, or its own form of it. */
export const release: Move<Values, Values, NoSwitches> = {
  aim: "hold",
  icon: "hand",
  singly: true,
  free: true,
  refusal: (context) => (holdsAll(context, context.holds) ? null : sharedRefusal("not-holder")),
  *run(context): Exchange {
    yield* say(text("said.released", { by: context.by, on: context.on }));
    return holdsAtStake(context).map(endHold);
  },
};

/** The holder draws a creature on a rope or tentacle to arm's length. */
export const reelIn: Move = {
  aim: "hold",
  icon: "arrows-to-dot",
  singly: true,
  free: true,
  refusal(context) {
    const long = context.holds.filter(({ length }) => length);
    return holdsAll(context, long) ? null : sharedRefusal("no-slack");
  },
  *run(context): Exchange {
    const outcomes: Outcome[] = [];
    const [stuck, told] = [new Set<string>(), new Set<string>()];
    const nearer: Text[] = [];
    for (const hold of holdsAtStake(context)) {
      const { length } = hold;
      if (!length) continue;
      const most = Math.min(length, hold.grab?.reel ?? length);
      const travelled = yield* pull(context.creature(hold.holder), [hold.held], most);
      if (travelled.blocked) stuck.add(hold.held);
      const left = travelled.blocked || travelled.feet >= most ? length - travelled.feet : 0;
      if (left > 0 && !travelled.blocked)
        nearer.push(text("said.reeledPart", { by: context.by, on: { id: hold.held }, feet: most }));
      else told.add(hold.held);
      outcomes.push(
        ...moveBy([hold.held], travelled),
        setHold({ ...hold, length: left }, hold.stage, hold.data),
      );
    }
    const tell = (key: string, isStuck: boolean): Text[] => {
      const on = context.on.filter(({ id }) => told.has(id) && stuck.has(id) === isStuck);
      return on.length > 0 ? [text(key, { by: context.by, on })] : [];
    };
    yield* say(...tell("said.reeled", false), ...nearer, ...tell("said.reeledShort", true));
    return outcomes;
  },
  isListed: ({ id }, { holds }) => holds.some(({ holder, length }) => holder === id && length),
};

/** The creatures on the other side of the friends' holds that the helpers can take on. */
export function foesOfFriends(
  holds: readonly Hold[],
  helpers: readonly string[],
  friends: readonly string[],
): string[] {
  return friends
    .flatMap((friend) => holdsOf(holds, friend).map((hold) => partnerIn(hold, friend)))
    .filter((foe) => helpers.every((helper) => helper !== foe && !holdBetween(holds, helper, foe)));
}

/** The foe that a Help names, or the first if it names none. A named creature that is no such foe gives nobody. */
function foeTakenOn(
  holds: readonly Hold[],
  { by, on, against }: Pick<Attempt, "by" | "on" | "against">,
): string[] {
  return foesOfFriends(holds, by, on)
    .filter((foe) => against === undefined || foe === against)
    .slice(0, 1);
}

/** Returns the attempt that a card shows. A Help move is played as the opening move against the friend's foe. */
export function attemptAsPlayed(ruleset: Ruleset, snapshot: Snapshot, attempt: Attempt): Attempt {
  if (!ruleset.moves[attempt.move]?.asOpening) return attempt;
  const { holds } = worldOf(snapshot);
  return { move: ruleset.opening, by: attempt.by, on: foeTakenOn(holds, attempt), with: attempt.with };
}

/** Turns the opening move into helping a friend, by making it against their foe. */
export function helpBy<Stats extends Values, Options extends Values, Switches extends Values = Values>(
  opening: Move<Stats, Options, Switches>,
): Move<Stats, Options, Switches> {
  const againstFoe = (context: Context<Stats, Options, Switches>): Context<Stats, Options, Switches> => {
    const { holds, by, on, against, creature } = context;
    const ids = (creatures: typeof by): string[] => creatures.map(({ id }) => id);
    return { ...context, on: foeTakenOn(holds, { by: ids(by), on: ids(on), against }).map(creature) };
  };
  return {
    ...opening,
    aim: "friend",
    icon: "handshake-angle",
    asOpening: true,
    refusal(context) {
      const against = againstFoe(context);
      return against.on.length > 0 ? opening.refusal(against) : sharedRefusal("nobody-to-help");
    },
    run: (context) => opening.run(againstFoe(context)),
  };
}
