/** Judges which holds of a tangle cannot stand. Nothing here reads Foundry. */
import {
  bondsOn,
  holdsOf,
  isBarredByImmunity,
  isEscort,
  isHelpless,
  isInside,
  setCondition,
  stageOf,
  stageStatuses,
  statusesFromHolds,
  worldOf,
  type Hold,
  type Outcome,
  type Ruleset,
  type Snapshot,
  type Status,
  type Text,
  type World,
} from "../../../engine/index.ts";
import type { Point } from "../../map/geometry.ts";

/** A hold that must end, though no move ended it. */
export interface Ending {
  readonly hold: Hold;
  /** Names the cause, with the creatures that it befell as `who`. */
  readonly why: Text;
  /** Further changes, made on the same card. They may concern any creature of the hold's tangle. */
  readonly outcomes?: readonly Outcome[];
  /** Where tokens stood before the cause, which is where an undo puts them. */
  readonly at?: Readonly<Record<string, Point>>;
}

/** The facts about a creature that a ruleset's snapshot may lack. */
export interface Vitals {
  readonly hasSheet: boolean;
  /** The tracker marks the creature as defeated. */
  readonly isDefeated: boolean;
  readonly hp: number | null;
  /** The game system marks whoever is at 0 hit points as dead, so the mark proves no death. */
  readonly isMarkedDeadAtZero: boolean;
}

function because(cause: string, creature: string): Text {
  return { key: `said.${cause}`, with: { who: [creature] } };
}

function bodyOf(world: World, id: string, vitals: Vitals): Record<"isAtZero" | "isDead", boolean> {
  const { stats, conditions } = world.creature(id);
  const isAtZero = ((typeof stats.hp === "number" ? stats.hp : vitals.hp) ?? 1) <= 0;
  const isMarked = vitals.isDefeated || conditions.includes("dead");
  return { isAtZero, isDead: isMarked && !(vitals.isMarkedDeadAtZero && (vitals.hp ?? 1) <= 0) };
}

/** A stage that makes its holder helpless has its own rule for one that is at 0 hit points. */
function hasLetGo(ruleset: Ruleset, world: World, hold: Hold, vitals: Vitals): boolean {
  if (stageOf(ruleset, hold).outlastsHolder) return false;
  const holder = world.creature(hold.holder);
  const { isAtZero, isDead } = bodyOf(world, hold.holder, vitals);
  if (isDead || holder.conditions.includes("unconscious") || ruleset.letsGo?.(holder)) return true;
  return isAtZero && !stageStatuses(ruleset, hold, world).holder.includes("helpless");
}

/** The dead can be carried, and a rope holds on a prisoner who faints in the middle of a line. */
function whyEscortEnds(
  ruleset: Ruleset,
  world: World,
  hold: Hold,
  vitalsOf: (id: string) => Vitals,
): Text | null {
  const { holder, held } = hold;
  const isInLine =
    bondsOn(world, holder) !== undefined && world.captivity?.escorts.some((each) => each.held === holder);
  if (!isInLine && hasLetGo(ruleset, world, hold, vitalsOf(holder))) return because("lostGrip", holder);
  const { isAtZero, isDead } = bodyOf(world, held, vitalsOf(held));
  const isKept =
    isAtZero ||
    isDead ||
    bondsOn(world, held) !== undefined ||
    isHelpless(ruleset, world, world.creature(held));
  if (!isKept) return because("cameRound", held);
  return isBarredByImmunity(hold, world) ? because("becameImmune", held) : null;
}

/** No grip or rope reaches into or out of a monster, though a net stays on whoever is swallowed in it. */
function whyMonsterParts(ruleset: Ruleset, world: World, gullets: readonly Hold[], hold: Hold): Text | null {
  if (gullets.length === 0 || isInside(ruleset, world, hold) || stageOf(ruleset, hold).outlastsHolder)
    return null;
  const [holderIn, heldIn] = [hold.holder, hold.held].map(
    (id) => gullets.find(({ held }) => held === id)?.holder,
  );
  if (holderIn === heldIn || holderIn === hold.held || heldIn === hold.holder) return null;
  return because("sealedOff", heldIn ? hold.held : hold.holder);
}

function whyItEnds(
  ruleset: Ruleset,
  world: World,
  hold: Hold,
  vitalsOf: (id: string) => Vitals,
): Text | null {
  const { holder, held } = hold;
  const sheetless = [holder, held].find((id) => !vitalsOf(id).hasSheet);
  if (sheetless) return because("sheetGone", sheetless);
  if (isEscort(hold)) return whyEscortEnds(ruleset, world, hold, vitalsOf);
  // A gullet needs no grip, and keeps its dead.
  if (hold.grab?.kind && hold.grab.inside) {
    const { isAtZero, isDead } = bodyOf(world, holder, vitalsOf(holder));
    return isAtZero || isDead ? { key: "said.outOfCorpse", with: { who: [held], monster: [holder] } } : null;
  }
  if (bodyOf(world, held, vitalsOf(held)).isDead) return because("fell", held);
  if (hasLetGo(ruleset, world, hold, vitalsOf(holder))) return because("lostGrip", holder);
  return isBarredByImmunity(hold, world) ? because("becameImmune", held) : null;
}

/** The holds that end because of how their creatures now are. */
export function endingsIn(ruleset: Ruleset, snapshot: Snapshot, vitalsOf: (id: string) => Vitals): Ending[] {
  const world = worldOf(snapshot);
  const gullets = snapshot.holds.filter((hold) => isInside(ruleset, world, hold));
  return snapshot.holds.flatMap((hold) => {
    const why = whyItEnds(ruleset, world, hold, vitalsOf) ?? whyMonsterParts(ruleset, world, gullets, hold);
    if (!why) return [];
    const crawlsOut = isInside(ruleset, world, hold) && !bodyOf(world, hold.held, vitalsOf(hold.held)).isDead;
    return [
      { hold, why, ...(crawlsOut && { outcomes: [setCondition(world.creature(hold.held), "prone")] }) },
    ];
  });
}

/** The ending of a hold one of whose tokens has been deleted. */
export function endingWithout(gone: string, hold: Hold): Ending {
  const prone = { type: "condition", creature: hold.held, condition: "prone", on: true } as const;
  const fallsOut = hold.grab?.inside !== undefined && gone === hold.holder;
  return { hold, why: because("gone", gone), outcomes: fallsOut ? [prone] : [] };
}

/** Tells the GM why an ending cannot be undone while its cause lasts. */
export function whyNoReturn({ hold, why }: Ending): Text {
  if (["said.cameRound", "said.sheetGone", "said.sealedOff"].includes(why.key)) return why;
  if (why.key === "said.becameImmune") return { ...why, key: "notices.undoImmune" };
  return { key: "notices.undoFallen", with: { who: [why.key === "said.fell" ? hold.held : hold.holder] } };
}

/** The holds that give a creature a status, other than as a rider. */
export function holdsGiving(ruleset: Ruleset, snapshot: Snapshot, creature: string, status: Status): Hold[] {
  return holdsOf(snapshot.holds, creature).filter(
    (hold) =>
      !hold.grab?.riders?.includes(status) &&
      statusesFromHolds(ruleset, { ...snapshot, holds: [hold], memos: [] })
        .get(creature)
        ?.has(status),
  );
}

/** A hold that has several reasons to end keeps the first. */
export function oneForEachHold(endings: readonly Ending[]): Ending[] {
  return endings.filter(({ hold }, index) => endings.findIndex((each) => each.hold.id === hold.id) === index);
}

/** One sentence for each cause. A cause that befell several takes its key with `Several` added, where that exists. */
export function summarise(endings: readonly Ending[], hasString: (key: string) => boolean): Text[] {
  const causes = new Map<string, { why: Text; creatures: Set<string> }>();
  for (const { why } of endings) {
    const { who, ...rest } = why.with ?? {};
    const cause = JSON.stringify(hasString(`${why.key}Several`) ? [why.key, rest] : why);
    const creatures = new Set([...(causes.get(cause)?.creatures ?? []), ...(Array.isArray(who) ? who : [])]);
    causes.set(cause, { why, creatures });
  }
  return [...causes.values()].map(({ why, creatures }) =>
    creatures.size > 1 && hasString(`${why.key}Several`)
      ? { key: `${why.key}Several`, with: { ...why.with, who: [...creatures] } }
      : why,
  );
}
