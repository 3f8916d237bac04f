import * as v from "valibot";
import { ValuesSchema } from "../values/fields.ts";
import { STATUSES } from "./statuses.ts";
import { SAVE_ABILITIES } from "./traits/grabs.ts";

const Amount = v.optional(v.number());
const Flag = v.optional(v.boolean());

/** The terms of a hold whose victim is inside its holder. */
const InsideSchema = v.object({
  /** The DC of a friend's check to pull the victim out. */
  rescueDc: Amount,
  /** The hit points that the holder must lose in the victim's turn to spit it out. */
  threshold: Amount,
  /** The holder's save to keep the victim down all the same. */
  save: v.optional(v.object({ ability: v.picklist(SAVE_ABILITIES), dc: Amount })),
  /** The holder spits the victim out after its damage. `later` lasts until the holder's next turn starts. */
  spits: v.optional(v.picklist(["later", "now"])),
  /** The holder's hit points as the victim's turn began. Absent outside that turn. */
  hpAtStart: Amount,
});

/** The terms that a monster's grab adds to a hold, whatever the ruleset. */
export const GrabSchema = v.object({
  /** The held creature's statuses, besides those of the stage. */
  statuses: v.array(v.picklist(STATUSES)),
  escapeDc: v.optional(v.number()),
  /** The grab's reach in feet, where that is past arm's length. Unlike the hold's length, it outlasts reeling in. */
  reach: v.optional(v.number()),
  /** Further statuses of the held creature. Taking one off by hand does not end the hold. */
  riders: v.optional(v.array(v.picklist(STATUSES))),
  /** Damage to the held creature, each turn. */
  damage: v.optional(
    v.object({
      formula: v.string(),
      type: v.optional(v.string()),
      at: v.picklist(["start", "end"]),
      turnOf: v.picklist(["holder", "victim"]),
    }),
  ),
  /** Which of the holder's grabs this is, counting from 0. */
  slot: Amount,
  /** The held creature has disadvantage to escape. */
  hinders: Flag,
  dragsFreely: Flag,
  /** The most that the held creature is reeled in at one go, in feet. */
  reel: Amount,
  /** A limb that can be cut, with the hit points that it has left. */
  limb: v.optional(v.object({ ac: v.number(), hp: v.number() })),
  inside: v.optional(InsideSchema),
  /** Marks a hold whose stage is Clinch's own, and which the ruleset does not see. */
  kind: v.optional(v.picklist(["swallow", "engulf", "attach"])),
});
export type Grab = v.InferOutput<typeof GrabSchema>;

export function isMonsterHold({ grab }: { readonly grab?: Grab | undefined }): boolean {
  return grab?.kind !== undefined;
}

export const HoldSchema = v.object({
  id: v.string(),
  holder: v.string(),
  held: v.string(),
  ruleset: v.string(),
  stage: v.string(),
  /** The length of a rope or a tentacle, in feet. A hold at arm's length has none. */
  length: v.optional(v.number()),
  /** The effect, made by a system or another module, that this hold was adopted from. */
  adopted: v.optional(v.string()),
  grab: v.optional(GrabSchema),
  /** The creature whose immunity the GM set aside for this hold. It is named, because a hold can be turned round. */
  despiteImmunityOf: v.optional(v.string()),
  /** The ruleset's own. */
  data: ValuesSchema,
});
export type Hold = v.InferOutput<typeof HoldSchema>;

export function holdsOf(holds: readonly Hold[], creature: string): Hold[] {
  return holds.filter((hold) => hold.holder === creature || hold.held === creature);
}

export function partnerIn(hold: Hold, creature: string): string {
  return hold.holder === creature ? hold.held : hold.holder;
}

/** The hold that one creature has on another. */
export function holdFrom(holds: readonly Hold[], holder: string, held: string): Hold | undefined {
  return holds.find((hold) => hold.holder === holder && hold.held === held);
}

/** The hold between two creatures, whichever way it runs. */
export function holdBetween(holds: readonly Hold[], one: string, other: string): Hold | undefined {
  return holds.find(
    ({ holder, held }) => (holder === one && held === other) || (holder === other && held === one),
  );
}

export interface Tangle {
  readonly creatures: string[];
  readonly holds: Hold[];
}

/** The given creatures, and all that holds join to them. */
export function tangleOf(holds: readonly Hold[], seeds: readonly string[]): Tangle {
  const partners = new Map<string, string[]>();
  for (const { holder, held } of holds) {
    partners.set(holder, [...(partners.get(holder) ?? []), held]);
    partners.set(held, [...(partners.get(held) ?? []), holder]);
  }
  const creatures = new Set(seeds);
  // A Set's iterator also visits what is added meanwhile.
  for (const creature of creatures)
    for (const partner of partners.get(creature) ?? []) creatures.add(partner);
  return { creatures: [...creatures], holds: holds.filter((hold) => creatures.has(hold.holder)) };
}
