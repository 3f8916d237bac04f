/** The moves in which a flier carries its prey off and the prey comes down. */
import { displace, holdsOf, moveBy, type Exchange, type Steps } from "../../engine/index.ts";
import { forbidden, impossible, type Duel, type RulesMove } from "./declarations.ts";
import { defineMove } from "./define-move.ts";
import { duelOf, settle, tell } from "./duel.ts";
import { comeDown, floor, heightOf, letGo, pushBack } from "./displacement.ts";
import { gripRefusal, takeHold, tryGrip } from "./grip.ts";
import { strandedHeightOf } from "./lingering.ts";
import { movementRefusal } from "./mobility.ts";
import { holderRefusal } from "./refusals.ts";
import { against } from "./rolls.ts";
import { isOutmuscled, resistAgainst, shoveRoll } from "./shove-roll.ts";
import { isAloft } from "./stages.ts";
import { readData, remember } from "./stored.ts";
import { FEET, RATIO } from "./tables.ts";

/** The foe is carried up to the flier's own height, and a flier that is too low for that climbs with it. */
function* lift(duel: Duel): Steps<void> {
  const { actor, foe, options, outcomes } = duel;
  if (!actor.place || !foe.place) return;
  const top = Math.max(actor.place.elevation, foe.place.elevation + FEET.read(options, "lift"));
  for (const { id, place } of [actor, foe])
    outcomes.push(...moveBy([id], yield* displace(actor, "up", [id], top - (place?.elevation ?? top))));
  yield* tell(duel, "lifted", { feet: Math.round(top - foe.place.elevation) });
}

export const snatch = defineMove({
  aim: "foe",
  icon: "dove",
  group: "monstrous",
  isListed: ({ stats }) => stats.flier,
  // The flier swoops down for the moment that the snatch takes.
  reach: ({ by: [flier], on: [prey] }) =>
    (flier?.place?.elevation ?? 0) - (prey?.place?.elevation ?? 0) + (flier?.place?.space ?? 0),
  refusal: (duel) => gripRefusal(duel) ?? movementRefusal(duel.actor, duel),
  *run(duel): Steps<void> {
    const { foe, holds } = duel;
    const failure = yield* tryGrip(duel);
    if (!(yield* settle(duel, !failure, failure ?? ""))) return;
    // Prey that is taken from another flier does not fall, and keeps the ground that it first left.
    const others = holdsOf(holds, foe.id);
    const carried = others.find((other) => other.held === foe.id && isAloft(other));
    const ground = readData(carried, "ground") ?? foe.place?.elevation ?? 0;
    yield* takeHold(duel, { ground });
    for (const other of others) yield* letGo(duel, other, other === carried ? 0 : undefined);
    if (foe.place) duel.outcomes.push(remember("lifted", foe, foe, { ground }));
    yield* lift(duel);
  },
});

export const drop = defineMove({
  aim: "hold",
  icon: "person-falling",
  group: "monstrous",
  singly: true,
  switches: { height: { type: "number", default: null, min: 0, max: 10_000 } },
  isListed: ({ stats }) => stats.flier,
  refusal(duel) {
    const { foe, hold } = duel;
    const isUp = hold && (isAloft(hold) || heightOf(hold, duel) > 0);
    return holderRefusal(duel) ?? (isUp ? null : forbidden("not-aloft", { foe }));
  },
  *run(duel): Steps<void> {
    const { hold, options, with: given } = duel;
    const needed = resistAgainst(duel) * RATIO.read(options, "double");
    const { passed } = yield* against(duel, needed, shoveRoll(duel));
    if (!(yield* settle(duel, passed && !isOutmuscled(duel), "clung")) || !hold) return;
    floor(duel);
    yield* letGo(duel, hold, given.height ?? heightOf(hold, duel));
    yield* pushBack(duel, FEET.read(options, "double"));
  },
});

/** Drops prey whose hold was ended outside the rules, as by the flier's death. Even the dead can make this move. */
export const fall: RulesMove = {
  aim: "self",
  icon: "person-falling-burst",
  group: "monstrous",
  free: true,
  isListed: (creature, world) => strandedHeightOf(creature, world) > 0,
  refusal(context) {
    if (context.by.length > 1) return impossible("alone");
    return strandedHeightOf(duelOf(context).actor, context) > 0 ? null : impossible("not-stranded");
  },
  *run(context): Exchange {
    const duel = duelOf(context);
    yield* comeDown(duel, strandedHeightOf(duel.actor, duel));
    return duel.outcomes;
  },
};
