/** The questions that the map answers. */
import * as v from "valibot";
import { Ask, Asked } from "./ask.ts";
import { text, type Text } from "./text.ts";
import type { Creature } from "./world.ts";

/** A displacement on the map. The rules pass it on without reading it. */
export const OffsetSchema = v.object({ x: v.number(), y: v.number(), elevation: v.optional(v.number()) });
export type Offset = v.InferOutput<typeof OffsetSchema>;

/** Each but the last two is as seen from the course's creature. */
const WAYS = ["away", "toward", "left", "right", "up", "down"] as const;

export const TravelSchema = v.object({
  type: v.literal("travel"),
  ...Asked,
  creatures: v.array(v.string()),
  feet: v.number(),
  /** Where the rules fix the way, nobody is asked. */
  course: v.optional(v.object({ way: v.picklist(WAYS), creature: v.string() })),
});
export type Travel = v.InferOutput<typeof TravelSchema>;

const TravelledSchema = v.object({
  feet: v.number(),
  /** Something stopped it short. */
  blocked: v.boolean(),
  /** What stopped it was a wall, and not a creature or the scene's edge. */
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
export function travel(by: Creature, label: Text, creatures: string[], feet: number): Ask<Travelled> {
  return new Ask({ type: "travel", by: by.id, label, creatures, feet });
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
