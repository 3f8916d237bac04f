import type { Family, StageModifiers, Status, Traits } from "../engine/index.ts";

export interface SheetItem {
  readonly name: string;
  readonly type: string;
  readonly system: unknown;
  readonly effects?: Iterable<unknown>;
}

/** The part of a live actor that adapters use. */
export interface Sheet {
  readonly type: string;
  readonly system: unknown;
  readonly items: Iterable<SheetItem>;
  readonly statuses: ReadonlySet<string>;
}

export interface DamageKind {
  readonly type?: string | undefined;
  /** The weapon's properties in the system's own words, such as being magical. */
  readonly properties?: string[] | undefined;
}

export interface DamagePart extends DamageKind {
  readonly amount: number;
}

/** The questions that an adapter may ask of the world. */
export interface Host {
  /** Returns one of the game system's settings, or undefined if there is none of that name. */
  setting(key: string): unknown;
  /** Foundry's `game`, where systems keep their own tools. */
  readonly game: unknown;
  /** Foundry's `CONFIG`, where systems list their own classes. */
  readonly config?: unknown;
}

/** The statuses of a system whose conditions are items, and which refuses Active Effects. */
export interface ItemStatuses {
  statusItem(id: string, look: { name: string; img: string }, host: Host): Promise<object>;
  modifierItem(modifiers: Required<StageModifiers>, look: { name: string; img: string }): object;
  /** The status id that an item shows, if any. */
  idOf(item: SheetItem): string | undefined;
  /** The language key of the system's own name for a status id, if it has one. */
  nameOf?(id: string, host: Host): string | undefined;
  /** For an item that another module adds for a grapple, the UUID of the grappler. */
  grapplerOf?(item: SheetItem): string | undefined;
}

/** A key of an Active Effect, and 1 or −1 for whether a bonus raises or lowers it. */
export type EffectKey = readonly [key: string, sign: 1 | -1];

/** The keys through which a hold's modifiers change one sheet. A modifier with no key is only described. */
export interface EffectKeys {
  readonly ac?: readonly EffectKey[];
  readonly attack?: readonly EffectKey[];
  /** The attack keys do not feed the `attackBonus` and `thac0` traits. */
  readonly attackIsSeparate?: boolean;
  /** The speeds, which are set to 0 for a creature that cannot walk, and halved for one that drags another. */
  readonly speed?: readonly string[];
  /** The keys to halve for a creature that drags another, where those are not just the speeds. */
  readonly halfSpeed?: readonly string[];
}

/** Reads and changes one game system's sheets. `adapters.ts` lists the systems, and `system-part.ts` has their part in play. */
export interface Adapter {
  /** Filled in from the list of systems. */
  readonly family?: Family | null;
  /** Reads a sheet's traits. A trait that is left out counts as missing from the sheet. */
  traits(sheet: Sheet, host: Host): Partial<Traits>;
  /** Guesses a monster's grabs and swallow. This reads prose, so it is kept apart from `traits`. */
  readonly grabs?: (sheet: Sheet) => Pick<Traits, "grabs" | "swallow">;
  /** The traits that this system lacks, which `traits` works out from figures of another kind. The GM is told so. */
  readonly converts?: readonly (keyof Traits)[];
  /** Applies damage. If an adapter lacks this method, the card only reports the damage. */
  damage?(
    sheet: Sheet,
    amount: number,
    host: Host,
    token: unknown,
    isLethal: boolean,
    parts?: readonly DamagePart[],
  ): Promise<unknown>;
  /** The type of a weapon's damage. Only a system that has resistances has this method. */
  weaponDamage?(sheet: Sheet, weaponName: string): DamageKind | undefined;
  /** The numbers under `system` that damage changes, for undoing it. Each has the path of its maximum, or null. */
  readonly pools?: Readonly<Record<string, string | null>>;
  /** A combatant's initiative in this system is a resource that is won and spent, and not only an order. */
  readonly spendsInitiative?: boolean;
  /** Numbers under `system` that repeat a ruleset's running values, by the value's name. */
  readonly counters?: Readonly<Record<string, string>>;
  /** A bare number in this system's Hit Dice field is hit points, not dice. */
  readonly bareHitDiceArePoints?: boolean;
  /** The system marks a creature dead at 0 hit points, where the rules may only subdue it. */
  deadAtZero?(host: Host): boolean;
  readonly itemStatuses?: ItemStatuses;
  effectKeys?(sheet: Sheet): EffectKeys;
  /** The modifiers that the system's own statuses already apply, which Clinch must not apply again. */
  readonly builtIn?: Partial<Record<Status, StageModifiers>>;
  /** An effect gives the difference back where the rules ask for less than `builtIn` charges. */
  readonly offsetsBuiltIn?: boolean;
  /** The system's own status ids, where they differ from Clinch's. */
  readonly statuses?: Partial<Record<Status, string>>;
}
