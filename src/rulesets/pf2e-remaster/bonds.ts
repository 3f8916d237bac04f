/** Escape and Force Open, against the bonds of a prisoner. */
import {
  bondsOn,
  escortOf,
  freeFromBonds,
  isSuccess,
  say,
  setBonds,
  verdict,
  type Exchange,
} from "../../engine/index.ts";
import { ATTACK_SWITCHES, attempt, dcOf, graded } from "./checks.ts";
import { impossible, words, type Fighter, type RulesMove, type RulesWorld } from "./declarations.ts";
import { ESCAPE_SWITCHES, escapeRefusal, escapeRoll } from "./escape.ts";
import { actorRefusal, alone } from "./refusals.ts";
import { readData, type StoredData } from "./stored.ts";
import { ONE_ACTION, spendAttack } from "./turns.ts";

const FORCING_PENALTY = -2;

/** One who is carried off unbound escapes from whoever carries it. */
function escapeDcOf({ id }: Fighter, world: RulesWorld): number | undefined {
  const escort = escortOf(world, id);
  return (
    bondsOn(world, id)?.difficulty ?? (escort && dcOf(world.creature(escort.holder), "athletics", world))
  );
}

export const workLoose: RulesMove = {
  ...ONE_ACTION,
  aim: "self",
  icon: "hands-bound",
  switches: ESCAPE_SWITCHES,
  isListed: (who, world) => escapeDcOf(who, world) !== undefined,
  refusal: alone((who, context) =>
    escapeDcOf(who, context) === undefined ? impossible("not-bound", { who }) : escapeRefusal(who, context),
  ),
  *run(context): Exchange {
    const [who] = context.by;
    const dc = who && escapeDcOf(who, context);
    if (!who || dc === undefined) return [];
    const { degree } = yield* graded(escapeRoll(who, dc, context), dc, context);
    yield* verdict(degree);
    const cannotEscape = degree === "criticalFailure";
    yield* say(
      words(isSuccess(degree) ? "said.slippedBonds" : "said.stillBound", { who }),
      ...(cannotEscape ? [words("said.noMoreTries", { who })] : []),
    );
    return [
      ...(isSuccess(degree) ? freeFromBonds(context, who) : []),
      ...spendAttack(who, context, { cannotEscape }),
    ];
  },
};

export const forceOpen: RulesMove = {
  ...ONE_ACTION,
  aim: "self",
  icon: "link-slash",
  switches: { ...ATTACK_SWITCHES, prying: { type: "switch", default: false } },
  isListed: ({ id }, world) => bondsOn(world, id) !== undefined,
  refusal: alone((who, context) =>
    bondsOn(context, who.id) ? actorRefusal(who) : impossible("not-bound", { who }),
  ),
  *run(context): Exchange {
    const [who] = context.by;
    const dc = who && bondsOn(context, who.id)?.difficulty;
    if (!who || dc === undefined) return [];
    const isJammed = readData(
      context.captivity?.bonds.find(({ on }) => on === who.id),
      "jammed",
    );
    const bonuses = {
      jammed: isJammed ? FORCING_PENALTY : 0,
      prying: context.with.prying ? FORCING_PENALTY : 0,
    };
    const { degree } = yield* attempt(who, { id: "force-open", dc, bonuses }, context);
    yield* verdict(degree);
    yield* say(words(`said.forced.${degree}`, { who }));
    const spent = spendAttack(who, context);
    if (isSuccess(degree)) return [...freeFromBonds(context, who), ...spent];
    // The mark is kept with the bonds, so that it ends when they do.
    const jammed = {
      ...setBonds(who.id, dc),
      data: { difficulty: dc, ...({ jammed: true } satisfies StoredData) },
    };
    return degree === "criticalFailure" ? [jammed, ...spent] : spent;
  },
};
