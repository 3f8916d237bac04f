import type { Family, Status, Traits } from "../engine/index.ts";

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

/** All that Clinch knows about one game system. */
export interface Adapter {
  readonly systems: readonly string[];
  readonly family: Family | null;
  /** Whatever is left out counts as missing from the sheet. */
  traits(sheet: Sheet): Partial<Traits>;
  /** Absent where Clinch cannot change hit points; the card then only reports the damage. */
  damage?(sheet: Sheet, amount: number): Promise<unknown>;
  /** The system's own status ids, where they differ from Clinch's. */
  readonly statuses?: Partial<Record<Status, string>>;
}
