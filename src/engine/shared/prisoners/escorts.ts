/** The moves that take a prisoner along, and that put it down. */
import type { Move } from "../../contract/move.ts";
import type { Ruleset } from "../../contract/ruleset.ts";
import { sharedRefusal } from "../../play/refusals.ts";
import { say } from "../../questions/questions.ts";
import type { Exchange } from "../../questions/shapes.ts";
import { endHold, setHold } from "../../state/outcomes.ts";
import { bondsOn, CARRIED, escortOf, LED } from "../../state/prisoners.ts";
import type { Creature, World } from "../../state/world.ts";
import { text } from "../../values/text.ts";
import {
  forbidden,
  handsRefusal,
  holdsGivenUp,
  isHelpless,
  isIncapacitated,
  reachRefusal,
} from "./helpless.ts";
import { captorOf, endOfLine, outOfLine, trainOf } from "./line.ts";

/** A rope this long keeps a prisoner beside its leader, and lets it fall in behind. */
const ROPE_FEET = 5;

function stageInTrain(world: World, captor: Creature, prisoner: Creature): string | undefined {
  return trainOf(world, captor.id).find(({ held }) => held === prisoner.id)?.stage;
}

function mayBeTaken(ruleset: Ruleset, world: World, creature: Creature): boolean {
  return bondsOn(world, creature.id) !== undefined || isHelpless(ruleset, world, creature);
}

export function takeAlong(ruleset: Ruleset, stage: typeof LED | typeof CARRIED): Move {
  return {
    aim: "either",
    icon: stage === LED ? "link" : "people-carry-box",
    free: true,
    offeredOn: (captor, other, world) =>
      mayBeTaken(ruleset, world, other) && stageInTrain(world, captor, other) !== stage,
    refusal(context) {
      const [[captor], [who]] = [context.by, context.on];
      if (!captor || !who || context.by.length > 1) return sharedRefusal("one-captor");
      if (!mayBeTaken(ruleset, context, who)) return sharedRefusal("no-prisoner", { who });
      if (stageInTrain(context, captor, who) === stage)
        return sharedRefusal("already-taken", { who, captor });
      if (stageInTrain(context, who, captor)) return sharedRefusal("rope-ring", { who, captor });
      const refusal = reachRefusal(ruleset, context) ?? handsRefusal(ruleset, context);
      if (refusal) return refusal;
      const givenUp = holdsGivenUp(ruleset, context, who);
      const kept = context.holds.find((hold) => hold.held === who.id && !givenUp.includes(hold));
      const id = kept?.holder ?? (stageInTrain(context, captor, who) ? undefined : captorOf(context, who.id));
      return id ? forbidden("held-by-another", { who, holder: { id } }) : null;
    },
    *run(context): Exchange {
      const { by, on } = context;
      const [[captor], [prisoner]] = [by, on];
      if (!captor || !prisoner) return [];
      const holder = stage === LED ? endOfLine(context, captor.id, prisoner.id) : captor.id;
      const ahead = { id: holder };
      const key = stage === CARRIED ? "said.pickedUp" : holder === captor.id ? "said.leads" : "said.roped";
      yield* say(text(key, { by, on, ahead }));
      // The head of a line that has lost its captor brings the rest with it.
      const keepsLine = stage === LED && !escortOf(context, prisoner.id);
      // The hold that made the creature helpless ends here, so the escort keeps it so.
      const isOverpowered = !bondsOn(context, prisoner.id) && !isIncapacitated(ruleset, context, prisoner);
      const grip = { holder, held: prisoner.id, ...(stage === LED ? { length: ROPE_FEET } : {}) };
      return [
        ...holdsGivenUp(ruleset, context, prisoner).map(endHold),
        ...(keepsLine ? [] : outOfLine(context, prisoner.id)),
        setHold(grip, stage, isOverpowered ? { helpless: true } : {}),
      ];
    },
  };
}

export const putDown: Move = {
  aim: "either",
  icon: "link-slash",
  free: true,
  offeredOn: (captor, other, world) => stageInTrain(world, captor, other) !== undefined,
  refusal(context) {
    const [who] = context.on;
    if (!who || context.on.length > 1) return sharedRefusal("one-prisoner");
    if (!context.by.some((captor) => stageInTrain(context, captor, who)))
      return sharedRefusal("not-taken", { who, by: context.by });
    const tied = context.by.find(({ id }) => bondsOn(context, id));
    return tied ? forbidden("tied-up", { who: tied }) : null;
  },
  *run(context): Exchange {
    const { by, on } = context;
    const isCarried = on.some(({ id }) => escortOf(context, id)?.stage === CARRIED);
    yield* say(text(isCarried ? "said.putDown" : "said.unroped", { by, on }));
    return on.flatMap(({ id }) => outOfLine(context, id));
  },
};
