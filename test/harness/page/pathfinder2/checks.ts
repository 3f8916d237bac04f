/** pf2e's checks, always with no dialog: `CheckPF2e.roll`, and its reroll from a message. */
import { CONFIG, ROLL_MODE } from "../config.ts";
import { speakerFor } from "../dnd5e/d20.ts";
import { world } from "../document.ts";
import { Hooks } from "../hooks.ts";
import { ChatMessage } from "../messages.ts";
import { settings } from "../settings.ts";
import { element } from "../ui/element.ts";

const DEGREES = ["criticalFailure", "failure", "success", "criticalSuccess"];

function checkRoll(totalModifier: number) {
  const result = Math.ceil((1 - CONFIG.Dice.randomUniform()) * 20);
  return {
    formula: `1d20 ${totalModifier < 0 ? "-" : "+"} ${Math.abs(totalModifier)}`,
    total: result + totalModifier,
    dice: [{ faces: 20, total: result, results: [{ result, active: true }] }],
    options: { totalModifier },
  };
}

function outcomeOf({ total, dice: [die] }, dc, adjustments = {}) {
  if (!dc) return null;
  const lead = total - dc.value;
  const clamp = (degree: number) => DEGREES[Math.min(3, Math.max(0, degree))];
  const plain = [lead > -10, lead >= 0, lead >= 10].filter(Boolean).length;
  const unadjusted = clamp(plain + Number(die.total === 20) - Number(die.total === 1));
  return clamp(DEGREES.indexOf(unadjusted) + (adjustments[unadjusted]?.amount ?? 0));
}

/** The real system offers the reroll in the message's context menu. */
function messageData(speaker, flags, roll) {
  const { title, outcome, dc, isReroll, rollMode } = flags.pf2e.context;
  const result = outcome ? `, against DC ${dc.value}: ${outcome.replace(/[A-Z]/, " $&").toLowerCase()}` : "";
  const parts = [
    element("p", { textContent: isReroll ? `${title} (rerolled)` : title }),
    element("p", { className: "dice-formula", textContent: `${roll.formula} = ${roll.total}${result}` }),
    ...(isReroll
      ? []
      : [element("button", { textContent: "Reroll using a hero point", dataset: { action: "reroll" } })]),
  ];
  const gms = world.User.filter(({ isGM }) => isGM).map(({ id }) => id);
  return {
    ...{ speaker, flags, rolls: [roll], content: parts.map(({ outerHTML }) => outerHTML).join("") },
    ...{ whisper: rollMode.startsWith("public") ? [] : gms, blind: rollMode.startsWith("blind") },
  };
}

/** Only `AdjustDegreeOfSuccess` by one degree is imitated. */
function degreeAdjustments(actor, selector: string, options: string[]) {
  const rules = actor.items
    .flatMap((item) => item.system.rules ?? [])
    .filter((rule) => rule.key === "AdjustDegreeOfSuccess" && rule.selector === selector)
    .filter(({ predicate = [] }) => predicate.every((option) => options.includes(option)));
  const amounts = { "one-degree-better": 1, "one-degree-worse": -1 };
  return Object.fromEntries(
    rules.flatMap(({ adjustment }) =>
      Object.entries(adjustment).map(([outcome, change]) => [outcome, { amount: amounts[change] }]),
    ),
  );
}

/** `target` is `{ actor, token }`. With `createMessage` false, the message is made but not posted. */
export async function rollCheck({
  actor,
  slug,
  base,
  modifiers = [],
  target,
  item,
  createMessage,
  ...given
}) {
  const roll = checkRoll(modifiers.reduce((sum, { modifier }) => sum + modifier, base));
  const dosAdjustments = given.dc ? degreeAdjustments(actor, slug, given.options) : {};
  const context = {
    ...given,
    target: target ? { actor: target.actor.uuid, token: target.token?.uuid } : null,
    contextualOptions: {
      postRoll: [`check:total:${roll.total}`, `check:total:natural:${roll.dice[0].total}`],
    },
    rollMode: settings.get("core", ROLL_MODE.key),
    dosAdjustments,
    isReroll: false,
    outcome: outcomeOf(roll, given.dc, dosAdjustments),
    unadjustedOutcome: outcomeOf(roll, given.dc),
  };
  const origin = item && { uuid: `${actor.uuid}.Item.${item._id}`, type: item.type };
  const data = messageData(speakerFor(actor), { pf2e: { context, modifiers, origin } }, roll);
  const message = createMessage === false ? data : await ChatMessage.create(data);
  return { actor, roll, outcome: context.outcome, message };
}

/** The first message is deleted, and the second has a copy of its flags. Hero points are not counted. */
export async function rerollFromMessage(message) {
  const { pf2e } = structuredClone(message.flags);
  const { context } = pf2e;
  const [old] = message.rolls;
  const roll = checkRoll(old.options.totalModifier);
  Hooks.callAll("pf2e.reroll", old, roll, { slug: "hero-points" }, undefined);
  context.options.push("check:reroll", "check:reroll:hero-points");
  Object.assign(context, { isReroll: true, outcome: outcomeOf(roll, context.dc, context.dosAdjustments) });
  await message.delete({ render: false });
  await ChatMessage.create(messageData(message.speaker, { pf2e }, roll));
}
