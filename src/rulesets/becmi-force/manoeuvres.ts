/** What a Grind can earn. */
import { setCondition, setHold, travel, type Hold, type Option, type Steps } from "../../engine/index.ts";
import { tell } from "./bout.ts";
import { option, words, type Bout, type Parts } from "./declarations.ts";
import { floor, letGo, shift } from "./displacement.ts";
import { isIronJuggernaut, wrestlesAs } from "./mastery.ts";
import { sizesOver, totalOf } from "./ratings.ts";
import { hurt, save } from "./rolls.ts";
import { RESTRAINING } from "./stages.ts";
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

export function canThrow({ actor, foe, options }: Bout): boolean {
  const gap = sizesOver(foe, actor);
  if (foe.stats.armor === "plate" && gap >= 0) return false;
  return gap < SIZE_GAP.read(options, "noThrow") + Number(wrestlesAs(actor, "grand-master"));
}

export function canTrip({ actor, foe }: Bout): boolean {
  return foe.stats.size !== "gargantuan" || sizesOver(foe, actor) === 0 || wrestlesAs(actor, "grand-master");
}

function isOpen(id: Manoeuvre, bout: Bout): boolean {
  if (id === "single-leg" || id === "double-leg") return canTrip(bout);
  if (id === "gator-roll")
    return bout.foe.conditions.includes("prone") || bout.hold?.data.manoeuvre === "headlock";
  return !isThrow(id) || canThrow(bout);
}

function marginNeeded(id: Manoeuvre, { actor, hold, options, with: given }: Bout): number {
  const isChained = hold?.data.manoeuvre === "headlock" && wrestlesAs(actor, "master");
  return (
    MARGIN.read(options, id === "single-leg" && wrestlesAs(actor, "skilled") ? "skilledTrip" : id) -
    (id === "firemans-carry" && given.charged ? TOWARDS.read(options, "charged") : 0) -
    (isChained && (id === "gator-roll" || id === "suplex") ? TOWARDS.read(options, "chained") : 0) -
    (RESTRAINING.includes(id) && isIronJuggernaut(actor) ? TOWARDS.read(options, "juggernaut") : 0)
  );
}

/** The manoeuvres that can be done to this foe, each with the margin that it takes after its own bonuses. */
export function marginsNeeded(bout: Bout): [Manoeuvre, number][] {
  return MANOEUVRES.filter((id) => isOpen(id, bout)).map((id) => [id, marginNeeded(id, bout)]);
}

function damagePartsOf(id: Manoeuvre, { actor, options }: Bout): Parts {
  const crushes = id === "bear-hug" && actor.stats.armor === "plate" && wrestlesAs(actor, "expert");
  return { strength: actor.stats.strength, armor: crushes ? ARMOR_DEFENSE.read(options, "plate") : 0 };
}

export function manoeuvreOption(id: Manoeuvre, bout: Bout): Option<Manoeuvre> {
  if (!isDamaging(id)) return option(id, { penalty: -ESCAPE.read(bout.options, "double-leg") });
  const bonus = totalOf(damagePartsOf(id, bout));
  const dice = DAMAGE.read(bout.options, id) + (bonus > 0 ? `+${bonus}` : bonus < 0 ? `−${-bonus}` : "");
  return option(id, { dice, feet: isThrow(id) ? FEET.read(bout.options, id) : 0 });
}

export function* perform(id: Manoeuvre, bout: Bout, hold: Hold): Steps<void> {
  const { actor, foe, options, outcomes } = bout;
  yield* tell(bout, id);
  if (isThrow(id)) {
    yield* shift(bout, foe, (movers) => travel(actor, words("asks.throw"), movers, FEET.read(options, id)));
  } else outcomes.push(setHold(hold, hold.stage, { ...hold.data, manoeuvre: id }));

  if (isThrow(id) || id === "single-leg" || id === "double-leg" || (id === "gator-roll" && canTrip(bout)))
    floor(bout);
  if (isDamaging(id)) yield* hurt(bout, id, damagePartsOf(id, bout));
  if (isThrow(id)) yield* letGo(bout, hold);
  if (id !== "joint-lock" || (yield* save(bout, foe, "death")).passed) return;
  outcomes.push(setCondition(foe, "unconscious"));
  yield* tell(bout, "choked");
}
