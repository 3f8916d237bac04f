/**
 * The moves in which monsters seize and swallow. A monstrous trait lists its move, but lacking the trait refuses
 * nothing.
 */
import { holdsOf, sizeGap, type Steps } from "../../engine/index.ts";
import { forbidden, impossible, SWITCH, words } from "./declarations.ts";
import { defineMove } from "./define-move.ts";
import { settle, tell } from "./duel.ts";
import { letGo } from "./displacement.ts";
import { gripRefusal, takeHold, tryGrip } from "./grip.ts";
import { isRestrained } from "./mobility.ts";
import { forceRatingOf, hitRollOf } from "./ratings.ts";
import { holderRefusal } from "./refusals.ts";
import { forceCheck, rollAgainst } from "./rolls.ts";
import { amendHold } from "./stored.ts";
import { BASE, SIZE_GAP } from "./tables.ts";

export const improvedGrab = defineMove({
  aim: "foe",
  icon: "paw",
  group: "monstrous",
  free: true,
  isListed: ({ stats }) => stats.improvedGrab !== "none" || stats.constrictor,
  warnings: ({ by }) => [
    words(`warnings.${by[0]?.stats.improvedGrab === "hug" ? "hug" : "afterHit"}`, { by }),
  ],
  refusal: gripRefusal,
  *run(duel): Steps<void> {
    if (yield* settle(duel, !(yield* tryGrip(duel, { hasHit: true })), "slipped")) yield* takeHold(duel);
  },
});

export const swallow = defineMove({
  aim: "hold",
  icon: "teeth-open",
  group: "monstrous",
  singly: true,
  isListed: ({ stats }) => stats.swallows,
  refusal(duel) {
    const { actor, foe, options } = duel;
    const isTooBig = sizeGap(actor.stats.size, foe.stats.size) < SIZE_GAP.read(options, "swallows");
    if (isTooBig)
      return holderRefusal(duel) ?? { ...forbidden("too-big", { foe }), sizesOf: [actor.id, foe.id] };
    return holderRefusal(duel) ?? (isRestrained(foe, duel) ? null : forbidden("not-restrained", { foe }));
  },
  *run(duel): Steps<void> {
    const { actor, foe, hold, holds } = duel;
    const { passed } = yield* forceCheck(duel, "force", [forceRatingOf(actor, duel)]);
    if (!(yield* settle(duel, passed, "withstood")) || !hold) return;
    duel.outcomes.push(amendHold({ ...hold, length: 0 }, { manoeuvre: null }, "swallowed"));
    yield* tell(duel, "swallowed");
    for (const other of holdsOf(holds, foe.id)) if (other !== hold) yield* letGo(duel, other);
  },
});

export const cutFree = defineMove({
  aim: "hold",
  icon: "scissors",
  group: "wrestling",
  struggles: true,
  switches: { lightWeapon: SWITCH },
  isListed: ({ id }, { holds }) => holds.some(({ held, stage }) => held === id && stage === "swallowed"),
  refusal({ actor: who, hold, with: given }) {
    if (hold?.held !== who.id || hold.stage !== "swallowed") return impossible("not-swallowed");
    return who.stats.lightWeapon || given.lightWeapon
      ? null
      : { ...forbidden("no-blade", { who }), remedy: "lightWeapon" };
  },
  *run(duel): Steps<void> {
    const { actor, foe, options } = duel;
    const gullet = BASE.read(options, "gullet") + foe.stats.constitution;
    const { passed } = yield* rollAgainst(duel, gullet, actor, "cut", [hitRollOf(actor, duel)]);
    if (!(yield* settle(duel, passed, "stillHeld"))) return;
    yield* tell(duel, "cutFree");
    yield* letGo(duel, duel.hold);
  },
});
