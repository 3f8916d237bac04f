/** The manoeuvres that a Grind can earn. */
import {
  isDown,
  setCondition,
  sizeGap,
  travel,
  type Hold,
  type Option,
  type Steps,
} from "../../engine/index.ts";
import { option, words, type Duel, type Parts } from "./declarations.ts";
import { tell } from "./duel.ts";
import { floor, letGo, shift } from "./displacement.ts";
import { canTrip, isIronJuggernaut, wrestlesAs } from "./mastery.ts";
import { totalOf } from "./ratings.ts";
import { hurt, save } from "./rolls.ts";
import { RESTRAINING } from "./stages.ts";
import { amendHold, readData } from "./stored.ts";
import {
  ARMOR_DEFENSE,
  DAMAGE,
  ESCAPE,
  FEET,
  MARGIN,
  MARGINS,
  SIZE_GAP,
  TOWARDS,
  type Manoeuvre,
} from "./tables.ts";

const MANOEUVRES = Object.keys(MARGINS) as Manoeuvre[];

type Throw = "hip-throw" | "firemans-carry" | "suplex";

function isThrow(id: Manoeuvre): id is Throw {
  return id === "hip-throw" || id === "firemans-carry" || id === "suplex";
}

function isDamaging(id: Manoeuvre): id is Throw | "bear-hug" | "gator-roll" {
  return isThrow(id) || id === "bear-hug" || id === "gator-roll";
}

export function canThrow({ actor, foe, options }: Duel): boolean {
  const gap = sizeGap(foe.stats.size, actor.stats.size);
  if (foe.stats.armor === "plate" && gap >= 0) return false;
  return gap < SIZE_GAP.read(options, "noThrow") + Number(wrestlesAs(actor, "grand-master"));
}

function isOpen(id: Manoeuvre, duel: Duel): boolean {
  if (id === "single-leg" || id === "double-leg") return canTrip(duel.foe, duel.actor.stats.mastery);
  if (id === "gator-roll")
    return duel.foe.conditions.includes("prone") || readData(duel.hold, "manoeuvre") === "headlock";
  return !isThrow(id) || canThrow(duel);
}

function marginNeeded(id: Manoeuvre, { actor, hold, options, with: given }: Duel): number {
  const isChained = readData(hold, "manoeuvre") === "headlock" && wrestlesAs(actor, "master");
  return (
    MARGIN.read(options, id === "single-leg" && wrestlesAs(actor, "skilled") ? "skilledTrip" : id) -
    (id === "firemans-carry" && given.charged ? TOWARDS.read(options, "charged") : 0) -
    (isChained && (id === "gator-roll" || id === "suplex") ? TOWARDS.read(options, "chained") : 0) -
    (RESTRAINING.includes(id) && isIronJuggernaut(actor) ? TOWARDS.read(options, "juggernaut") : 0)
  );
}

/** The manoeuvres that can be done to this foe, each with the margin that it takes after its own bonuses. */
export function marginsNeeded(duel: Duel): [Manoeuvre, number][] {
  return MANOEUVRES.filter((id) => isOpen(id, duel)).map((id) => [id, marginNeeded(id, duel)]);
}

function damagePartsOf(id: Manoeuvre, { actor, options }: Duel): Parts {
  const crushes = id === "bear-hug" && actor.stats.armor === "plate" && wrestlesAs(actor, "expert");
  return { strength: actor.stats.strength, armor: crushes ? ARMOR_DEFENSE.read(options, "plate") : 0 };
}

export function manoeuvreOption(id: Manoeuvre, duel: Duel): Option<Manoeuvre> {
  if (!isDamaging(id)) return option(id, { penalty: -ESCAPE.read(duel.options, "double-leg") });
  const bonus = totalOf(damagePartsOf(id, duel));
  const dice = DAMAGE.read(duel.options, id) + (bonus > 0 ? `+${bonus}` : bonus < 0 ? `−${-bonus}` : "");
  return option(id, { dice, feet: isThrow(id) ? FEET.read(duel.options, id) : 0 });
}

export function* perform(id: Manoeuvre, duel: Duel, hold: Hold): Steps<void> {
  const { actor, foe, options, outcomes } = duel;
  yield* tell(duel, id);
  if (isThrow(id)) {
    yield* shift(duel, foe, (movers) => travel(actor, words("asks.throw"), movers, FEET.read(options, id)));
  } else outcomes.push(amendHold(hold, { manoeuvre: id }));

  if (
    isThrow(id) ||
    id === "single-leg" ||
    id === "double-leg" ||
    (id === "gator-roll" && canTrip(foe, actor.stats.mastery))
  )
    floor(duel);
  if (isDamaging(id)) yield* hurt(duel, id, damagePartsOf(id, duel));
  if (isThrow(id)) yield* letGo(duel, hold);
  if (id !== "joint-lock" || isDown(foe) || (yield* save(duel, foe, "death")).passed) return;
  outcomes.push(setCondition(foe, "unconscious"));
  yield* tell(duel, "choked");
}
