/** Answers an exchange's questions about travel from the map. The card's arrows and the referee both ask here. */
import {
  text,
  unhindered,
  type Answer,
  type Outcome,
  type Prompt,
  type Text,
  type Travelled,
} from "../../engine/index.ts";
import { boardFor } from "../creatures/ties.ts";
import { boardOf, placeOn, withPlaces, type Board } from "../map/board.ts";
import type { Direction } from "../map/directions.ts";
import { feetASpace, isWithin, shifted, unitsAFoot, type Placed } from "../map/geometry.ts";
import { routeTo } from "../map/routes.ts";
import { awayFrom, planPull, planTravel } from "../map/travel.ts";
import { creatureIds, type Card } from "./record.ts";

export type TravelPrompt = Extract<Prompt, { type: "travel" }>;

const EIGHTHS_CLOCKWISE = { away: 0, left: -2, right: 2 };

/** Nothing moves until the exchange ends, so a later leg finds everyone where the earlier ones will leave them. */
export function boardDuring(scene: Scene, card: Card): Board {
  const legs = (card.recording?.answers ?? []).flatMap(({ answer }) =>
    answer.type === "travel" ? [answer] : [],
  );
  return legs.reduce(
    (board, { creatures, offset }) =>
      withPlaces(
        board,
        placesOf(board, creatures).map((place) => shifted(place, offset)),
      ),
    boardFor(scene, creatureIds(card)),
  );
}

function placesOf(board: Board, creatures: readonly string[]): Placed[] {
  return creatures.flatMap((id) => placeOn(board, id) ?? []);
}

/** The way that the mover chose, and how far. */
interface Heading {
  readonly direction: Direction;
  readonly feet: number;
}

function travelledFreely(
  board: Board,
  { creatures, within }: TravelPrompt,
  direction: Direction | null,
  most: number,
): Travelled {
  const movers = placesOf(board, creatures);
  const [mover, centre] = [movers[0], within && placeOn(board, within.creature)];
  for (let feet = most; ; feet = Math.max(0, feet - feetASpace(board))) {
    const way = planTravel(board, movers, () => direction, feet);
    if (
      !mover ||
      !within ||
      !centre ||
      way.feet === 0 ||
      isWithin(board, centre, shifted(mover, way.offset), within.feet)
    )
      return feet < most ? { ...way, blocked: true } : way;
  }
}

function travelled(board: Board, prompt: TravelPrompt, chosen?: Heading): Travelled {
  const { course } = prompt;
  const feet = Math.min(chosen?.feet ?? prompt.feet, prompt.feet);
  const movers = placesOf(board, prompt.creatures);
  const anchor = course && placeOn(board, course.creature);
  if (!anchor) return travelledFreely(board, prompt, chosen?.direction ?? null, feet);

  const { way } = course;
  if (way === "toward") return planPull(board, movers, anchor, feet);
  if (way !== "up" && way !== "down")
    return planTravel(board, movers, awayFrom(anchor, movers[0] ?? anchor, EIGHTHS_CLOCKWISE[way]), feet);
  const height = feet * unitsAFoot(board);
  const lowest = Math.min(...movers.map(({ elevation }) => elevation));
  // The floor is at 0, except in a cellar or under water, where Clinch cannot know it.
  const floor = Math.min(anchor.elevation, lowest) < 0 ? -Infinity : 0;
  const elevation = way === "up" ? height : Math.max(-height, floor - lowest);
  return { ...unhindered(prompt), offset: { x: 0, y: 0, elevation } };
}

/** How far the creatures get: along the course that the rules fix, or else the way that the mover chose. */
export function travelAnswer(scene: Scene, card: Card, prompt: TravelPrompt, chosen?: Heading): Answer {
  return {
    type: "travel",
    creatures: prompt.creatures,
    ...travelled(boardDuring(scene, card), prompt, chosen),
  };
}

/** Whether walls now bar a move that was planned earlier, as when a door shuts while the card waits for a choice. */
export function isWayShut(scene: Scene, outcomes: readonly Outcome[]): boolean {
  const legs = outcomes.flatMap((outcome) => (outcome.type === "move" ? [outcome] : []));
  if (legs.length === 0) return false;
  const board = boardOf(scene);
  return placesOf(board, [...new Set(legs.flatMap(({ creatures }) => creatures))]).some((from) => {
    const own = legs.filter(({ creatures }) => creatures.includes(from.id));
    const to = own.reduce((place, { offset }) => shifted(place, offset), from);
    return routeTo({ ...board, tokens: [] }, from, to) === null;
  });
}

/** Why not even one step can be taken that way, or null if one can. */
export function whyBlocked(board: Board, prompt: TravelPrompt, heading: Heading): Text | null {
  const { feet, blocked, wall } = travelled(board, prompt, heading);
  if (!blocked || feet > 0) return null;
  if (prompt.within && travelled(board, { ...prompt, within: undefined }, heading).feet > 0)
    return text("notices.outOfReachThatWay");
  return text(wall ? "notices.wallInWay" : "notices.noRoomThatWay");
}
