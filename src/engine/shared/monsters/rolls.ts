/** The saves and checks that a stat block calls for, under rules that may have none of their own. */
import type { MonsterTest } from "../../contract/grab-terms.ts";
import type { Switch } from "../../contract/move.ts";
import type { Ruleset } from "../../contract/ruleset.ts";
import type { Stat } from "../../contract/stat.ts";
import { askEach } from "../../questions/ask.ts";
import { check, say } from "../../questions/questions.ts";
import type { Steps } from "../../questions/shapes.ts";
import type { Traits } from "../../state/traits.ts";
import type { DescribedSave } from "../../state/traits/grabs.ts";
import { isDown, type Creature, type World } from "../../state/world.ts";
import { damageDiceOf, parseFormula, type Roll } from "../../values/dice.ts";
import { text, type Text } from "../../values/text.ts";
import { BONUS } from "../common-stats.ts";
import { GRABS } from "./stats.ts";
import { numberOf } from "./terms.ts";

/** Set where the game system has rolled the save. The card shows it, since any client can set it. */
export const SAVE_FAILED: Record<string, Switch> = { saveFailed: { type: "switch", default: false } };

const USUAL_SAVE = 14;
/** The empty id stands for a reaction. */
const SAVING = [...GRABS, "swallow", "engulf", "damage-inside", ""];
const CUTTING = ["cut-limb", "cut-loose"];
const CAUGHT = { group: "caught", folded: true, shared: true } as const;

const TESTS: Record<MonsterTest, [stat: string, read: (traits: Traits) => number | null | undefined]> = {
  athletics: ["pullBonus", (traits) => traits.athletics ?? traits.strength],
  strengthSave: ["saveStr", (traits) => traits.strengthSave ?? traits.strength],
  dexteritySave: ["saveDex", (traits) => traits.dexteritySave ?? traits.dexterity],
  constitutionSave: ["saveCon", (traits) => traits.constitutionSave ?? traits.constitution],
};

/** A sheet with a proficiency bonus leaves the ability out of its attack bonus and its weapon's damage. */
function abilityOf({ proficiency, strength, dexterity }: Traits): number | null {
  return typeof proficiency === "number" ? Math.max(strength ?? 0, dexterity ?? 0) : null;
}

function cutDamageOf(traits: Traits): string {
  const bonus = abilityOf(traits) ?? traits.strengthDamage ?? traits.strength ?? 0;
  const formula = `${traits.weapon?.damage ?? 1}${bonus === 0 ? "" : bonus < 0 ? bonus : `+${bonus}`}`;
  return parseFormula(formula) ? formula : "1";
}

function cutBonusOf(traits: Traits): number {
  const ability = abilityOf(traits) ?? traits.strengthToHit ?? traits.strength ?? 0;
  return (traits.proficiency ?? traits.attackBonus ?? 0) + ability;
}

/** A game with a proficiency bonus gives every save a DC, so its cards need no word of a converted figure. */
function saveTargetOf(traits: Traits): number | undefined {
  return typeof traits.proficiency === "number" ? undefined : (traits.saveParalysis ?? undefined);
}

export function rollStatsFor({ grab }: Ruleset): [string, Stat][] {
  const tests = Object.entries(TESTS).filter(([test]) => !grab?.rolls?.[test as MonsterTest]);
  const target = { type: "number", default: USUAL_SAVE, min: -20, max: 30 } as const;
  return [
    ...tests.map(([test, [id, read]]): [string, Stat] => {
      const onlyFor = test === "athletics" ? ["get-out", "pull-out"] : SAVING;
      return [id, { ...BONUS, ...CAUGHT, onlyFor, read: (traits) => read(traits) ?? undefined }];
    }),
    ["saveTarget", { ...target, ...CAUGHT, onlyFor: SAVING, read: saveTargetOf }],
    ["cutBonus", { ...BONUS, ...CAUGHT, onlyFor: CUTTING, read: cutBonusOf }],
    ["cutDamage", { type: "formula", default: "1", ...CAUGHT, onlyFor: CUTTING, read: cutDamageOf }],
  ];
}

function bonusOf(value: number): Roll["modifiers"] {
  return value === 0 ? [] : [{ label: text("monsters.bonus"), value }];
}

export function d20({ id }: Creature, name: string, bonus = 0): Roll {
  return { by: id, label: text(`monsters.rolls.${name}`), dice: [20], modifiers: bonusOf(bonus) };
}

export function damageRoll({ id }: Creature, formula: string, label: Text): Roll {
  const { dice, flat } = damageDiceOf(formula);
  return { by: id, label, dice, modifiers: bonusOf(flat) };
}

/** Null where the creature fails with no roll. */
export function testRoll(
  { grab }: Ruleset,
  roller: Creature,
  test: MonsterTest,
  world: World,
  isHindered = false,
): Roll | null {
  const own = grab?.rolls?.[test];
  if (own) return own(roller, world, isHindered);
  if (test !== "constitutionSave" && isDown(roller)) return null;
  return d20(roller, test, numberOf(roller, TESTS[test][0]));
}

/** Returns those who make the save. One with no DC is an old-school save, against the creature's own number. */
export function* whoSaves(
  ruleset: Ruleset,
  creatures: readonly Creature[],
  { ability, dc }: DescribedSave,
  world: World,
): Steps<Creature[]> {
  const tries = creatures.flatMap((creature) => {
    const plain = isDown(creature) ? null : d20(creature, "save");
    const roll = dc === undefined ? plain : testRoll(ruleset, creature, `${ability}Save`, world);
    return roll ? [{ creature, roll, target: dc ?? numberOf(creature, "saveTarget") ?? USUAL_SAVE }] : [];
  });
  const results = yield* askEach(tries, ({ roll, target }) => check(roll, target));
  return results.filter(([, { passed }]) => passed).map(([{ creature }]) => creature);
}

/** Tells those who are about to roll who is after them, and what they must meet. */
export function* announceSave(
  by: Creature,
  on: readonly Creature[],
  save: DescribedSave | undefined,
): Steps<void> {
  if (save?.dc !== undefined && on.length > 0) yield* say(text("said.mustSave", { by, on, dc: save.dc }));
}

export function saveLines(save: DescribedSave | undefined): Text[] {
  return save?.dc === undefined ? [] : [text("said.saveDcWas", { dc: save.dc })];
}
