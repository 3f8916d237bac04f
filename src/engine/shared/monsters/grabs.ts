/** A grab as it is printed. The plain grab makes the hold, and this adds the save before it and the riders after. */
import type { Move } from "../../contract/move.ts";
import type { Ruleset } from "../../contract/ruleset.ts";
import { tellingAfter } from "../../play/sequence.ts";
import { asExchange } from "../../play/start.ts";
import { say, verdict } from "../../questions/questions.ts";
import type { Exchange } from "../../questions/shapes.ts";
import type { Grab, Hold } from "../../state/holds.ts";
import { setHold } from "../../state/outcomes.ts";
import type { Context, Creature } from "../../state/world.ts";
import { text } from "../../values/text.ts";
import { announceSave, SAVE_FAILED, saveLines, whoSaves } from "./rolls.ts";
import { GRABS } from "./stats.ts";
import { everyHold, numberOf, ridersOf, roomRefusal, saveOf, withoutBlanks } from "./terms.ts";

const USUAL_LIMB_AC = 10;

function termsOf(grabber: Creature, prefix: string, slot: number, victim: Creature): Partial<Grab> {
  const hp = numberOf(grabber, `${prefix}LimbHp`);
  return withoutBlanks({
    ...ridersOf(grabber, prefix, victim),
    slot: slot || undefined,
    hinders: grabber.stats[`${prefix}Hinders`] === true,
    dragsFreely: grabber.stats[`${prefix}DragsFreely`] === true,
    reel: numberOf(grabber, `${prefix}Reel`),
    limb: hp === undefined ? undefined : { hp, ac: numberOf(grabber, `${prefix}LimbAc`) ?? USUAL_LIMB_AC },
  });
}

function isInSlot({ grab }: Hold, slot: number): boolean {
  return !grab?.inside && (grab?.slot ?? 0) === slot;
}

/** The world as the plain grab must see it: this grab is the creature's only one, and room is judged elsewhere. */
function asOnlyGrab(context: Context, prefix: string, slot: number): Context {
  const by = context.by.map((grabber) => {
    const stats = { ...grabber.stats, grabCapacity: Infinity };
    for (const term of ["", "Stage", "Dc", "Reach", "Largest"])
      if (prefix + term in stats) Reflect.set(stats, `grab${term}`, grabber.stats[prefix + term]);
    return { ...grabber, stats };
  });
  const isOwn = ({ holder }: Hold): boolean => holder === by[0]?.id;
  const attached = context.monsterHolds?.filter((hold) => isOwn(hold) && isInSlot(hold, slot)) ?? [];
  return {
    ...context,
    by,
    creature: (id) => by.find((each) => each.id === id) ?? context.creature(id),
    holds: [
      ...context.holds.map((hold) =>
        isOwn(hold) && !isInSlot(hold, slot) ? { ...hold, grab: undefined } : hold,
      ),
      ...attached,
    ],
  };
}

/** The targets that the grab can take. If it can take none, the GM has forced it on them all. */
function victimsOf(plain: Move, context: Context): Creature[] {
  const judged = context.on.map((target) => ({
    target,
    refusal: plain.refusal({ ...context, on: [target] }),
  }));
  const loose = judged.filter(({ refusal }) => !refusal?.impossible);
  const able = loose.filter(({ refusal }) => !refusal || ["grab-captor", "grab-dead"].includes(refusal.code));
  return (able.length > 0 ? able : loose).map(({ target }) => target);
}

function* runGrab(ruleset: Ruleset, plain: Move, prefix: string, slot: number, given: Context): Exchange {
  const context = asOnlyGrab(given, prefix, slot);
  const [grabber] = context.by;
  if (!grabber) return [];
  const victims = victimsOf(plain, context);
  const save = context.with.saveFailed ? undefined : saveOf(grabber, `${prefix}Save`, `${prefix}SaveDc`);
  yield* announceSave(grabber, victims, save);
  const saved = save ? yield* whoSaves(ruleset, victims, save, context) : [];
  const caught = victims.filter((victim) => !saved.includes(victim));
  if (save) yield* verdict(caught.length > 0);
  const said = [...saved.map((who) => text("said.avoided", { who, by: grabber })), ...saveLines(save)];
  if (said.length > 0) yield* say(...said);
  if (caught.length === 0) return [];

  if (grabber.stats[`${prefix}Attaches`]) {
    yield* say(text("said.attached", { by: grabber, on: caught }), ...said);
    return caught.map((victim) => {
      const statuses: Grab["statuses"] =
        grabber.stats.grab === "grappled" || victim.stats.immuneRestrained ? [] : ["restrained"];
      const terms = { escapeDc: numberOf(grabber, "grabDc"), ...termsOf(grabber, prefix, slot, victim) };
      const grab = withoutBlanks<Grab>({ kind: "attach", statuses, ...terms });
      return setHold({ holder: grabber.id, held: victim.id, grab }, "attached");
    });
  }
  const on = context.on.filter((target) => !saved.includes(target));
  const { outcomes } = yield* tellingAfter(said, asExchange(plain.run({ ...context, on })));
  return outcomes.map((outcome) => {
    const victim = outcome.type === "hold" && caught.find(({ id }) => id === outcome.held);
    if (!victim || outcome.holder !== grabber.id || !outcome.grab) return outcome;
    return { ...outcome, grab: { ...outcome.grab, ...termsOf(grabber, prefix, slot, victim) } };
  });
}

/** Makes a move for each of a creature's grabs. */
export function printedGrabs(ruleset: Ruleset, plain: Move): [string, Move][] {
  return GRABS.map((prefix, slot) => [
    prefix,
    {
      ...plain,
      namedBy: `${prefix}Name`,
      switches: SAVE_FAILED,
      isListed: ({ stats }) => stats[prefix] !== "none",
      reach: ({ by }) => Math.max(...by.map((grabber) => numberOf(grabber, `${prefix}Reach`) ?? 0)),
      refusal(given) {
        const context = asOnlyGrab(given, prefix, slot);
        const [own, [grabber]] = [plain.refusal(context), given.by];
        if (own || !grabber) return own;
        const victims = victimsOf(plain, context);
        const kept = everyHold(given)
          .filter((hold) => hold.holder === grabber.id && isInSlot(hold, slot))
          .map(({ held }) => given.creature(held))
          .filter((held) => !victims.includes(held));
        return roomRefusal(grabber, prefix, [...kept, ...victims]);
      },
      run: (context) => runGrab(ruleset, plain, prefix, slot, context),
    },
  ]);
}
