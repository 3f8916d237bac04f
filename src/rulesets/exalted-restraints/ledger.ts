import { changeResource, endHold, endMemo, setMemo } from "../../engine/index.ts";
import type { Hold, Outcome, Text, TextValues } from "../../engine/index.ts";
import { words, type Fighter, type RulesWorld } from "./declarations.ts";
import { clinchesBy, controlledBy, roundsOf } from "./holds.ts";
import {
  amendHold,
  countIn,
  memoOn,
  type Exposure,
  type HoldData,
  type MemoData,
  type MemoKind,
} from "./stored.ts";

interface InitiativeEntry {
  readonly fighter: Fighter;
  now: number;
}

interface HoldEntry {
  readonly hold: Hold;
  /** The changes to the hold's data, or null once the hold has ended. */
  changes: HoldData | null;
}

interface MemoEntry {
  readonly kind: MemoKind;
  readonly id: string;
  data: MemoData | null;
}

/** An exchange's sentences and outcomes. */
export interface Closing {
  readonly texts: Text[];
  readonly outcomes: Outcome[];
}

/** Gathers an exchange's changes, since one attack may touch the same Initiative, hold or memo several times. */
export class Ledger {
  readonly #world: RulesWorld;
  // Lists of one or two entries are far cheaper to make than maps, and sparring makes a ledger for every event.
  readonly #initiatives: InitiativeEntry[] = [];
  readonly #holds: HoldEntry[] = [];
  readonly #memos: MemoEntry[] = [];
  readonly #outcomes: Outcome[] = [];
  readonly #texts: Text[] = [];

  /** The fighters' Initiative may be one that was typed in, which then replaces the world's. */
  constructor(world: RulesWorld, fighters: readonly Fighter[]) {
    this.#world = world;
    for (const fighter of fighters) this.setInitiative(fighter, fighter.stats.initiative);
  }

  tell(key: string, values: TextValues): void {
    this.#texts.push(words(`said.${key}`, values));
  }

  add(...outcomes: Outcome[]): void {
    this.#outcomes.push(...outcomes);
  }

  #changedInitiative({ id }: Fighter): InitiativeEntry | undefined {
    return this.#initiatives.find(({ fighter }) => fighter.id === id);
  }

  initiativeOf(fighter: Fighter): number {
    return this.#changedInitiative(fighter)?.now ?? fighter.stats.initiative;
  }

  setInitiative(fighter: Fighter, now: number): void {
    const changed = this.#changedInitiative(fighter);
    if (changed) changed.now = now;
    else this.#initiatives.push({ fighter, now });
  }

  resetInitiative(fighter: Fighter): void {
    this.setInitiative(fighter, fighter.stats.baseInitiative ?? this.#world.options.baseInitiative);
  }

  /** Gives whether that Crashed it. */
  drain(fighter: Fighter, amount: number): boolean {
    const before = this.initiativeOf(fighter);
    this.setInitiative(fighter, before - amount);
    const crashes = before > 0 && before <= amount;
    if (crashes) this.tell("crashed", { who: fighter });
    return crashes;
  }

  /** Crashing yourself costs more. */
  spend(fighter: Fighter, cost: number): void {
    if (this.drain(fighter, cost)) this.drain(fighter, this.#world.options.selfCrashCost);
  }

  #entryOf(hold: Hold): HoldEntry {
    let entry = this.#holds.find((each) => each.hold === hold);
    if (!entry) this.#holds.push((entry = { hold, changes: {} }));
    return entry;
  }

  amend(hold: Hold, changes: HoldData): void {
    const entry = this.#entryOf(hold);
    if (entry.changes) Object.assign(entry.changes, changes);
  }

  end(hold: Hold): void {
    this.#entryOf(hold).changes = null;
  }

  /** Takes rounds off every clinch that the holder controls. */
  loseRounds(holder: Fighter, lost: number): void {
    for (const hold of controlledBy(this.#world, holder)) {
      const rounds = this.#entryOf(hold).changes?.rounds ?? roundsOf(hold, this.#world);
      this.amend(hold, { rounds: Math.max(0, rounds - lost) });
    }
  }

  #changedMemo({ id }: Fighter, kind: MemoKind): MemoEntry | undefined {
    return this.#memos.find((each) => each.kind === kind && each.id === id);
  }

  memo(fighter: Fighter, kind: MemoKind): MemoData | null {
    const changed = this.#changedMemo(fighter, kind);
    return changed ? changed.data : memoOn(this.#world, fighter, kind);
  }

  setMemo(fighter: Fighter, kind: MemoKind, data: MemoData | null): void {
    const changed = this.#changedMemo(fighter, kind);
    if (changed) changed.data = data;
    else if (data ?? memoOn(this.#world, fighter, kind)) this.#memos.push({ kind, id: fighter.id, data });
  }

  /** Only onslaught stacks. With no combat there is no next turn to end it, so nothing is kept. */
  expose(fighter: Fighter, kind: Exposure): void {
    const before = this.memo(fighter, "exposure");
    const count = kind === "onslaught" ? countIn(before, "onslaught") + 1 : 1;
    if (this.#world.inCombat) this.setMemo(fighter, "exposure", { ...before, [kind]: count });
  }

  letGo(holder: Fighter): void {
    for (const hold of clinchesBy(this.#world, holder).filter((each) => this.#entryOf(each).changes)) {
      this.end(hold);
      this.tell("lostGrip", { who: holder, foe: { id: hold.held } });
    }
  }

  #trackCrash(fighter: Fighter, isCrashed: boolean): void {
    if (!this.#world.inCombat || isCrashed === (this.memo(fighter, "crash") !== null)) return;
    const rounds = this.#world.options.recoveryRounds;
    this.setMemo(fighter, "crash", isCrashed ? { turns: 0 } : null);
    if (!isCrashed && rounds > 0) this.setMemo(fighter, "recovery", { rounds });
  }

  close(): Closing {
    const standings: Text[] = [];
    for (const { fighter, now } of this.#initiatives) {
      this.#trackCrash(fighter, now <= 0);
      const before = fighter.stats.initiative;
      const stored = this.#world.creature(fighter.id).stats.initiative;
      if (now <= 0 && now < stored) this.letGo(fighter);
      if (now !== before) standings.push(words("said.initiative", { who: fighter, before, after: now }));
      if (now !== stored) this.add(changeResource(fighter, "initiative", now - stored));
    }
    for (const { hold, changes } of this.#holds) this.add(changes ? amendHold(hold, changes) : endHold(hold));
    for (const { kind, id, data } of this.#memos)
      this.add(data ? setMemo({ kind, by: id, on: id }, data) : endMemo({ kind, by: id, on: id }));
    this.#texts.push(...standings);
    return { texts: this.#texts, outcomes: this.#outcomes };
  }
}
