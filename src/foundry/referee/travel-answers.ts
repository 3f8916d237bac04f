import type { Answer, Prompt } from "../../engine/index.ts";
import type { Card } from "../cards/record.ts";
import { requireToken } from "../creatures.ts";
import { shifted, standing, type Placed } from "../map/geometry.ts";
import { awayFrom, planTravel, toward, type Direction } from "../map/travel.ts";

type TravelPrompt = Extract<Prompt, { type: "travel" }>;

/** Nothing moves until the exchange ends, so a later leg starts from where the earlier ones will finish. */
function placeOf(scene: Scene, { recording }: Card, creature: string): Placed {
  return (recording?.answers ?? []).reduce(
    (place, { answer }) =>
      answer.type === "travel" && answer.creatures.includes(creature) ? shifted(place, answer.offset) : place,
    standing(requireToken(scene, creature)),
  );
}

/** How far the creatures get: along the course that the rules fix, or else the way that the mover chose. */
export function travelAnswer(
  scene: Scene,
  card: Card,
  prompt: TravelPrompt,
  chosen?: { direction: Direction; feet: number },
): Answer {
  const { creatures, course, feet } = prompt;
  const movers = creatures.map((id) => placeOf(scene, card, id));
  const anchor = course && placeOf(scene, card, course.creature);
  const forced =
    anchor && (course.way === "toward" ? toward(scene, anchor) : awayFrom(anchor, movers[0] ?? anchor));
  const steer = forced ?? ((): Direction | null => chosen?.direction ?? null);
  return {
    type: "travel",
    creatures,
    ...planTravel(scene, movers, steer, Math.min(chosen?.feet ?? feet, feet)),
  };
}
