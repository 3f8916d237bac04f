/** The parts of a card, as `templates/card*.hbs` draw them. All text is plain, and already in the viewer's language. */
import type { Button } from "../view/buttons.ts";

/** Pointing at the part shows these creatures on the map. */
export interface Pointing {
  readonly creatures?: readonly string[];
}

export interface StatusChip extends Pointing {
  readonly icon: string;
  readonly label: string;
}

export interface SideView extends Pointing {
  readonly img: string;
  readonly name: string;
  readonly count: number | null;
  readonly caption: string;
  readonly standing: string[];
  readonly statuses: StatusChip[];
}

export interface LadderStep {
  readonly label: string;
  readonly isCurrent: boolean;
  readonly isPassed: boolean;
}

/** One part of a roll's total. `isOwn` marks a part that the roller added. */
export interface RollLine {
  readonly label: string;
  readonly value?: string | number;
  readonly faces?: readonly number[];
  readonly isOwn?: boolean;
}

export interface PoolFace {
  readonly face: number;
  readonly score: number;
  readonly isOwn: boolean;
  readonly name: string | undefined;
}

export interface PoolView {
  readonly faces: PoolFace[];
  readonly remark: string | null;
}

/** A named list of parts. `lines` is null for a viewer who may not know them. */
export interface Breakdown extends Pointing {
  readonly name: string;
  readonly lines: RollLine[] | null;
}

export interface RollView extends Breakdown {
  readonly total: number;
  readonly won: boolean;
  /** The portrait above the total does not tell who rolled. */
  readonly isNamed: boolean;
  readonly isAdjusted: boolean;
  readonly pool: PoolView | undefined;
}

export interface DiceRow {
  readonly fold: string;
  readonly label: string | undefined;
  readonly isTie: boolean;
  readonly degree: string | undefined;
  readonly isContest: boolean;
  readonly sides: (RollView | null | undefined)[];
  readonly rolls: Breakdown[];
}

export interface OpenedBid extends Pointing {
  readonly name: string;
  readonly label: string;
  readonly amount: number;
  readonly isHighest: boolean;
  readonly notes: string;
}

export interface DamageView extends Pointing {
  readonly fold: string;
  readonly line: string;
  readonly isSkipped: boolean;
  readonly state: string | null;
  readonly working: string[] | null;
  readonly buttons: Button[];
}

export interface StatWarning {
  readonly lines: string[];
  readonly button: Button | null | undefined;
}
