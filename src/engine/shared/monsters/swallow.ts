/** Swallowing and engulfing, which put a victim inside a monster. */
import type { Move } from "../../contract/move.ts";
import type { Refusal } from "../../contract/refusal.ts";
import type { Ruleset } from "../../contract/ruleset.ts";
import { sharedRefusal } from "../../play/refusals.ts";
import { say, verdict } from "../../questions/questions.ts";
import type { Exchange } from "../../questions/shapes.ts";
import { holdFrom, holdsOf, type Grab } from "../../state/holds.ts";
import { endHold, setHold } from "../../state/outcomes.ts";
import { isDown, type Context, type Creature, type World } from "../../state/world.ts";
import { text } from "../../values/text.ts";
import { announceSave, SAVE_FAILED, saveLines, whoSaves } from "./rolls.ts";
import { SWALLOW } from "./stats.ts";
import { everyHold, forbidden, numberOf, ridersOf, roomRefusal, saveOf } from "./terms.ts";
import { sizesOver, withoutBlanks } from "./terms.ts";

type Kind = "swallow" | "engulf";

const STAGES = { swallow: "swallowed-whole", engulf: "engulfed" } as const;

function victimsInside(monster: Creature, world: World): Creature[] {
  return everyHold(world)
    .filter(({ holder, grab }) => holder === monster.id && grab?.inside)
    .map(({ held }) => world.creature(held));
}

function termsOf(kind: Kind, monster: Creature, victim: Creature): Grab {
  const { riders = [], damage } = ridersOf(monster, SWALLOW, victim);
  return withoutBlanks<Grab>({
    kind,
    statuses: victim.stats.immuneRestrained ? [] : ["restrained"],
    riders: [...riders, "covered"],
    damage,
    escapeDc: numberOf(monster, "swallowDc"),
    inside: withoutBlanks({
      rescueDc: numberOf(monster, "swallowRescueDc"),
      threshold: numberOf(monster, "swallowThreshold"),
      save: saveOf(monster, "swallowSpitSave", "swallowSpitDc"),
      spits: monster.stats.swallowSpits === true ? ("later" as const) : undefined,
    }),
  });
}

function refusalOf(ruleset: Ruleset, kind: Kind, context: Context): Refusal | null {
  const { by, on, holds } = context;
  const [who] = by;
  if (!who || by.length > 1) return sharedRefusal("one-alone");
  if (who.stats[SWALLOW] !== kind) return sharedRefusal("no-swallow", { who });
  if (isDown(who) || ruleset.letsGo?.(who)) return forbidden("no-state", { who });
  const large = on.find((victim) => (sizesOver(who, SWALLOW, victim) ?? 0) > 0);
  if (large) return { ...forbidden("swallow-size", { who: large, monster: who }), sizesOf: [large.id] };
  const loose = on.find(({ id }) => !holdFrom(holds, who.id, id));
  if (loose && who.stats.swallowNeedsHold) return forbidden("swallow-loose", { who: loose, monster: who });
  return roomRefusal(who, SWALLOW, [...victimsInside(who, context), ...on]);
}

/** A victim leaves every other hold behind, and keeps only whoever is inside itself. */
function* take(ruleset: Ruleset, kind: Kind, context: Context): Exchange {
  const [monster] = context.by;
  if (!monster) return [];
  const save = context.with.saveFailed ? undefined : saveOf(monster, "swallowSave", "swallowSaveDc");
  yield* announceSave(monster, context.on, save);
  const saved = save ? yield* whoSaves(ruleset, context.on, save, context) : [];
  const on = context.on.filter((victim) => !saved.includes(victim));
  if (save) yield* verdict(on.length > 0);
  yield* say(
    ...(on.length > 0 ? [text(`said.inside.${kind}`, { by: monster, on })] : []),
    ...saved.map((who) => text("said.keptOut", { who, by: monster })),
    ...saveLines(save),
  );
  const holds = [...everyHold(context), ...(context.captivity?.escorts ?? [])];
  const ended = new Set(on.flatMap(({ id }) => holdsOf(holds, id).filter(({ grab }) => !grab?.inside)));
  return [
    ...[...ended].map(endHold),
    ...on.map((victim) =>
      setHold({ holder: monster.id, held: victim.id, grab: termsOf(kind, monster, victim) }, STAGES[kind]),
    ),
  ];
}

export function swallowing(ruleset: Ruleset, kind: Kind): Move {
  return {
    aim: "either",
    icon: kind === "swallow" ? "teeth-open" : "cube",
    // A swallow is one of the attacks of a monster's turn.
    free: true,
    switches: SAVE_FAILED,
    isListed: ({ stats }) => stats[SWALLOW] === kind,
    singly: true,
    refusal: (context) => refusalOf(ruleset, kind, context),
    run: (context) => take(ruleset, kind, context),
  };
}
