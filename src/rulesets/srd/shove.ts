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
  type Bout,
  type BoutMove,
  type Combatant,
  type Edition,
} from "./declarations.ts";
import { attackRefusal, crowdRefusal } from "./refusals.ts";

const EIGHTH_TURN = Math.PI / 4;

/** A push runs along the nearest of the eight compass points. */
function placeAfterPush({ place }: Combatant, { place: from }: Combatant, feet: number): Place | undefined {
  if (!place || !from) return undefined;
  const angle = EIGHTH_TURN * Math.round(Math.atan2(place.y - from.y, place.x - from.x) / EIGHTH_TURN);
  const along = (part: number): number => Math.round(part) * feet;
  return { ...place, x: place.x + along(Math.cos(angle)), y: place.y + along(Math.sin(angle)) };
}

/** With no map, the two are taken to have stood side by side, and to be parted by the whole push. */
function holdsStrained(
  who: Combatant,
  foe: Combatant,
  feet: number,
  bout: Bout,
): Record<"torn" | "paidOut", Hold[]> {
  const [torn, paidOut]: [Hold[], Hold[]] = [[], []];
  const place = placeAfterPush(foe, who, feet);
  for (const hold of feet > 0 ? holdsOf(bout.holds, foe.id) : []) {
    const apart = feetBetween({ place }, bout.creature(partnerIn(hold, foe.id))) ?? ARMS_LENGTH + feet;
    if (apart <= Math.max(hold.length ?? 0, place?.space ?? ARMS_LENGTH)) continue;
    const length = hold.grab?.reach ?? reachOf(bout.creature(hold.holder), bout);
    if (apart > length) torn.push(hold);
    else paidOut.push({ ...hold, length });
  }
  return { torn, paidOut };
}

function* pushAway(who: Combatant, foe: Combatant, notes: Text[], bout: Bout): Exchange {
  const travelled = yield* push(who, [foe.id], bout.options.shoveFeet);
  const { feet } = travelled;
  const { torn, paidOut } = holdsStrained(who, foe, feet, bout);
  yield* say(
    words(feet > 0 ? "said.pushed" : "said.pushBlocked", { who, foe, feet }),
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
function reachWarnings(bout: Bout): Text[] {
  const { by, on, holds } = bout;
  const [[who], [foe]] = [by, on];
  if (!who || !foe || !holdBetween(holds, who.id, foe.id)) return [];
  const reach = Math.max(reachOf(who, bout), who.place?.space ?? 0);
  return (feetBetween(who, foe) ?? 0) > reach ? [text("card.outOfReach", { by, on })] : [];
}

export function shoveUnder(edition: Edition): BoutMove {
  return {
    aim: "either",
    icon: "person-falling",
    singly: true,
    isFree: isFurtherAttack,
    switches: edition.switches,
    reach: (bout) => Math.max(...bout.by.map((actor) => reachOf(actor, bout))),
    warnings: reachWarnings,
    refusal(bout) {
      const [[who], [foe]] = [bout.by, bout.on];
      return crowdRefusal(bout) ?? (who && foe ? attackRefusal(who, foe, bout) : null);
    },
    *run(bout): Exchange {
      const [[who], [foe]] = [bout.by, bout.on];
      if (!who || !foe) return [];
      const { won, notes } = yield* edition.overcome(who, foe, bout);
      yield* verdict(won);
      yield* say(words(won ? "said.shoved" : "said.notShoved", { who, foe }), ...notes);
      if (!won) return [];

      const canFall = !foe.stats.immuneProne && !foe.conditions.includes("prone");
      const options = [option("prone"), option("push", { feet: bout.options.shoveFeet })];
      const effect = canFall ? yield* choose(who, words("asks.shove"), options, "prone") : "push";
      if (effect === "push") return yield* pushAway(who, foe, notes, bout);
      yield* say(words("said.toppled", { who, foe }), ...notes);
      return [setCondition(foe, "prone")];
    },
  };
}
