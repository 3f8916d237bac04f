import type { Button } from "../view/buttons.ts";
import type { Pointing } from "./view-models.ts";

export interface Distance {
  readonly value: number;
  readonly label: string;
}

/** The compass with which a mover picks a way, for the prompt of this number. */
export interface TravelView {
  readonly number: number;
  readonly arrows: (Button & { readonly degrees: number; readonly direction: string })[];
  readonly distances: Distance[];
}

export interface BidBox extends Pointing {
  readonly number: number;
  readonly legend: string;
  readonly facts: string[];
  readonly inputs: { readonly field: string; readonly key: string; readonly label: string }[];
}

/** Buttons that a panel keeps out of the way. */
export interface Fold {
  readonly key: string;
  readonly label: string;
  readonly buttons: Button[];
}

export function foldOf(key: string, label: string, buttons: Button[]): Fold | undefined {
  return buttons.length > 0 ? { key, label, buttons } : undefined;
}

/** A heading and its buttons, as `templates/card-prompt.hbs` draws them. */
export interface Panel extends Pointing {
  readonly heading: string;
  readonly buttons: Button[];
  readonly onBehalf: boolean;
  readonly note?: string | undefined;
  /** A line under the buttons, on how to use them. */
  readonly tip?: string | undefined;
  readonly more?: Fold | undefined;
  readonly travel?: TravelView;
  readonly boxes?: BidBox[];
}
