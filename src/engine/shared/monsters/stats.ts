/** The stats of a monster's grabs and its swallow, beyond those in `grab-stats.ts`, and of whoever is caught. */
import type { Ruleset } from "../../contract/ruleset.ts";
import type { Stat } from "../../contract/stat.ts";
import { SIZES } from "../../state/size.ts";
import type { Traits } from "../../state/traits.ts";
import { SAVE_ABILITIES, type DescribedGrab, type DescribedHold } from "../../state/traits/grabs.ts";
import type { Field, Value } from "../../values/fields.ts";
import { HIT_POINTS } from "../common-stats.ts";
import { grabStatsFor } from "../grab-stats.ts";

/** Each grab's move, and the stat that says what it causes. The ids of its other stats begin with that one. */
export const GRABS = ["grab", "grab2", "grab3"] as const;
export const SWALLOW = "swallow";

/** The switch that adds each status. */
export const RIDER_STATS = { blinded: "Blinds", poisoned: "Poisons", suffocating: "Suffocates" } as const;
export const TIMES = {
  holderStart: { turnOf: "holder", at: "start" },
  holderEnd: { turnOf: "holder", at: "end" },
  victimStart: { turnOf: "victim", at: "start" },
  victimEnd: { turnOf: "victim", at: "end" },
} as const;
export const OTHER_STATUSES = ["prone", "pinned", "stunned", "helpless", "disarmed"] as const;

const MAX_NAME = 40;
const SWITCH: Field = { type: "switch", default: false };
const TEXT: Field = { type: "text", default: "" };
const SAVE: Field = { type: "choice", of: ["none", ...SAVE_ABILITIES], default: "none" };
const upTo = (max: number): Field => ({ type: "number", default: null, min: 1, max });

type Terms<Described> = Record<string, [Field, (described: Described, traits: Traits) => Value | undefined]>;

const HOLD_TERMS: Terms<DescribedHold> = {
  Name: [TEXT, ({ name }) => name?.slice(0, MAX_NAME)],
  Save: [SAVE, ({ save }) => save?.ability],
  SaveDc: [upTo(60), ({ save }) => save?.dc],
  CapacityOfLargest: [upTo(30), ({ capacityOfLargest }) => capacityOfLargest],
  Blinds: [SWITCH, ({ statuses }) => statuses?.includes("blinded")],
  Poisons: [SWITCH, ({ statuses }) => statuses?.includes("poisoned")],
  Suffocates: [SWITCH, ({ statuses }) => statuses?.includes("suffocating")],
  Also: [{ type: "choice", of: ["none", ...OTHER_STATUSES], default: "none" }, () => undefined],
  Damage: [{ type: "formula", default: "" }, ({ damage }) => damage?.formula],
  DamageType: [
    TEXT,
    ({ damage }) => damage?.parts?.map(({ type }) => type ?? "untyped").join(" and ") ?? damage?.type,
  ],
  DamageAt: [
    { type: "choice", of: Object.keys(TIMES), default: "holderStart" },
    ({ damage }) => damage && `${damage.turnOf}${damage.at === "start" ? "Start" : "End"}`,
  ],
};

const GRAB_TERMS: Terms<DescribedGrab> = {
  ...HOLD_TERMS,
  Hinders: [SWITCH, ({ escapeDisadvantage }) => escapeDisadvantage],
  DragsFreely: [SWITCH, ({ dragsFreely }) => dragsFreely],
  Reel: [upTo(500), ({ reel }) => reel],
  LimbHp: [upTo(1000), ({ limb }) => limb?.hp],
  LimbAc: [upTo(60), ({ limb }, traits) => limb && (limb.ac ?? traits.ac ?? undefined)],
  Attaches: [SWITCH, ({ kind }) => kind === "attach"],
};

const SWALLOW_TERMS: Terms<NonNullable<Traits["swallow"]>> = {
  NeedsHold: [{ type: "switch", default: true }, ({ needsHold }) => needsHold],
  Largest: [{ type: "choice", of: ["any", ...SIZES], default: "any" }, ({ largest }) => largest],
  Capacity: [upTo(30), ({ capacity }) => capacity],
  ...HOLD_TERMS,
  // Only an engulfing monster that lists its statuses may leave its victim's eyes free.
  Blinds: [
    { type: "switch", default: true },
    ({ kind, statuses = [] }) => kind === "swallow" || statuses.length === 0 || statuses.includes("blinded"),
  ],
  Dc: [upTo(60), ({ escapeDc }) => escapeDc],
  RescueDc: [upTo(60), ({ rescueDc }) => rescueDc],
  Threshold: [upTo(1000), ({ threshold }) => threshold],
  SpitSave: [SAVE, ({ spitSave }) => spitSave?.ability],
  SpitDc: [upTo(60), ({ spitSave }) => spitSave?.dc],
  Spits: [SWITCH, ({ spitsAfterDamage }) => spitsAfterDamage],
};

function statsOfTerms<Described>(
  partOf: string,
  terms: Terms<Described>,
  find: (traits: Traits) => Described | null | undefined,
): [string, Stat][] {
  const group = partOf === "grab" ? "grabRiders" : partOf;
  return Object.entries(terms).map(([term, [field, read]]) => {
    const fromSheet = (traits: Traits): Value | undefined => {
      const described = find(traits);
      return described ? read(described, traits) : undefined;
    };
    return [
      partOf + term,
      { ...field, group, partOf, folded: true, shared: true, guess: true, read: fromSheet },
    ];
  });
}

/** A later grab has the first one's stats under its own prefix. */
function basicsOf(ruleset: Ruleset, prefix: string, index: number): [string, Stat][] {
  return Object.entries(grabStatsFor(ruleset))
    .filter(([id]) => id.startsWith("grab"))
    .map(([id, stat]) => [
      id.replace("grab", prefix),
      {
        ...stat,
        ...(id === "grab" ? {} : { partOf: prefix }),
        group: prefix,
        folded: true,
        read: ({ grabs }, options) => stat.read?.({ grab: grabs?.[index] ?? null } as Traits, options),
      },
    ]);
}

export function monsterStatsFor(ruleset: Ruleset): [string, Stat][] {
  const swallow: Stat = {
    type: "choice",
    of: ["none", "swallow", "engulf"],
    default: "none",
    group: SWALLOW,
    folded: true,
    shared: true,
    guess: true,
    read: (traits) => traits.swallow?.kind,
  };
  const hp: [string, Stat] = ["swallowHp", { ...HIT_POINTS, fallback: undefined, partOf: SWALLOW }];
  return [
    ...GRABS.flatMap((prefix, index) => [
      ...(index > 0 ? basicsOf(ruleset, prefix, index) : []),
      ...statsOfTerms(prefix, GRAB_TERMS, ({ grabs }) => grabs?.[index]),
    ]),
    [SWALLOW, swallow],
    ...statsOfTerms(SWALLOW, SWALLOW_TERMS, (traits) => traits.swallow),
    ...(ruleset.stats.hp ? [] : [hp]),
  ];
}
