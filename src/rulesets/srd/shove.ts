import {
  ARMS_LENGTH,
  choose,
  endHold,
  feetBetween,
  holdBetween,
  holdsOf,
  moveBy,
  partnerIn,
  push,
  say,
  setCondition,
  setHold,
  text,
  verdict,
  type Exchange,
  type Hold,
  type Place,
  type Text,
} from "../../engine/index.ts";
import {
  isFurtherAttack,
  option,
  reachOf,
  words,
  type Edition,
  type Fighter,
  type MoveContext,
  type RulesMove,
} from "./declarations.ts";
import { attackRefusal, crowdRefusal } from "./refusals.ts";

const EIGHTH_TURN = Math.PI / 4;

/** A push runs along the nearest of the eight compass points. */
function placeAfterPush({ place }: Fighter, { place: from }: Fighter, feet: number): Place | undefined {
  if (!place || !from) return undefined;
  const angle = EIGHTH_TURN * Math.round(Math.atan2(place.y - from.y, place.x - from.x) / EIGHTH_TURN);
  const along = (part: number): number => Math.round(part) * feet;
  return { ...place, x: place.x + along(Math.cos(angle)), y: place.y + along(Math.sin(angle)) };
}

/** The two are taken to have stood side by side when there is no map, so the whole push parts them. */
function holdsStrained(
  who: Fighter,
  foe: Fighter,
  feet: number,
  context: MoveContext,
): Record<"torn" | "paidOut", Hold[]> {
  const [torn, paidOut]: [Hold[], Hold[]] = [[], []];
  const place = placeAfterPush(foe, who, feet);
  for (const hold of feet > 0 ? holdsOf(context.holds, foe.id) : []) {
    const apart = feetBetween({ place }, context.creature(partnerIn(hold, foe.id))) ?? ARMS_LENGTH + feet;
    if (apart <= Math.max(hold.length ?? 0, place?.space ?? ARMS_LENGTH)) continue;
    const length = hold.grab?.reach ?? reachOf(context.creature(hold.holder), context);
    if (apart > length) torn.push(hold);
    else paidOut.push({ ...hold, length });
  }
  return { torn, paidOut };
}

function* pushAway(who: Fighter, foe: Fighter, notes: Text[], context: MoveContext): Exchange {
  const travelled = yield* push(who, [foe.id], context.options.shoveFeet);
  const { feet, blocked } = travelled;
  const whyNot = blocked ? "said.pushBlocked" : "said.pushWithinSpace";
  const { torn, paidOut } = holdsStrained(who, foe, feet, context);
  yield* say(
    words(feet > 0 ? "said.pushed" : whyNot, { who, foe, feet }),
    ...torn.map(({ holder, held }) => words("said.torn", { holder: { id: holder }, held: { id: held } })),
    ...notes,
  );
  return [
    ...moveBy([foe.id], travelled),
    ...torn.map(endHold),
    ...paidOut.map((hold) => setHold(hold, hold.stage, hold.data)),
  ];
}

/** Two in a hold are otherwise taken to be in reach, but on a tentacle they may be too far apart to shove. */
function reachWarnings(context: MoveContext): Text[] {
  const { by, on, holds } = context;
  const [[who], [foe]] = [by, on];
  if (!who || !foe || !holdBetween(holds, who.id, foe.id)) return [];
  const reach = Math.max(reachOf(who, context), who.place?.space ?? 0);
  return (feetBetween(who, foe) ?? 0) > reach ? [text("card.outOfReach", { by, on })] : [];
}

export function shoveUnder(edition: Edition): RulesMove {
  return {
    aim: "either",
    icon: "person-falling",
    singly: true,
    isFree: isFurtherAttack,
    switches: edition.switches,
    reach: (context) => Math.max(...context.by.map((actor) => reachOf(actor, context))),
    warnings: reachWarnings,
    refusal(context) {
      const [[who], [foe]] = [context.by, context.on];
      return crowdRefusal(context) ?? (who && foe ? attackRefusal(who, foe, context) : null);
    },
    *run(context): Exchange {
      const [[who], [foe]] = [context.by, context.on];
      if (!who || !foe) return [];
      const { won, notes } = yield* edition.overcome(who, foe, context, "shove");
      yield* verdict(won);
      yield* say(words(won ? "said.shoved" : "said.notShoved", { who, foe }), ...notes);
      if (!won) return [];

      const canFall = !foe.stats.immuneProne && !foe.conditions.includes("prone");
      const options = [option("prone"), option("push", { feet: context.options.shoveFeet })];
      const effect = canFall ? yield* choose(who, words("asks.shove"), options, "prone") : "push";
      if (effect === "push") return yield* pushAway(who, foe, notes, context);
      yield* say(words("said.toppled", { who, foe }), ...notes);
      return [setCondition(foe, "prone")];
    },
  };
}
