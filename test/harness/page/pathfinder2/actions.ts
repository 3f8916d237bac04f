/** pf2e's Strikes, statistics and single-check actions. */
import { Actor } from "../actors.ts";
import { ruleBonus } from "../systems/pathfinder2.ts";
import { me } from "../users.ts";
import { rollCheck } from "./checks.ts";

const DEFENCES = {
  grapple: "fortitude",
  escape: "athletics",
  shove: "fortitude",
  trip: "reflex",
  reposition: "fortitude",
};

export class Modifier {
  enabled = true;

  constructor({ label, slug, modifier, type = "untyped" }) {
    if (!label) throw new Error("A pf2e modifier needs a label.");
    Object.assign(this, { label, slug, modifier, type });
  }
}

const hasTrait = ({ item }, trait: string) => item.system.traits?.value?.includes(trait);

/** A statistic's total, with the rule elements that depend on these roll options. Undefined if there is none. */
function totalOf({ system, items }, slug: string, options: string[]) {
  const unarmed = system.actions
    .filter((strike) => hasTrait(strike, "unarmed"))
    .map((each) => each.totalModifier);
  if (slug === "unarmed") return unarmed.length > 0 ? Math.max(...unarmed) : undefined;
  const { totalModifier } = system.skills[slug] ?? system.saves[slug];
  return totalModifier + ruleBonus(items, [slug], options) - ruleBonus(items, [slug]);
}

/** A token's document is ignored, as anything else is that is neither an actor nor a token on the canvas. */
function targetFrom(given) {
  if (given instanceof Actor) return { actor: given, token: null };
  const { document } = (given && "document" in given ? given : [...me.targets][0]) ?? {};
  return document && { actor: document.actor, token: document };
}

function requireNoDialog({ event }): void {
  if (event && me.settings.showCheckDialogs !== event.shiftKey)
    throw new Error("pf2e would open its dialog for this check.");
}

async function use(slug: string, given) {
  requireNoDialog(given);
  const { actors, difficultyClass = DEFENCES[slug], multipleAttackPenalty: map = 0 } = given;
  const [actor] = [actors].flat();
  const target = targetFrom(given.target);
  const options = [`action:${slug}`, ...(given.rollOptions ?? [])];
  const ways = slug === "escape" ? ["unarmed", "acrobatics", "athletics"] : ["athletics"];
  const [statistic] = (given.statistic ? [given.statistic] : ways).toSorted(
    (a, b) => (totalOf(actor, b, options) ?? -Infinity) - (totalOf(actor, a, options) ?? -Infinity),
  );
  const isNamed = typeof difficultyClass === "string";
  const value = isNamed ? target && 10 + totalOf(target.actor, difficultyClass, options) : difficultyClass;
  const penalty = { label: "PF2E.MultipleAttackPenalty", slug: "multiple-attack-penalty" };
  const result = await rollCheck({
    ...{ actor, target, slug: statistic, base: totalOf(actor, statistic, options), traits: ["attack"] },
    type: statistic === "unarmed" ? "attack-roll" : "skill-check",
    title: `${slug[0].toUpperCase()}${slug.slice(1)} (${statistic})`,
    options: slug === "escape" ? [...options, `action:escape:${statistic}`] : options,
    dc: value === undefined ? null : { value },
    modifiers: [
      ...(given.modifiers ?? []),
      ...(map ? [new Modifier({ ...penalty, modifier: map > 0 ? -5 * Math.min(2, map) : map })] : []),
    ],
    createMessage: given.message?.create,
  });
  return [result];
}

export const actions = new Map(
  Object.keys(DEFENCES).map((slug) => [slug, { use: (given) => use(slug, given) }]),
);

export function strike(actor, { item, totalModifier }) {
  const target = targetFrom(undefined);
  return rollCheck({
    ...{
      actor,
      target,
      item,
      slug: "attack-roll",
      base: totalModifier,
      type: "attack-roll",
      traits: ["attack"],
    },
    ...{ title: `Melee Strike: ${item.name}`, options: ["action:strike"] },
    dc: target ? { slug: "armor", value: target.actor.system.attributes.ac.value } : null,
  });
}

export function getStatistic(slug: string) {
  const roll = async ({ extraRollOptions: options = [], skipDialog, callback, ...given }) => {
    if (!skipDialog) throw new Error("pf2e would open its dialog for this check.");
    const type = slug in this.system.saves ? "saving-throw" : "skill-check";
    const base = totalOf(this, slug, options);
    const made = await rollCheck({
      ...given,
      actor: this,
      slug,
      base,
      type,
      title: slug,
      options,
      traits: [],
    });
    await callback?.(made.roll, made.outcome, made.message);
    return made.roll;
  };
  return { roll };
}
