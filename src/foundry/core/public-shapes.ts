/** Holds and exchanges as other modules see them. These are promised, where the stored records are not. */
import type { Values } from "../../engine/index.ts";

export interface HoldInfo {
  readonly id: string;
  readonly holder: TokenDocument;
  readonly held: TokenDocument;
  readonly ruleset: string;
  readonly stage: string;
  /** In feet. 0 is arm's length. */
  readonly length: number;
}

export interface ExchangeInfo {
  /** Also the id of its chat message. */
  readonly id: string;
  readonly ruleset: string;
  readonly move: string;
  readonly by: TokenDocument[];
  readonly on: TokenDocument[];
  /** The switches that were set. */
  readonly with: Values;
  /** Who started it. Null if that user has been deleted. */
  readonly user: User | null;
}

export interface ExchangeResult extends ExchangeInfo {
  readonly cancelled: boolean;
  /** Null if it was cancelled, or if the move cannot fail. */
  readonly success: boolean | null;
  /** How many times a roll was changed, if any was. The result replaces any earlier one with the same id. */
  readonly changedRolls?: number;
  readonly card: ChatMessage;
}

/** The listeners of Clinch's hooks, but for `clinch.register`. */
export interface PlayHooks {
  /** On the referee only. Returning false stops the move. */
  "clinch.preExchange": (exchange: ExchangeInfo) => unknown;
  /** On each client that can see the card. */
  "clinch.postExchange": (result: ExchangeResult) => void;
  /** On every client. `hold` is null if it has ended, and `previous` if it is new. */
  "clinch.holdChanged": (hold: HoldInfo | null, previous: HoldInfo | null) => void;
}
