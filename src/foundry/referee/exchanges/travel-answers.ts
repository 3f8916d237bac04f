import { unhindered, type Answer, type Prompt } from "../../../engine/index.ts";
import type { Card } from "../../cards/record.ts";
import { currentPlacement, shifted, unitsAFoot, type Placed } from "../../map/geometry.ts";
import type { Whereabouts } from "../../map/obstacles.ts";
import { awayFrom, planTravel, toward, type Direction, type Steering } from "../../map/travel.ts";
import { requireToken } from "../../scene/tokens.ts";

type TravelPrompt = Extract<Prompt, { type: "travel" }>;

const EIGHTHS_CLOCKWISE = { away: 0, left: -2, right: 2 };

/** Nothing moves until the exchange ends, so a later leg finds everyone where the earlier ones will leave them. */
function whereaboutsIn({ recording }: Card): Whereabouts {
  const legs = (recording?.answers ?? []).flatMap(({ answer }) => (answer.type === "travel" ? [answer] : []));
  return (token) =>
    legs.reduce(
      (place, { creatures, offset }) => (creatures.includes(token.id) ? shifted(place, offset) : place),
      currentPlacement(token),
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
  const where = whereaboutsIn(card);
  const placeOf = (id: string): Placed => where(requireToken(scene, id));
  const movers = creatures.map(placeOf);
  const along = (steer: Steering): Answer => ({
    type: "travel",
    creatures,
    ...planTravel(scene, movers, steer, Math.min(chosen?.feet ?? feet, feet), where),
  });
  if (!course) return along(() => chosen?.direction ?? null);

  const { way } = course;
  if (way === "up" || way === "down") {
    const elevation = (way === "up" ? feet : -feet) * unitsAFoot(scene);
    return { ...unhindered(prompt), offset: { x: 0, y: 0, elevation } };
  }
  const anchor = placeOf(course.creature);
  return along(
    way === "toward" ? toward(scene, anchor) : awayFrom(anchor, movers[0] ?? anchor, EIGHTHS_CLOCKWISE[way]),
  );
}
