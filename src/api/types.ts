/** All that Clinch promises to other modules. `docs/api.md` explains it. */
import type { Degree, Family, NumberTrait, Ruleset, Status, Traits, Values } from "../engine/index.ts";
import type { HoldInfo, PlayHooks } from "../foundry/core/public-shapes.ts";
import type * as kit from "./kit.ts";

export type { Context, Creature, Exchange, Hold, Move, Outcome, Ruleset, Stage } from "../engine/index.ts";
export type { ExchangeInfo, ExchangeResult, HoldInfo } from "../foundry/core/public-shapes.ts";

/** A token's document, its placeable or its UUID. */
export type TokenLike = TokenDocument | { readonly document: TokenDocument } | string;
export type Tokens = TokenLike | readonly TokenLike[];

export interface MoveRequest {
  /** By default, the move of the HUD's main button. */
  readonly move?: string;
  /** By default, the selected tokens, or else the user's only token on the scene. */
  readonly by?: Tokens;
  /** By default, the user's targets. */
  readonly on?: Tokens;
  /** Values for the move's switches. */
  readonly with?: Values;
}

export interface MoveInfo {
  readonly move: string;
  readonly label: string;
  readonly by: TokenDocument[];
  readonly on: TokenDocument[];
  /** Why it is not allowed now, or null if it is. */
  readonly refusal: string | null;
}

export interface OddsInfo {
  /** As this user's buttons show it. */
  readonly label: string;
  /** From 0 to 1. Null for a player who may only see words. */
  readonly chance: number | null;
  readonly approximate: boolean;
  /** The chance of each degree of success, where the move has degrees and this user may see figures. */
  readonly degrees?: Readonly<Record<Degree, number>> | undefined;
}

export interface Pair {
  readonly holder: TokenLike;
  readonly held: TokenLike;
}

export interface HoldRequest extends Pair {
  /** By default, the hold's present stage, or else the first at which the held creature is Grappled. */
  readonly stage?: string;
  /** In feet, for a rope or a tentacle. */
  readonly length?: number;
  /** For rulesets in which an escape is against a fixed number. */
  readonly escapeDc?: number;
}

/** The toolkit from which a ruleset is built. */
export type Kit = typeof kit;

export interface RulesetRegistration<Stats extends Values = Values, Options extends Values = Values> {
  readonly id: string;
  /** Stands in for whatever the language files lack under `CLINCH.rulesets.<id>`. */
  readonly strings?: object;
  /** Called once on each client, when the ruleset is first needed. */
  readonly build: (
    kit: Kit,
  ) => Omit<Ruleset<Stats, Options>, "id"> | Promise<Omit<Ruleset<Stats, Options>, "id">>;
}

export interface AdapterRegistration<Sheet extends object = object> {
  /** The ids of the game systems. */
  readonly systems: readonly string[];
  /** Picks a world's default ruleset. */
  readonly family?: Family | null;
  /** A trait that is left out counts as missing from the sheet. */
  traits(actor: Sheet): Partial<Pick<Traits, NumberTrait | "size" | "weapon">>;
  /** Without it, cards only report damage. */
  damage?(actor: Sheet, amount: number, parts: { amount: number; type: string | undefined }[]): unknown;
  /** Each path under `system` that damage changes, with the path of its maximum or null. Undo needs it. */
  readonly pools?: Readonly<Record<string, string | null>>;
  /** The system's own status ids, where they differ from Clinch's. */
  readonly statuses?: Partial<Record<Status, string>>;
}

export interface ClinchApi {
  /** Resolves once the card is posted, or to null if the user backs out of a window. */
  startMove(request?: MoveRequest & { readonly configure?: boolean }): Promise<ChatMessage | null>;
  getMoves(token: TokenLike, on?: Tokens): Promise<MoveInfo[]>;
  getHolds(token: TokenLike): Promise<HoldInfo[]>;
  /** Null if the creature is not Bound. */
  getBonds(token: TokenLike): Promise<{ difficulty: number } | null>;
  /** Null if the move is refused, has no odds, or has none that this user may see. */
  getOdds(request?: MoveRequest): Promise<OddsInfo | null>;
  /** For a GM. */
  setHold(request: HoldRequest): Promise<ChatMessage | null>;
  /** For a GM, or for the holder's owner. */
  releaseHold(pair: Pair): Promise<ChatMessage | null>;
  registerRuleset<Stats extends Values, Options extends Values>(
    registration: RulesetRegistration<Stats, Options>,
  ): void;
  registerAdapter<Sheet extends object>(registration: AdapterRegistration<Sheet>): void;
}

export interface ClinchHooks extends PlayHooks {
  /** On every client, once all modules have had their `init`. */
  "clinch.register": (api: ClinchApi) => void;
}
