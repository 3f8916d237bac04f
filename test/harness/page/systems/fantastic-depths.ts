/** The figures that Fantastic Depths derives at run time. The stored totals are often stale. */
import { classicModifier } from "./tables.ts";

function armourClass({ system, items }): number {
  const armour = items.filter(({ type }) => type === "armor").map((item) => item.system);
  const worn =
    armour.find(({ equipped, natural, isShield }) => equipped && !natural && !isShield) ??
    armour.find(({ natural }) => natural);
  const shield = armour.find(({ equipped, isShield }) => equipped && isShield);
  const bonus =
    (system.abilities?.dex?.mod ?? 0) + (shield ? shield.ac + (shield.mod ?? 0) : 0) + (system.mod?.ac ?? 0);
  return (worn ? worn.ac - (worn.mod ?? 0) : 9) - bonus;
}

function fillFromHitDice({ hp, thac0 }) {
  const [, dice = 0, sides = 8, plus = 0] = /(\d*\.?\d+)(?:d(\d+))?([+-]\d+)?/.exec(hp.hd ?? "") ?? [];
  if (hp.max === null)
    hp.value = hp.max =
      Math.ceil(dice < 1 ? (Math.ceil(sides * dice) + 1) / 2 : (dice * (Number(sides) + 1)) / 2) +
      Number(plus);
  const rank = Math.floor(dice) + Math.sign(plus);
  thac0.value ??= rank <= 9 ? 20 - Math.max(0, rank) : 11 - Math.ceil((rank - 9) / 2);
}

export const fantasticDepths = {
  settings: { monsterAbilityScores: "none", nextRound: "reset" },
  /** The round's own update is already on its way, so its turn event comes before any of these. */
  async onNextRound(combat, setting) {
    if (setting("nextRound") !== "reset") return;
    for (const { id } of combat.combatants.contents)
      await combat.updateEmbeddedDocuments("Combatant", [{ _id: id, initiative: null }]);
  },
  sheets: "V2",
  hitPoints: "system.hp",
  derive(actor, setting) {
    const hasModifiers = actor.type !== "monster" || setting("monsterAbilityScores") === "withmod";
    for (const ability of Object.values(actor.system.abilities ?? {})) {
      Object.assign(ability, {
        total: ability.value,
        mod: hasModifiers ? classicModifier(ability.value) : 0,
      });
    }
    actor.system.ac = { total: armourClass(actor) };
    if (actor.type === "monster") fillFromHitDice(actor.system);
  },
  game: {
    fade: {
      registry: {
        getSystem: () => ({
          /** A negative amount hurts, and the system marks a creature dead at 0. */
          async ApplyDamage(actor, delta: number) {
            await actor.update({ "system.hp.value": actor.system.hp.value + delta });
            if (actor.system.hp.value <= 0) await actor.toggleStatusEffect("dead", { active: true });
          },
        }),
      },
    },
  },
};
