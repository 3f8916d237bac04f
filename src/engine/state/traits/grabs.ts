/** A monster's grabs and its swallow, as its sheet describes them. What the sheet does not say is absent. */
import type { Size } from "../size.ts";

/** The conditions that a grab or a swallow may put on its victim until it ends. */
export const RIDERS = ["restrained", "blinded", "poisoned", "suffocating"] as const;
export type Rider = (typeof RIDERS)[number];

export const SAVE_ABILITIES = ["strength", "dexterity", "constitution"] as const;
export type SaveAbility = (typeof SAVE_ABILITIES)[number];

export interface DescribedSave {
  readonly ability: SaveAbility;
  readonly dc?: number | undefined;
}

/** Damage that the victim takes every round. */
export interface DescribedDamage {
  /** A formula that `parseFormula` reads. */
  readonly formula: string;
  /** The type in lower-case English, such as `acid`. */
  readonly type?: string | undefined;
  /** Damage of several types has no `type`, and these add up to its `formula`. */
  readonly parts?: readonly { readonly formula: string; readonly type?: string | undefined }[] | undefined;
  readonly at: "start" | "end";
  readonly turnOf: "holder" | "victim";
}

/** The terms that a grab and a swallow share. */
export interface DescribedHold {
  /** The name of the attack or feature, as the sheet shows it. */
  readonly name?: string | undefined;
  readonly itemId?: string | undefined;
  /** The part of that item which starts the hold, in a system whose items have several. */
  readonly activityId?: string | undefined;
  /** The plain text that the guess was made from. Show it as text, never as markup. */
  readonly text?: string | undefined;
  /** The victim's save, which avoids the hold. */
  readonly save?: DescribedSave | undefined;
  readonly largest?: Size | undefined;
  /** The most victims at once. */
  readonly capacity?: number | undefined;
  /** The most victims of the `largest` size, where that is under `capacity`: "one Large or two Medium" has 1. */
  readonly capacityOfLargest?: number | undefined;
  readonly statuses?: readonly Rider[] | undefined;
  readonly damage?: DescribedDamage | undefined;
}

export interface DescribedGrab extends DescribedHold {
  /** A monster that attaches goes where its victim goes. Absent means `grab`. */
  readonly kind?: "grab" | "attach" | undefined;
  readonly causes: "grappled" | "restrained";
  /** The hold takes more than a hit, such as both claws or a high roll, so the table says when it begins. */
  readonly isConditional?: boolean | undefined;
  readonly escapeDc?: number | undefined;
  /** The creature's reach, in feet. */
  readonly reach?: number | undefined;
  readonly escapeDisadvantage?: boolean | undefined;
  readonly dragsFreely?: boolean | undefined;
  /** The distance, in feet, that the monster pulls its victims at one go. */
  readonly reel?: number | undefined;
  /** The grab costs no action after the hit. */
  readonly improved?: boolean | undefined;
  /** An action that crushes the victims, who each save against `dc`. `greater` also knocks them out. */
  readonly constrict?:
    | (Pick<DescribedDamage, "formula" | "type" | "parts"> & {
        readonly dc: number;
        readonly greater?: boolean | undefined;
      })
    | undefined;
  /** A limb that can be cut. With no `ac` it has the monster's own. */
  readonly limb?: { readonly ac?: number | undefined; readonly hp: number } | undefined;
}

export interface DescribedSwallow extends DescribedHold {
  readonly kind: "swallow" | "engulf";
  /** The monster must have hold of the victim first. */
  readonly needsHold: boolean;
  /** The DC of the victim's own check to get out. With none, it cannot try. */
  readonly escapeDc?: number | undefined;
  /** The DC of a friend's check to pull the victim out. */
  readonly rescueDc?: number | undefined;
  /** The damage from inside, in one turn, that may make the monster spit its victims out. */
  readonly threshold?: number | undefined;
  /** The monster's save to keep them down. */
  readonly spitSave?: DescribedSave | undefined;
  /** The monster spits the victim out once it has dealt its damage. */
  readonly spitsAfterDamage?: boolean | undefined;
}

export interface GrabTraits {
  /** The first of `grabs`. */
  readonly grab: DescribedGrab | null;
  readonly grabs: readonly DescribedGrab[];
  readonly swallow: DescribedSwallow | null;
}
