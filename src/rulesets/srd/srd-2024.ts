/** SRD 5.2.1: the target of a grapple or a shove saves against a DC, and an escape is a check against it. */
import {
  BONUS,
  check,
  isDown,
  text,
  type Context,
  type Creature,
  type Edge,
  type Modifier,
  type Roll,
  type Ruleset,
  type Steps,
  type Traits,
  type Value,
  type World,
} from "../../engine/index.ts";
import { rulesUnder } from "./common.ts";
import { chooseDefence, EDGE, ranked, rollOf, skillRoll, totalToMeet, type Way } from "./d20.ts";
import { modifiers, words, type Attack, type Fighter, type RulesWorld, type Tested } from "./declarations.ts";
import { OPTIONS, type Options } from "./options.ts";
import { diceStatsOn, type DiceStats } from "./sheet-dice.ts";
import { dexterityOf, edgeOn, STATS, strengthOf, type Stats } from "./stats.ts";

type Save = "strengthSave" | "dexteritySave";
type Stats2024 = Stats &
  DiceStats<Save> &
  Record<Save | "strength" | "proficiency", number> &
  Record<`${Save}Edge`, Edge> & { ownDc: number | null; sheetDc: number | null; failsSaves: boolean };
type Options2024 = Options & { dcBase: number; tinyDragsFree: boolean };

type Combatant2024 = Creature<Stats2024>;
type World2024 = World<Stats2024, Options2024>;
type Bout2024 = Context<Stats2024, Options2024>;

const MAX_PROFICIENCY = 9;
const DC_BASE = 8;
const DC = { type: "number", default: null, min: 1, max: 50 } as const;

/** Returns the proficiency bonus. A sheet with none gets that of a character whose level is the Hit Dice. */
function proficiencyOf(traits: Traits): number | undefined {
  if (typeof traits.proficiency === "number") return traits.proficiency;
  if (traits.hitDice === null) return undefined;
  return Math.min(MAX_PROFICIENCY, 1 + Math.ceil(Math.max(1, traits.hitDice) / 4));
}

function dcParts(
  { stats: { ownDc, sheetDc, strength, proficiency } }: Combatant2024,
  { options }: World2024,
): Modifier[] {
  if (ownDc !== null) return modifiers({ ownDc });
  if (sheetDc !== null) return modifiers({ sheetDc, houseBase: options.dcBase - DC_BASE });
  return modifiers({ base: options.dcBase, strength, proficiency });
}

function dcOf({ stats }: Combatant2024, { options }: World2024): number {
  const overBase = stats.sheetDc === null ? stats.strength + stats.proficiency : stats.sheetDc - DC_BASE;
  return stats.ownDc ?? options.dcBase + overBase;
}

function failsSaves(foe: Combatant2024): boolean {
  return foe.stats.failsSaves || foe.conditions.includes("stunned") || isDown(foe);
}

function saveOf(foe: Combatant2024, name: Save, context: World2024, foeEdge?: Value): Way<Save> {
  const isHampered =
    name === "dexteritySave" &&
    context.holds.some(({ held, grab }) => held === foe.id && grab?.statuses.includes("restrained"));
  const edges = [foe.stats[`${name}Edge`], foeEdge, isHampered ? "disadvantage" : "normal"];
  return [name, rollOf(foe, { name, bonus: foe.stats[name], edges }, context)];
}

function monsterSave(name: Save): (foe: Fighter, world: RulesWorld) => Roll | null {
  return (foe, world) =>
    failsSaves(foe as Combatant2024) ? null : saveOf(foe as Combatant2024, name, world as World2024)[1];
}

function* overcome(actor: Combatant2024, foe: Combatant2024, context: Bout2024, move: Attack): Steps<Tested> {
  if (failsSaves(foe)) return { won: true, notes: [words("said.helpless", { foe })] };
  const [dc, { foeEdge }] = [dcOf(actor, context), context.with];
  const total = totalToMeet(dc, context);
  const ways = ranked(
    saveOf(foe, "strengthSave", context, foeEdge),
    saveOf(foe, "dexteritySave", context, foeEdge),
    { total },
  );
  const save = yield* chooseDefence(foe, words(`asks.save.${move}`, { who: actor, dc }), ways, {
    mayYield: true,
  });
  if (!save) return { won: true, notes: [words("said.yielded", { foe })] };
  return { won: !(yield* check(save, total)).passed, notes: [words("said.saveDc", { dc })] };
}

/** A rope is slipped with Acrobatics at this DC, or burst with Athletics at a higher one. */
const ROPE_DC = 15;
const BURSTING_PENALTY = -5;

function ropeRoll(prisoner: Fighter, total: number, world: RulesWorld): Roll {
  const slipping = skillRoll(prisoner, "acrobatics", undefined, world);
  const straining = skillRoll(prisoner, "athletics", undefined, world);
  const penalty = { label: text("prisoners.bursting"), value: BURSTING_PENALTY };
  const bursting = { ...straining, modifiers: [...straining.modifiers, penalty] };
  const [[, likelier]] = ranked(["slip", slipping], ["burst", bursting], { total });
  return likelier;
}

export const srd2024: Ruleset<Stats2024, Options2024> = {
  id: "srd-2024",
  stats: {
    strength: { ...BONUS, fallback: 0, ownTraits: ["strength"], read: strengthOf },
    proficiency: { ...BONUS, default: 2, ownTraits: ["proficiency"], read: proficiencyOf },
    ownDc: DC,
    // A usual DC is left to the stats above, so that a correction to them counts.
    sheetDc: { ...DC, read: (traits) => (traits.isGrappleDcUsual ? null : (traits.grappleDc ?? null)) },
    strengthSave: {
      ...BONUS,
      ownTraits: ["strengthSave"],
      read: (traits) => traits.strengthSave ?? strengthOf(traits),
    },
    dexteritySave: {
      ...BONUS,
      ownTraits: ["dexteritySave"],
      read: (traits) => traits.dexteritySave ?? dexterityOf(traits),
    },
    strengthSaveEdge: edgeOn("strengthSave"),
    dexteritySaveEdge: edgeOn("dexteritySave"),
    ...diceStatsOn("strengthSave"),
    ...diceStatsOn("dexteritySave"),
    failsSaves: { type: "switch", default: false, mirrorsTrait: true, read: (traits) => traits.failsSaves },
    ...STATS,
  },
  options: {
    ...OPTIONS,
    dcBase: { type: "number", default: DC_BASE, min: 0, max: 50, group: "dice" },
    tinyDragsFree: { type: "switch", default: true, group: "limits" },
  },
  bondsDifficulty: () => ROPE_DC,
  bondsRoll: ropeRoll,
  ...rulesUnder({
    switches: { foeEdge: EDGE },
    overcome,
    escapeDc: dcOf,
    saves: { strengthSave: monsterSave("strengthSave"), dexteritySave: monsterSave("dexteritySave") },
    isWeightless: ({ stats }, { options }: World2024) => options.tinyDragsFree && stats.size === "tiny",
    reminders: ["speed", "attacks"],
    hindersAttacks: true,
  }),
  ratings: (combatant, world) => [
    { label: words("ratings.dc"), total: dcOf(combatant, world), parts: dcParts(combatant, world) },
  ],
};
