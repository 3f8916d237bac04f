/** How a game system takes part in play, beyond having its sheets read. Every member is optional. */
import type { Degree, Roll, Values } from "../engine/index.ts";
import type { Host, Sheet } from "./adapter.ts";

/** A creature as a game system names it: the UUID of a token, or of an actor, which stands for its nearest token. */
export type Party = string;

/** A check or a save that the rules ask for. The system rolls it, and posts no message of its own. */
export interface RollRequest {
  /** `roll.test` names the check or save. */
  readonly roll: Roll;
  /** The id of the move that asks for the roll. */
  readonly move: string;
  /** The token documents of the roller, and of the creatures on the other side. */
  readonly token: unknown;
  readonly foes: readonly unknown[];
}

/** A roll that the system has made. */
export interface MadeRoll {
  readonly total: number;
  readonly formula: string;
  /** The result that the main die counted for. */
  readonly natural: number;
  /** Every face that the main die showed, in order, with a reroll last. */
  readonly faces: readonly number[];
  readonly keep?: Roll["keep"];
  /** The other dice that were added or taken away. */
  readonly bonus: readonly { readonly sides: number; readonly sign: 1 | -1; readonly face: number }[];
  /** The system's own degree of success, where that should count in place of the ruleset's. */
  readonly degree?: Degree | undefined;
  /** Foundry's own roll, for Dice So Nice. */
  readonly shown: unknown;
}

/** An attack, or a save against a creature's ability, that one of the system's messages reports. */
export interface Strike {
  readonly type: "attack" | "save";
  readonly by: Party;
  /** `isHit` is also true of a creature that failed the save. */
  readonly on: readonly { readonly who: Party; readonly isHit: boolean }[];
  /** The ids of the activity and the item that were used, by which the creature's grab is found. */
  readonly source: readonly string[];
  /** The card says nothing of damage, so a hit is not taken to deal any. */
  readonly isAccuracyOnly?: boolean;
  /** The system keeps from players whether the attack hit. */
  readonly isHitSecret?: boolean;
  /** The attack was reported before, with another roll. */
  readonly isReroll?: boolean;
  /** For a save, the message that called for it, and the creatures that it was aimed at. */
  readonly call?: { readonly message: unknown; readonly targets: readonly Party[] };
}

/** A grapple, an escape or the like that was begun from the system's own sheet. */
export interface OwnMove {
  readonly type: "move";
  readonly by: Party;
  /** Without these, the user's targets count, as with Clinch's own buttons. */
  readonly on?: readonly Party[];
  /** The ids of the moves that it may stand for. The user picks among those that the ruleset has. */
  readonly moves: readonly string[];
  /** The roll that the system has made already, which is then not made again. */
  readonly rolled?: Pick<MadeRoll, "total" | "formula" | "natural" | "degree">;
  /** The switches that the roll was made with. Those that the move lacks are dropped. */
  readonly with?: Values;
  /** `rolled` is a reroll, which takes the place of the roll that had this total. Null means the latest. */
  readonly replaces?: { readonly total: number | null };
}

export type Happening = Strike | OwnMove;

/** The effect of holds on one attack roll. */
export interface AttackChange {
  readonly advantage: boolean;
  readonly disadvantage: boolean;
  /** Flags to merge into the attack's message, from which Clinch shows the reasons. */
  readonly flags: object;
}

/** Clinch's side of the system's own hooks. Each member answers at once, since a hook cannot wait. */
export interface Table {
  on(hook: string, listener: (...args: unknown[]) => unknown): void;
  isModuleActive(id: string): boolean;
  /** Returns what holds do to an attack that is about to be rolled, or null for nothing. */
  changeToAttack(by: Party, on: readonly Party[]): AttackChange | null;
  /** Has the ruleset fetched once the world is ready, and not with the first fight. */
  fetchRules(): void;
  /** Whether Clinch will play a move of this id that the system rolls. Only Grapple is known until the ruleset has come. */
  playsOwnMove(id: string): boolean;
  /** Starts a move in place of the system's own. Returns false if Clinch cannot, and the system should carry on. */
  takeOver(move: OwnMove): boolean;
  /** Records whom an attack hit, on a message that does not say so itself. */
  noteHits(messageUuid: string, on: Strike["on"]): void;
}

/** The code that is fetched with the first attack or fight. */
export interface SystemPlay {
  /** Returns null to have Clinch roll its own dice. */
  roll?(sheet: Sheet, request: RollRequest, host: Host): Promise<MadeRoll | null>;
  /** Reads a chat message, which a player may have forged. `hits` are those that `noteHits` recorded on it. */
  read?(message: unknown, host: Host, hits: Strike["on"] | undefined): Happening | null;
}

export interface SystemPart {
  /** Registers the system's own hooks. It runs once on every client, at start-up. */
  listen?(table: Table, host: Host): void;
  /** A cheap test of whether `read` may find anything in a message, which decides when `play` is fetched. */
  mayReport?(message: unknown): boolean;
  play?(): Promise<SystemPlay>;
}
