/** How monsters seize and swallow. A monstrous trait lists its move, and its lack refuses nothing. */
import { holdsOf, setHold, type Steps } from "../../engine/index.ts";
import { forceMove, settle, tell } from "./bout.ts";
import { forbidden, senseless, SWITCH, words } from "./declarations.ts";
import { letGo } from "./displacement.ts";
import { gripRefusal, takeHold, tryGrip } from "./grip.ts";
import { forceRatingOf, hitRollOf, sizesOver } from "./ratings.ts";
import { holderRefusal } from "./refusals.ts";
import { forceCheck, rollAgainst } from "./rolls.ts";
import { isRestraining } from "./stages.ts";
import { BASE, SIZE_GAP } from "./tables.ts";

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
  singly: true,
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
