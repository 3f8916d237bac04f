/** Adds prisoners to any ruleset. The registry fetches this file, so that no world pays for it at start-up. */
import type { Move } from "../../contract/move.ts";
import type { Ruleset } from "../../contract/ruleset.ts";
import type { Stat } from "../../contract/stat.ts";
import { bondsOn, CARRIED, escortOf, LED } from "../../state/prisoners.ts";
import type { Status } from "../../state/statuses.ts";
import type { Creature, World } from "../../state/world.ts";
import { wholeNumber } from "../../values/fields.ts";
import { text } from "../../values/text.ts";
import { BONUS } from "../common-stats.ts";
import { cutBonds, tieUp, workLoose } from "./bonds.ts";
import { putDown, takeAlong } from "./escorts.ts";
import { forbidden } from "./helpless.ts";

const DIFFICULTY = { ...wholeNumber(18, 1, 99), group: "prisoners" };

const BONDS_BONUS: Stat<number> = {
  ...BONUS,
  group: "prisoners",
  shared: true,
  read({ athletics, acrobatics, strength, dexterity }) {
    const known = [athletics ?? strength, acrobatics ?? dexterity].filter((each) => typeof each === "number");
    return known.length > 0 ? Math.max(...known) : undefined;
  },
};

/** Tells rules that keep no hit points who has none left. */
const FALLEN: Stat<boolean> = {
  type: "switch",
  default: false,
  group: "prisoners",
  mirrorsTrait: true,
  read: ({ hp }) => (hp === null ? undefined : hp <= 0),
};

function statusesOfBonds({ id, stats }: Creature, world: World): Status[] {
  if (!bondsOn(world, id)) return [];
  return stats.immuneRestrained ? ["bound"] : ["bound", "restrained"];
}

/** A prisoner may still let go, and struggle against a hold or its bonds. */
function barredToPrisoners({ stages }: Ruleset, id: string, move: Move): Move {
  const waysOut = [
    "release",
    "escape",
    "work-loose",
    "force-open",
    "pull-free",
    "let-go",
    "damage-inside",
    ...Object.values(stages).map(({ wayOut }) => wayOut),
  ];
  if (move.forScene || waysOut.includes(id)) return move;
  return {
    ...move,
    refusal(context) {
      const own = move.refusal(context);
      if (own?.impossible || !context.captivity) return own;
      const who = context.by.find((each) => bondsOn(context, each.id) ?? escortOf(context, each.id));
      if (!who) return own;
      return forbidden(bondsOn(context, who.id) ? "tied-up" : "no-hands", { who });
    },
  };
}

function addPrisoners(ruleset: Ruleset): Ruleset {
  const moves: Record<string, Move> = {};
  for (const [id, move] of Object.entries(ruleset.moves)) moves[id] = barredToPrisoners(ruleset, id, move);
  const group = Object.values(moves).some((move) => move.group) ? "prisoners" : undefined;
  const shared = {
    "tie-up": tieUp(ruleset),
    "work-loose": workLoose(ruleset),
    lead: takeAlong(ruleset, LED),
    carry: takeAlong(ruleset, CARRIED),
    "put-down": putDown,
    "cut-bonds": cutBonds(ruleset),
  };
  for (const [id, move] of Object.entries(shared)) moves[id] ??= { ...move, group };
  return {
    ...ruleset,
    moves,
    stats: {
      ...ruleset.stats,
      ...(ruleset.bondsModifiers || ruleset.bondsRoll ? {} : { bondsBonus: BONDS_BONUS }),
      ...(ruleset.stats.hp ? {} : { fallen: FALLEN }),
    },
    options: ruleset.bondsDifficulty ? ruleset.options : { ...ruleset.options, bondsDifficulty: DIFFICULTY },
    statusesOf: (creature, world) => [
      ...(ruleset.statusesOf?.(creature, world) ?? []),
      ...statusesOfBonds(creature, world),
    ],
    modifiersOf(creature, world) {
      const own = ruleset.modifiersOf?.(creature, world) ?? {};
      return bondsOn(world, creature.id) ? { ...own, immobile: true } : own;
    },
    standing(creature, world) {
      const [own, bonds] = [ruleset.standing?.(creature, world) ?? [], bondsOn(world, creature.id)];
      return bonds ? [...own, { text: text("prisoners.standing", bonds) }] : own;
    },
  };
}

const known = new WeakMap<Ruleset, Ruleset>();

/** A move that the ruleset has under the same id stands. One ruleset always gives the same result, which caches rely on. */
export function withPrisoners(ruleset: Ruleset): Ruleset {
  const whole = known.get(ruleset) ?? addPrisoners(ruleset);
  known.set(ruleset, whole);
  return whole;
}
