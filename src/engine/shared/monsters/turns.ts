/** The riders that come with each turn: damage, and the count of damage from inside. They apply to any ruleset's holds. */
import type { Move } from "../../contract/move.ts";
import type { Ruleset, StandingLine } from "../../contract/ruleset.ts";
import { tellingAfter } from "../../play/sequence.ts";
import { askEach } from "../../questions/ask.ts";
import { roll, say } from "../../questions/questions.ts";
import type { Exchange } from "../../questions/shapes.ts";
import type { GameEvent } from "../../state/clock.ts";
import type { Grab, Hold } from "../../state/holds.ts";
import { damage, endHold, mixedDamage, setCondition, setHold, type Outcome } from "../../state/outcomes.ts";
import type { Context, Creature, World } from "../../state/world.ts";
import { wholeNumber } from "../../values/fields.ts";
import { text, type Text } from "../../values/text.ts";
import { damageRoll, saveLines, whoSaves } from "./rolls.ts";
import { everyHold, numberOf, withoutBlanks } from "./terms.ts";
import { moveOnHold } from "./ways-out.ts";

/** The types of damage that the language file names. Any other is shown as it was typed. */
const NAMED_TYPES =
  /^(acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|thunder)$/;

function typeName(type: string): Text | string {
  return NAMED_TYPES.test(type) ? text(`damage.types.${type}`) : type;
}

function hpOf({ holder }: Hold, { creature }: World): number | undefined {
  return numberOf(creature(holder), "hp") ?? numberOf(creature(holder), "swallowHp");
}

/** The hit points that the monster has lost in the victim's turn, or undefined outside that turn. */
function dealtFromInside(hold: Hold, world: World): number | undefined {
  const [before, now] = [hold.grab?.inside?.hpAtStart, hpOf(hold, world)];
  return before === undefined || now === undefined ? undefined : Math.max(0, before - now);
}

function noting(hold: Hold, change: Grab["inside"]): Outcome[] {
  if (!hold.grab) return [];
  const inside = withoutBlanks({ ...hold.grab.inside, ...change });
  return [setHold({ ...hold, grab: { ...hold.grab, inside } }, hold.stage, hold.data)];
}

function spatOut(hold: Hold, world: World): Outcome[] {
  return [endHold(hold), setCondition(world.creature(hold.held), "prone")];
}

/** Ends the victim's count. A monster that fails its save brings up all that it has swallowed. */
function* settleCount(ruleset: Ruleset, hold: Hold, dealt: number, world: World): Exchange {
  const { threshold = Infinity, save } = hold.grab?.inside ?? {};
  const monster = world.creature(hold.holder);
  const count = text("said.dealtInside", { who: { id: hold.held }, monster, dealt, threshold });
  const closed = noting(hold, { hpAtStart: undefined });
  if (dealt > 0) yield* say(count);
  if (dealt < threshold) return closed;
  if (save && (yield* whoSaves(ruleset, [monster], save, world)).length > 0) {
    yield* say(count, text("said.keptDown", { monster }), ...saveLines(save));
    return closed;
  }
  const inside = everyHold(world).filter(({ holder, grab }) => holder === monster.id && grab?.inside);
  const on = inside.map(({ held }) => ({ id: held }));
  yield* say(count, text("said.spatOut", { monster, on }), ...saveLines(save));
  return inside.flatMap((each) => spatOut(each, world));
}

/** Of several types, each goes with the formula's next dice, and the last has all that is left. */
function partsOf(formula: string, type = ""): { formula: string; type: string }[] {
  const terms = formula.split(/\+(?=\s*\d*d\d)/i);
  const types = type.split(/,\s*(?:and )?| and /).slice(0, terms.length);
  return types.map((each, index) => ({
    formula: terms.slice(index, index < types.length - 1 ? index + 1 : undefined).join("+"),
    type: each.trim(),
  }));
}

function* dealDamage(at: "start" | "end", { id }: Creature, world: World): Exchange {
  const due = everyHold(world).flatMap((hold) => {
    const terms = hold.grab?.damage;
    const isDue = terms?.at === at && hold[terms.turnOf === "holder" ? "holder" : "held"] === id;
    // "At the end of its next turn" is not the turn in which the monster swallowed.
    const isEarly = at === "end" && terms?.turnOf === "holder" && hold.grab?.inside?.spits === "later";
    const isDead = world.creature(hold.held).conditions.includes("dead");
    return isDue && !isEarly && !isDead ? [{ hold, ...terms }] : [];
  });
  const parts = due.flatMap(({ hold, formula, type }) =>
    partsOf(formula, type).map((part) => ({ hold, ...part })),
  );
  const results = yield* askEach(parts, ({ hold, formula }) =>
    roll(damageRoll(world.creature(hold.holder), formula, text("monsters.rolls.damage"))),
  );
  const lines = due.flatMap(({ hold: { holder, held, grab }, type }) => {
    const names = { monster: { id: holder }, who: { id: held }, on: { id: held } };
    return [
      type
        ? text("said.turnDamageOfType", { ...names, type: typeName(type) })
        : text("said.turnDamage", names),
      ...(grab?.inside?.spits ? [text("said.spatOut", names)] : []),
    ];
  });
  if (lines.length > 0) yield* say(...lines);
  return due.flatMap(({ hold, type }) => {
    const victim = world.creature(hold.held);
    const shares = results
      .filter(([part]) => part.hold === hold)
      .map(([part, { total }]) => ({ amount: Math.max(0, total), type: part.type }));
    return [
      type ? mixedDamage(victim, shares) : damage(victim, shares[0]?.amount ?? 0),
      ...(hold.grab?.inside?.spits ? spatOut(hold, world) : []),
    ];
  });
}

function notesAtStart({ id }: Creature, world: World): Outcome[] {
  return everyHold(world).flatMap((hold) => {
    const inside = hold.grab?.inside;
    if (hold.holder === id && inside?.spits === "later") return noting(hold, { spits: "now" });
    const isCounted = hold.held === id && inside?.threshold !== undefined;
    return isCounted ? noting(hold, { hpAtStart: hpOf(hold, world) }) : [];
  });
}

export function* reactToTurn(ruleset: Ruleset, event: GameEvent, context: Context): Exchange {
  const [creature] = context.by;
  if (!creature || (event !== "turnStart" && event !== "turnEnd")) return [];
  const hurt = yield* tellingAfter(
    [],
    dealDamage(event === "turnStart" ? "start" : "end", creature, context),
  );
  const isEnded = (id?: string): boolean =>
    hurt.outcomes.some((each) => each.type === "end-hold" && each.id === id);
  if (event === "turnStart") return [...notesAtStart(creature, context), ...hurt.outcomes];
  const hold = everyHold(context).find(({ held, grab }) => held === creature.id && grab?.inside);
  const dealt = hold && dealtFromInside(hold, context);
  if (!hold || dealt === undefined || isEnded(hold.id)) return hurt.outcomes;
  const settled = yield* tellingAfter(hurt.said, settleCount(ruleset, hold, dealt, context));
  return [...hurt.outcomes, ...settled.outcomes];
}

/** The monster's owner says how much really came from inside. Enough of it is settled at once. */
export function correctingCount(ruleset: Ruleset): Move {
  const move = moveOnHold("holder", {
    icon: "pen",
    fits: ({ grab }) => grab?.inside?.threshold !== undefined,
    *run(hold, monster, context): Exchange {
      const [dealt, hp] = [Number(context.with.dealt), hpOf(hold, context)];
      const { threshold = Infinity, hpAtStart } = hold.grab?.inside ?? {};
      if (dealt >= threshold) return yield* settleCount(ruleset, hold, dealt, context);
      yield* say(text("said.dealtInside", { who: { id: hold.held }, monster, dealt, threshold }));
      return hpAtStart === undefined || hp === undefined ? [] : noting(hold, { hpAtStart: hp + dealt });
    },
  });
  return { ...move, switches: { dealt: wholeNumber(0, 0, 9999) }, asks: () => ["dealt"] };
}

/** Lines on the riders that a creature is under. The limbs' figures are for the monster's owner alone. */
export function riderLines({ id }: Creature, world: World): StandingLine[] {
  return everyHold(world).flatMap((hold): StandingLine[] => {
    const { limb, hinders, inside, damage: each } = hold.grab ?? {};
    if (hold.holder === id) return limb ? [{ text: text("monsters.limb", limb), secret: true }] : [];
    if (hold.held !== id) return [];
    const count = { dealt: dealtFromInside(hold, world) ?? 0, threshold: inside?.threshold ?? 0 };
    return [
      ...(each ? [text(`monsters.damage.${each.turnOf}.${each.at}`, { formula: each.formula })] : []),
      ...(hinders ? [text("monsters.hindered")] : []),
      ...(count.threshold > 0 ? [text("monsters.count", count)] : []),
    ].map((line) => ({ text: line }));
  });
}
