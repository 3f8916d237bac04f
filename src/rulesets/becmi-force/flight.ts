/** How a flier carries its prey off, and how that comes down. */
import { displace, holdsOf, moveBy, type Exchange, type Steps } from "../../engine/index.ts";
import { boutOf, forceMove, settle, tell } from "./bout.ts";
import { forbidden, senseless, type Bout, type ForceMove } from "./declarations.ts";
import { comeDown, floor, heightOf, letGo, pushBack } from "./displacement.ts";
import { gripRefusal, takeHold, tryGrip } from "./grip.ts";
import { remember, strandedHeightOf } from "./lingering.ts";
import { holderRefusal } from "./refusals.ts";
import { against } from "./rolls.ts";
import { isOutmuscled, resistAgainst, shoveRoll } from "./shove-roll.ts";
import { isAloft } from "./stages.ts";
import { FEET, RATIO } from "./tables.ts";

/** The foe is carried up to the flier's own height, and a flier that is too low for that climbs with it. */
function* lift(bout: Bout): Steps<void> {
  const { actor, foe, options, outcomes } = bout;
  if (!actor.place || !foe.place) return;
  const top = Math.max(actor.place.elevation, foe.place.elevation + FEET.read(options, "lift"));
  for (const { id, place } of [actor, foe])
    outcomes.push(...moveBy([id], yield* displace(actor, "up", [id], top - (place?.elevation ?? top))));
  yield* tell(bout, "lifted", { feet: Math.round(top - foe.place.elevation) });
}

export const snatch = forceMove({
  aim: "foe",
  icon: "dove",
  group: "monstrous",
  isListed: ({ stats }) => stats.flier,
  // It swoops down for the moment that it takes.
  reach: ({ by: [flier], on: [prey] }) =>
    (flier?.place?.elevation ?? 0) - (prey?.place?.elevation ?? 0) + (flier?.place?.space ?? 0),
  refusal: gripRefusal,
  *run(bout): Steps<void> {
    const { foe, holds } = bout;
    const failure = yield* tryGrip(bout);
    if (!(yield* settle(bout, !failure, failure ?? ""))) return;
    // Prey that is taken from another flier does not fall, and keeps the ground that it first left.
    const others = holdsOf(holds, foe.id);
    const carried = others.find((other) => other.held === foe.id && isAloft(other));
    const ground = carried?.data.ground ?? foe.place?.elevation ?? 0;
    yield* takeHold(bout, { ground });
    for (const other of others) yield* letGo(bout, other, other === carried ? 0 : undefined);
    if (foe.place) bout.outcomes.push(remember("lifted", foe, foe, { ground }));
    yield* lift(bout);
  },
});

export const drop = forceMove({
  aim: "hold",
  icon: "person-falling",
  group: "monstrous",
  singly: true,
  switches: { height: { type: "number", default: null, min: 0, max: 10_000 } },
  isListed: ({ stats }) => stats.flier,
  refusal(bout) {
    const { foe, hold } = bout;
    const isUp = hold && (isAloft(hold) || heightOf(hold, bout) > 0);
    return holderRefusal(bout) ?? (isUp ? null : forbidden("not-aloft", { foe }));
  },
  *run(bout): Steps<void> {
    const { hold, options, with: given } = bout;
    const needed = resistAgainst(bout) * RATIO.read(options, "double");
    const { passed } = yield* against(bout, needed, shoveRoll(bout));
    if (!(yield* settle(bout, passed && !isOutmuscled(bout), "clung")) || !hold) return;
    floor(bout);
    yield* letGo(bout, hold, Number(given.height ?? heightOf(hold, bout)));
    yield* pushBack(bout, FEET.read(options, "double"));
  },
});

/** For prey whose hold was ended outside the rules, as by the flier's death. Even the dead can make it. */
export const fall: ForceMove = {
  aim: "self",
  icon: "person-falling-burst",
  group: "monstrous",
  free: true,
  isListed: (creature, ring) => strandedHeightOf(creature, ring) > 0,
  refusal(context) {
    if (context.by.length > 1) return senseless("alone");
    return strandedHeightOf(boutOf(context).actor, context) > 0 ? null : senseless("not-stranded");
  },
  *run(context): Exchange {
    const bout = boutOf(context);
    yield* comeDown(bout, strandedHeightOf(bout.actor, bout));
    return bout.outcomes;
  },
};
