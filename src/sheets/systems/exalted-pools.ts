/** The pools of an Exalted sheet: built from dots for a character, and ready-made for an NPC. */
import type { Traits } from "../../engine/index.ts";
import type { Sheet, SheetItem } from "../adapter.ts";
import { at, itemsOfType, numberAt, textAt } from "../reading.ts";

/** An unarmed blow's damage, which an NPC's figure has its Strength added to. */
const UNARMED_DAMAGE = 7;

function characterPools(sheet: Sheet): Partial<Traits> {
  const dots = (path: string): number => numberAt(sheet.system, path) ?? 0;
  const attribute = (name: string): number =>
    dots(`attributes.${name}.value`) + dots(`attributes.${name}.upgrade`);
  const ability = (name: string): number => dots(`abilities.${name}.value`);
  const styles = itemsOfType(sheet, "customability")
    .filter(({ system }) => at(system, "abilitytype") === "martialart")
    .map(({ system }) => numberAt(system, "points") ?? 0);
  const unarmed = Math.max(ability("brawl"), ability("martialarts"), ...styles);
  const [strength, dexterity] = [attribute("strength"), attribute("dexterity")];
  const better = Math.max(strength, dexterity);
  const control = (key: string): string =>
    textAt(sheet.system, `settings.rollsettings.grapplecontrol.${key}`);
  // The sheet's choice may be a martial art, which is an item.
  const style = itemsOfType(sheet, "customability").find((item) => at(item, "_id") === control("ability"));
  const controlAbility = style
    ? (numberAt(style.system, "points") ?? 0)
    : control("ability")
      ? ability(control("ability"))
      : unarmed;
  return {
    attackPool: dexterity + unarmed,
    controlPool:
      attribute(control("attribute") || "strength") +
      controlAbility +
      dots("settings.rollsettings.grapplecontrol.bonus"),
    thrownPool: dexterity + ability("thrown"),
    evadePool: dexterity + Math.max(ability("dodge"), unarmed),
    escapePool: better + Math.max(ability("brawl"), ability("dodge")),
    athleticsPool: better + ability("athletics"),
    dodgePool: dexterity + ability("dodge"),
    haulPool: strength + ability("athletics"),
    joinBattlePool: attribute("wits") + ability("awareness"),
    strengthDots: strength,
    ride: ability("ride"),
  };
}

/** An NPC's attacks are weapons, whose accuracy is the whole pool. */
function npcPools(sheet: Sheet): Partial<Traits> {
  const pool = (name: string): number => numberAt(sheet.system, `pools.${name}.value`) ?? 0;
  const weapons = itemsOfType(sheet, "weapon");
  const named = (pattern: RegExp): SheetItem | undefined => weapons.find(({ name }) => pattern.test(name));
  const unarmed = named(/unarmed/i);
  const thrown =
    named(/\b(net|bola|lasso)s?\b/i) ?? weapons.find(({ system }) => at(system, "weapontype") === "thrown");
  const accuracy = numberAt((named(/grapple/i) ?? unarmed)?.system, "witheringaccuracy");
  const [control, movement] = [pool("grapple"), pool("movement")];
  const strengths = [
    numberAt(sheet.system, "effectivestrength.value") ?? 0,
    (numberAt(unarmed?.system, "witheringdamage") ?? 0) - UNARMED_DAMAGE,
  ];
  return {
    attackPool: accuracy ?? control,
    controlPool: control + (numberAt(sheet.system, "settings.rollsettings.grapplecontrol.bonus") ?? 0),
    thrownPool: numberAt(thrown?.system, "witheringaccuracy") ?? accuracy ?? control,
    evadePool: Math.max(control, movement),
    escapePool: Math.max(control, movement),
    athleticsPool: movement,
    dodgePool: movement,
    haulPool: Math.max(control, movement),
    joinBattlePool: pool("joinbattle"),
    accuracyIncluded: accuracy !== null || thrown !== undefined,
    strengthDots: strengths.find((dots) => dots > 0) ?? Math.ceil(control / 2),
    ride: Math.floor(movement / 2),
  };
}

/** The system counts the Incapacitated level as 4. A pilot has its warstrider's penalty, and a devil-body has none. */
function woundPenaltyOf({ system }: Sheet): number {
  const penaltyAt = (path: string): number =>
    at(system, path) === "inc" ? 4 : (numberAt(system, path) ?? 0);
  if (at(system, "warstrider.equipped")) return penaltyAt("warstrider.health.penalty");
  if (at(system, "devilbody.active")) return 0;
  return Math.max(0, penaltyAt("health.penalty") - (numberAt(system, "health.penaltymod") ?? 0));
}

/** Adds the actor's own bonus and penalty, which the system's roller puts on every pool. */
export function withDiceModifier(traits: Partial<Traits>, { system }: Sheet): Partial<Traits> {
  const dice =
    (numberAt(system, "dicemodifier.value") ?? 0) - (numberAt(system, "penaltymodifier.value") ?? 0);
  return Object.fromEntries(
    Object.entries(traits).map(([name, value]) => [
      name,
      name.endsWith("Pool") && typeof value === "number" ? Math.max(0, value + dice) : value,
    ]),
  );
}

export function poolTraits(sheet: Sheet): Partial<Traits> {
  const figure = (name: string): number | null => numberAt(sheet.system, `${name}.value`);
  return {
    ...(sheet.type === "npc" ? npcPools(sheet) : characterPools(sheet)),
    evasionLead: (figure("evasion") ?? 0) - (figure("parry") ?? 0),
    soak: figure("soak"),
    hardness: figure("hardness"),
    woundPenalty: woundPenaltyOf(sheet),
    baseInitiative: figure("baseinitiative"),
    controlRounds: figure("grapplecontrolrounds"),
    hasHealthLevels: true,
  };
}
