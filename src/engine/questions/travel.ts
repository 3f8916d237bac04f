/** The questions that the map answers. */
import * as v from "valibot";
import { OffsetSchema } from "../state/places.ts";
import type { Creature } from "../state/world.ts";
import { text, type Text } from "../values/text.ts";
import { Ask } from "./ask.ts";
import type { Travel } from "./shapes.ts";

const TravelledSchema = v.object({
  feet: v.number(),
  /** An obstacle stopped the creatures short. */
  blocked: v.boolean(),
  /** The obstacle was a wall, and not a creature or the scene's edge. */
  wall: v.optional(v.boolean()),
  offset: OffsetSchema,
});
export type Travelled = v.InferOutput<typeof TravelledSchema>;

export const TravelAnswerSchema = v.object({
  type: v.literal("travel"),
  creatures: v.array(v.string()),
  ...TravelledSchema.entries,
});

/** The whole distance, with nothing in the way. */
export function unhindered({ creatures, feet }: Travel): v.InferOutput<typeof TravelAnswerSchema> {
  return { type: "travel", creatures, feet, blocked: false, offset: { x: 0, y: 0 } };
}

/** `by` picks the way, and may stop short. The map decides how far the creatures get. */
export function travel(
  by: Creature,
  label: Text,
  creatures: string[],
  feet: number,
  within?: Travel["within"],
): Ask<Travelled> {
  return new Ask({ type: "travel", by: by.id, label, creatures, feet, ...(within && { within }) });
}

/** Moves the creatures straight away from `from`, as far as the map lets them go. */
export function push(from: Creature, creatures: string[], feet: number): Ask<Travelled> {
  return forced({ way: "away", creature: from.id }, creatures, feet);
}

/** Draws the creatures toward `to`, until they are beside it. */
export function pull(to: Creature, creatures: string[], feet: number): Ask<Travelled> {
  return forced({ way: "toward", creature: to.id }, creatures, feet);
}

/** Moves the creatures across the line from `by`, or straight up or down. */
export function displace(
  by: Creature,
  way: "left" | "right" | "up" | "down",
  creatures: string[],
  feet: number,
): Ask<Travelled> {
  return forced({ way, creature: by.id }, creatures, feet);
}

function forced(course: Travel["course"] & object, creatures: string[], feet: number): Ask<Travelled> {
  return new Ask({
    type: "travel",
    by: course.creature,
    label: text("card.distance"),
    creatures,
    feet,
    course,
  });
}
