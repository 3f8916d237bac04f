import { isDown, sizeGap, type Hold } from "../../engine/index.ts";
import {
  forbidden,
  impossible,
  type Fighter,
  type MoveContext,
  type RulesRefusal,
  type RulesWorld,
} from "./declarations.ts";
import { readData } from "./stored.ts";

const HANDS = 2;

export function isHeldAt(stage: string, { id }: Fighter, { holds }: RulesWorld): boolean {
  return holds.some((hold) => hold.held === id && hold.stage === stage);
}

/** Returns the holds that a creature keeps by its own effort, so not those on whom it has swallowed. */
export function gripsOf({ id }: Fighter, { holds }: RulesWorld): Hold[] {
  return holds.filter(({ holder, stage }) => holder === id && stage !== "swallowed");
}

export function gulletOf({ id }: Fighter, { holds }: RulesWorld): Hold[] {
  return holds.filter(({ holder, stage }) => holder === id && stage === "swallowed");
}

/** Makes the refusal of a move that one creature makes by itself. */
export function alone(
  judge: (who: Fighter, context: MoveContext) => RulesRefusal | null,
): (context: MoveContext) => RulesRefusal | null {
  return (context) => {
    const [who, ally] = context.by;
    return !who || ally ? impossible("alone") : (assuranceRefusal(who, context) ?? judge(who, context));
  };
}

export function pairIn({ by, on }: MoveContext): Record<"who" | "foe", Fighter | undefined> {
  return { who: by[0], foe: on[0] };
}

/** Makes the refusal of a move by one creature on one other. */
export function oneOnOne(
  judge: (who: Fighter, foe: Fighter, context: MoveContext) => RulesRefusal | null,
): (context: MoveContext) => RulesRefusal | null {
  return (context) => {
    const { who, foe } = pairIn(context);
    if (!who || !foe || context.by.length + context.on.length > 2) return impossible("one-on-one");
    return assuranceRefusal(who, context) ?? judge(who, foe, context);
  };
}

function assuranceRefusal(who: Fighter, context: MoveContext): RulesRefusal | null {
  return context.with.assurance && who.stats.assurance === null ? impossible("no-assurance", { who }) : null;
}

export function actorRefusal(who: Fighter): RulesRefusal | null {
  return isDown(who) || who.conditions.includes("stunned") ? forbidden("cannot-struggle", { who }) : null;
}

/** Returns the refusal that applies to every attack but Escape and Force Open. */
export function attackRefusal(who: Fighter, foe: Fighter, world: RulesWorld): RulesRefusal | null {
  const inside = [foe, who].find((each) => isHeldAt("swallowed", each, world));
  if (inside) return impossible("inside", { who: inside });
  if (who.stats.incorporeal !== foe.stats.incorporeal) return forbidden("incorporeal", { who, foe });
  if (foe.conditions.includes("dead")) return forbidden("dead", { who: foe });
  return actorRefusal(who) ?? (isHeldAt("restrained", who, world) ? forbidden("restrained", { who }) : null);
}

export function sizeRefusal(who: Fighter, foe: Fighter, { options }: RulesWorld): RulesRefusal | null {
  const { size, titanWrestler, legendaryAthletics } = who.stats;
  const limit = options.sizeLimit + (titanWrestler ? 1 + Number(legendaryAthletics) : 0);
  return sizeGap(foe.stats.size, size) > limit
    ? { ...forbidden("size", { who, foe }), sizesOf: [who.id, foe.id] }
    : null;
}

/** Each creature that is held by hand takes one hand. Letting go of an item is a free action, and frees another. */
export function handRefusal(who: Fighter, context: MoveContext): RulesRefusal | null {
  const usual = who.stats.hasGrab ? "grab" : "hand";
  const taken = gripsOf(who, context).filter((hold) => (readData(hold, "grip") ?? usual) === "hand").length;
  if (!context.options.needsHand || who.stats.freeHands > taken) return null;
  const refusal = forbidden("no-free-hand", { who });
  if (taken >= HANDS) return refusal;
  return context.with.letGo ? null : { ...refusal, remedy: "letGo" };
}
