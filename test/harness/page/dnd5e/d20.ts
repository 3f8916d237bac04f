/** dnd5e 5.3's d20 rolls, always with no dialog: `BasicRoll.build`, `D20Roll`, and an actor's checks and saves. */
import { getPath } from "../../common/merge.ts";
import { CONFIG } from "../config.ts";
import { Hooks } from "../hooks.ts";
import { ChatMessage } from "../messages.ts";
import { settings } from "../settings.ts";

const throwDie = (faces: number) => ({
  result: Math.ceil((1 - CONFIG.Dice.randomUniform()) * faces),
  active: true,
});

/** Advantage is settled first, then a kept 1 is rolled again, and then the limits apply. */
function rollD20({ advantageMode, halflingLucky, reliableTalent, minimum, maximum }) {
  const results = Array.from({ length: advantageMode ? 2 : 1 }, () => throwDie(20));
  let kept = results.reduce((best, each) => ((each.result - best.result) * advantageMode > 0 ? each : best));
  if (halflingLucky && kept.result === 1) results.push((kept = throwDie(20)));
  for (const each of results) each.active = each === kept;
  const least = Math.max(minimum || 1, reliableTalent ? 10 : 1);
  return { faces: 20, results, total: Math.min(maximum || 20, Math.max(least, kept.result)) };
}

function evaluate(parts: string[], options) {
  const d20 = rollD20(options);
  const sum = parts.join("+").replaceAll(" ", "").replace(/\++-/g, "-").replace(/\++/g, "+");
  const roll = {
    terms: [d20],
    d20,
    options,
    total: d20.total,
    formula: `1d20${["dis", "", "adv"][options.advantageMode + 1]}`,
  };
  for (const [, operator, number, faces] of sum.matchAll(/([+-]?)(\d+)(?:d(\d+))?/g)) {
    const results = faces && Array.from({ length: Number(number) }, () => throwDie(Number(faces)));
    const value = results ? results.reduce((total, { result }) => total + result, 0) : Number(number);
    roll.terms.push(
      { operator: operator || "+" },
      results ? { faces: Number(faces), results } : { number: value },
    );
    roll.total += operator === "-" ? -value : value;
    roll.formula += ` ${operator || "+"} ${number}${faces ? `d${faces}` : ""}`;
  }
  return { ...roll, isCritical: d20.total === 20, isFumble: d20.total === 1 };
}

export function speakerFor(actor) {
  const token =
    actor.token ?? globalThis.canvas.scene.tokens.find((each) => each.actorLink && each.actorId === actor.id);
  return { scene: token?.parent.id ?? null, token: token?.id ?? null, actor: actor.id, alias: actor.name };
}

/** `own` has the sheet's parts and options. A hook that returns false cancels the roll. */
export async function build(hookNames: string[], own, given, dialog, message) {
  const [{ parts = [] } = {}] = given.rolls ?? [];
  const config = { ...given, rolls: [{ parts: [...parts, ...own.parts], options: own.options }] };
  for (const name of [...hookNames, "D20Test", ""])
    for (const suffix of ["", "V2"])
      if (!Hooks.call(`dnd5e.preRoll${name}${suffix}`, config, dialog, message)) return null;

  const { system } = own.actor;
  const isWorn =
    settings.get("dnd5e", "rulesVersion") === "modern" && !system.traits.ci.value.has("exhaustion");
  const [{ parts: all, options }] = config.rolls;
  const has = (edge: string) => Number(Boolean(options[edge] || config[edge]));
  const filled = [...all, isWorn && -2 * (system.attributes.exhaustion ?? 0)]
    .filter(Boolean)
    .map((part) =>
      String(part).replace(
        /@([\w.]+)/g,
        (_, path) => getPath({ ...system, prof: system.attributes.prof }, path) ?? 0,
      ),
    );
  const roll = evaluate(filled, {
    ...options,
    advantageMode: has("advantage") - has("disadvantage"),
    halflingLucky: own.actor.flags?.dnd5e?.halflingLucky,
    target: config.target,
  });
  if (message.create !== false) {
    const content = `<p>${foundry.utils.escapeHTML(message.data.flavor)}</p><p class="dice-formula">${roll.formula} = ${roll.total}</p>`;
    await ChatMessage.create({ ...message.data, content, rolls: [roll] });
  }
  return [roll];
}

function messageFor(actor, flavor: string, roll, { data = {}, ...rest }) {
  const flags = { ...data.flags, dnd5e: { messageType: "roll", roll, ...data.flags?.dnd5e } };
  return { create: true, ...rest, data: { flavor, speaker: speakerFor(actor), ...data, flags } };
}

const limitsOf = (...rolls) => ({
  minimum: Math.max(...rolls.map((roll) => roll?.min ?? 1)),
  maximum: Math.min(...rolls.map((roll) => roll?.max ?? 20)),
});

export const actorRolls = {
  /** The caller's `advantage` replaces the sheet's, so false wipes it out. */
  rollSkill(config, dialog = {}, message = {}) {
    const { skills, abilities, attributes, bonuses } = this.system;
    const skill = skills[config.skill];
    const ability = abilities[skill.ability];
    const rolls = [skill.roll, ability.check?.roll];
    const hasMode = (mode: number) => rolls.some((roll) => roll?.mode === mode);
    const parts = [
      ability.mod,
      Math.floor(skill.value * attributes.prof),
      skill.bonuses?.check,
      ability.bonuses?.check,
      bonuses?.abilities?.skill,
      bonuses?.abilities?.check,
    ];
    const options = {
      ...limitsOf(...rolls),
      reliableTalent: skill.value >= 1 && this.flags?.dnd5e?.reliableTalent,
    };
    const given = { advantage: hasMode(1), disadvantage: hasMode(-1), ...config, subject: this };
    const card = messageFor(this, "Skill Check", { type: "skill", skillId: config.skill }, message);
    return build(["Skill", "AbilityCheck"], { actor: this, parts, options }, given, dialog, card);
  },
  rollSavingThrow(config, dialog = {}, message = {}) {
    const { abilities, attributes, bonuses } = this.system;
    const { mod, proficient = 0, save, bonuses: own } = abilities[config.ability];
    const parts = [mod, proficient * attributes.prof, own?.save, bonuses?.abilities?.save];
    const options = {
      ...limitsOf(save.roll),
      advantage: save.roll?.mode === 1,
      disadvantage: save.roll?.mode === -1,
    };
    const card = messageFor(this, "Saving Throw", { type: "save", ability: config.ability }, message);
    return build(
      ["SavingThrow"],
      { actor: this, parts, options },
      { ...config, subject: this },
      dialog,
      card,
    );
  },
};
