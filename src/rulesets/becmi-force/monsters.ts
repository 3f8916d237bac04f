/** How monsters seize, swallow and carry off. A monstrous trait lists its move, and its lack refuses nothing. */
import { displace, holdsOf, moveBy, setHold, type Steps } from "../../engine/index.ts";
import { forceMove, settle, tell, type Bout } from "./bout.ts";
import { forbidden, senseless, SWITCH, words } from "./declarations.ts";
import { floor, heightOf, letGo, pushBack } from "./displacement.ts";
import { gripRefusal, takeHold, tryGrip } from "./grip.ts";
import { forceRatingOf, hitRollOf, sizesOver } from "./ratings.ts";
import { holderRefusal } from "./refusals.ts";
import { against, forceCheck, rollAgainst } from "./rolls.ts";
import { isOutmuscled, resistAgainst, shoveRoll } from "./shove-roll.ts";
import { isAloft, isRestraining } from "./stages.ts";
import { BASE, FEET, RATIO, SIZE_GAP } from "./tables.ts";

export const improvedGrab = forceMove({
  aim: "foe",
  icon: "paw",
  group: "monstrous",
  free: true,
  isListed: ({ stats }) => stats.improvedGrab !== "none" || stats.constrictor,
  warnings: ({ by }) => [
    words(`warnings.${by[0]?.stats.improvedGrab === "hug" ? "hug" : "afterHit"}`, { by }),
  ],
  refusal: gripRefusal,
  *run(bout): Steps<void> {
    if (yield* settle(bout, !(yield* tryGrip(bout, { hasHit: true })), "slipped")) yield* takeHold(bout);
  },
});

export const swallow = forceMove({
  aim: "hold",
  icon: "teeth-open",
  group: "monstrous",
  isListed: ({ stats }) => stats.swallows,
  refusal(bout) {
    const { actor, foe, hold, options } = bout;
    const isTooBig = sizesOver(actor, foe) < SIZE_GAP.read(options, "swallows");
    const code = isTooBig ? "too-big" : hold && isRestraining(hold) ? null : "not-restrained";
    return holderRefusal(bout) ?? (code === null ? null : forbidden(code, { foe }));
  },
  *run(bout): Steps<void> {
    const { actor, foe, hold, holds } = bout;
    const { passed } = yield* forceCheck(bout, "force", [forceRatingOf(actor, bout)]);
    if (!(yield* settle(bout, passed, "withstood")) || !hold) return;
    bout.outcomes.push(setHold({ ...hold, length: 0 }, "swallowed", { ...hold.data, manoeuvre: null }));
    yield* tell(bout, "swallowed");
    for (const other of holdsOf(holds, foe.id)) if (other !== hold) yield* letGo(bout, other);
  },
});

export const cutFree = forceMove({
  aim: "hold",
  icon: "scissors",
  group: "wrestling",
  switches: { lightWeapon: SWITCH },
  isListed: ({ id }, { holds }) => holds.some(({ held, stage }) => held === id && stage === "swallowed"),
  refusal({ actor: who, hold, with: given }) {
    if (hold?.held !== who.id || hold.stage !== "swallowed") return senseless("not-swallowed");
    return who.stats.lightWeapon || given.lightWeapon
      ? null
      : { ...forbidden("no-blade", { who }), remedy: "lightWeapon" };
  },
  *run(bout): Steps<void> {
    const { actor, foe, options } = bout;
    const gullet = BASE.read(options, "gullet") + foe.stats.constitution;
    const { passed } = yield* rollAgainst(bout, gullet, actor, "cut", [hitRollOf(actor, bout)]);
    if (!(yield* settle(bout, passed, "stillHeld"))) return;
    yield* tell(bout, "cutFree");
    yield* letGo(bout, bout.hold);
  },
});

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
    yield* takeHold(bout, { ground: carried?.data.ground ?? foe.place?.elevation ?? 0 });
    for (const other of others) yield* letGo(bout, other, other === carried ? 0 : undefined);
    yield* lift(bout);
  },
});

export const drop = forceMove({
  aim: "hold",
  icon: "person-falling",
  group: "monstrous",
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
