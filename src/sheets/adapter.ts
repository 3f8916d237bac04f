import type { Family, StageModifiers, Status, Traits } from "../engine/index.ts";

export interface SheetItem {
  readonly name: string;
  readonly type: string;
  readonly system: unknown;
}

/** The part of a live actor that adapters use. */
export interface Sheet {
  readonly type: string;
  readonly system: unknown;
  readonly items: Iterable<SheetItem>;
}

/** A key of an Active Effect, and 1 or −1 for whether a bonus raises or lowers it. */
export type EffectKey = readonly [key: string, sign: 1 | -1];

/** How a hold's modifiers are made real on one sheet. What is left out is only described. */
export interface EffectKeys {
  readonly ac?: readonly EffectKey[];
  readonly attack?: readonly EffectKey[];
  /** The attack keys do not feed the `attackBonus` and `thac0` traits. */
  readonly attackIsSeparate?: boolean;
  /** Set to 0 for a creature that cannot walk. */
  readonly speed?: readonly string[];
}

/** All that Clinch knows about one game system. */
export interface Adapter {
  readonly systems: readonly string[];
  readonly family: Family | null;
  /** Whatever is left out counts as missing from the sheet. */
  traits(sheet: Sheet): Partial<Traits>;
  /** Absent where Clinch cannot change hit points; the card then only reports the damage. */
  damage?(sheet: Sheet, amount: number): Promise<unknown>;
  /** The numbers under `system` that damage changes, for undoing it. Each has the path of its maximum, or null. */
  readonly pools?: Readonly<Record<string, string | null>>;
  effectKeys?(sheet: Sheet): EffectKeys;
  /** What the system's own statuses already do, which Clinch must not do again. */
  readonly builtIn?: Partial<Record<Status, StageModifiers>>;
  /** The system's own status ids, where they differ from Clinch's. */
  readonly statuses?: Partial<Record<Status, string>>;
}
