import { expect } from "vitest";
import { english } from "../../../scripts/scenario/english.ts";
import * as engine from "../../../src/engine/index.ts";
import { becmiForce } from "../../../src/rulesets/becmi-force/becmi-force.ts";

export const RULESET = engine.withGrab(becmiForce);
export const RANKS = engine.MASTERIES;

/** Nothing adds to its rolls: its hide has no effect, and it has FD 10, Resist 3 and saves of 10. */
const PLAIN = { armor: "natural", ac: 10, touchAc: 10, saveParalysis: 10, saveDeath: 10 };

function valuesOf(fields, given) {
  const { values, problems } = engine.readFields(fields, given);
  expect(problems).toEqual([]);
  return values;
}

/** A fight that can be questioned between moves. A step reads `"a grind b"`, with commas between several creatures. */
export class Fight {
  snapshot;
  #exchanges = 0;

  constructor(creatures, options = {}) {
    this.snapshot = {
      holds: [],
      options: valuesOf(RULESET.options, options),
      creatures: Object.entries({ a: {}, b: {}, ...creatures }).map(
        ([id, { place, conditions = [], ...stats }]) => ({
          id,
          stats: valuesOf(RULESET.stats, { ...PLAIN, ...stats }),
          conditions,
          place: place && {
            x: 0,
            y: 0,
            elevation: 0,
            width: 5,
            space: 5,
            allies: 0,
            foes: 0,
            walls: [],
            ...place,
          },
        }),
      ),
    };
  }

  /** As the GM would set it. */
  holding(holder = "a", held = "b", stage = "grappled", data = {}) {
    this.snapshot.holds.push({ id: holder + held, holder, held, ruleset: RULESET.id, stage, data });
    return this;
  }

  #attempt(step: string, switches = {}) {
    const [by, move, on] = step.split(" ");
    return { move, by: by.split(","), on: on?.split(",") ?? [], with: switches };
  }

  /** `answers` are faces and choices in the order asked. `map` amends what the map says to a journey. */
  #play(exchange, answers, map = {}) {
    const [left, asked] = [[...answers], []];
    const played = engine.play(exchange, ({ prompt }) => {
      asked.push(prompt);
      if (prompt.type === "travel") return { ...engine.unhindered(prompt), ...map };
      if (prompt.type === "choice") {
        const id = typeof left[0] === "string" ? left.shift() : prompt.default;
        return id && { type: "choice", id };
      }
      const faces = left.splice(0, engine.diceToThrow(prompt).length);
      return faces.length > 0 ? { type: "roll", faces } : undefined;
    });
    return { ...played, left, asked };
  }

  #peek(step: string, answers, switches) {
    return this.#play(engine.startMove(RULESET, this.snapshot, this.#attempt(step, switches)), answers);
  }

  #apply(exchange, answers, map?) {
    const { report, outcomes, left, asked } = this.#play(exchange, answers, map);
    expect([report.waitingFor, left]).toEqual([[], []]);
    this.snapshot = engine.snapshotAfter(this.snapshot, outcomes, {
      ruleset: RULESET.id,
      exchange: `x${this.#exchanges++}`,
    });
    const [damage, moved] = [{}, {}];
    for (const { type, creature, amount, creatures, feet } of outcomes) {
      if (type === "damage") damage[creature] = (damage[creature] ?? 0) + amount;
      if (type === "move") for (const id of creatures) moved[id] = (moved[id] ?? 0) + feet;
    }
    const journeys = asked.filter(({ type }) => type === "travel");
    return { damage, moved, journeys, success: report.success, said: report.summary.map(english).join(" ") };
  }

  play(step: string, answers = [], switches = {}, map = {}) {
    expect(this.refusal(step, switches)).toBeUndefined();
    return this.#apply(engine.startMove(RULESET, this.snapshot, this.#attempt(step, switches)), answers, map);
  }

  event(name, who?: string, answers = []) {
    const by = who ? [who] : this.snapshot.creatures.map(({ id }) => id);
    return this.#apply(engine.startReaction(RULESET, this.snapshot, name, by), answers);
  }

  refusal(step: string, switches = {}) {
    return engine.refusalOf(RULESET, this.snapshot, this.#attempt(step, switches))?.code;
  }

  /** The lowest face of the next die that changes the verdict from what a 1 gives. Null if none does. */
  turnsOn(step: string, before = [], switches = {}) {
    const verdictOf = (face) => this.#peek(step, [...before, face], switches).report.success;
    const [sides] = this.next(step, before, switches).dice;
    return (
      Array.from({ length: sides }, (_, index) => index + 1).find(
        (face) => verdictOf(face) !== verdictOf(1),
      ) ?? null
    );
  }

  /** The question that comes after these answers. */
  next(step: string, before = [], switches = {}) {
    return this.#peek(step, before, switches).report.waitingFor[0]?.prompt;
  }

  /** The bonus that the next roll adds. */
  bonus(step: string, before = [], switches = {}) {
    return engine.modifierOf(this.next(step, before, switches));
  }

  /** Empty where nothing is asked. */
  offered(step: string, before, switches = {}) {
    return (this.next(step, before, switches)?.options ?? []).map(({ id }) => id);
  }

  /** Calls one of a move's other functions, such as `warnings`. */
  ask(name: string, step: string, switches = {}) {
    const [move, context] = engine.prepareMove(RULESET, this.snapshot, this.#attempt(step, switches));
    return move[name](context);
  }

  warnings(step: string) {
    return this.ask("warnings", step).map(english).join(" ");
  }

  listed(creature: string) {
    return engine
      .offersTo(RULESET, this.snapshot, { creature, allies: [], targets: [] })
      .map(({ attempt }) => attempt.move);
  }

  get holds() {
    return this.snapshot.holds.map(({ holder, held, stage }) => `${holder}>${held}:${stage}`);
  }

  statuses(id: string) {
    const own = engine.worldOf(this.snapshot).creature(id).conditions;
    return [...engine.statusesFromHolds(RULESET, this.snapshot).get(id), ...own].sort();
  }

  ac(id: string) {
    return engine.modifiersFromHolds(RULESET, this.snapshot, id).ac;
  }

  /** HR, FR, FD and Resist. */
  ratings(id = "a") {
    const world = engine.worldOf(this.snapshot);
    return RULESET.ratings(world.creature(id), world).map(({ total }) => total);
  }
}

export const duel = (a = {}, b = {}, options = {}) => new Fight({ a, b }, options);
/** `a` has hold of `b`. */
export const grip = (a = {}, b = {}, data = {}, options = {}) =>
  duel(a, b, options).holding("a", "b", "grappled", data);
