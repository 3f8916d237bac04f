/** The moves that tie a creature, and that free it. */
import type { Move } from "../../contract/move.ts";
import type { Ruleset } from "../../contract/ruleset.ts";
import { sharedRefusal } from "../../play/refusals.ts";
import { check, choose, say, verdict } from "../../questions/questions.ts";
import type { Exchange, Option } from "../../questions/shapes.ts";
import { endHold } from "../../state/outcomes.ts";
import { bondsOn, escortOf, setBonds } from "../../state/prisoners.ts";
import type { Creature, World } from "../../state/world.ts";
import type { Modifier } from "../../values/dice.ts";
import { text } from "../../values/text.ts";
import {
  forbidden,
  handsRefusal,
  holdsGivenUp,
  isIncapacitated,
  isSubdued,
  reachRefusal,
} from "./helpless.ts";
import { freeFromBonds, outOfLine } from "./line.ts";

function difficultyBy(ruleset: Ruleset, captor: Creature, world: World): number {
  return ruleset.bondsDifficulty?.(captor, world) ?? Number(world.options.bondsDifficulty);
}

function modifiersOf(ruleset: Ruleset, prisoner: Creature, world: World): Modifier[] {
  const usual = { label: text("stats.bondsBonus"), value: Number(prisoner.stats.bondsBonus ?? 0) };
  return ruleset.bondsModifiers?.(prisoner, world) ?? (usual.value === 0 ? [] : [usual]);
}

const ANSWERS = ["submit", "refuse"].map((id): Option => ({
  id,
  label: text(`prisoners.${id}.label`),
  hint: text(`prisoners.${id}.hint`),
}));

export function tieUp(ruleset: Ruleset): Move {
  return {
    aim: "either",
    icon: "handcuffs",
    offeredOn: (_captor, other, world, isTargeted) =>
      !bondsOn(world, other.id) && (isTargeted || isSubdued(ruleset, world, other)),
    refusal(context) {
      const who = context.on.find(({ id }) => bondsOn(context, id));
      if (who) return sharedRefusal("already-tied", { who });
      return reachRefusal(ruleset, context) ?? handsRefusal(ruleset, context);
    },
    *run(context): Exchange {
      const { by, on } = context;
      const [[captor], [prisoner]] = [by, on];
      if (!captor || !prisoner) return [];
      // The choice has no default, so it is always put to the creature's owner.
      const asking = text("prisoners.asked", { by, on });
      const isTied =
        isSubdued(ruleset, context, prisoner) || (yield* choose(prisoner, asking, ANSWERS)) === "submit";
      yield* say(text(isTied ? "said.tiedUp" : "said.refusedBonds", { by, on }));
      if (!isTied) return [];
      const taken = context.captivity?.escorts.filter(({ holder }) => holder === prisoner.id) ?? [];
      return [
        ...holdsGivenUp(ruleset, context, prisoner).map(endHold),
        ...(escortOf(context, prisoner.id) ? [] : taken.map(endHold)),
        setBonds(prisoner.id, difficultyBy(ruleset, captor, context)),
      ];
    },
  };
}

/** Also the way out for a creature that was carried off unbound, straight from a hold that left it helpless. */
export function workLoose(ruleset: Ruleset): Move {
  const isKept = ({ id }: Creature, world: World): boolean =>
    Boolean(bondsOn(world, id) ?? escortOf(world, id));
  return {
    aim: "self",
    icon: "hands-bound",
    isListed: isKept,
    refusal(context) {
      const [who] = context.by;
      if (!who || context.by.length > 1) return sharedRefusal("one-prisoner");
      if (!isKept(who, context)) return sharedRefusal("not-tied", { who });
      return isIncapacitated(ruleset, context, who) ? forbidden("cannot-struggle", { who }) : null;
    },
    *run(context): Exchange {
      const [who] = context.by;
      if (!who) return [];
      const bonds = bondsOn(context, who.id);
      const captor = context.creature(escortOf(context, who.id)?.holder ?? who.id);
      const label = text("moves.work-loose.label");
      const difficulty = bonds?.difficulty ?? difficultyBy(ruleset, captor, context);
      const plain = { by: who.id, label, dice: [20], modifiers: modifiersOf(ruleset, who, context) };
      const { passed } = yield* check(ruleset.bondsRoll?.(who, difficulty, context) ?? plain, difficulty);
      yield* verdict(passed);
      yield* say(text(passed ? "said.workedLoose" : "said.stillTied", { who }));
      if (!passed) return [];
      return bonds ? freeFromBonds(context, who) : outOfLine(context, who.id);
    },
  };
}

export function cutBonds(ruleset: Ruleset): Move {
  return {
    aim: "either",
    icon: "scissors",
    offeredOn: (_rescuer, { id }, world) => bondsOn(world, id) !== undefined,
    refusal(context) {
      const who = context.on.find(({ id }) => !bondsOn(context, id));
      if (who) return sharedRefusal("not-tied", { who });
      return reachRefusal(ruleset, context) ?? handsRefusal(ruleset, context);
    },
    *run(context): Exchange {
      const { by, on } = context;
      yield* say(text("said.cutBonds", { by, on }));
      return on.flatMap((prisoner) => freeFromBonds(context, prisoner));
    },
  };
}
