/** One round of a fight, with no map and nothing but grappling. */
import type { Ruleset } from "../contract/ruleset.ts";
import { startMove, reactsAmong, startReaction } from "../play/start.ts";
import { bearsOn } from "../play/this-round.ts";
import { snapshotAfter } from "../state/apply-outcomes.ts";
import type { GameEvent } from "../state/clock.ts";
import type { Outcome } from "../state/outcomes.ts";
import { isDown, type Attempt, type Creature, type Snapshot } from "../state/world.ts";
import { playUnattended, type Dice } from "./dice.ts";
import { intentOf, planFor, type Intent } from "./policy.ts";
import type { Position } from "./position.ts";

export interface PlayedRound {
  readonly position: Position;
  /** An opening move succeeded in the round. */
  readonly hasGripped: boolean;
}

class Round {
  readonly #ruleset: Ruleset;
  readonly #dice: Dice;
  readonly #thisRound: Attempt[] = [];
  #snapshot: Snapshot;
  #attackers: readonly string[];
  #defenders: readonly string[];
  #exchanges: number;
  #hasGripped = false;

  constructor(ruleset: Ruleset, { snapshot, attackers, defenders, exchanges }: Position, dice: Dice) {
    this.#ruleset = ruleset;
    this.#dice = dice;
    this.#snapshot = snapshot;
    this.#attackers = attackers;
    this.#defenders = defenders;
    this.#exchanges = exchanges;
  }

  play(): PlayedRound {
    const before = this.#snapshot;
    this.#takeTurn(true);
    this.#takeTurn(false);
    this.#react("roundEnd", this.#attackers.concat(this.#defenders));
    // Nobody could move, and with no hold or memo no event can change that.
    const isStalled =
      this.#snapshot === before &&
      this.#thisRound.length + before.holds.length + (before.memos?.length ?? 0) === 0;
    const position = {
      snapshot: this.#snapshot,
      attackers: this.#attackers,
      defenders: this.#defenders,
      exchanges: this.#exchanges,
      isOver: isStalled || this.#isDecided,
    };
    return { position, hasGripped: this.#hasGripped };
  }

  get #isDecided(): boolean {
    return this.#attackers.length === 0 || this.#defenders.length === 0;
  }

  #side(isAttackers: boolean): readonly string[] {
    return isAttackers ? this.#attackers : this.#defenders;
  }

  /** A side shares one turn. */
  #takeTurn(isAttackers: boolean): void {
    for (const member of this.#side(isAttackers)) this.#react("turnStart", [member]);
    const { movesOption, sharedRound } = this.#ruleset;
    const moves = movesOption ? Number(this.#snapshot.options[movesOption]) : 1;
    for (let made = 0; made < moves; made++) {
      const earlier = this.#thisRound.length;
      const side = this.#side(isAttackers);
      const idle = sharedRound ? side.filter((member) => !this.#wasEngaged(member)) : side;
      const unspent = this.#snapshot.holds.length > 0 ? this.#act(idle, "escape", isAttackers) : idle;
      this.#act(isAttackers ? this.#act(unspent, "open", true) : unspent, "press", isAttackers);
      // Nothing has changed, so a further action would find no move either.
      if (this.#thisRound.length === earlier) break;
    }
    for (const member of this.#side(isAttackers)) this.#react("turnEnd", [member]);
  }

  #wasEngaged(creature: string): boolean {
    return this.#thisRound.some(({ on }) => on.includes(creature));
  }

  /** Has each member with this intent make its move. Returns the members who may still act. */
  #act(members: readonly string[], intent: Intent, isAttackers: boolean): readonly string[] {
    if (members.length === 0) return members;
    let idle = members;
    for (const actor of members) {
      if (intentOf(this.#snapshot, actor) !== intent || !idle.includes(actor)) continue;
      const foes = this.#side(!isAttackers);
      const attempt = planFor(
        { ruleset: this.#ruleset, snapshot: this.#snapshot, idle, foes },
        actor,
        intent,
      );
      if (!attempt) continue;
      this.#make(attempt);
      idle = idle.length === 1 ? [] : this.#stillIdle(idle, attempt, isAttackers);
    }
    const isFree = intent === "open" && this.#ruleset.moves[this.#ruleset.opening]?.free;
    return isFree ? members : idle;
  }

  #stillIdle(idle: readonly string[], { by }: Attempt, isAttackers: boolean): string[] {
    return idle.filter((member) => !by.includes(member) && this.#side(isAttackers).includes(member));
  }

  #make(attempt: Attempt): void {
    const { creatures, holds, memos, inCombat, acting, options } = this.#snapshot;
    const thisRound = this.#thisRound.filter((made) => bearsOn(this.#ruleset, made, attempt));
    const snapshot = { creatures, holds, memos, inCombat, acting, options, thisRound };
    const exchange = startMove(this.#ruleset, snapshot, attempt);
    const { success, outcomes } = playUnattended(exchange, this.#dice);
    this.#thisRound.push(attempt);
    this.#hasGripped ||= success && attempt.move === this.#ruleset.opening;
    this.#apply(outcomes);
  }

  /** An event reaches only the creatures in a hold or a memo, as in play. */
  #react(event: GameEvent, creatures: string[]): void {
    if (!reactsAmong(this.#ruleset, this.#snapshot.holds) || this.#isDecided) return;
    const { holds, memos = [] } = this.#snapshot;
    if (holds.length + memos.length === 0) return;
    const by = creatures.filter(
      (id) =>
        holds.some(({ holder, held }) => holder === id || held === id) ||
        memos.some((memo) => memo.by === id || memo.on === id),
    );
    if (by.length === 0) return;
    this.#apply(playUnattended(startReaction(this.#ruleset, this.#snapshot, event, by), this.#dice).outcomes);
  }

  #apply(outcomes: readonly Outcome[]): void {
    if (outcomes.length === 0) return;
    const origin = { ruleset: this.#ruleset.id, exchange: String(++this.#exchanges) };
    this.#snapshot = snapshotAfter(this.#snapshot, outcomes, origin);
    if (outcomes.some(({ type }) => type !== "memo")) this.#retireBeaten();
  }

  /** The beaten leave the fight, and their holds end. */
  #retireBeaten(): void {
    const { creatures, holds } = this.#snapshot;
    const final = holds.filter(({ stage }) => this.#ruleset.stages[stage]?.final);
    const isBeaten = (creature: Creature): boolean =>
      isDown(creature) || final.some(({ held }) => held === creature.id);
    if (!creatures.some(isBeaten)) return;
    const beaten = creatures.filter(isBeaten).map(({ id }) => id);
    const fightsOn = (id: string): boolean => !beaten.includes(id);
    this.#attackers = this.#attackers.filter(fightsOn);
    this.#defenders = this.#defenders.filter(fightsOn);
    const kept = holds.filter(({ holder, held }) => fightsOn(holder) && fightsOn(held));
    this.#snapshot = { ...this.#snapshot, holds: kept };
  }
}

export function playRound(ruleset: Ruleset, position: Position, dice: Dice): PlayedRound {
  return new Round(ruleset, position, dice).play();
}
